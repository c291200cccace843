/* Prints a report as text: the verdict, the figures behind it, and how each side played. */
#include <math.h>
#include <string.h>

#include "lab/report/costs_report.h"
#include "lab/report/sides.h"

enum { LINE_WIDTH = 79, LABEL_WIDTH = 13 };

static const double CONVINCING = 0.975; /* the likelihood at which the 95% interval excludes 50% */

static long long pairs_in(const json_t *report)
{
    long long count = 0;
    for (size_t i = 0; i < PAIR_OUTCOMES; i++)
        count += json_integer_value(json_array_get(report_field(report, "pairs"), i));
    return count;
}

static const char *verdict_of(const json_t *report)
{
    const long long games = report_count(report, "games");
    const double los = report_real(report, "los");
    if (games == 0)
        return "No game was finished.";
    if (games == 1)
        return "One game is too few to tell who is stronger.";
    if (report_count(report, "wins") == games)
        return "A won every game, so the gap is too large to measure.";
    if (report_count(report, "losses") == games)
        return "B won every game, so the gap is too large to measure.";
    if (report_count(report, "draws") == games)
        return "Every game was drawn, so no difference can be measured.";
    if (isnan(report_real(report, "score_error")))
        return "No pair of bouts was finished, so there is no error bar.";
    if (json_is_true(report_field(report, "lopsided")) && !(fabs(los - 0.5) > CONVINCING - 0.5))
        return "The side mattered more than the player, so these games say little of them.";
    if (report_count(report, "pairs.2") == pairs_in(report))
        return "Every pair was split: with the same dice, they do equally well.";
    if (report_real(report, "score_error") == 0)
        return "Every pair ended alike, so there is no error bar.";
    return los > CONVINCING       ? "A is stronger."
           : los < 1 - CONVINCING ? "B is stronger."
                                  : "These games show no clear difference; more might.";
}

static void print_strength(FILE *out, const json_t *report)
{
    const double low = report_real(report, "elo_low"), high = report_real(report, "elo_high");
    if (!(report_real(report, "score_error") > 0))
        return;
    text_line(out, "Elo %s, 95%% interval %s to %s; likelihood of superiority %s",
              figure_elo(report_real(report, "elo")).text,
              isfinite(low) ? figure_elo(low).text : "no floor",
              isfinite(high) ? figure_elo(high).text : "no ceiling",
              figure_percent(report_real(report, "los")).text);
}

static void print_sprt(FILE *out, const json_t *sprt)
{
    const char *result = report_text(sprt, "result");
    const double elo0 = report_real(sprt, "elo0"), elo1 = report_real(sprt, "elo1");
    const bool h1 = strcmp(result, "H1") == 0;
    text_line(out, "SPRT %g against %g Elo: log-likelihood ratio %.2f, bounds %.2f and %.2f", elo0,
              elo1, report_real(sprt, "llr"), -SPRT_BOUND, SPRT_BOUND);
    if (h1 || strcmp(result, "H0") == 0)
        text_line(out, "%s accepted: the difference is nearer %g Elo than %g.", result,
                  h1 ? elo1 : elo0, h1 ? elo0 : elo1);
    else
        text_line(out, "The test is inconclusive: the games ran out first.");
}

/* A label followed by comma-separated items, wrapped to the line width. */
struct listing {
    FILE *out;
    char line[400];
    int items;
};

static struct listing listing_begin(FILE *out, const char *label)
{
    struct listing listing = {.out = out};
    TEXT_FORMAT(listing.line, "  %-*s", LABEL_WIDTH - 2, label);
    return listing;
}

static void listing_add(struct listing *listing, const char *name, const char *amount)
{
    if (listing->items > 0 &&
        strlen(listing->line) + strlen(name) + strlen(amount) + 4 > LINE_WIDTH) {
        text_line(listing->out, "%s,", listing->line);
        TEXT_FORMAT(listing->line, "%*s", LABEL_WIDTH, "");
    } else if (listing->items > 0) {
        TEXT_APPEND(listing->line, ", ");
    }
    TEXT_APPEND(listing->line, "%s%s%s", name, amount[0] ? " " : "", amount);
    listing->items++;
}

static void listing_end(const struct listing *listing)
{
    if (listing->items > 0)
        text_line(listing->out, "%s", listing->line);
}

/* Prints counts as shares of `whole`. If `whole` is 0, prints the non-zero counts themselves. */
static void print_counts(FILE *out, const char *label, json_t *counts, long long whole)
{
    struct listing listing = listing_begin(out, label);
    const char *name;
    json_t *count;
    json_object_foreach (counts, name, count) {
        struct figure amount;
        if (whole > 0)
            TEXT_FORMAT(amount.text, "%.0f%%", 100 * share_of(json_integer_value(count), whole));
        else
            TEXT_FORMAT(amount.text, "%lld", json_integer_value(count));
        if (whole > 0 || json_integer_value(count) > 0)
            listing_add(&listing, name, amount.text);
    }
    listing_end(&listing);
}

static void print_unused(FILE *out, const json_t *player)
{
    static const char *const kinds[] = {"unused.behaviours", "unused.methods", "unused.tasks"};
    struct listing listing = listing_begin(out, "never used");
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        const json_t *names = report_field(player, kinds[kind]);
        for (size_t i = 0; i < json_array_size(names); i++)
            listing_add(&listing, json_string_value(json_array_get(names, i)), "");
    }
    listing_end(&listing);
}

static void print_player(FILE *out, const json_t *report, const json_t *player, size_t side)
{
    const json_t *timing = json_array_get(report_field(report, "timing.players"), side);
    const long long decisions = report_count(player, "decisions");
    fputc('\n', out);
    text_line(out, "%c: %s", "AB"[side], report_text(player, "name"));
    if (report_text(player, "changed")[0])
        text_line(out, "  not stock  %s", report_text(player, "changed"));
    text_line(out, "  decisions  %lld, at %s each", decisions,
              figure_duration(report_real(timing, "decision_microseconds")).text);
    print_counts(out, "actions", report_field(player, "actions"), decisions);
    print_counts(out, "also", report_field(player, "other_deeds"), 0);
    if (report_count(player, "turns_in_plays") > 0)
        text_line(out, "  plays      %lld%% of its turns were steps in a play of two units or more",
                  100 * report_count(player, "turns_in_plays") / report_count(player, "decisions"));
    if (report_count(player, "perception_queries") > 0)
        text_line(out, "  perception %lld queries", report_count(player, "perception_queries"));
    print_counts(out, "forfeits", report_field(player, "forfeit_reasons"), 0);
    if (report_count(player, "unplayed") > 0)
        text_line(out, "  dropped    for timing out; %lld of those games were not played",
                  report_count(player, "unplayed"));
    if (report_count(player, "illegal") > 0)
        text_line(out, "  not legal  %lld, which became attacks", report_count(player, "illegal"));
    if (json_object_size(report_field(player, "settings")) == 0)
        return;
    print_counts(out, "chains", report_field(player, "chains"), 0);
    text_line(out, "  habits     %s of decisions recycled; repeat rate %s",
              figure_percent(report_real(player, "recycled_share")).text,
              figure_percent(report_real(player, "repeat_rate")).text);
    if (report_count(player, "multi_step.begun") > 0)
        text_line(out, "  methods    finished %s of those with several steps",
                  figure_percent(report_real(player, "multi_step.finished") /
                                 report_real(player, "multi_step.begun"))
                      .text);
    print_unused(out, player);
}

void report_print_text(FILE *out, const json_t *report)
{
    const long long games = report_count(report, "games");
    char note[400] = "";
    if (report_field(report, "scenario"))
        TEXT_FORMAT(note, ", on %s", report_text(report, "scenario.name"));
    TEXT_APPEND(note, "%s", figure_bouts(report).text);
    if (report_field(report, "shard"))
        TEXT_APPEND(note, ", shard %lld/%lld", report_count(report, "shard.index"),
                    report_count(report, "shard.count"));
    if (json_is_true(report_field(report, "interrupted")))
        TEXT_APPEND(note, ", interrupted");
    text_line(out, "%s vs %s: %lld game%s, seed %lld%s", report_text(report, "players.0.name"),
              report_text(report, "players.1.name"), games, text_plural(games),
              report_count(report, "seed"), note);

    struct figure margin = {""};
    if (report_real(report, "score_error") > 0)
        TEXT_FORMAT(margin.text, " +/- %.1f", 100 * report_real(report, "score_error"));
    text_line(out, "Score %s%s: %lld won, %lld lost, %lld drawn",
              figure_percent(report_real(report, "score")).text, margin.text,
              report_count(report, "wins"), report_count(report, "losses"),
              report_count(report, "draws"));
    text_line(out, "Pairs in which A took 0, 0.5, 1, 1.5 and 2 points: %lld %lld %lld %lld %lld",
              report_count(report, "pairs.0"), report_count(report, "pairs.1"),
              report_count(report, "pairs.2"), report_count(report, "pairs.3"),
              report_count(report, "pairs.4"));
    print_strength(out, report);
    sides_print(out, report);
    if (report_field(report, "sprt"))
        print_sprt(out, report_field(report, "sprt"));
    else
        text_line(out, "%s", verdict_of(report));
    for (size_t side = 0; side < SEATS; side++) {
        const json_t *player = json_array_get(report_field(report, "players"), side);
        print_player(out, report, player, side);
        if (costs_are_present(player))
            costs_print(out, player, games);
    }
    fputc('\n', out);
    text_line(out, "%lld turns in %.2f s", report_count(report, "turns"),
              report_real(report, "timing.seconds"));
}
