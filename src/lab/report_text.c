#include "lab/report.h"

#include <math.h>

static void print_shares(FILE *out, const char *label, const json_t *counts,
                         const char *const *names, int count, long long whole)
{
    char line[200] = "";
    for (int i = 0; i < count; i++)
        TEXT_APPEND(line, "%s%s %.0f%%", i ? ", " : "", names[i],
                    100 * share_of(report_count(counts, names[i]), whole));
    text_line(out, "  %-11s%s", label, line);
}

static void print_player(FILE *out, const json_t *player, char side)
{
    const long long decisions = report_count(player, "decisions");
    text_line(out, "%c: %s", side, report_text(player, "name"));
    if (report_text(player, "changed")[0])
        text_line(out, "  not stock  %s", report_text(player, "changed"));
    print_shares(out, "actions", report_field(player, "actions"), action_names, ACTION_COUNT,
                 decisions);
    if (json_object_size(report_field(player, "settings")) > 0)
        print_shares(out, "chains", report_field(player, "chains"), origin_names, ORIGIN_COUNT,
                     decisions);
    if (isfinite(report_real(player, "repeat_rate")))
        text_line(out, "  habits     repeat rate %.1f%%; finished %.0f%% of multi-step",
                  100 * report_real(player, "repeat_rate"),
                  100 * share_of(report_count(player, "multi_step.finished"),
                                 report_count(player, "multi_step.begun")));
}

void report_print_text(FILE *out, const json_t *report)
{
    text_line(out, "%s vs %s: %lld games, seed %lld", report_text(report, "players.0.name"),
              report_text(report, "players.1.name"), report_count(report, "games"),
              report_count(report, "seed"));
    text_line(out, "Score %.1f%%: %lld won, %lld lost, %lld drawn",
              100 * report_real(report, "score"), report_count(report, "wins"),
              report_count(report, "losses"), report_count(report, "draws"));
    print_player(out, report_field(report, "players.0"), 'A');
    print_player(out, report_field(report, "players.1"), 'B');
}
