#include "play/players/company_tactician.h"

#include "play/players/company_value.h"
#include "skirmish/trial.h"

enum { OPENINGS = 3, MOST_TURNS = 4 };

struct company_tactician {
    struct trial *now, *line, *leaf;
    struct commands commands;
};

struct choice {
    struct unit_command command;
    int value;
};

struct company_tactician *company_tactician_new(const struct view *view)
{
    struct company_tactician *tactician = NEW(struct company_tactician, 1);
    tactician->now = trial_new(view);
    tactician->line = trial_new(view);
    tactician->leaf = trial_new(view);
    return tactician;
}

void company_tactician_free(struct company_tactician *tactician)
{
    if (!tactician)
        return;
    trial_free(tactician->now);
    trial_free(tactician->line);
    trial_free(tactician->leaf);
    free(tactician->commands.all);
    free(tactician);
}

/* The best choices are kept different from each other: one action on one target counts once. */
static void keep_if_good(struct choice *best, int room, const struct choice *choice)
{
    const struct unit_command *command = &choice->command;
    int place = 0;
    while (place < room - 1 &&
           !(best[place].value > INT_MIN && best[place].command.verb == command->verb &&
             (!verb_has_target(command->verb) || cell_same(best[place].command.aim, command->aim))))
        place++;
    if (choice->value <= best[place].value)
        return;
    for (; place > 0 && choice->value > best[place - 1].value; place--)
        best[place] = best[place - 1];
    best[place] = *choice;
}

/* Finds the best commands for the trial's actor, as if nobody else were to act. */
static void find_best(struct company_tactician *tactician, const struct trial *trial,
                      struct search *reach, struct choice *best, int room)
{
    const struct view *view = trial_view(trial);
    for (int i = 0; i < room; i++)
        best[i].value = INT_MIN;
    commands_list(&tactician->commands, view, reach);
    for (int i = 0; i < tactician->commands.count; i++) {
        const struct unit_command *command = &tactician->commands.all[i];
        trial_copy(tactician->leaf, trial);
        trial_command(tactician->leaf, command);
        trial_land_aims(tactician->leaf);
        keep_if_good(best, room,
                     &(struct choice){*command, company_value(trial_view(tactician->leaf),
                                                              view->units[view->actor].side)});
    }
}

/* Steps on to the next turn of the side of `first`. Returns false if that is its own again. */
static bool step_to_ally(struct trial *trial, int first)
{
    const struct view *view = trial_view(trial);
    while (trial_step(trial) && view->units[first].presence == UNIT_ON_FIELD)
        if (view->actor != NOBODY && view->units[view->actor].side == view->units[first].side)
            return view->actor != first;
    return false;
}

static int follow(struct company_tactician *tactician, struct choice choice, struct search *reach)
{
    trial_copy(tactician->line, tactician->now);
    const int first = trial_view(tactician->line)->actor;
    for (int turn = 1; turn < MOST_TURNS; turn++) {
        trial_command(tactician->line, &choice.command);
        if (!step_to_ally(tactician->line, first))
            break;
        find_best(tactician, tactician->line, reach, &choice, 1);
    }
    return choice.value;
}

struct unit_command company_tactician_choose(struct company_tactician *tactician,
                                             const struct view *view, struct search *reach)
{
    struct choice openings[OPENINGS];
    trial_load(tactician->now, view);
    find_best(tactician, tactician->now, reach, openings, OPENINGS);
    int best = 0;
    for (int i = 0, most = INT_MIN; i < OPENINGS && openings[i].value > INT_MIN; i++) {
        /* The later turns are less sure than this one, so its own value counts too. */
        const int value = 2 * follow(tactician, openings[i], reach) + openings[i].value;
        if (value > most) {
            most = value;
            best = i;
        }
    }
    return openings[best].command;
}
