#include "skirmish/trial.h"

#include <assert.h>
#include <string.h>

#include "skirmish/skirmish.h"

struct trial {
    struct skirmish battle;
};

struct trial *trial_new(const struct view *view)
{
    assert(view->setup->is_encounter);
    struct trial *trial = NEW(struct trial, 1);
    struct skirmish *battle = &trial->battle;
    struct arena *arena = &battle->arena;
    battle->is_trial = true;
    battle->round_limit = view->rules->round_limit;
    battle->smoke = ARENA_NEW(arena, uint8_t, map_cells(view->map));
    battle->sightings = ARENA_NEW(arena, struct sighting, view->setup->unit_count);
    battle->queue = ARENA_NEW(arena, int, view->setup->unit_count);
    battle->truth = view_new(arena, NOBODY, view->setup, view->rules, battle->smoke);
    return trial;
}

void trial_free(struct trial *trial)
{
    if (trial)
        skirmish_free(&trial->battle);
    free(trial);
}

/* A view does not say when smoke will clear, so in a trial it stays. */
static void copy_view(struct skirmish *battle, const struct view *view)
{
    view_copy(&battle->truth, view);
    memcpy(battle->smoke, view->smoke, (size_t)map_cells(view->map));
    battle->cloud_count = 0;
}

void trial_load(struct trial *trial, const struct view *view)
{
    struct skirmish *battle = &trial->battle;
    copy_view(battle, view);
    skirmish_sort_queue(battle);
    for (battle->queue_at = 0; battle->queue_at < battle->queue_length; battle->queue_at++) {
        const struct unit *unit = &view->units[battle->queue[battle->queue_at]];
        if (unit_is_present(unit) && !unit->has_acted)
            break;
    }
}

void trial_copy(struct trial *trial, const struct trial *from)
{
    struct skirmish *battle = &trial->battle;
    copy_view(battle, &from->battle.truth);
    battle->queue_length = from->battle.queue_length;
    battle->queue_at = from->battle.queue_at;
    memcpy(battle->queue, from->battle.queue, (size_t)battle->queue_length * sizeof *battle->queue);
}

const struct view *trial_view(const struct trial *trial)
{
    return &trial->battle.truth;
}

void trial_command(struct trial *trial, const struct unit_command *command)
{
    skirmish_command(&trial->battle, command);
}

bool trial_step(struct trial *trial)
{
    struct view *truth = &trial->battle.truth;
    if (truth->verdict != VERDICT_OPEN)
        return false;
    if (truth->actor == NOBODY)
        skirmish_advance(&trial->battle);
    else
        skirmish_command(
            &trial->battle,
            &(struct unit_command){.verb = VERB_WAIT, .aim = truth->units[truth->actor].at});
    return true;
}

void trial_land_aims(struct trial *trial)
{
    while (trial->battle.truth.aim_count > 0 && trial_step(trial))
        continue;
}
