#include "record/glance.h"

#include "content/file.h"
#include "play/battle/referee.h"
#include "record/playback.h"

static struct glance at_duel(struct session *session)
{
    const struct duel_game *game = &session->duel;
    return (struct glance){session, game->verdict,
                           .round = game->verdict == VERDICT_OPEN ? game->duel.round
                                                                  : game->before.round};
}

static struct glance at_battle(struct session *session)
{
    const struct view *truth = &session->skirmish->battle.truth;
    session->skirmish->is_replay = truth->verdict != VERDICT_OPEN;
    return (struct glance){session, truth->verdict, max_int(truth->round, 1), session_aid(session),
                           skirmish_game_vantage(session->skirmish).view};
}

static struct glance at_last_line(struct session *session)
{
    const struct entry *last = &session->tape->entries[session->tape->count - 1];
    return (struct glance){session, last->kind == ENTRY_END ? last->verdict : VERDICT_OPEN,
                           .aid = session_aid(session)};
}

struct glance glance_at(const char *path, struct error *error)
{
    struct session *session = file_is_regular(path, error) ? session_open(path, error) : NULL;
    if (session && session->skirmish && session->tape->count > GLANCE_MOST_ENTRIES)
        return at_last_line(session);
    if (session && playback_verify(session, error))
        return session->skirmish ? at_battle(session) : at_duel(session);
    session_free(session);
    return (struct glance){0};
}
