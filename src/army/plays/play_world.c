#include "army/plays/play_world.h"

#include <string.h>

static int set_size(unit_set set)
{
    return __builtin_popcount(set);
}

static unit_set reach_after(const struct huddle *huddle, int id, enum verb verb, int rounds)
{
    return rounds == 0 ? huddle_reach(huddle, id, verb)
                       : huddle_reach_later(huddle, id, verb, rounds);
}

static int members_in_reach(const struct huddle *huddle, const struct cast *cast, unit_set foes)
{
    int count = 0;
    for (int i = 0; i < huddle->count; i++)
        count +=
            (reach_after(huddle, huddle->members[i], VERB_ATTACK, cast->rounds_ahead) & foes) != 0;
    return count;
}

/* X(ID, name, value, help). read_fact() evaluates `value` with its own variables. */
#define FACTS(X)                                                                              \
    X(ROUND, "round", view->round + cast->rounds_ahead, "the round, from 1")                  \
    X(MEMBERS, "members", huddle->count, "members of the squad that are not stunned")         \
    X(IN_REACH, "in_reach", members_in_reach(huddle, cast, huddle->foes | prize),             \
      "members that could attack this round")                                                 \
    X(FOES, "foes", set_size(huddle->foes), "enemies on the field, other than objects")       \
    X(HAS_PRIZE, "has_prize", prize != 0, "its order names an enemy that is on the field")    \
    X(PRIZE_FIXED, "prize.fixed", prize && !(prize & huddle->foes),                           \
      "that enemy is an object, and cannot dodge")                                            \
    X(PRIZE_IN_REACH, "prize.in_reach", members_in_reach(huddle, cast, prize),                \
      "members that could attack it this round")                                              \
    X(HAS_POST, "has_post", huddle->post.width > 0, "its order names a place")                \
    X(GUARDS, "guards", set_size(huddle->guards), "enemies beside the prize, or in the post") \
    X(HAS_LEADER, "has_leader", huddle->leader != NOBODY,                                     \
      "its side has a leader, or a vital unit")                                               \
    X(ANY_HURT, "any_hurt", huddle->hurt != NOBODY, "a unit of its side is hurt")

#define FACT_ID(id, name, value, text) SQUAD_##id,
#define FACT_ROW(id, name, value, text) {name, .help = (text)},
#define FACT_CASE(id, name, value, text) \
    case SQUAD_##id:                     \
        return value;

enum squad_fact { FACTS(FACT_ID) SQUAD_ORDER };

static const struct fact facts[] = {
    FACTS(FACT_ROW){"order", "what its task tells it", order_names, .value_count = ORDER_KINDS}};
static const struct vocabulary vocabulary = {"squad", facts, COUNT_OF(facts)};

const struct language play_language = {&vocabulary, play_step_parse, play_step_name, false};

static int read_fact(const void *context, const void *state, int fact)
{
    const struct huddle *huddle = context;
    const struct cast *cast = state;
    const struct view *view = huddle->view;
    const unit_set prize = unit_set_of(huddle->prize);
    switch ((enum squad_fact)fact) {
        FACTS(FACT_CASE)
    case SQUAD_ORDER:
        break;
    }
    return (int)huddle->squad->order.kind;
}

struct cast cast_new(const struct huddle *huddle)
{
    struct cast cast = {.marks = huddle->foes | huddle->objects};
    memset(cast.unit, NOBODY, sizeof cast.unit);
    return cast;
}

/* Whether a member could take a step, as its next in the play. Narrows `marks` if it could. */
static bool could_take(const struct huddle *huddle, struct cast *cast, int id,
                       struct play_step step)
{
    const struct unit *unit = &huddle->view->units[id];
    const int rounds = cast->rounds_ahead + cast->steps[id];
    if (rounds == 0 ? unit_readiness(huddle->view, unit, step.verb) != OBSTACLE_NONE
                    : unit->class->unable >> step.verb & 1)
        return false;
    const bool aims = unit_aims(huddle->view, unit, step.verb);
    switch (step.target) {
    case AT_MARK: {
        const unit_set marks = cast->marks & huddle_marks(huddle, id, step.verb) &
                               reach_after(huddle, id, step.verb, rounds);
        cast->marks = marks ? marks : cast->marks;
        return marks != 0;
    }
    case AT_PRIZE:
        return unit_set_has(reach_after(huddle, id, step.verb, rounds) &
                                huddle_marks(huddle, id, step.verb),
                            huddle->prize);
    case AT_GUARD:
        return (reach_after(huddle, id, step.verb, rounds) & huddle->guards) != 0;
    case AT_ESCAPE:
    case AT_RESCUE:
        return aims && huddle_reach_later(huddle, id, step.verb, rounds) != 0;
    case AT_POST:
        return huddle->post.width > 0 &&
               (step.verb == VERB_WAIT ||
                (aims && cell_within(unit->at, area_nearest(huddle->post, unit->at),
                                     rounds * unit->class->move + unit_reach(huddle->view, unit))));
    case AT_LEADER:
        return huddle->leader != NOBODY && huddle->leader != id;
    case AT_HURT:
        return huddle->hurt != NOBODY;
    case AT_NOTHING:
        break;
    }
    return true;
}

/* Of the members that have no part yet and could take the step, returns the one that hits hardest.
 * A leader is risked only in the part of its own class.
 */
static int audition(const struct huddle *huddle, const struct cast *cast, struct play_step step)
{
    int best = NOBODY, hardest = -1;
    for (int i = 0; i < huddle->count; i++) {
        const int id = huddle->members[i];
        const struct unit *unit = &huddle->view->units[id];
        const int damage = unit_damage(huddle->view, unit);
        const bool fits = step.part < PART_FIRST
                              ? unit->class->part == step.part
                              : id != huddle->leader && (step.verb != VERB_ATTACK || damage > 0);
        struct cast tried = *cast;
        if (fits && cast->steps[id] == 0 && damage > hardest &&
            could_take(huddle, &tried, id, step)) {
            best = id;
            hardest = damage;
        }
    }
    return best;
}

int cast_step(const struct huddle *huddle, struct cast *cast, step_id packed)
{
    const struct play_step step = play_step_unpack(packed);
    const int id =
        cast->unit[step.part] == NOBODY ? audition(huddle, cast, step) : cast->unit[step.part];
    if (id == NOBODY || !could_take(huddle, cast, id, step))
        return NOBODY;
    cast->unit[step.part] = (int8_t)id;
    cast->steps[id]++;
    return id;
}

static bool apply_step(const void *context, void *state, step_id step)
{
    return cast_step(context, state, step) != NOBODY;
}

/* All that is foreseen of a play is that the squad will be a round's march nearer after it. */
static bool imagine(const void *context, void *state, const struct link *link, struct rng *rng)
{
    (void)context, (void)link, (void)rng;
    struct cast *cast = state;
    cast->rounds_ahead++;
    return true;
}

struct situation play_situation(const struct huddle *huddle, const struct cast *cast)
{
    return (struct situation){.world = {sizeof *cast, huddle, read_fact, .apply = apply_step},
                              .state = cast,
                              .imagine = imagine};
}
