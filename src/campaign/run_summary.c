#include "campaign/run_summary.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "campaign/run_json.h"

/* Enough for the short keys of a header, and for the longest move. */
enum { PEEK_BYTES = 2048 };

static void peek(int file, off_t offset, char text[PEEK_BYTES + 1])
{
    const ssize_t size = pread(file, text, PEEK_BYTES, offset);
    text[size < 0 ? 0 : size] = '\0';
}

static bool read_start(char *text, struct run_summary *summary)
{
    char *campaign = strstr(text, ", \"rules\"");
    if (campaign)
        memcpy(campaign, "}", sizeof "}");
    json_t *header = json_loads(text_skip_bom(text), 0, NULL);
    const bool ok = run_start_from_json(header, &summary->start);
    summary->is_changed = json_is_true(json_object_get(header, "changed"));
    json_decref(header);
    return ok;
}

static void read_last_move(char *text, struct run_summary *summary)
{
    const char *line = strrchr(text_trim(text), '\n');
    json_t *move = line ? json_loads(line, 0, NULL) : NULL;
    summary->was_aided = json_is_true(json_object_get(move, "aided"));
    summary->ends_with_won_duel =
        json_is_true(json_object_get(move, "won")) && json_object_get(move, "hp");
    json_decref(move);
}

bool run_summary_read(const char *path, struct run_summary *summary)
{
    /* O_NONBLOCK, since the file may be a pipe. */
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return false;
    char start[PEEK_BYTES + 1], end[PEEK_BYTES + 1];
    const off_t size = lseek(file, 0, SEEK_END);
    peek(file, 0, start);
    peek(file, size > PEEK_BYTES ? size - PEEK_BYTES : 0, end);
    close(file);
    read_last_move(end, summary);
    return read_start(start, summary);
}
