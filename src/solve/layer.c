/*
 * Value iteration within a layer. Each state has one matrix game, the one in which seat 0 is first;
 * the game in which it is second is that of the state's reflection, seen from the other side.
 *
 * Solving those games is the costly part. So after each pass of solving, the mixed strategies are
 * held fixed and only evaluated for a while (modified policy iteration), which is far cheaper.
 */
#include "solve/layer.h"

#include <math.h>

enum {
    CELLS = MATRIX_SIZE * MATRIX_SIZE,
    OUTSIDE = -1,
    FAST_PASSES = 12,
    EVALUATIONS = 24,
    MOST_PASSES = 600
};

static const double DRAW = 0.5, FAST_TOLERANCE = 2e-4, SLOW_TOLERANCE = 2e-6;

/* The result of each pair of actions with seat 0 first, if neither fighter heals or dies. */
struct transitions {
    struct transition {
        int substate;
        int damage[SEATS];
    } of[ACTION_COUNT + 1][ACTION_COUNT + 1];
};

struct state {
    int index; /* in the solution */
    int reflection;
    int rows, columns;
    /* Each cell of the matrix leads either to a state of this layer, or to a known value. */
    struct successor {
        int state;
        float known;
    } next[CELLS];
};

/* A state's value under fixed mixes: a constant plus weighted values of other states. */
struct equation {
    double constant;
    int first, count;
};

struct scratch {
    struct state *states;
    double *if_first, *value;
    struct equation *equations;
    struct term {
        int state;
        float weight;
    } * terms;
    int count;
};

struct transitions *transitions_new(const struct substates *substates)
{
    struct transitions *transitions = NEW(struct transitions, substates->count);
    for (int substate = 0; substate < substates->count; substate++) {
        struct fighter before[SEATS];
        substates_get_fighters(substates, substate, before);
        const struct action_list mine = duel_choices(&before[0]), theirs = duel_choices(&before[1]);
        for (int cell = 0; cell < mine.count * theirs.count; cell++) {
            const enum action choice[SEATS] = {mine.action[cell / theirs.count],
                                               theirs.action[cell % theirs.count]};
            struct fighter after[SEATS] = {before[0], before[1]};
            duel_resolve(after, 0, choice);
            transitions[substate].of[choice[0]][choice[1]] =
                (struct transition){*substates_lookup(substates, &after[0], &after[1]),
                                    {before[0].hp - after[0].hp, before[1].hp - after[1].hp}};
        }
    }
    return transitions;
}

/* A range of substates. Those with the same heals are numbered consecutively. */
struct span {
    int first, count;
};

static struct span span_of(const struct substates *substates, int my_heals, int foe_heals)
{
    struct span span = {0, 0};
    for (int substate = substates->count - 1; substate >= 0; substate--)
        if (substates->all[substate].fighter[0].heals == my_heals &&
            substates->all[substate].fighter[1].heals == foe_heals)
            span = (struct span){substate, span.count + 1};
    return span;
}

struct scratch *scratch_new(struct arena *arena, const struct substates *substates)
{
    int room = 0;
    for (int mine = 0; mine <= substates->rules.heals; mine++)
        for (int theirs = 0; theirs <= mine; theirs++)
            room = max_int(room, 2 * span_of(substates, mine, theirs).count);
    struct scratch *scratch = ARENA_NEW(arena, struct scratch, 1);
    scratch->states = ARENA_NEW(arena, struct state, room);
    scratch->if_first = ARENA_NEW(arena, double, room);
    scratch->value = ARENA_NEW(arena, double, room);
    scratch->equations = ARENA_NEW(arena, struct equation, room);
    scratch->terms = ARENA_NEW(arena, struct term, room * CELLS);
    return scratch;
}

/* Finds a state's successors. `offset` plus a substate's number is its state in this half-layer. */
static void build_state(struct state *state, const struct solution *solution,
                        const struct transitions *transitions, int substate, const int hp[SEATS],
                        int offset)
{
    const struct substates *substates = &solution->substates;
    struct fighter before[SEATS];
    for (int seat = 0; seat < SEATS; seat++) {
        before[seat] = substates->all[substate].fighter[seat];
        before[seat].hp = hp[seat];
        before[seat].max_hp = substates->rules.hp;
    }
    state->index = substates_state(substates, substate, hp[0], hp[1]);
    const struct action_list mine = duel_choices(&before[0]), theirs = duel_choices(&before[1]);
    state->rows = mine.count;
    state->columns = theirs.count;
    struct successor *next = state->next;
    for (int row = 0; row < mine.count; row++) {
        for (int column = 0; column < theirs.count; column++, next++) {
            const enum action choice[SEATS] = {mine.action[row], theirs.action[column]};
            const struct transition *to = &transitions[substate].of[choice[0]][choice[1]];
            int left[SEATS] = {hp[0] - to->damage[0], hp[1] - to->damage[1]};
            bool stays = left[0] == hp[0] && left[1] == hp[1];
            if (choice[0] == ACTION_HEAL || choice[1] == ACTION_HEAL || left[0] <= 0 ||
                left[1] <= 0) {
                struct fighter after[SEATS] = {before[0], before[1]};
                duel_resolve(after, 0, choice);
                left[0] = after[0].hp;
                left[1] = after[1].hp;
                stays = left[0] == hp[0] && left[1] == hp[1] && after[0].heals == before[0].heals &&
                        after[1].heals == before[1].heals;
            }
            if (stays)
                *next = (struct successor){to->substate + offset, 0};
            else if (left[0] == 0 || left[1] == 0)
                *next = (struct successor){OUTSIDE, left[1] == 0 ? 1.0F : 0.0F};
            else
                *next = (struct successor){
                    OUTSIDE,
                    solution->values[substates_state(substates, to->substate, left[0], left[1])]};
        }
    }
}

/* Sets a state's value when seat 0 is first. Returns how much its overall value changes. */
static double set_if_first(struct scratch *scratch, int number, double if_first)
{
    const int reflection = scratch->states[number].reflection;
    const double change = fabs(if_first - scratch->if_first[number]) / 2;
    scratch->if_first[number] = if_first;
    scratch->value[number] = (if_first + 1 - scratch->if_first[reflection]) / 2;
    scratch->value[reflection] = 1 - scratch->value[number];
    return change;
}

static void fix_mixes(struct scratch *scratch, int number, const struct equilibrium *best)
{
    const struct state *state = &scratch->states[number];
    struct equation *equation = &scratch->equations[number];
    *equation = (struct equation){0, number ? equation[-1].first + equation[-1].count : 0, 0};
    for (int row = 0; row < state->rows; row++) {
        for (int column = 0; best->row[row] > 0 && column < state->columns; column++) {
            const struct successor next = state->next[row * state->columns + column];
            const double weight = best->row[row] * best->column[column];
            equation->constant += weight * next.known;
            scratch->terms[equation->first + equation->count] =
                (struct term){next.state, (float)weight};
            equation->count += weight > 0 && next.state != OUTSIDE;
        }
    }
}

/* This pass and the next each return the largest change that they made. */
static double solve_games(struct scratch *scratch)
{
    double largest = 0;
    for (int number = 0; number < scratch->count; number++) {
        const struct state *state = &scratch->states[number];
        const struct successor *next = state->next;
        struct matrix game;
        struct equilibrium best;
        game.rows = state->rows;
        game.columns = state->columns;
        for (int row = 0; row < game.rows; row++)
            for (int column = 0; column < game.columns; column++, next++)
                game.cell[row][column] =
                    next->state == OUTSIDE ? next->known : scratch->value[next->state];
        matrix_solve(&game, &best);
        fix_mixes(scratch, number, &best);
        const double change = set_if_first(scratch, number, best.value);
        largest = change > largest ? change : largest;
    }
    return largest;
}

static double evaluate_mixes(struct scratch *scratch)
{
    double largest = 0;
    for (int number = 0; number < scratch->count; number++) {
        const struct equation equation = scratch->equations[number];
        double sum = equation.constant;
        for (const struct term *term = &scratch->terms[equation.first];
             term < &scratch->terms[equation.first + equation.count]; term++)
            sum += term->weight * scratch->value[term->state];
        const double change = set_if_first(scratch, number, sum);
        largest = change > largest ? change : largest;
    }
    return largest;
}

/* Returns false if the values do not converge soon, which suggests that play can stall. */
static bool converge_fast(struct scratch *scratch, struct heartbeat heartbeat)
{
    for (int pass = 0; pass < FAST_PASSES && heartbeat_report(heartbeat, 0); pass++) {
        const double change = solve_games(scratch);
        if (change < FAST_TOLERANCE)
            return true;
        for (int i = 0;
             i < EVALUATIONS && evaluate_mixes(scratch) > fmax(change / 200, FAST_TOLERANCE / 8);
             i++)
            continue;
    }
    return false;
}

/* Where play can stall, many values fit, and the right ones are those that plain iteration reaches
 * from a draw. It can stall if blocks or stuns have no wait, or an attack can be made harmless. */
static bool can_stall(const struct rules *rules)
{
    const struct fighter weakest = {.weak = (uint8_t)rules->weak_turns};
    return rules->block_wait == 0 || rules->stun_wait < 2 || fighter_damage(rules, &weakest) == 0;
}

void layer_solve(struct scratch *scratch, struct solution *solution,
                 const struct transitions *transitions, struct layer layer,
                 struct heartbeat heartbeat)
{
    const struct substates *substates = &solution->substates;
    const struct span spans[] = {span_of(substates, layer.heals[0], layer.heals[1]),
                                 span_of(substates, layer.heals[1], layer.heals[0])};
    const int halves = layer.hp[0] == layer.hp[1] && layer.heals[0] == layer.heals[1] ? 1 : 2;
    const int offsets[] = {-spans[0].first, (halves - 1) * spans[0].count - spans[1].first};
    const int size = spans[0].count;
    scratch->count = halves * size;
    for (int number = 0; number < scratch->count; number++) {
        const int half = number >= size, substate = number - offsets[half];
        struct state *state = &scratch->states[number];
        const int hp[SEATS] = {layer.hp[half], layer.hp[!half]};
        state->reflection = substates->all[substate].reflection + offsets[!half];
        build_state(state, solution, transitions, substate, hp, offsets[half]);
        /* The same substate with a hit point less on each side is a good first guess. */
        double guess = DRAW;
        if (hp[0] > 1 && hp[1] > 1)
            guess = solution->values[substates_state(substates, substate, hp[0] - 1, hp[1] - 1)];
        scratch->if_first[number] = scratch->value[number] = guess;
    }

    if (can_stall(&substates->rules) || !converge_fast(scratch, heartbeat)) {
        for (int number = 0; number < scratch->count; number++)
            scratch->if_first[number] = scratch->value[number] = DRAW;
        for (int pass = 0; pass < MOST_PASSES && heartbeat_report(heartbeat, 0); pass++)
            if (solve_games(scratch) <= SLOW_TOLERANCE)
                break;
    }
    for (int number = 0; number < scratch->count; number++)
        solution->values[scratch->states[number].index] =
            (float)fmin(fmax(scratch->value[number], 0), 1);
}
