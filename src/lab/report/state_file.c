#include "lab/report/state_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/hash.h"
#include "content/file.h"
#include "record/logfile.h"

/* The wait lets a process that has just been killed let go of the file. */
enum { LOCK_MILLISECONDS = 500, SYNC_SECONDS = 2 };

static const json_int_t LARGEST_COUNT = (json_int_t)1 << 58;

static bool take_line(void *context, const json_t *object, bool intact, int line,
                      struct error *error)
{
    (void)line;
    struct state_file *state = context;
    if (!state->setup && !text_same(report_text(object, "feint"), "state"))
        return error_set(error, "this is no state file; expected one that --state wrote, or a new "
                                "name");
    if (!intact || !object)
        return error_set(error, "this state file is damaged: this line is not as it was written");
    json_t *copy = json_deep_copy(object);
    json_object_del(copy, "sum");
    if (state->setup)
        json_array_append_new(state->entries, copy);
    else
        state->setup = copy;
    return true;
}

static struct state_file *state_new(const char *path)
{
    struct state_file *state = NEW(struct state_file, 1);
    *state = (struct state_file){path, .entries = json_array(), .file = -1, .end.sum = HASH_START};
    return state;
}

static bool read_lines(struct state_file *state, FILE *stream, struct error *error)
{
    return logfile_read(state->path, stream, (struct logfile_reader){take_line, state}, &state->end,
                        error);
}

static bool lock(struct state_file *state, struct error *error)
{
    state->file = file_lock(state->path, LOCK_MILLISECONDS);
    if (state->file >= 0)
        return true;
    return errno == EWOULDBLOCK
               ? error_set(error, "%s: another run is using it", state->path)
               : error_set(error, "%s: cannot write it: %s", state->path, strerror(errno));
}

struct state_file *state_file_open(const char *path, struct error *error)
{
    struct state_file *state = state_new(path);
    if (!file_exists(path) ||
        (file_is_regular(path, error) && lock(state, error) && read_lines(state, NULL, error)))
        return state;
    state_file_free(state);
    return NULL;
}

struct state_file *state_file_read_stream(const char *path, FILE *stream, struct error *error)
{
    struct state_file *state = state_new(path);
    if (read_lines(state, stream, error))
        return state;
    state_file_free(state);
    return NULL;
}

void state_file_free(struct state_file *state)
{
    if (!state)
        return;
    recorder_free(state->recorder);
    if (state->file >= 0)
        close(state->file);
    json_decref(state->setup);
    json_decref(state->entries);
    free(state);
}

static void copy_fields(json_t *to, const json_t *from, struct names keys)
{
    for (int i = 0; i < keys.count; i++) {
        json_t *value = json_object_get(from, names_at(keys, i));
        json_object_set(to, names_at(keys, i), value ? value : json_null());
    }
}

json_t *state_file_setup(const char *command, const struct match *match,
                         const struct player_spec *specs, int count)
{
    static const char *const of_match[] = {"version", "seed", "rules", "scenario", "no_swap"},
                             *const of_player[] = {"name", "fingerprint", "settings", "changed",
                                                   "judge"};
    /* Counts are stored by their place in a tally, so its size marks a build that differs. */
    json_t *setup = json_pack("{ss ss si sI si si}", "feint", "state", "command", command, "layout",
                              (int)sizeof(struct match_tally), "games", (json_int_t)match->games,
                              "bout", match_bout(match), "bot-timeout", match->bot_timeout);
    json_t *players = json_array();
    for (int i = 0; i < count; i++) {
        struct match own = *match;
        own.spec[0] = own.spec[1] = &specs[i];
        json_t *report = report_new(&own, &(struct match_result){0}), *player = json_object();
        copy_fields(setup, report, NAMES(of_match));
        copy_fields(player, report_field(report, "players.0"), NAMES(of_player));
        json_array_append_new(players, player);
        json_decref(report);
    }
    json_object_set_new(setup, "players", players);
    return setup;
}

static bool is_same_setup(const struct state_file *state, json_t *setup, struct error *error)
{
    const char *key;
    json_t *value;
    json_object_foreach (setup, key, value)
        if (!json_equal(value, json_object_get(state->setup, key)))
            return error_set(error,
                             "%s was begun with a different '%s'; expected the same command and "
                             "files as then, or a new state file",
                             state->path, key);
    return true;
}

static bool create(struct state_file *state, struct error *error)
{
    const int file = open(state->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0)
        return error_set(error, "%s: cannot write it: %s", state->path, strerror(errno));
    close(file);
    file_sync_name(state->path);
    return lock(state, error);
}

static bool is_sound(const struct state_file *state, struct error *error)
{
    if (!state->recorder || !state->recorder->failed)
        return true;
    *error = state->recorder->failure;
    return false;
}

bool state_file_begin(struct state_file *state, json_t *setup, struct error *error)
{
    state->has_setup_line = state->setup;
    const bool fits = !state->setup || is_same_setup(state, setup, error);
    json_decref(state->setup);
    state->setup = setup;
    if (!fits || (state->file < 0 && !create(state, error)))
        return false;
    state->recorder = recorder_resume(state->path, state->file, &state->end);
    state->file = -1;
    return is_sound(state, error);
}

bool state_file_add(struct state_file *state, json_t *entry, struct error *error)
{
    if (!state) {
        json_decref(entry);
        return true;
    }
    if (!state->has_setup_line)
        recorder_write(state->recorder, json_incref(state->setup));
    state->has_setup_line = true;
    recorder_write(state->recorder, entry);
    if (clock_seconds() > state->synced + SYNC_SECONDS) {
        recorder_sync(state->recorder);
        state->synced = clock_seconds();
    }
    return is_sound(state, error);
}

bool state_file_refuse(const struct state_file *state, struct error *error)
{
    return error_set(error, "%s: this state file has a line that does not fit its set-up",
                     state->path);
}

json_t *json_of_counts(const int64_t *counts, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        if (counts[i] == 0)
            continue;
        json_array_append_new(list, json_integer(i));
        json_array_append_new(list, json_integer(counts[i]));
    }
    return list;
}

bool json_to_counts(const json_t *list, int64_t *counts, int count)
{
    memset(counts, 0, (size_t)count * sizeof *counts);
    for (size_t i = 0; i < json_array_size(list); i += 2) {
        const json_int_t value = json_integer_value(json_array_get(list, i + 1));
        int index;
        if (!json_to_int(json_array_get(list, i), 0, count - 1, &index) || value <= 0 ||
            value >= LARGEST_COUNT)
            return false;
        counts[index] = value;
    }
    return json_is_array(list);
}
