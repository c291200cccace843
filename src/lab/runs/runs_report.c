#include "lab/runs/runs_report.h"

#include <math.h>

#include "lab/report/report.h"

enum { ANY_ACT = -1 };

struct worth {
    int64_t taken;
    double gain, error; /* in the chance to win the run; the second is half its 95% interval */
};

/* Compares the runs that took the reward with those that took nothing at the same stop. */
static struct worth worth_of(const struct campaign *campaign, const struct runs_tally *tally,
                             int reward, int act)
{
    struct worth worth = {0};
    double variance = 0;
    for (int stop = 0; stop < campaign->stop_count; stop++) {
        const struct win_count with = tally->taken[reward][stop], without = tally->declined[stop];
        if ((act != ANY_ACT && campaign->stops[stop].act_number != act) || with.runs == 0 ||
            without.runs == 0)
            continue;
        const double times = (double)with.runs;
        const double pooled = share_of(with.won + without.won + 1, with.runs + without.runs + 2);
        worth.taken += with.runs;
        worth.gain += (double)with.won - times * share_of(without.won, without.runs);
        variance += pooled * (1 - pooled) * (times + times * times / (double)without.runs);
    }
    worth.gain = worth.taken > 0 ? worth.gain / (double)worth.taken : (double)NAN;
    worth.error = worth.taken > 0 ? STATS_Z_95 * sqrt(variance) / (double)worth.taken : (double)NAN;
    return worth;
}

static json_t *report_reward(const struct campaign *campaign, const struct runs_tally *tally,
                             int number)
{
    const struct reward *reward = &campaign->rewards[number];
    const struct worth worth = worth_of(campaign, tally, number, ANY_ACT);
    json_t *by_act = json_array();
    for (int act = 0; act <= campaign->stops[campaign->stop_count - 1].act_number; act++)
        json_array_append_new(by_act, json_of_real(worth_of(campaign, tally, number, act).gain));
    return json_pack("{ss ss ss sI so so so}", "id", reward->id, "name", reward->modifier.name,
                     "kind", reward_kind_names[reward->kind], "taken", (json_int_t)worth.taken,
                     "worth", json_of_real(worth.gain), "error", json_of_real(worth.error),
                     "by_act", by_act);
}

static json_t *report_stop(const struct campaign *campaign, const struct runs_tally *tally,
                           int stop)
{
    return json_pack("{si ss ss sI sI sI}", "stop", stop + 1, "act", campaign->stops[stop].act,
                     "fight", fight_names[campaign->stops[stop].fight], "reached",
                     (json_int_t)tally->fights[stop].runs, "won",
                     (json_int_t)tally->fights[stop].won, "ended", (json_int_t)tally->ended[stop]);
}

static json_t *mean_of_won(const struct runs_tally *tally, int64_t sum)
{
    return tally->all.won > 0 ? json_of_real(share_of(sum, tally->all.won)) : json_null();
}

json_t *runs_report(const struct runs *runs, const struct runs_tally *tally)
{
    const struct campaign *campaign = runs->campaign;
    json_t *stops = json_array(), *rewards = json_array();
    for (int stop = 0; stop < campaign->stop_count; stop++)
        json_array_append_new(stops, report_stop(campaign, tally, stop));
    for (int reward = 0; reward < campaign->reward_count; reward++)
        json_array_append_new(rewards, report_reward(campaign, tally, reward));
    return json_pack("{so so sI si sb sI sI s{so so so} so so}", "player",
                     json_of_text(runs->own_players.duellist->name), "commander",
                     json_of_text(runs->own_players.commander->name), "seed",
                     (json_int_t)runs->seed, "tier", runs->tier, "changed",
                     campaign->sources.is_changed, "runs", (json_int_t)tally->all.runs, "won",
                     (json_int_t)tally->all.won, "won_run", "duel_rounds",
                     mean_of_won(tally, tally->rounds[FIGHT_DUEL]), "battle_rounds",
                     mean_of_won(tally, tally->rounds[FIGHT_BATTLE]), "soldiers_lost",
                     mean_of_won(tally, tally->soldiers_lost), "stops", stops, "rewards", rewards);
}

static void print_stops(FILE *out, const json_t *stops)
{
    fputs("\nstop  fight    reached    won  ended here  act\n", out);
    for (size_t i = 0; i < json_array_size(stops); i++) {
        const json_t *stop = json_array_get(stops, i);
        const double reached = report_real(stop, "reached");
        text_line(out, "%4.0f  %-6s  %8.0f  %4.0f%%  %10.0f  %s", report_real(stop, "stop"),
                  report_text(stop, "fight"), reached,
                  100 * report_real(stop, "won") / fmax(reached, 1), report_real(stop, "ended"),
                  report_text(stop, "act"));
    }
}

static void print_reward(FILE *out, const json_t *reward)
{
    const json_t *acts = json_object_get(reward, "by_act");
    char by_act[6 * MOST_STOPS] = "";
    for (size_t i = 0; i < json_array_size(acts); i++) {
        const json_t *gain = json_array_get(acts, i);
        if (json_is_null(gain))
            TEXT_APPEND(by_act, "%5s", "-");
        else
            TEXT_APPEND(by_act, "%5ld", lround(100 * json_number_value(gain)));
    }
    text_line(out, "%5.1f +/- %4.1f %s  %7.0f  %-8s  %s", 100 * report_real(reward, "worth"),
              100 * report_real(reward, "error"), by_act, report_real(reward, "taken"),
              report_text(reward, "kind"), report_text(reward, "name"));
}

void runs_report_print(FILE *out, const json_t *report)
{
    const json_t *won_run = json_object_get(report, "won_run"),
                 *rewards = json_object_get(report, "rewards");
    const double runs = report_real(report, "runs"), won = report_real(report, "won");
    text_line(out, "%s won %.0f of %.0f runs (%.1f%%) at tier %.0f, from seed %lld on.",
              report_text(report, "player"), won, runs, 100 * won / runs,
              report_real(report, "tier"), report_count(report, "seed"));
    if (json_is_true(json_object_get(report, "changed")))
        fputs("Your settings or files have changed the campaign; --stock leaves them out.\n", out);
    if (won > 0)
        fprintf(
            out,
            "A won run had %.0f rounds of duelling and %.0f of battle, and lost %.1f soldiers.\n",
            report_real(won_run, "duel_rounds"), report_real(won_run, "battle_rounds"),
            report_real(won_run, "soldiers_lost"));
    print_stops(out, json_object_get(report, "stops"));
    fputs("\nWhat taking each reward added to the chance of winning, in points: in all, in\n"
          "each act, and how often it was taken.\n",
          out);
    for (size_t i = 0; i < json_array_size(rewards); i++)
        if (report_real(json_array_get(rewards, i), "taken") > 0)
            print_reward(out, json_array_get(rewards, i));
}
