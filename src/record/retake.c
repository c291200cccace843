#include "record/retake.h"

#include <assert.h>
#include <unistd.h>

#include "play/battle/referee.h"
#include "record/playback.h"
#include "record/saves.h"

bool retake_is_possible(const struct session *recorded)
{
    return recorded && recorded->recording && recorded->skirmish &&
           !recorded->matchup.in_campaign && saves_can_resume(&recorded->matchup);
}

static bool play_to(struct session *recorded, int round, const atomic_bool *stop,
                    struct error *error)
{
    session_restart(recorded);
    while (recorded->skirmish->battle.truth.round < round) {
        if (*stop)
            return error_set(error, "interrupted");
        const enum playback_step step = playback_step(recorded, error);
        if (step == PLAYBACK_END)
            return error_set(error, "%s: this battle has no round %d", recorded->recording->path,
                             round);
        if (step != PLAYBACK_EVENTS)
            return false;
    }
    return true;
}

static void copy_so_far(struct recorder *recorder, const struct session *recorded)
{
    const struct skirmish_game *game = recorded->skirmish;
    recorder_write_header(recorder);
    for (int i = 0; i < recorded->played; i++)
        recorder_write(recorder, entry_to_json(&recorded->recording->entries[i]));
    if (!game->side[0].army.intel.under_human) {
        const struct directive take_back = {.kind = DIRECT_DELEGATE, .on = false};
        recorder_write(recorder,
                       entry_to_json(&(struct entry){.kind = ENTRY_DIRECTIVE,
                                                     .directed = {game->steps, &take_back}}));
    }
    recorder_sync(recorder);
}

const char *retake_write(struct arena *arena, struct session *recorded, int round,
                         const atomic_bool *stop, struct error *error)
{
    assert(retake_is_possible(recorded) && round >= 1);
    if (!play_to(recorded, round, stop, error))
        return NULL;
    struct matchup matchup = recorded->matchup;
    matchup.retaken_from = round;
    struct session *second = session_new(&matchup);
    saves_record(second);
    copy_so_far(second->recorder, recorded);
    const char *path = arena_copy(arena, second->recorder->path);
    if (saves_take_failure(second, error)) {
        unlink(path);
        path = NULL;
    }
    session_free(second);
    return path;
}
