#include "record/recording.h"

#include "record/header.h"
#include "record/logfile.h"

/* The format is checked before the checksum, which a later version may compute differently. */
static bool parse_header(struct recording *recording, const json_t *header, bool intact,
                         struct error *error)
{
    const json_int_t format = json_integer_value(json_object_get(header, "format"));
    if (!json_object_get(header, "feint"))
        return error_set(
            error,
            "this is no recording, or its header is damaged; expected a file that Feint wrote");
    if (format > RECORDING_FORMAT)
        return error_set(error,
                         "this recording is of format %lld, from a newer version of Feint; "
                         "expected format %d, so upgrade to open it",
                         format, RECORDING_FORMAT);
    if (!intact || format < 1)
        return error_set(error, "this recording is damaged: its header is not as it was written");
    return header_read(&recording->arena, header, recording->path, &recording->matchup, error);
}

static bool parse_line(void *context, const json_t *object, bool intact, int number,
                       struct error *error)
{
    struct recording *recording = context;
    if (recording->end.lines == 0)
        return parse_header(recording, object, intact, error);

    GROW(recording->entries, recording->count, recording->room);
    struct entry *entry = &recording->entries[recording->count];
    if (!intact || !entry_from_json(&recording->arena, object, recording->matchup.scenario, entry))
        return error_set(error, "this recording is damaged: this line is not as it was written");
    entry->line = number;
    recording->count++;
    return true;
}

bool recording_read_stream(struct recording *recording, const char *path, FILE *file,
                           struct error *error)
{
    *recording = (struct recording){0};
    recording->path = arena_copy(&recording->arena, path);
    return logfile_read(path, file, (struct logfile_reader){parse_line, recording}, &recording->end,
                        error) &&
           (recording->end.lines > 0 ||
            error_set(error, "%s: this is empty; expected a recording", path));
}

bool recording_read(struct recording *recording, const char *path, struct error *error)
{
    return recording_read_stream(recording, path, NULL, error);
}

void recording_free(struct recording *recording)
{
    free(recording->entries);
    arena_free(&recording->arena);
    *recording = (struct recording){0};
}
