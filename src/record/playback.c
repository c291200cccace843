#include "record/playback.h"

#include "play/battle/referee.h"

static const struct entry *next_entry(const struct session *session)
{
    const struct recording *recording = session->recording;
    return session->played < recording->count ? &recording->entries[session->played] : NULL;
}

static enum playback_step mismatch(const struct session *session, const char *how,
                                   struct error *error)
{
    error_format(error, "this recording does not fit the rules: %s", how);
    error_prefix(error, (struct place){session->recording->path, next_entry(session)->line, 1});
    return PLAYBACK_MISMATCH;
}

static enum playback_step check_state(struct session *session, uint32_t state, struct error *error)
{
    if (state != next_entry(session)->state)
        return mismatch(session, "this command now has another result", error);
    session->played++;
    return PLAYBACK_EVENTS;
}

static enum playback_step finish(struct session *session, enum verdict verdict, struct error *error)
{
    const struct entry *entry = next_entry(session);
    if (entry && (entry->kind != ENTRY_END || entry->verdict != verdict ||
                  session->played + 1 < session->recording->count))
        return mismatch(session, "the game ends otherwise", error);
    return PLAYBACK_END;
}

static enum playback_step step_duel(struct session *session, struct error *error)
{
    struct duel_game *game = &session->duel;
    const struct entry *entry = next_entry(session);
    if (entry && entry->kind == ENTRY_END && game->verdict == VERDICT_OPEN &&
        entry->verdict != VERDICT_DRAW && game->player[!entry->verdict]->spec->kind == PLAYER_BOT)
        duel_game_forfeit(game, !entry->verdict);
    if (!entry || entry->kind == ENTRY_END || game->verdict != VERDICT_OPEN)
        return finish(session, game->verdict, error);
    for (int seat = 0; seat < SEATS; seat++)
        if (game->duel.fighter[seat].stunned ? entry->choice[seat] != ACTION_NONE
                                             : !duel_game_submit(game, seat, entry->choice[seat]))
            return mismatch(session, "this action is not legal", error);
    duel_game_step(game);
    return check_state(session, duel_fingerprint(&game->duel), error);
}

static enum playback_step step_skirmish(struct session *session, struct error *error)
{
    struct skirmish_game *game = session->skirmish;
    const struct view *truth = &game->battle.truth;
    const struct entry *entry;
    for (; (entry = next_entry(session)) && entry->kind == ENTRY_DIRECTIVE &&
           entry->directed.step <= game->steps;
         session->played++)
        if (!skirmish_game_direct(game, entry->directed.directive))
            return mismatch(session, "this order cannot be given", error);
    if (truth->verdict != VERDICT_OPEN ||
        (!entry && (truth->actor != NOBODY || game->wants_orders)))
        return finish(session, truth->verdict, error);

    game->wants_orders = false;
    const bool is_forfeit = entry && entry->kind == ENTRY_END && truth->actor != NOBODY &&
                            !truth->has_moved &&
                            side_is_bot(&game->side[truth->units[truth->actor].side]);
    const bool is_turn = entry && truth->actor != NOBODY && !is_forfeit;
    if (is_turn && (entry->kind != ENTRY_TURN || entry->turn.unit != truth->actor ||
                    !skirmish_game_submit(game, &entry->turn.command)))
        return mismatch(session, "this command is not legal", error);
    skirmish_game_step(game);
    return is_turn ? check_state(session, skirmish_fingerprint(truth), error) : PLAYBACK_EVENTS;
}

enum playback_step playback_step(struct session *session, struct error *error)
{
    return session->matchup.scenario ? step_skirmish(session, error) : step_duel(session, error);
}

static const atomic_bool *stop_flag;

void playback_set_stop_flag(const atomic_bool *stop)
{
    stop_flag = stop;
}

bool playback_verify(struct session *session, struct error *error)
{
    enum playback_step step;
    while ((step = playback_step(session, error)) == PLAYBACK_EVENTS)
        if (stop_flag && *stop_flag)
            return error_set(error, "%s: interrupted", session->recording->path);
    return step == PLAYBACK_END;
}
