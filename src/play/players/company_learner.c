#include "play/players/company_learner.h"

#include "skirmish/errand.h"

/* Each outweighs those below it, more or less. */
enum {
    PER_CELL_OF_ERRAND = -150,
    PER_DAMAGE_TAKEN = -100,
    KILL = 40,
    DECISIVE = 30,
    PER_DAMAGE = 10,
    ATTACK = 20,
    PER_CELL_FROM_FOE = -2
};

static int gap_to_foes(const struct view *view, int side, struct cell cell)
{
    int gap = ENCOUNTER_WIDTH * STEP;
    for (const struct unit *unit = view->units; unit < view->units + view->setup->unit_count;
         unit++)
        if (unit->side != side && unit->presence == UNIT_ON_FIELD)
            gap = min_int(gap, cell_distance(cell, unit->at));
    return gap;
}

static int attack_value(const struct view *view, struct cell from, struct cell at)
{
    const struct outcome outcome = unit_foresee(view, view->actor, from, VERB_ATTACK, at);
    const struct unit *target = &view->units[view_occupant(view, at)];
    if (outcome.result != TURN_DONE)
        return -1;
    return ATTACK + PER_DAMAGE * outcome.amount + KILL * (outcome.amount >= target->fighter.hp) +
           DECISIVE * (target->class->vital || target->class->leads) - target->fighter.hp;
}

struct unit_command company_learner_choose(const struct view *view, const struct commands *commands)
{
    const struct unit *me = &view->units[view->actor];
    const struct area errand = errand_of(view, view->actor);
    int best = 0;
    for (int i = 0, most = INT_MIN; i < commands->count; i++) {
        const struct unit_command *command = &commands->all[i];
        const struct cell from = path_end(&command->path, me->at);
        if ((command->verb != VERB_ATTACK && command->verb != VERB_WAIT) ||
            !unit_may_stand(view, view->actor, from))
            continue;
        const int gap =
            abs(gap_to_foes(view, me->side, from) - unit_range(view, me, VERB_ATTACK) * STEP);
        const int value =
            (PER_CELL_OF_ERRAND * errand_distance(errand, from) + PER_CELL_FROM_FOE * gap) / STEP +
            PER_DAMAGE_TAKEN * view_aimed_damage(view, from) +
            (command->verb == VERB_ATTACK ? attack_value(view, from, command->aim) : 0);
        if (value > most) {
            most = value;
            best = i;
        }
    }
    return commands->all[best];
}
