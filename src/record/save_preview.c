#include "record/save_preview.h"

#include "content/file.h"
#include "play/battle/referee.h"
#include "record/playback.h"

static struct save_preview preview_duel(struct session *session)
{
    const struct duel_game *game = &session->duel;
    return (struct save_preview){session, game->verdict,
                                 .round = game->verdict == VERDICT_OPEN ? game->duel.round
                                                                        : game->before.round};
}

static struct save_preview preview_battle(struct session *session)
{
    const struct view *truth = &session->skirmish->battle.truth;
    session->skirmish->is_replay = truth->verdict != VERDICT_OPEN;
    return (struct save_preview){session, truth->verdict, max_int(truth->round, 1),
                                 session_aid(session),
                                 skirmish_game_viewpoint(session->skirmish).view};
}

static struct save_preview preview_last_line(struct session *session)
{
    const struct entry *last = &session->recording->entries[session->recording->count - 1];
    return (struct save_preview){session, last->kind == ENTRY_END ? last->verdict : VERDICT_OPEN,
                                 .aid = session_aid(session)};
}

struct save_preview save_preview_of(const char *path, struct error *error)
{
    struct session *session = file_is_regular(path, error) ? session_open(path, error) : NULL;
    if (session && session->skirmish && session->recording->count > SAVE_PREVIEW_MOST_ENTRIES)
        return preview_last_line(session);
    if (session && playback_verify(session, error))
        return session->skirmish ? preview_battle(session) : preview_duel(session);
    session_free(session);
    return (struct save_preview){0};
}
