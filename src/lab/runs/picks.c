#include "lab/runs/picks.h"

#include "campaign/question.h"
#include "campaign/run_rng.h"
#include "lab/runs/sparring.h"

enum { SPARRING_DUELS = 6 };

/* A duel's cost is paid at about every second stop. A heal is worth about this much health. */
static const double DUELS_A_STOP = 0.5, HEAL_WORTH = 5;

const char *const picks_names[] = {"random", "none", "best"};

static struct move draw_way(const struct run *run, struct rng *rng)
{
    int open[MOST_WAYS] = {0}, count = 0;
    for (int way = 0; way < MOST_WAYS; way++)
        if (road_is_open(run, way))
            open[count++] = way;
    return (struct move){MOVE_WAY, .choice = open[rng_below(rng, count)]};
}

static bool brings_reward(const struct run *run, const struct answer *answer)
{
    if (run->phase != RUN_AT_EVENT)
        return run->phase == RUN_AT_REWARD || run->phase == RUN_TRADING;
    return road_chosen(run, run->stop).event->deeds[answer->subject].gives != NO_REWARD;
}

static int draw_answer(const struct run *run, const struct question *question, enum picks picks,
                       struct rng *rng)
{
    int open[MOST_OFFERS + 1], count = 0, unwanted = DECLINED;
    for (int i = 0; i < question->count; i++) {
        if (question->answers[i].objection != OBJECTION_NONE)
            continue;
        if (picks == PICKS_NONE && brings_reward(run, &question->answers[i]))
            unwanted = i;
        else
            open[count++] = i;
    }
    if (count == 0)
        return question->may_decline ? DECLINED : unwanted;
    if (picks == PICKS_RANDOM_OR_NONE && run->phase == RUN_AT_REWARD)
        open[count++] = DECLINED;
    return open[rng_below(rng, count)];
}

static int least_used(const struct run *run)
{
    const struct question question = question_in(run, RUN_MAKING_ROOM);
    int least = 0;
    for (int i = 1; i < question.count; i++)
        if (run->gains[question.answers[i].subject].uses <
            run->gains[question.answers[least].subject].uses)
            least = i;
    return least;
}

/* The health that the run may expect to have left at the end of the road, after that answer. */
static double prospect(const struct run *run, int answer, const struct player_spec *duellist)
{
    struct run after = *run;
    struct move move = question_move(run, answer);
    run_move(&after, &move);
    if (after.phase == RUN_MAKING_ROOM) {
        move = question_move(&after, least_used(&after));
        run_move(&after, &move);
    }
    double cost = 0;
    for (int i = 0; i < SPARRING_DUELS; i++)
        cost += spar(&after, duellist, run->stop + 1, (uint64_t)i).cost / SPARRING_DUELS;
    const double duels = 1 + DUELS_A_STOP * (run->campaign->stop_count - run->stop - 2);
    return after.hp + HEAL_WORTH * after.heals - duels * cost;
}

/* Nothing is taken only in place of a combo, which might push out a better one. */
static int best_answer(const struct run *run, const struct question *question,
                       const struct player_spec *duellist)
{
    int best = DECLINED;
    double most = 0;
    for (int i = 0; i < question->count; i++) {
        if (question->answers[i].objection != OBJECTION_NONE)
            continue;
        const double worth = prospect(run, i, duellist);
        if (best == DECLINED || worth > most) {
            best = i;
            most = worth;
        }
    }
    const bool pushes_out = best != DECLINED && question->may_decline &&
                            question_needs_room(run, question->answers[best].subject);
    return pushes_out && prospect(run, DECLINED, duellist) > most ? DECLINED : best;
}

struct move picks_move(const struct run *run, enum picks picks, const struct player_spec *duellist)
{
    struct rng rng =
        run_rng(run->start.seed, RUN_STREAM_AUTO,
                ((run->gain_count * MOST_STOPS + run->stop) * RUN_OVER + (int)run->phase) * 2 +
                    (picks == PICKS_RANDOM_OR_NONE));
    if (run->phase == RUN_AT_FORK)
        return draw_way(run, &rng);
    if (run->phase == RUN_DEPLOYING)
        return run_as_deployed(run);
    const struct question question = question_in(run, run->phase);
    const bool shapes_fighter =
        run->phase == RUN_AT_REWARD || run->phase == RUN_TRADING || run->phase == RUN_IMPROVING;
    if (picks == PICKS_BEST && run->phase == RUN_MAKING_ROOM)
        return question_move(run, least_used(run));
    if (picks == PICKS_BEST && shapes_fighter && run->hero)
        return question_move(run, best_answer(run, &question, duellist));
    return question_move(run, draw_answer(run, &question, picks, &rng));
}
