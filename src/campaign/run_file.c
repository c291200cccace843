#include "campaign/run_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "campaign/run_json.h"
#include "campaign/run_summary.h"
#include "content/paths.h"
#include "record/header.h"
#include "record/logfile.h"

static const struct store STORE = {{"runs", "runs/past"}, ".run"};

static bool parse_header(struct run_session *session, const json_t *header, bool intact,
                         struct error *error)
{
    const json_int_t format = json_integer_value(json_object_get(header, "format"));
    const char *kind = json_string_value(json_object_get(header, "feint"));
    if (!kind || strcmp(kind, "run") != 0)
        return error_set(error, "this is no run, or its header is damaged");
    if (format > RECORDING_FORMAT)
        return error_set(error, "this run is from a newer version of Feint; upgrade to open it");
    if (!intact)
        return error_set(error, "this run is damaged: its header is not as it was written");
    return run_header_from_json(&session->arena, header, session->path, &session->run, error);
}

static bool parse_line(void *context, const json_t *object, bool intact, int number,
                       struct error *error)
{
    (void)number;
    struct run_session *session = context;
    struct move move;
    if (session->end.lines == 0)
        return parse_header(session, object, intact, error);
    session->has_moves = true;
    return (intact && run_move_from_json(&session->run, object, &move) &&
            run_move(&session->run, &move)) ||
           error_set(error, "this run is damaged: this line is not as it was written");
}

static struct run_session *new_session(const char *path)
{
    struct run_session *session = NEW(struct run_session, 1);
    session->path = arena_copy(&session->arena, path);
    session->own_players.duellist = &HUMAN;
    return session;
}

struct run_session *run_file_read_stream(const char *path, FILE *stream, struct error *error)
{
    struct run_session *session = new_session(path);
    const struct logfile_reader reader = {parse_line, session};
    if (logfile_read(path, stream, reader, &session->end, error) &&
        (session->end.lines > 0 || error_set(error, "%s: this is empty; expected a run", path)))
        return session;
    run_file_free(session);
    return NULL;
}

struct run_session *run_file_read(const char *path, struct error *error)
{
    return file_is_regular(path, error) ? run_file_read_stream(path, NULL, error) : NULL;
}

const char *run_file_fight_path(struct run_session *session, int stop)
{
    const int stem = (int)(strlen(session->path) - strlen(STORE.ending));
    return arena_format(&session->arena, "%.*s-stop-%d.feint", stem, session->path, stop + 1);
}

/* `run` has the same seed and tier. In format 2 those alone named a run, whatever its campaign. */
static bool is_same_run(const struct run *run, const struct campaign *campaign,
                        struct run_start start)
{
    return run->start.daily == start.daily &&
           (run->campaign->sources.edition == EDITION_FORMAT_2 ||
            campaign_fingerprint(run->campaign) == campaign_fingerprint(campaign));
}

const char *run_file_path(struct arena *arena, const struct campaign *campaign,
                          struct run_start start)
{
    const char *stem =
        paths_user(arena, USER_STATE,
                   arena_format(arena, "%s/seed-%" PRIu64 "-tier-%d",
                                STORE.folders[SAVES_UNFINISHED], start.seed, start.tier));
    const char *plain = arena_format(arena, "%s%s", stem, STORE.ending);
    const char *full =
        arena_format(arena, "%s%s-%016" PRIx64 "%s", stem, start.daily ? "-daily" : "",
                     campaign_fingerprint(campaign), STORE.ending);
    if (file_exists(full))
        return full;
    struct run_session *stored = run_file_read(plain, &(struct error){0});
    const bool is_plain = stored ? is_same_run(&stored->run, campaign, start)
                                 : !start.daily && !campaign->sources.is_changed;
    run_file_free(stored);
    return is_plain ? plain : full;
}

/* A stock run with the day's seed counts too, since it has the same road. */
static bool daily_was_begun(struct arena *arena, uint64_t seed)
{
    for (enum saves_kind kind = SAVES_UNFINISHED; kind <= SAVES_FINISHED; kind++) {
        const struct saves runs = store_list(arena, &STORE, kind, true);
        struct run_summary run;
        for (int i = 0; i < runs.count; i++)
            if (run_summary_read(runs.entries[i].path, &run) && !run.is_changed &&
                run.start.seed == seed)
                return true;
    }
    return false;
}

struct run_session *run_file_create(const char *path, const struct campaign *campaign,
                                    struct run_start start)
{
    struct run_session *session = new_session(path);
    start.is_retry = start.daily && daily_was_begun(&session->arena, start.seed);
    session->run = run_new(campaign, start);
    /* If this fails, so will the recorder, which then says why. */
    file_make_private_parents(path, &(struct error){0});
    session->recorder = recorder_new(path, run_header_to_json(&session->run), true);
    recorder_write_header(session->recorder);
    if (!session->recorder->name_was_taken)
        return session;
    run_file_free(session);
    return NULL;
}

struct saves run_files_list(struct arena *arena, enum saves_kind kind)
{
    return store_list(arena, &STORE, kind, false);
}

void run_file_archive(const char *path)
{
    store_archive(&STORE, path);
}

void run_file_free(struct run_session *session)
{
    if (!session)
        return;
    session_free(session->fight);
    arena_free(&session->fight_arena);
    recorder_free(session->recorder);
    arena_free(&session->arena);
    free(session);
}
