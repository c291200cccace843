#include "record/recording.h"

#include <errno.h>

#include "base/hash.h"
#include "content/inputs.h"
#include "record/header.h"
#include "record/recorder.h"

struct text_row {
    char *text; /* without its break */
    int length, room;
    bool ended;
};

/* False at the end of the file. A line past the limit is cut there. */
static bool read_line(FILE *file, struct text_row *line)
{
    int byte;
    line->length = 0;
    while ((byte = getc_unlocked(file)) != EOF && byte != '\n' &&
           line->length <= RECORDING_LONGEST_LINE) {
        if (line->length + 1 >= line->room)
            GROW(line->text, line->length + 1, line->room);
        line->text[line->length++] = (char)byte;
    }
    GROW(line->text, line->length, line->room);
    line->text[line->length] = '\0';
    line->ended = byte == '\n';
    return line->ended || line->length > 0;
}

static bool is_sealed(uint64_t *sum, const char *text, size_t length)
{
    char ending[RECORDER_SUM_LENGTH + 1];
    uint64_t next = *sum;
    if (length <= RECORDER_SUM_LENGTH)
        return false;
    recorder_seal(&next, text, length - RECORDER_SUM_LENGTH, ending);
    if (memcmp(text + length - RECORDER_SUM_LENGTH, ending, RECORDER_SUM_LENGTH) != 0)
        return false;
    *sum = next;
    return true;
}

/* The format is looked at before the checksum, which a later version may work out otherwise. */
static bool take_header(struct recording *recording, const json_t *header, bool sealed,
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
    if (!sealed || format < 1)
        return error_set(error, "this recording is damaged: its header is not as it was written");
    return header_read(&recording->arena, header, recording->path, &recording->matchup, error);
}

static bool take_entry(struct recording *recording, const json_t *object, bool sealed, int number,
                       struct error *error)
{
    GROW(recording->entries, recording->count, recording->room);
    struct entry *entry = &recording->entries[recording->count];
    if (!sealed || !entry_from_json(&recording->arena, object, recording->matchup.scenario, entry))
        return error_set(error, "this recording is damaged: this line is not as it was written");
    entry->line = number;
    recording->count++;
    return true;
}

static bool take_line(struct recording *recording, const struct text_row *line, int number,
                      struct error *error)
{
    const char *text = number == 1 ? text_past_mark(line->text) : line->text;
    size_t length = (size_t)(line->text + line->length - text);
    while (length > 0 && (text[length - 1] == '\r' || text[length - 1] == ' '))
        length--;
    const bool has_header = recording->matchup.entrant[0],
               sealed = is_sealed(&recording->sum, text, length);
    recording->torn = length > 0 && !sealed && !line->ended && has_header;
    if (length == 0 || recording->torn)
        return true;
    json_t *object = json_loadb(text, length, 0, NULL);
    const bool ok = has_header ? take_entry(recording, object, sealed, number, error)
                               : take_header(recording, object, sealed, error);
    json_decref(object);
    return ok;
}

bool recording_read_stream(struct recording *recording, const char *path, FILE *file,
                           struct error *error)
{
    *recording = (struct recording){.sum = HASH_START};
    recording->path = arena_copy(&recording->arena, path);
    struct text_row line = {0};
    bool ok = true;
    for (int number = 1; ok && read_line(file, &line); number++) {
        if (line.length > RECORDING_LONGEST_LINE ||
            recording->size + line.length + line.ended > RECORDING_MOST_BYTES)
            ok = error_set(error, "too large; " RECORDING_LIMITS);
        ok = (ok && take_line(recording, &line, number, error)) ||
             error_place(error, ((struct place){path, number, 1}));
        recording->size += recording->torn ? 0 : line.length + line.ended;
        recording->lacks_break = !recording->torn && !line.ended;
    }
    free(line.text);
    if (ok && ferror(file))
        return error_set(error, "%s: cannot read it: %s", path, strerror(errno));
    return ok && (recording->matchup.entrant[0] ||
                  error_set(error, "%s: this is empty; expected a recording", path));
}

bool recording_read(struct recording *recording, const char *path, struct error *error)
{
    FILE *file = fopen(path, "rbe");
    *recording = (struct recording){0};
    if (!file)
        return error_set(error, "%s: cannot open it: %s", path, strerror(errno));
    inputs_note(file);
    struct stat status;
    const bool ok = fstat(fileno(file), &status) == 0 && status.st_size > RECORDING_MOST_BYTES
                        ? error_set(error, "%s: too large; " RECORDING_LIMITS, path)
                        : recording_read_stream(recording, path, file, error);
    fclose(file);
    return ok;
}

void recording_free(struct recording *recording)
{
    free(recording->entries);
    arena_free(&recording->arena);
    *recording = (struct recording){0};
}
