#include "record/recorder_journal.h"

#include "play/battle/referee.h"
#include "record/entry.h"

static void write_round(void *recorder, const struct duel_game *game)
{
    if (game->forfeiter >= 0 && !bot_has_forfeited(game->player[game->forfeiter]->bot))
        return;
    if (game->forfeiter < 0)
        recorder_write(
            recorder, entry_to_json(&(struct entry){.kind = ENTRY_ROUND,
                                                    .state = duel_fingerprint(&game->duel),
                                                    .choice = {game->choice[0], game->choice[1]}}));
    if (game->verdict != VERDICT_OPEN)
        recorder_write(recorder,
                       entry_to_json(&(struct entry){.kind = ENTRY_END, .verdict = game->verdict}));
    recorder_sync(recorder);
}

/* Every turn is written at once, but synced only after a human's turn or at a new round. */
static void write_step(void *recorder, const struct skirmish_game *game)
{
    const struct view *truth = &game->battle.truth;
    const struct player *forfeiter = skirmish_game_forfeiter(game);
    if (forfeiter && !bot_has_forfeited(forfeiter->bot))
        return;
    if (game->commanded != NOBODY)
        recorder_write(recorder,
                       entry_to_json(&(struct entry){.kind = ENTRY_TURN,
                                                     .state = skirmish_fingerprint(truth),
                                                     .turn = {game->commanded, game->command}}));
    if (truth->verdict != VERDICT_OPEN)
        recorder_write(
            recorder, entry_to_json(&(struct entry){.kind = ENTRY_END, .verdict = truth->verdict}));
    if (game->commanded == NOBODY ? game->battle.queue_at == 0 : game->by_hand)
        recorder_sync(recorder);
}

static void write_directive(void *recorder, const struct skirmish_game *game,
                            const struct directive *directive)
{
    recorder_write(recorder, entry_to_json(&(struct entry){.kind = ENTRY_DIRECTIVE,
                                                           .directed = {game->steps, directive}}));
    recorder_sync(recorder);
}

struct journal recorder_journal(struct recorder *recorder)
{
    return recorder ? (struct journal){write_round, write_step, write_directive, recorder}
                    : (struct journal){0};
}
