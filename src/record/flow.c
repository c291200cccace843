#include "record/flow.h"

#include "play/battle/referee.h"
#include "record/playback.h"
#include "record/progress.h"
#include "record/retake.h"
#include "record/saves.h"

struct session *flow_begin(const struct matchup *matchup)
{
    struct session *session = session_new(matchup);
    session->stage = STAGE_NEW;
    return session;
}

struct session *flow_begin_lesson(const struct matchup *matchup)
{
    return session_new(matchup);
}

struct session *flow_resume(const char *path, struct error *error)
{
    struct session *session = saves_open(path, error);
    if (session)
        session->stage = STAGE_CATCHING_UP;
    return session;
}

struct session *flow_retake(struct session *recorded, int round, const atomic_bool *stop,
                            struct error *error)
{
    struct arena arena = {0};
    const char *path = retake_write(&arena, recorded, round, stop, error);
    struct session *second = path ? flow_resume(path, error) : NULL;
    arena_free(&arena);
    return second;
}

int flow_take_hint(struct session *session)
{
    return session->purse.pay ? session->purse.pay(session->purse.context) : HINT_FREE;
}

bool flow_has_result(const struct session *session)
{
    if (!session->skirmish)
        return session->duel.verdict != VERDICT_OPEN;
    const struct player *forfeiter = skirmish_game_forfeiter(session->skirmish);
    return session->skirmish->battle.truth.verdict != VERDICT_OPEN &&
           (!forfeiter || bot_has_forfeited(forfeiter->bot));
}

bool flow_can_be_resumed(const struct session *session)
{
    const struct recorder *recorder = session->recorder;
    return recorder && recorder->file >= 0 && !recorder->failed && !flow_has_result(session) &&
           saves_can_resume(&session->matchup);
}

static bool conclude_battle(struct session *session, struct error *error)
{
    const struct matchup *matchup = &session->matchup;
    const struct view *truth = &session->skirmish->battle.truth;
    if (session->recorder && !session->recorder->failed && saves_can_resume(matchup))
        session->read_back = session_open(session->recorder->path, &(struct error){0});
    saves_close(session);
    return progress_add((struct progress_entry){CONTEST_SKIRMISH, matchup->scenario->id,
                                                truth->verdict == VERDICT_SEAT_0, truth->round,
                                                matchup->spec[1]->name, session_aid(session)},
                        error);
}

/* Until a bout is decided its save stays open, for the next duel to take over. */
static bool conclude_duel(struct session *session, struct error *error)
{
    const struct standing standing = session_standing(session);
    if (!standing_is_decided(&standing))
        return true;
    const bool ok = progress_add(
        (struct progress_entry){CONTEST_BOUT, session->matchup.spec[1]->name,
                                standing_is_ahead(&standing), .rounds = standing.rounds},
        error);
    saves_close(session);
    return ok;
}

/* Records the result, once. A campaign fight is skipped, since its run stores the result. */
static bool conclude(struct session *session, struct error *error)
{
    if (session->stage != STAGE_PLAYING || !flow_has_result(session))
        return true;
    session->stage = STAGE_CONCLUDED;
    if (session->matchup.in_campaign) {
        recorder_sync(session->recorder);
        return true;
    }
    return session->skirmish ? conclude_battle(session, error) : conclude_duel(session, error);
}

static void note_round(struct session *session)
{
    if (!session->skirmish)
        history_add(&session->history, &session->duel);
}

enum flow_step flow_step(struct session *session, struct error *error)
{
    if (session->stage == STAGE_CATCHING_UP && playback_step(session, error) == PLAYBACK_EVENTS) {
        note_round(session);
        return FLOW_REPLAYED;
    }
    if (session->stage < STAGE_PLAYING) {
        (session->stage == STAGE_NEW ? saves_record : saves_resume)(session);
        session->stage = STAGE_PLAYING;
    }
    if (saves_take_failure(session, error))
        return FLOW_SAVE_FAILED;
    switch (session->skirmish ? skirmish_game_step(session->skirmish)
                              : duel_game_step(&session->duel)) {
    case GAME_EVENTS:
        note_round(session);
        return FLOW_EVENTS;
    case GAME_NEEDS_COMMAND:
        return FLOW_NEEDS_COMMAND;
    case GAME_OVER:
        break;
    }
    return conclude(session, error) ? FLOW_OVER : FLOW_RESULT_LOST;
}

void flow_rematch(struct session *session)
{
    (session->recorder ? saves_rematch : session_rematch)(session);
    session->history.count = 0;
    session->stage = STAGE_PLAYING;
}

void flow_end(struct session *session)
{
    if (!session)
        return;
    /* The player may have quit while the last move was shown. An error has no screen to go to. */
    conclude(session, &(struct error){0});
    saves_close(session);
    session_free(session);
}

bool flow_end_tutorial(bool was_finished, struct error *error)
{
    return progress_add((struct progress_entry){CONTEST_TUTORIAL, "tutorial", .won = was_finished},
                        error);
}
