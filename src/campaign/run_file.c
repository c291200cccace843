#include "campaign/run_file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "campaign/run_json.h"
#include "campaign/run_summary.h"
#include "content/paths.h"
#include "record/header.h"
#include "record/ledger.h"

static const struct shelf SHELF = {{"runs", "runs/past"}, ".run"};

static bool take_header(struct run_file *file, const json_t *header, bool sealed,
                        struct error *error)
{
    const json_int_t format = json_integer_value(json_object_get(header, "format"));
    const char *kind = json_string_value(json_object_get(header, "feint"));
    if (!kind || strcmp(kind, "run") != 0)
        return error_set(error, "this is no run, or its header is damaged");
    if (format > RECORDING_FORMAT)
        return error_set(error, "this run is from a newer version of Feint; upgrade to open it");
    if (!sealed)
        return error_set(error, "this run is damaged: its header is not as it was written");
    return run_header_from_json(&file->arena, header, file->path, &file->run, error);
}

static bool take_line(void *context, const json_t *object, bool sealed, int number,
                      struct error *error)
{
    (void)number;
    struct run_file *file = context;
    struct move move;
    if (file->end.lines == 0)
        return take_header(file, object, sealed, error);
    file->has_moves = true;
    return (sealed && run_move_from_json(&file->run, object, &move) &&
            run_move(&file->run, &move)) ||
           error_set(error, "this run is damaged: this line is not as it was written");
}

static struct run_file *file_at(const char *path)
{
    struct run_file *file = NEW(struct run_file, 1);
    file->path = arena_copy(&file->arena, path);
    return file;
}

static struct run_file *kept_if(bool was_read, struct run_file *file, struct error *error)
{
    if (was_read &&
        (file->end.lines > 0 || error_set(error, "%s: this is empty; expected a run", file->path)))
        return file;
    run_file_close(file);
    return NULL;
}

struct run_file *run_file_read(const char *path, struct error *error)
{
    struct run_file *file = file_at(path);
    return kept_if(
        file_is_regular(path, error) &&
            ledger_read(path, (struct ledger_reader){take_line, file}, &file->end, error),
        file, error);
}

struct run_file *run_file_read_stream(const char *path, FILE *stream, struct error *error)
{
    struct run_file *file = file_at(path);
    return kept_if(ledger_read_stream(path, stream, (struct ledger_reader){take_line, file},
                                      &file->end, error),
                   file, error);
}

static const char *fight_path(struct run_file *file, int stop)
{
    const int stem = (int)(strlen(file->path) - strlen(SHELF.ending));
    return arena_format(&file->arena, "%.*s-stop-%d.feint", stem, file->path, stop + 1);
}

/* Fights that are over go to the replays. A kill may have left one from an earlier stop. */
static void put_away_fights(struct run_file *file)
{
    const int over = file->run.phase == RUN_OVER ? file->run.stop + 1 : run_fought(&file->run);
    for (int stop = 0; stop < over && !file->recorder->failed; stop++) {
        const char *path = fight_path(file, stop);
        if (file_exists(path))
            saves_put_away(path);
    }
}

static bool reopen_fight(struct run_file *file, struct error *error)
{
    const char *path = fight_path(file, file->run.stop);
    if (!(file->fight = saves_open(path, error)))
        return false;
    const bool is_battle = file->fight->skirmish;
    return is_battle == (run_stop(&file->run)->fight == FIGHT_BATTLE) ||
           error_set(error, "%s: this is not the fight that the run has come to", path);
}

/* `lock` is -1 for a file that can only be read. */
static bool claim(const char *path, int *lock, struct error *error)
{
    *lock = shelf_claim(path);
    return *lock >= 0 || errno != EWOULDBLOCK ||
           error_set(error, "%s: this run is being played elsewhere", path);
}

struct run_file *run_file_open(const char *path, struct error *error)
{
    int lock;
    if (!file_is_regular(path, error) || !claim(path, &lock, error))
        return NULL;
    struct run_file *file = run_file_read(path, error);
    if (!file || (file->run.phase == RUN_FIGHTING && !reopen_fight(file, error))) {
        run_file_close(file);
        if (lock >= 0)
            close(lock);
        return NULL;
    }
    file->recorder = recorder_resume(path, lock, &file->end);
    put_away_fights(file);
    return file;
}

bool run_file_give_up(const char *path, struct error *error)
{
    int lock;
    if (!claim(path, &lock, error))
        return false;
    struct run_file *file = run_file_read(path, &(struct error){0});
    if (!file) {
        shelf_put_away(&SHELF, path);
        if (lock >= 0)
            close(lock);
        return !file_exists(path) || error_set(error, "%s: it cannot be moved", path);
    }
    file->recorder = recorder_resume(path, lock, &file->end);
    const bool ok = (file->run.phase == RUN_OVER ||
                     run_file_move(file, &(struct move){.kind = MOVE_GIVE_UP}, error)) &&
                    !run_file_take_failure(file, error);
    run_file_close(file);
    return ok;
}

/* Of a run with that seed and tier. In format 2 those alone named a run, whatever its book. */
static bool is_same_run(const struct run *run, const struct book *book, struct run_start start)
{
    return run->start.daily == start.daily &&
           (run->book->sources.edition == EDITION_FORMAT_2 ||
            book_fingerprint(run->book) == book_fingerprint(book));
}

/* A run of the shipped campaign is named for its seed and tier. Any other has the fingerprint of
 * its book in its name too, and so has one whose plain name is taken by another run.
 */
static const char *path_of(struct arena *arena, const struct book *book, struct run_start start)
{
    const char *stem =
        paths_user(arena, USER_STATE,
                   arena_format(arena, "%s/seed-%" PRIu64 "-tier-%d",
                                SHELF.folders[SAVES_UNFINISHED], start.seed, start.tier));
    const char *plain = arena_format(arena, "%s%s", stem, SHELF.ending);
    const char *full =
        arena_format(arena, "%s%s-%016" PRIx64 "%s", stem, start.daily ? "-daily" : "",
                     book_fingerprint(book), SHELF.ending);
    if (file_exists(full))
        return full;
    struct run_file *stored = run_file_read(plain, &(struct error){0});
    const bool is_plain =
        stored ? is_same_run(&stored->run, book, start) : !start.daily && !book->sources.is_changed;
    run_file_close(stored);
    return is_plain ? plain : full;
}

/* A stock run with the day's seed is the same road. */
static bool daily_was_begun(struct arena *arena, uint64_t seed)
{
    for (enum saves_kind kind = SAVES_UNFINISHED; kind <= SAVES_FINISHED; kind++) {
        const struct saves runs = shelf_list_all(arena, &SHELF, kind);
        struct run_summary run;
        for (int i = 0; i < runs.count; i++)
            if (run_summary_read(runs.entries[i].path, &run) && !run.is_changed &&
                run.start.seed == seed)
                return true;
    }
    return false;
}

/* NULL if another window has just made it. One that cannot be written is played unsaved. */
static struct run_file *create(const char *path, const struct book *book, struct run_start start)
{
    struct run_file *file = file_at(path);
    start.is_retry = start.daily && daily_was_begun(&file->arena, start.seed);
    file->run = run_new(book, start);
    /* If this fails, so will the recorder, which then says why. */
    file_make_private_parents(path, &(struct error){0});
    file->recorder = recorder_new(path, run_header_to_json(&file->run), true);
    recorder_write_header(file->recorder);
    if (!file->recorder->name_was_taken)
        return file;
    run_file_close(file);
    return NULL;
}

struct run_file *run_file_begin(const struct book *book, struct run_start start,
                                struct error *error)
{
    struct arena arena = {0};
    const char *path = path_of(&arena, book, start);
    struct run_file *file = file_exists(path) ? NULL : create(path, book, start);
    if (!file)
        file = run_file_open(path, error);
    arena_free(&arena);
    return file;
}

static bool begin_fight(struct run_file *file, const struct run *run, struct error *error)
{
    struct matchup matchup;
    if (!fight_matchup(&file->fight_arena, run, (struct champions){.duellist = &HUMAN}, &matchup,
                       error))
        return false;
    file->fight = session_new(&matchup);
    if (file->recorder->failed)
        return true;
    /* A kill may have left one whose move was never written. */
    const char *path = fight_path(file, run->stop);
    if (file_exists(path))
        saves_put_away(path);
    saves_record_at(file->fight, path);
    recorder_write_header(file->fight->recorder);
    /* A run that was kept without its fight could never be opened. */
    file->recorder->failed = saves_take_failure(file->fight, &file->recorder->failure);
    return true;
}

static void end_fight(struct run_file *file)
{
    session_free(file->fight);
    file->fight = NULL;
    arena_free(&file->fight_arena);
}

bool run_file_move(struct run_file *file, const struct move *move, struct error *error)
{
    struct run after = file->run;
    if (!run_move(&after, move))
        return error_set(error, "that cannot be done now");
    if (after.phase == RUN_FIGHTING && !begin_fight(file, &after, error))
        return false;
    recorder_write(file->recorder, run_move_to_json(&file->run, move));
    recorder_sync(file->recorder);
    file->run = after;
    file->has_moves = true;
    if (after.phase != RUN_FIGHTING) {
        end_fight(file);
        put_away_fights(file);
    }
    return true;
}

bool run_file_take_failure(struct run_file *file, struct error *error)
{
    if (!file->recorder->failed || file->failure_was_told)
        return false;
    *error = file->recorder->failure;
    return file->failure_was_told = true;
}

void run_file_close(struct run_file *file)
{
    if (!file)
        return;
    const bool is_held = file->recorder && !file->recorder->failed;
    if (is_held && file->run.phase == RUN_OVER)
        shelf_put_away(&SHELF, file->path);
    else if (is_held && !file->has_moves)
        unlink(file->path);
    end_fight(file);
    recorder_free(file->recorder);
    arena_free(&file->arena);
    free(file);
}

struct saves run_files_list(struct arena *arena, enum saves_kind kind)
{
    return shelf_list(arena, &SHELF, kind);
}
