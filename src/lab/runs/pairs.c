#include "lab/runs/pairs.h"

#include <math.h>
#include <stdlib.h>

#include "lab/report/report.h"
#include "lab/runs/sparring.h"

/* Each stage keeps one pair in NARROWING, and gives those as many times the duels. */
enum { PAIRS_REPORTED = 12, NARROWING = 3, DUELS_FOR_EACH_OF_FIRST_STAGE = 150 };

struct sample {
    double count, sum, squares;
};

static void sample_add(struct sample *sample, double value)
{
    sample->count++;
    sample->sum += value;
    sample->squares += value * value;
}

static double mean_of(struct sample sample)
{
    return sample.count > 0 ? sample.sum / sample.count : (double)NAN;
}

/* Half of the 95% interval. */
static double error_of(struct sample sample)
{
    const double spread = fmax(sample.squares - sample.sum * mean_of(sample), 0);
    return sample.count > 1 ? STATS_Z_95 * sqrt(spread / (sample.count - 1) / sample.count)
                            : (double)NAN;
}

struct pair {
    int reward[2];
    struct sample together, extra; /* `extra` is that, less what the two are worth apart */
};

struct study {
    const struct runs *runs;
    uint64_t next_seed;
    struct sample singles[MOST_REWARDS];
    struct pair *pairs;
    int pair_count;
};

static bool is_studied(const struct campaign *campaign, int reward)
{
    return campaign->rewards[reward].kind == REWARD_COMBO ||
           campaign->rewards[reward].kind == REWARD_TRAIT;
}

/* Returns the run's lead with those rewards added, or NAN if it cannot have them all. */
static double lead_with(const struct study *study, const struct run *plain, const int *rewards,
                        int count)
{
    struct run run = *plain;
    for (int i = 0; i < count; i++)
        run_grant(&run, rewards[i]);
    return run.gain_count == plain->gain_count + count
               ? spar(&run, study->runs->own_players.duellist, 0, 0).lead
               : (double)NAN;
}

/* Every reward and every pair meets the same foe, with the same dice. */
static void spar_once(struct study *study)
{
    const struct runs *runs = study->runs;
    const struct campaign *campaign = runs->campaign;
    const uint64_t seed = study->next_seed++;
    struct run run = run_new(campaign, (struct run_start){seed, .tier = runs->tier});
    run_move(&run,
             &(struct move){MOVE_ANSWER,
                            .choice = runs->hero ? (int)(runs->hero - campaign->heroes)
                                                 : (int)(seed % (uint64_t)campaign->hero_count)});
    const double plain = lead_with(study, &run, NULL, 0);
    double alone[MOST_REWARDS];
    for (int reward = 0; reward < campaign->reward_count; reward++) {
        alone[reward] =
            is_studied(campaign, reward) ? lead_with(study, &run, &reward, 1) - plain : (double)NAN;
        if (!isnan(alone[reward]))
            sample_add(&study->singles[reward], alone[reward]);
    }
    for (struct pair *pair = study->pairs; pair < study->pairs + study->pair_count; pair++) {
        const double together = lead_with(study, &run, pair->reward, 2) - plain;
        if (isnan(together))
            continue;
        sample_add(&pair->together, together);
        sample_add(&pair->extra, together - alone[pair->reward[0]] - alone[pair->reward[1]]);
    }
}

static int best_first(const void *a, const void *b)
{
    const struct pair *left = a, *right = b;
    const double ahead =
        left->extra.sum / (left->extra.count + 1) - right->extra.sum / (right->extra.count + 1);
    if (ahead != 0)
        return ahead > 0 ? -1 : 1;
    return (left->reward[0] - right->reward[0]) * MOST_REWARDS + left->reward[1] - right->reward[1];
}

static bool play_stage(struct study *study, int64_t duels)
{
    for (int64_t i = 0; i < duels; i++) {
        spar_once(study);
        if (!heartbeat_report(
                study->runs->heartbeat,
                share_of((int64_t)(study->next_seed - study->runs->seed), 2 * study->runs->count)))
            return false;
    }
    qsort(study->pairs, (size_t)study->pair_count, sizeof *study->pairs, best_first);
    return true;
}

static bool play_study(struct study *study)
{
    const struct campaign *campaign = study->runs->campaign;
    for (int first = 0; first < campaign->reward_count; first++)
        for (int second = first + 1; second < campaign->reward_count; second++)
            if (is_studied(campaign, first) && is_studied(campaign, second))
                study->pairs[study->pair_count++] = (struct pair){.reward = {first, second}};
    for (int64_t duels = 1 + study->runs->count / DUELS_FOR_EACH_OF_FIRST_STAGE;
         study->pair_count > PAIRS_REPORTED; duels *= NARROWING) {
        if (!play_stage(study, duels))
            return false;
        study->pair_count = max_int(study->pair_count / NARROWING, PAIRS_REPORTED);
    }
    for (int i = 0; i < study->pair_count; i++)
        study->pairs[i].together = study->pairs[i].extra = (struct sample){0};
    return play_stage(study, study->runs->count);
}

static json_t *report_of(const struct study *study)
{
    const struct campaign *campaign = study->runs->campaign;
    json_t *rewards = json_array(), *pairs = json_array();
    for (int i = 0; i < campaign->reward_count; i++)
        if (study->singles[i].count > 0)
            json_array_append_new(rewards,
                                  json_pack("{ss so so}", "id", campaign->rewards[i].id, "worth",
                                            json_of_real(mean_of(study->singles[i])), "error",
                                            json_of_real(error_of(study->singles[i]))));
    for (const struct pair *pair = study->pairs; pair < study->pairs + study->pair_count; pair++)
        json_array_append_new(pairs, json_pack("{ss ss so so so}", "first",
                                               campaign->rewards[pair->reward[0]].id, "second",
                                               campaign->rewards[pair->reward[1]].id, "worth",
                                               json_of_real(mean_of(pair->together)), "extra",
                                               json_of_real(mean_of(pair->extra)), "error",
                                               json_of_real(error_of(pair->extra))));
    return json_pack("{so sI si so so}", "player",
                     json_of_text(study->runs->own_players.duellist->name), "seed",
                     (json_int_t)study->runs->seed, "tier", study->runs->tier, "rewards", rewards,
                     "pairs", pairs);
}

json_t *pairs_report(const struct runs *runs, struct error *error)
{
    if (runs->campaign->hero_count == 0) {
        error_format(error, "this campaign has no fighters, and so no combos or traits to weigh");
        return NULL;
    }
    struct study study = {runs, runs->seed,
                          .pairs = NEW(struct pair, MOST_REWARDS * MOST_REWARDS / 2)};
    json_t *report = play_study(&study) ? report_of(&study) : NULL;
    if (!report)
        error_format(error, "interrupted");
    free(study.pairs);
    return report;
}

void pairs_report_print(FILE *out, const json_t *report)
{
    const json_t *rewards = json_object_get(report, "rewards"),
                 *pairs = json_object_get(report, "pairs");
    text_line(out, "What each adds to %s's lead in a round of sparring, in health.",
              report_text(report, "player"));
    for (size_t i = 0; i < json_array_size(rewards); i++) {
        const json_t *reward = json_array_get(rewards, i);
        text_line(out, "%5.2f +/- %4.2f  %s", report_real(reward, "worth"),
                  report_real(reward, "error"), report_text(reward, "id"));
    }
    fputs("\nThe best pairs: their worth together, and how much more that is than apart.\n", out);
    for (size_t i = 0; i < json_array_size(pairs); i++) {
        const json_t *pair = json_array_get(pairs, i);
        text_line(out, "%5.2f  %5.2f +/- %4.2f  %s and %s", report_real(pair, "worth"),
                  report_real(pair, "extra"), report_real(pair, "error"),
                  report_text(pair, "first"), report_text(pair, "second"));
    }
}
