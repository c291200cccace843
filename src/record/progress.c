#include "record/progress.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "content/file.h"
#include "content/paths.h"
#include "play/json.h"

enum { RECORDS_FORMAT = 1 };

static const char *const contest_names[] = {"tutorial", "bout", "skirmish"};

static const char *records_path(struct arena *arena)
{
    return paths_user(arena, USER_STATE, "progress.jsonl");
}

/* Lines that it cannot read, such as a later version's, are left alone. */
struct records records_read(struct arena *arena)
{
    struct records records = {0};
    struct bytes bytes;
    struct error error;
    if (!file_read(arena, records_path(arena), &bytes, &error))
        return records;
    size_t lines = 1;
    for (size_t i = 0; i < bytes.size; i++)
        lines += bytes.data[i] == '\n';
    records.entries = ARENA_NEW(arena, struct records_entry, lines);
    for (const char *line = text_past_mark(bytes.data), *end = bytes.data + bytes.size;
         line < end;) {
        const char *stop = memchr(line, '\n', (size_t)(end - line));
        stop = stop ? stop : end;
        json_t *entry = json_loadb(line, (size_t)(stop - line), 0, NULL);
        const char *contest, *name;
        int won, rounds;
        if (json_unpack(entry, "{ss ss sb si}", "contest", &contest, "name", &name, "won", &won,
                        "rounds", &rounds) == 0 &&
            names_find(NAMES(contest_names), contest) >= 0)
            records.entries[records.count++] =
                (struct records_entry){(enum contest)names_find(NAMES(contest_names), contest),
                                       arena_copy(arena, name), won, rounds};
        json_decref(entry);
        line = stop + 1;
    }
    return records;
}

struct record records_find(const struct records *records, enum contest contest, const char *name)
{
    struct record record = {0};
    for (int i = 0; i < records->count; i++) {
        const struct records_entry *entry = &records->entries[i];
        if (entry->contest != contest || !text_same(entry->name, name))
            continue;
        record.played++;
        record.won += entry->won;
        if (entry->won && (record.best == 0 || entry->rounds < record.best))
            record.best = entry->rounds;
    }
    return record;
}

bool records_add(enum contest contest, const char *name, bool won, int rounds, struct error *error)
{
    struct arena arena = {0};
    json_t *entry =
        json_pack("{si ss so sb si}", "format", RECORDS_FORMAT, "contest", contest_names[contest],
                  "name", json_of_text(name), "won", won, "rounds", rounds);
    char *text = json_dumps(entry, 0);
    /* The break comes first, so that it also closes a line that was torn. */
    const char *path = records_path(&arena), *line = arena_format(&arena, "\n%s", text);
    bool ok = file_make_parents(path, error);
    const int file = ok ? open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666) : -1;
    ok = ok && ((file >= 0 && file_write_all(file, line, strlen(line)) && fdatasync(file) == 0) ||
                error_set(error, "%s: cannot write it: %s", path, strerror(errno)));
    if (file >= 0)
        close(file);
    free(text);
    json_decref(entry);
    arena_free(&arena);
    return ok;
}
