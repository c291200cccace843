#include "duellist/training.h"

#include "duellist/lookahead.h"

enum {
    RANDOM_PERCENT = 35, /* of moves, so that it meets the positions that follow a mistake */
    HURT_PERCENT = 50,   /* of games start at random health, so that a long duel's end is seen */
    LONGEST_GAME = 100,  /* in rounds; two beginners may never finish */
    LESSON = 1024        /* positions between copies of the pupil's weights to the judge */
};

static const float FIRST_WEIGHT = 0.1F; /* the largest, before any learning */
static const float FIRST_RATE = 0.2F;   /* of learning; it falls evenly to 0 */

struct pupil_row {
    float weight[SEATS][JUDGE_UNITS];
};

/* The judge's network in floating point, since a learning step is far below one integer weight. */
struct pupil {
    struct pupil_row *rows[JUDGE_INPUTS];
    float output[JUDGE_UNITS];
};

struct self_play {
    struct rng rng;
    struct fighter fighter[SEATS];
    int rounds;
};

static float first_weight(struct rng *rng)
{
    return FIRST_WEIGHT * (float)(rng_below(rng, 2 * JUDGE_ONE + 1) - JUDGE_ONE) / JUDGE_ONE;
}

static struct pupil pupil_new(struct arena *arena, const struct judge *judge, struct rng *rng)
{
    struct pupil pupil;
    for (int unit = 0; unit < JUDGE_UNITS; unit++)
        pupil.output[unit] = unit % 2 ? FIRST_WEIGHT : -FIRST_WEIGHT;
    for (int input = 0; input < JUDGE_INPUTS; input++) {
        pupil.rows[input] = ARENA_NEW(arena, struct pupil_row, judge->levels[input]);
        for (int level = 0; level < judge->levels[input]; level++)
            for (int whose = 0; whose < SEATS; whose++)
                for (int unit = 0; unit < JUDGE_UNITS; unit++)
                    pupil.rows[input][level].weight[whose][unit] = first_weight(rng);
    }
    return pupil;
}

/* Rounds weights for the judge, first clamping the pupil's own so that the two stay alike. */
static void round_weights(float weight[JUDGE_UNITS], int16_t whole[JUDGE_UNITS])
{
    const float most = (float)JUDGE_MOST_WEIGHT / JUDGE_ONE;
    for (int unit = 0; unit < JUDGE_UNITS; unit++) {
        weight[unit] = weight[unit] < most ? weight[unit] : most;
        weight[unit] = weight[unit] > -most ? weight[unit] : -most;
        whole[unit] = (int16_t)(weight[unit] * JUDGE_ONE + (weight[unit] < 0 ? -0.5F : 0.5F));
    }
}

static void copy_to_judge(struct pupil *pupil, struct judge *judge)
{
    round_weights(pupil->output, judge->output);
    for (int input = 0; input < JUDGE_INPUTS; input++)
        for (int level = 0; level < judge->levels[input]; level++)
            for (int whose = 0; whose < SEATS; whose++)
                round_weights(pupil->rows[input][level].weight[whose],
                              judge->rows[input][level].weight[whose]);
}

static void add_to(float *restrict sum, const float *restrict part)
{
    for (int unit = 0; unit < JUDGE_UNITS; unit++)
        sum[unit] += part[unit];
}

/* The weights that feed the units when `seat` is me. */
static float *feeding(const struct pupil *pupil, const struct judge_levels levels[SEATS], int seat,
                      int whose, int input)
{
    return pupil->rows[input][levels[seat ^ whose].of[input]].weight[whose];
}

/* One step down the gradient of the cross-entropy between the pupil's opinion and `target`. */
static void learn(struct pupil *pupil, const struct judge_levels levels[SEATS], double target,
                  float rate)
{
    float sum[SEATS][JUDGE_UNITS] = {{0}}, gap[JUDGE_UNITS], lead = 0;
    for (int seat = 0; seat < SEATS; seat++)
        for (int whose = 0; whose < SEATS; whose++)
            for (int input = 0; input < JUDGE_INPUTS; input++)
                add_to(sum[seat], feeding(pupil, levels, seat, whose, input));
    for (int unit = 0; unit < JUDGE_UNITS; unit++) {
        gap[unit] = (sum[0][unit] > 0 ? sum[0][unit] : 0) - (sum[1][unit] > 0 ? sum[1][unit] : 0);
        lead += pupil->output[unit] * gap[unit];
    }

    const float step = rate * (float)(target - lookahead_chance(lead));
    for (int seat = 0; seat < SEATS; seat++) {
        float change[JUDGE_UNITS];
        for (int unit = 0; unit < JUDGE_UNITS; unit++)
            change[unit] =
                (float)(sum[seat][unit] > 0) * (seat ? -step : step) * pupil->output[unit];
        for (int whose = 0; whose < SEATS; whose++)
            for (int input = 0; input < JUDGE_INPUTS; input++)
                add_to(feeding(pupil, levels, seat, whose, input), change);
    }
    for (int unit = 0; unit < JUDGE_UNITS; unit++)
        pupil->output[unit] += step * gap[unit];
}

static void begin_game(struct self_play *play, const struct rules *rules)
{
    const bool hurt = rng_below(&play->rng, 100) < HURT_PERCENT;
    for (int seat = 0; seat < SEATS; seat++) {
        play->fighter[seat] = fighter_new(rules);
        if (hurt)
            fighter_hurt(&play->fighter[seat], rng_below(&play->rng, rules->hp));
    }
    play->rounds = 0;
}

static enum action explore(const struct action_list *choices, const double *mix, struct rng *rng)
{
    const bool at_random = rng_below(rng, 100) < RANDOM_PERCENT;
    return choices->action[at_random ? rng_below(rng, choices->count)
                                     : rng_weighted(rng, mix, choices->count)];
}

/* Plays a round, and returns what lookahead made of the position before initiative was rolled. */
static double play_round(struct self_play *play, const struct judge *judge)
{
    const struct rules *rules = &judge->rules;
    const struct lookahead lookahead = {.judge = judge};
    const struct action_list mine = duel_choices(&play->fighter[0]);
    const struct action_list theirs = duel_choices(&play->fighter[1]);
    struct equilibrium best[SEATS];
    for (int first = 0; first < SEATS; first++) {
        struct matrix game;
        lookahead_game(&lookahead, play->fighter, first, &mine, 1, &game);
        matrix_solve(&game, &best[first]);
    }

    const int first = rng_below(&play->rng, SEATS);
    enum action choice[SEATS];
    choice[0] = explore(&mine, best[first].row, &play->rng);
    choice[1] = explore(&theirs, best[first].column, &play->rng);
    duel_resolve(play->fighter, first, choice);
    if (play->fighter[0].hp == 0 || play->fighter[1].hp == 0 || ++play->rounds == LONGEST_GAME)
        begin_game(play, rules);
    return (best[0].value + best[1].value) / SEATS;
}

const struct judge *training_run(struct arena *arena, const struct training *training,
                                 struct heartbeat heartbeat)
{
    struct self_play play = {.rng = dice_stream(dice_for(training->seed, 0), 0, STREAM_MIND)};
    struct judge *judge = judge_new(arena, &training->rules);
    struct pupil pupil = pupil_new(arena, judge, &play.rng);
    begin_game(&play, &training->rules);

    for (int64_t seen = 0; seen < training->positions; seen++) {
        const double done = share_of(seen, training->positions);
        if (seen % LESSON == 0) {
            copy_to_judge(&pupil, judge);
            if (!heartbeat_report(heartbeat, done))
                return NULL;
        }
        const struct judge_levels levels[SEATS] = {judge_levels(judge, play.fighter, 0),
                                                   judge_levels(judge, play.fighter, 1)};
        const double target = play_round(&play, judge);
        learn(&pupil, levels, target, FIRST_RATE * (float)(1 - done));
    }
    copy_to_judge(&pupil, judge);
    return judge;
}
