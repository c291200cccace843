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

static json_t *mean_of(int64_t sum, int64_t count)
{
    return count > 0 ? json_of_real(share_of(sum, count)) : json_null();
}

static json_t *mean_of_won(const struct runs_tally *tally, int64_t sum)
{
    return mean_of(sum, tally->all.won);
}

static json_t *report_reward(const struct campaign *campaign, const struct runs_tally *tally,
                             int number)
{
    const struct reward *reward = &campaign->rewards[number];
    const struct worth worth = worth_of(campaign, tally, number, ANY_ACT);
    json_t *by_act = json_array();
    for (int act = 0; act <= campaign->stops[campaign->stop_count - 1].act_number; act++)
        json_array_append_new(by_act, json_of_real(worth_of(campaign, tally, number, act).gain));
    return json_pack("{ss ss ss sI so so so so}", "id", reward->id, "name", reward->modifier.name,
                     "kind", reward_kind_names[reward->kind], "taken", (json_int_t)worth.taken,
                     "worth", json_of_real(worth.gain), "error", json_of_real(worth.error),
                     "by_act", by_act, "in_wins", mean_of_won(tally, tally->held[number]));
}

/* The kind of fight that all of a stop's ways have, or "mixed". */
static const char *fight_of(const struct campaign *campaign, const struct stop *stop)
{
    const enum fight first = way_fight(&campaign->ways[stop->ways.of[0]], stop);
    for (int i = 1; i < stop->ways.count; i++)
        if (way_fight(&campaign->ways[stop->ways.of[i]], stop) != first)
            return "mixed";
    return fight_names[first];
}

static json_t *report_stop(const struct campaign *campaign, const struct runs_tally *tally,
                           int stop)
{
    return json_pack("{si ss ss sI sI sI}", "stop", stop + 1, "act", campaign->stops[stop].act,
                     "fight", fight_of(campaign, &campaign->stops[stop]), "reached",
                     (json_int_t)tally->stops[stop].runs, "won", (json_int_t)tally->stops[stop].won,
                     "ended", (json_int_t)tally->ended[stop]);
}

static json_t *report_foes(const struct campaign *campaign, const struct runs_tally *tally)
{
    json_t *foes = json_array();
    for (int i = 0; i <= campaign->foe_count; i++) {
        const struct foe_kind *kind =
            i < campaign->foe_count ? &campaign->foes[i] : &campaign->rival;
        const struct foe_tally *own = &tally->foes[i];
        json_array_append_new(foes, json_pack("{ss ss sI sI so so}", "id", kind->id, "name",
                                              kind->name, "met", (json_int_t)own->duels.runs, "won",
                                              (json_int_t)own->duels.won, "rounds",
                                              mean_of(own->rounds, own->duels.runs), "hp_lost",
                                              mean_of(own->hp_lost, own->duels.runs)));
    }
    return foes;
}

static json_t *report_heroes(const struct campaign *campaign, const struct runs_tally *tally)
{
    json_t *heroes = json_array();
    for (int i = 0; i < campaign->hero_count; i++)
        json_array_append_new(heroes, json_pack("{ss sI sI}", "id", campaign->heroes[i].id, "runs",
                                                (json_int_t)tally->heroes[i].runs, "won",
                                                (json_int_t)tally->heroes[i].won));
    return heroes;
}

static json_t *report_won_run(const struct runs_tally *tally)
{
    const struct {
        const char *key;
        int64_t sum;
    } means[] = {{"duel_rounds", tally->rounds[FIGHT_DUEL]},
                 {"battle_rounds", tally->rounds[FIGHT_BATTLE] + tally->rounds[FIGHT_ENCOUNTER]},
                 {"soldiers_lost", tally->soldiers_lost},
                 {"feints", tally->feints},
                 {"last_duel_rounds", tally->last_duel_rounds},
                 {"long_last_duel", tally->long_last_duels},
                 {"met_a_kind_twice", tally->met_a_kind_twice}};
    json_t *object = json_object();
    for (int i = 0; i < COUNT_OF(means); i++)
        json_object_set_new(object, means[i].key, mean_of_won(tally, means[i].sum));
    return object;
}

json_t *runs_report(const struct runs *runs, const struct runs_tally *tally)
{
    const struct campaign *campaign = runs->campaign;
    json_t *stops = json_array(), *rewards = json_array();
    for (int stop = 0; stop < campaign->stop_count; stop++)
        json_array_append_new(stops, report_stop(campaign, tally, stop));
    for (int reward = 0; reward < campaign->reward_count; reward++)
        json_array_append_new(rewards, report_reward(campaign, tally, reward));
    const struct win_count *fights = tally->fights;
    const int64_t battles = fights[FIGHT_BATTLE].runs + fights[FIGHT_ENCOUNTER].runs;
    return json_pack(
        "{so so ss sI si sb sI sI so so so so so so so}", "player",
        json_of_text(runs->own_players.duellist->name), "commander",
        json_of_text(runs->own_players.commander->name), "picks", picks_names[runs->picks], "seed",
        (json_int_t)runs->seed, "tier", runs->tier, "changed", campaign->sources.is_changed, "runs",
        (json_int_t)tally->all.runs, "won", (json_int_t)tally->all.won, "begun_hurt",
        mean_of(tally->fights_begun_hurt, fights[FIGHT_DUEL].runs + battles), "battles_won",
        mean_of(fights[FIGHT_BATTLE].won + fights[FIGHT_ENCOUNTER].won, battles), "won_run",
        report_won_run(tally), "fighters", report_heroes(campaign, tally), "stops", stops, "foes",
        report_foes(campaign, tally), "rewards", rewards);
}

static void print_stops(FILE *out, const json_t *stops)
{
    fputs("\nstop  fight       reached    won  ended here  act\n", out);
    for (size_t i = 0; i < json_array_size(stops); i++) {
        const json_t *stop = json_array_get(stops, i);
        const double reached = report_real(stop, "reached");
        text_line(out, "%4.0f  %-9s  %8.0f  %4.0f%%  %10.0f  %s", report_real(stop, "stop"),
                  report_text(stop, "fight"), reached,
                  100 * report_real(stop, "won") / fmax(reached, 1), report_real(stop, "ended"),
                  report_text(stop, "act"));
    }
}

static void print_heroes(FILE *out, const json_t *heroes)
{
    for (size_t i = 0; i < json_array_size(heroes); i++) {
        const json_t *hero = json_array_get(heroes, i);
        if (report_count(hero, "runs") > 0)
            text_line(out, "  as %s: %lld of %lld", report_text(hero, "id"),
                      report_count(hero, "won"), report_count(hero, "runs"));
    }
}

static void print_foes(FILE *out, const json_t *foes)
{
    fputs("\n     met   won  rounds  health lost  foe\n", out);
    for (size_t i = 0; i < json_array_size(foes); i++) {
        const json_t *foe = json_array_get(foes, i);
        const double met = report_real(foe, "met");
        if (met > 0)
            text_line(out, "%8.0f  %3.0f%%  %6.1f  %11.1f  %s", met,
                      100 * report_real(foe, "won") / met, report_real(foe, "rounds"),
                      report_real(foe, "hp_lost"), report_text(foe, "name"));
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
    text_line(out, "%5.1f +/- %4.1f %s  %7.0f  %3.0f%%  %-8s  %s",
              100 * report_real(reward, "worth"), 100 * report_real(reward, "error"), by_act,
              report_real(reward, "taken"),
              100 * json_number_value(json_object_get(reward, "in_wins")),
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
    print_heroes(out, json_object_get(report, "fighters"));
    fprintf(out, "It began %.0f%% of its fights below three quarters of its health.\n",
            100 * report_real(report, "begun_hurt"));
    if (won > 0)
        fprintf(
            out,
            "A won run had %.0f rounds of duelling and %.0f of battle, and lost %.1f soldiers.\n"
            "It had %.1f feints, and its last duel took %.1f rounds.\n",
            report_real(won_run, "duel_rounds"), report_real(won_run, "battle_rounds"),
            report_real(won_run, "soldiers_lost"), report_real(won_run, "feints"),
            report_real(won_run, "last_duel_rounds"));
    print_stops(out, json_object_get(report, "stops"));
    print_foes(out, json_object_get(report, "foes"));
    if (!text_same(report_text(report, "picks"), picks_names[PICKS_RANDOM]))
        return;
    fputs("\nWhat taking each prize added to the chance of winning, in points: in all and in\n"
          "each act; how often it was taken; and the share of won runs that had it.\n"
          "A combo displaces another, so an average one adds 0; --pairs weighs it alone.\n",
          out);
    for (size_t i = 0; i < json_array_size(rewards); i++)
        if (report_real(json_array_get(rewards, i), "taken") > 0)
            print_reward(out, json_array_get(rewards, i));
}
