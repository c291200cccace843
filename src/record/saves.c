#include "record/saves.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "content/file.h"
#include "content/paths.h"
#include "play/battle/referee.h"
#include "record/header.h"
#include "record/playback.h"
#include "record/recorder_journal.h"

static const struct store STORE = {{"saves", "replays"}, ".feint"};

struct saves saves_list(struct arena *arena, enum saves_kind kind)
{
    return store_list(arena, &STORE, kind, false);
}

bool saves_summarise(struct arena *arena, const char *path, struct save_summary *summary,
                     struct error *error)
{
    struct recording recording = {0};
    const struct matchup *matchup = &recording.matchup;
    const bool ok = file_is_regular(path, error) && recording_read(&recording, path, error);
    if (ok)
        *summary =
            (struct save_summary){arena_copy(arena, matchup->spec[1]->name), matchup->standing};
    recording_free(&recording);
    return ok;
}

struct session *saves_verify(const char *path, struct error *error)
{
    struct session *session = file_is_regular(path, error) ? session_open(path, error) : NULL;
    if (!session || playback_verify(session, error))
        return session;
    session_free(session);
    return NULL;
}

/* Writes the ASCII words of a name in lower case, each followed by a dash, for a file name. */
static void slugify(const char *name, char *plain, size_t size)
{
    static const char KEPT[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    plain[0] = '\0';
    for (size_t length; (length = strspn(name += strcspn(name, KEPT), KEPT)) > 0; name += length)
        text_append(plain, size, "%.*s-", (int)length, name);
    for (char *letter = plain; *letter; letter++)
        *letter = (char)(*letter >= 'A' && *letter <= 'Z' ? *letter - 'A' + 'a' : *letter);
}

/* Returns a path made of the time, the scenario or opponent, and a random number. */
static const char *new_save_path(struct arena *arena, const struct matchup *matchup)
{
    char when[32], what[32];
    const time_t now = time(NULL);
    strftime(when, sizeof when, "%Y-%m-%d-%H%M", localtime_r(&now, &(struct tm){0}));
    slugify(matchup->scenario ? matchup->scenario->id : matchup->spec[1]->title, what, sizeof what);
    const uint64_t unique = rng_mix((uint64_t)clock_nanoseconds() ^ (uint64_t)getpid() << 40);
    return paths_user(arena, USER_STATE,
                      arena_format(arena, "%s/%s-%s%08x%s", STORE.folders[SAVES_UNFINISHED], when,
                                   what, (unsigned)unique, STORE.ending));
}

static void attach(struct session *session, struct recorder *recorder)
{
    session->recorder = recorder;
    *(session->skirmish ? &session->skirmish->journal : &session->duel.journal) =
        recorder_journal(recorder);
    session->failure_reported = session->failure_reported && recorder;
}

void saves_record_at(struct session *session, const char *path)
{
    json_t *header =
        header_of(&session->matchup, (struct player *[]){&session->player[0], &session->player[1]});
    /* If this fails, so will the recorder, which then says why. */
    file_make_private_parents(path, &(struct error){0});
    attach(session, recorder_new(path, header, true));
}

void saves_record(struct session *session)
{
    struct arena arena = {0};
    saves_record_at(session, new_save_path(&arena, &session->matchup));
    arena_free(&arena);
}

bool saves_can_resume(const struct matchup *matchup)
{
    return matchup->spec[0]->kind == PLAYER_HUMAN && matchup->spec[1]->kind != PLAYER_HUMAN &&
           matchup->spec[1]->kind != PLAYER_BOT;
}

struct session *saves_open(const char *path, struct error *error)
{
    if (!file_is_regular(path, error))
        return NULL;
    const int file = store_lock(path);
    if (file < 0 && errno == EWOULDBLOCK) {
        error_format(error, "%s: this game is being played elsewhere", path);
        return NULL;
    }
    struct session *session = saves_verify(path, error);
    if (session &&
        (saves_can_resume(&session->matchup) ||
         error_set(error, "%s: this game can be replayed, but not gone on with", path))) {
        session->is_continued = true;
        session_restart(session);
        session->lock = file;
        return session;
    }
    session_free(session);
    if (file >= 0)
        close(file);
    return NULL;
}

void saves_resume(struct session *session)
{
    const struct recording *recording = session->recording;
    struct recorder *recorder = recorder_resume(recording->path, session->lock, &recording->end);
    session->lock = -1;
    attach(session, recorder);
}

/* Whether it is only the header of a game that was never begun. A gauntlet's has the bout's score.
 */
static bool is_blank(const char *path)
{
    struct recording recording = {0};
    struct error unused;
    const bool blank = file_is_regular(path, &unused) &&
                       recording_read(&recording, path, &unused) && recording.count == 0 &&
                       !recording.end.torn && !recording.matchup.standing.gauntlet;
    recording_free(&recording);
    return blank;
}

void saves_archive(const char *path)
{
    const int lock = store_lock(path);
    if (lock >= 0 && is_blank(path))
        unlink(path);
    else if (lock >= 0 || errno != EWOULDBLOCK)
        store_archive(&STORE, path);
    if (lock >= 0)
        close(lock);
}

static void archive_own(const struct recorder *recorder)
{
    if (recorder->file >= 0 && !recorder->name_was_taken)
        store_archive(&STORE, recorder->path);
}

static bool is_over(const struct session *session)
{
    if (session->matchup.scenario)
        return session->skirmish->battle.truth.verdict != VERDICT_OPEN || session->player[1].bot;
    if (session->duel.verdict == VERDICT_OPEN)
        return session->player[1].bot;
    const struct standing standing = session_standing(session);
    return !standing.gauntlet || standing_is_decided(&standing);
}

void saves_close(struct session *session)
{
    if (session->recorder && is_over(session))
        archive_own(session->recorder);
    recorder_free(session->recorder);
    attach(session, NULL);
}

void saves_rematch(struct session *session)
{
    struct recorder *last = session->recorder;
    session_rematch(session);
    saves_record(session);
    if (session->matchup.standing.gauntlet)
        recorder_write_header(session->recorder);
    if (last && !session->recorder->failed)
        archive_own(last);
    recorder_free(last);
}

bool saves_take_failure(struct session *session, struct error *error)
{
    if (!session->recorder || !session->recorder->failed || session->failure_reported)
        return false;
    session->failure_reported = true;
    *error = session->recorder->failure;
    return true;
}
