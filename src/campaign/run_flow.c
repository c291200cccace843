#include "campaign/run_flow.h"

#include <errno.h>
#include <unistd.h>

#include "campaign/bestiary.h"
#include "campaign/run_json.h"
#include "content/file.h"

static bool is_saved(const struct run_session *session)
{
    return session->recorder && !session->recorder->failed;
}

/* Moves finished fights to the replays, with any that a killed process left from earlier stops. */
static void archive_fights(struct run_session *session)
{
    const int over =
        session->run.phase == RUN_OVER ? session->run.stop + 1 : run_fought(&session->run);
    for (int stop = 0; stop < over && is_saved(session); stop++) {
        const char *path = run_file_fight_path(session, stop);
        if (file_exists(path))
            saves_archive(path);
    }
}

/* Asking again in the same round is free. */
static int pay_for_hint(void *context)
{
    struct run_session *session = context;
    const struct move move = {MOVE_HINT, .choice = session->fight->duel.duel.round};
    return move.choice == session->run.hinted_round ||
                   run_flow_move(session, &move, &(struct error){0})
               ? session->run.hints
               : HINT_REFUSED;
}

static void ration_hints(struct run_session *session)
{
    if (session->run.campaign->rations_hints)
        session->fight->purse = (struct hint_purse){pay_for_hint, session};
}

static bool reopen_fight(struct run_session *session, struct error *error)
{
    const char *path = run_file_fight_path(session, session->run.stop);
    if (!(session->fight = flow_resume(path, error)))
        return false;
    ration_hints(session);
    const bool is_battle = session->fight->skirmish;
    return is_battle == (road_chosen(&session->run, session->run.stop).fight != FIGHT_DUEL) ||
           error_set(error, "%s: this is not the fight that the run has come to", path);
}

/* Fails if the run is locked elsewhere. `lock` is set to -1 for a read-only file. */
static bool lock_run(const char *path, int *lock, struct error *error)
{
    *lock = store_lock(path);
    return *lock >= 0 || errno != EWOULDBLOCK ||
           error_set(error, "%s: this run is being played elsewhere", path);
}

struct run_session *run_flow_resume(const char *path, struct error *error)
{
    int lock;
    if (!file_is_regular(path, error) || !lock_run(path, &lock, error))
        return NULL;
    struct run_session *session = run_file_read(path, error);
    if (!session || (session->run.phase == RUN_FIGHTING && !reopen_fight(session, error))) {
        run_flow_end(session);
        if (lock >= 0)
            close(lock);
        return NULL;
    }
    session->recorder = recorder_resume(path, lock, &session->end);
    archive_fights(session);
    return session;
}

bool run_flow_give_up(const char *path, struct error *error)
{
    int lock;
    if (!lock_run(path, &lock, error))
        return false;
    struct run_session *session = run_file_read(path, &(struct error){0});
    if (!session) {
        run_file_archive(path);
        if (lock >= 0)
            close(lock);
        return !file_exists(path) || error_set(error, "%s: it cannot be moved", path);
    }
    session->recorder = recorder_resume(path, lock, &session->end);
    const bool ok = (session->run.phase == RUN_OVER ||
                     run_flow_move(session, &(struct move){.kind = MOVE_GIVE_UP}, error)) &&
                    !run_flow_take_failure(session, error);
    run_flow_end(session);
    return ok;
}

struct run_session *run_flow_begin(const struct campaign *campaign, struct run_start start,
                                   struct error *error)
{
    struct arena arena = {0};
    const char *path = run_file_path(&arena, campaign, start);
    struct run_session *session = file_exists(path) ? NULL : run_file_create(path, campaign, start);
    if (!session)
        session = run_flow_resume(path, error);
    arena_free(&arena);
    return session;
}

static bool begin_fight(struct run_session *session, const struct run *run, struct error *error)
{
    struct matchup matchup;
    if (!fight_matchup(&session->fight_arena, run, session->own_players, &matchup, error))
        return false;
    session->fight = session_new(&matchup);
    ration_hints(session);
    if (!is_saved(session))
        return true;
    /* A killed process may have left a fight whose move was never written. */
    const char *path = run_file_fight_path(session, run->stop);
    if (file_exists(path))
        saves_archive(path);
    saves_record_at(session->fight, path);
    recorder_write_header(session->fight->recorder);
    /* A run that was saved without its fight could never be opened. */
    session->recorder->failed = saves_take_failure(session->fight, &session->recorder->failure);
    return true;
}

struct run_session *run_flow_unsaved(const struct run *run, struct own_players own_players,
                                     struct error *error)
{
    struct run_session *session = NEW(struct run_session, 1);
    session->run = *run;
    session->own_players = own_players;
    if (run->phase != RUN_FIGHTING || begin_fight(session, run, error))
        return session;
    run_file_free(session);
    return NULL;
}

struct move run_flow_fight_result(const struct run_session *session)
{
    const struct session *fight = session->fight;
    if (fight->skirmish)
        return (struct move){MOVE_FOUGHT,
                             .result = fight_battle_result(&session->run, fight->skirmish)};
    /* A run that nobody will see has no use for its reads, unless they heal. */
    struct arena arena = {0};
    const struct site site = road_chosen(&session->run, session->run.stop);
    const bool counts_reads =
        session->path ||
        road_terms(&arena, &session->run, &site).hundredths[TERM_REST_HP_PER_READ] != 0;
    arena_free(&arena);
    return (struct move){MOVE_FOUGHT,
                         .result = fight_duel_result(&fight->duel, &fight->history, counts_reads)};
}

static void end_fight(struct run_session *session)
{
    session_free(session->fight);
    session->fight = NULL;
    arena_free(&session->fight_arena);
}

bool run_flow_move(struct run_session *session, const struct move *move, struct error *error)
{
    struct run after = session->run;
    if (!run_move(&after, move))
        return error_set(error, "that cannot be done now");
    if (after.phase == RUN_FIGHTING && !session->fight && !begin_fight(session, &after, error))
        return false;
    if (is_saved(session) && move->kind == MOVE_FOUGHT && !session->fight->skirmish)
        bestiary_add(road_chosen(&session->run, session->run.stop).foe, session->fight);
    if (is_saved(session))
        recorder_write(session->recorder, run_move_to_json(&session->run, move));
    recorder_sync(session->recorder);
    session->run = after;
    session->has_moves = true;
    if (after.phase != RUN_FIGHTING) {
        end_fight(session);
        archive_fights(session);
    }
    return true;
}

bool run_flow_take_failure(struct run_session *session, struct error *error)
{
    if (!session->recorder->failed || session->failure_reported)
        return false;
    *error = session->recorder->failure;
    return session->failure_reported = true;
}

void run_flow_end(struct run_session *session)
{
    if (session && is_saved(session) && session->run.phase == RUN_OVER)
        run_file_archive(session->path);
    else if (session && is_saved(session) && !session->has_moves)
        unlink(session->path);
    run_file_free(session);
}
