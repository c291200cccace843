#include "lab/tune/tune.h"

#include <math.h>

#include "lab/match/trials.h"

enum {
    TEST_PARTS = 10, /* each of the two brains is tested on one such part of the games */
    FEWEST_TEST_PAIRS = 10,
    USUAL_ROUNDS = 128,
    FEWEST_PROBES = 8,
    MOST_PROBES = 64,        /* in a round */
    MOST_PROBE_PAIRS = 8,    /* so that no round is long, and an interruption loses little */
    FEWEST_TEST_PROBES = 500 /* where there are games enough, for a sound measure of the error */
};

/* A probe is two trials on the same dice, side by side in `trials`. */
struct tuner {
    const struct params *params;
    struct match match;
    int64_t pair; /* the number of games in a pair of bouts */
    int64_t played, batch_games;
    struct trial trials[2 * MOST_PROBES];
    struct probe probes[MOST_PROBES];
    struct state_file *state; /* or NULL */
    size_t batches;           /* of trials so far; the state has an entry for each */
    struct tuned *tuned;
    struct error *error;
};

static int64_t clamped(int64_t value, int64_t low, int64_t high)
{
    return value < low ? low : value > high ? high : value;
}

int64_t tune_fewest_games(const struct match *match)
{
    return (int64_t)TEST_PARTS * FEWEST_TEST_PAIRS * 2 * match_bout(match);
}

static bool report_part(void *context, double share_done)
{
    const struct tuner *tuner = context;
    return heartbeat_report(tuner->match.heartbeat,
                            ((double)tuner->played + share_done * (double)tuner->batch_games) /
                                (double)tuner->match.games);
}

static bool recall_trials(struct tuner *tuner, const json_t *entry, int count)
{
    const json_t *scores = report_field(entry, "half_points");
    const long long forfeits = report_count(entry, "forfeits");
    bool ok = report_count(entry, "after") == tuner->played &&
              json_array_size(scores) == (size_t)count && forfeits >= 0 &&
              forfeits <= tuner->batch_games;
    for (int i = 0; ok && i < count; i++) {
        struct trial *trial = &tuner->trials[i];
        int score;
        ok = json_to_int(json_array_get(scores, (size_t)i), 0,
                         POINTS_WIN * (int)(trial->games.end - trial->games.first), &score);
        trial->half_points = score;
    }
    tuner->tuned->forfeits += ok ? forfeits : 0;
    return ok || state_file_refuse(tuner->state, tuner->error);
}

static bool play_trials(struct tuner *tuner, struct trial_pool *pool, int count)
{
    if (!trials_play(pool, tuner->trials, count, (struct heartbeat){report_part, tuner},
                     tuner->error))
        return false;
    tuner->tuned->interrupted = *tuner->match.interruption;
    if (tuner->tuned->interrupted)
        return false;
    json_t *scores = json_array();
    json_int_t forfeits = 0;
    for (int i = 0; i < count; i++) {
        json_array_append_new(scores, json_integer(tuner->trials[i].half_points));
        forfeits += tuner->trials[i].forfeits;
    }
    tuner->tuned->forfeits += forfeits;
    return state_file_add(tuner->state,
                          json_pack("{sI so sI}", "after", (json_int_t)tuner->played, "half_points",
                                    scores, "forfeits", forfeits),
                          tuner->error);
}

/* Returns false if the trials failed, or were interrupted. */
static bool play_probes(struct tuner *tuner, struct trial_pool *pool, int count)
{
    tuner->batch_games = 0;
    for (int i = 0; i < 2 * count; i++)
        tuner->batch_games += tuner->trials[i].games.end - tuner->trials[i].games.first;
    const json_t *entry =
        tuner->state ? json_array_get(tuner->state->entries, tuner->batches++) : NULL;
    if (!(entry ? recall_trials(tuner, entry, 2 * count) : play_trials(tuner, pool, 2 * count)))
        return false;
    tuner->played += tuner->batch_games;
    return true;
}

static void begin_search(struct spsa *spsa, const struct params *params)
{
    double start[MOST_PARAMS], least_radius[MOST_PARAMS];
    for (int i = 0; i < params->count; i++) {
        const struct param *param = &params->all[i];
        const double width = param->high - param->low;
        start[i] = isnan(param->was) ? 0.5 : (param->was - param->low) / width;
        least_radius[i] = param->whole ? 0.5 / width : 0;
    }
    spsa_begin(spsa, params->count, start, least_radius);
}

static bool play_round(struct tuner *tuner, struct trial_pool *pool, struct spsa *spsa, int count,
                       int64_t games)
{
    struct arena arena = {0};
    /* The complement gives a dice number that no game uses. */
    struct rng rng = {dice_for(tuner->match.seed, ~(uint64_t)spsa->round).key};
    for (int p = 0; p < count; p++) {
        spsa_probe(spsa, &rng, &tuner->probes[p]);
        double dither[MOST_PARAMS];
        for (int i = 0; i < spsa->count; i++)
            dither[i] = rng_below(&rng, 1024) / 1024.0;
        const int64_t first = tuner->played / 2 + p * games;
        for (int way = 0; way < 2; way++)
            tuner->trials[2 * p + way] =
                (struct trial){.changes = params_to_changes(&arena, tuner->params,
                                                            tuner->probes[p].point[way], dither),
                               .games = {first, first + games}};
    }
    const bool played = play_probes(tuner, pool, count);
    arena_free(&arena);
    if (!played)
        return false;
    const struct trial *trial = tuner->trials;
    for (int p = 0; p < count; p++, trial += 2)
        tuner->probes[p].gain = (double)(trial[0].half_points - trial[1].half_points);
    spsa_learn(spsa, tuner->probes, count);
    return true;
}

/* A larger budget gives first more probes in a round, then longer probes, and then more rounds. */
static bool search(struct arena *arena, struct tuner *tuner, int64_t games)
{
    const int64_t pairs = games / tuner->pair / 2, in_round = pairs / USUAL_ROUNDS;
    const int64_t in_probe = clamped(in_round / MOST_PROBES + 1, 1, MOST_PROBE_PAIRS);
    const int64_t probes = clamped(in_round / in_probe, FEWEST_PROBES, MOST_PROBES);

    struct spsa spsa;
    begin_search(&spsa, tuner->params);
    struct trial_pool *pool = trial_pool_new(&tuner->match);
    bool ok = true;
    for (int64_t left = pairs / in_probe; ok && left > 0; left -= probes)
        ok = play_round(tuner, pool, &spsa, (int)clamped(left, 1, probes), in_probe * tuner->pair);
    trial_pool_free(pool);
    tuner->tuned->searched = tuner->played;
    tuner->tuned->changes = params_to_changes(arena, tuner->params, spsa.best, NULL);
    return ok;
}

/* Tests the tuned and original brains on the same games. The error is that of their differences. */
static bool test(struct tuner *tuner, int64_t pairs)
{
    struct tuned *tuned = tuner->tuned;
    const int64_t in_probe = clamped(pairs / FEWEST_TEST_PROBES, 1, MOST_PROBE_PAIRS);
    const int64_t probes = pairs / in_probe, games = in_probe * tuner->pair;
    tuner->match.seed = tuned->test_seed;
    struct trial_pool *pool = trial_pool_new(&tuner->match);
    double sum[2] = {0}, squares = 0;
    bool ok = true;
    for (int64_t done = 0; ok && done < probes; done += MOST_PROBES) {
        const int count = (int)clamped(probes - done, 1, MOST_PROBES);
        for (int i = 0; i < 2 * count; i++) {
            const int64_t first = (done + i / 2) * games;
            tuner->trials[i] = (struct trial){.changes = i % 2 ? NULL : tuned->changes,
                                              .games = {first, first + games}};
        }
        ok = play_probes(tuner, pool, count);
        const struct trial *trial = tuner->trials;
        for (int p = 0; p < count; p++, trial += 2) {
            const double gain = (double)(trial[0].half_points - trial[1].half_points);
            sum[0] += (double)trial[0].half_points;
            sum[1] += (double)trial[1].half_points;
            squares += gain * gain;
        }
    }
    trial_pool_free(pool);
    if (!ok)
        return false;

    const double count = (double)probes, most = (double)(POINTS_WIN * games);
    const double mean = (sum[0] - sum[1]) / count;
    tuned->tested = probes * games;
    tuned->score = sum[0] / count / most;
    tuned->was = sum[1] / count / most;
    tuned->gain_error =
        STATS_Z_95 * sqrt(fmax(squares / count - mean * mean, 0) / (count - 1)) / most;
    return true;
}

json_t *tune_setup(const struct match *match, const struct player_spec *specs,
                   const struct params *params)
{
    json_t *setup = state_file_setup("tune", match, specs, SEATS), *keys = json_array();
    for (const struct param *param = params->all; param < params->all + params->count; param++)
        json_array_append_new(
            keys, json_pack("[off]", json_of_text(param->name), param->low, param->high));
    json_object_set_new(setup, "keys", keys);
    return setup;
}

bool tune_play(struct arena *arena, const struct match *match, const struct params *params,
               struct state_file *state, struct tuned *tuned, struct error *error)
{
    *tuned = (struct tuned){.test_seed = (match->seed + 1) & INT64_MAX};
    struct tuner *tuner = ARENA_NEW(arena, struct tuner, 1);
    *tuner = (struct tuner){params,         *match,         .pair = 2 * (int64_t)match_bout(match),
                            .state = state, .tuned = tuned, .error = error};
    const int64_t test_pairs = match->games / TEST_PARTS / tuner->pair;
    return (search(arena, tuner, match->games - 2 * test_pairs * tuner->pair) &&
            test(tuner, test_pairs)) ||
           tuned->interrupted;
}
