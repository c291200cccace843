#include "record/logfile.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "content/inputs.h"

struct line_buffer {
    char *text; /* without its newline */
    int length, room;
    bool ended;
};

/* Returns false at the end of the file. A line is cut just past the length limit. */
static bool read_line(FILE *file, struct line_buffer *line)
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

/* Checks the checksum at the end of a line. If it matches, advances the running `sum`. */
static bool checksum_matches(uint64_t *sum, const char *text, size_t length)
{
    char ending[RECORDER_SUM_LENGTH + 1];
    uint64_t next = *sum;
    if (length <= RECORDER_SUM_LENGTH)
        return false;
    recorder_checksum(&next, text, length - RECORDER_SUM_LENGTH, ending);
    if (memcmp(text + length - RECORDER_SUM_LENGTH, ending, RECORDER_SUM_LENGTH) != 0)
        return false;
    *sum = next;
    return true;
}

static bool parse_line(const struct line_buffer *line, int number, struct logfile_reader reader,
                       struct logfile_end *end, struct error *error)
{
    const char *text = number == 1 ? text_skip_bom(line->text) : line->text;
    size_t length = (size_t)(line->text + line->length - text);
    while (length > 0 && (text[length - 1] == '\r' || text[length - 1] == ' '))
        length--;
    const bool intact = checksum_matches(&end->sum, text, length);
    end->torn = length > 0 && !intact && !line->ended && end->lines > 0;
    if (length == 0 || end->torn)
        return true;
    json_t *object = json_loadb(text, length, 0, NULL);
    const bool ok = reader.on_line(reader.context, object, intact, number, error);
    json_decref(object);
    end->lines++;
    return ok;
}

static bool read_lines(const char *path, FILE *file, struct logfile_reader reader,
                       struct logfile_end *end, struct error *error)
{
    *end = (struct logfile_end){.sum = HASH_START};
    struct line_buffer line = {0};
    bool ok = true;
    for (int number = 1; ok && read_line(file, &line); number++) {
        if (line.length > RECORDING_LONGEST_LINE ||
            end->size + line.length + line.ended > RECORDING_MOST_BYTES)
            ok = error_set(error, "too large; " RECORDING_LIMITS);
        ok = (ok && parse_line(&line, number, reader, end, error)) ||
             error_place(error, ((struct place){path, number, 1}));
        end->size += end->torn ? 0 : line.length + line.ended;
        end->lacks_newline = !end->torn && !line.ended;
    }
    free(line.text);
    return ok &&
           (!ferror(file) || error_set(error, "%s: cannot read it: %s", path, strerror(errno)));
}

bool logfile_read(const char *path, FILE *stream, struct logfile_reader reader,
                  struct logfile_end *end, struct error *error)
{
    if (stream)
        return read_lines(path, stream, reader, end, error);

    FILE *file = fopen(path, "rbe");
    if (!file)
        return error_set(error, "%s: cannot open it: %s", path, strerror(errno));
    inputs_note(file);
    struct stat status;
    const bool ok = fstat(fileno(file), &status) == 0 && status.st_size > RECORDING_MOST_BYTES
                        ? error_set(error, "%s: too large; " RECORDING_LIMITS, path)
                        : read_lines(path, file, reader, end, error);
    fclose(file);
    return ok;
}
