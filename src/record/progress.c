#include "record/progress.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "content/file.h"
#include "content/paths.h"
#include "play/json.h"

enum { PROGRESS_FORMAT = 1 };

static const char *const contest_names[] = {"tutorial", "bout", "skirmish"};

static const char *progress_path(struct arena *arena)
{
    return paths_user(arena, USER_STATE, "progress.jsonl");
}

/* Lines that it cannot read, such as a later version's, are left alone. */
struct progress progress_read(struct arena *arena)
{
    struct progress progress = {0};
    struct bytes bytes;
    struct error error;
    if (!file_read(arena, progress_path(arena), &bytes, &error))
        return progress;
    size_t lines = 1;
    for (size_t i = 0; i < bytes.size; i++)
        lines += bytes.data[i] == '\n';
    progress.entries = ARENA_NEW(arena, struct progress_entry, lines);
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
            progress.entries[progress.count++] =
                (struct progress_entry){(enum contest)names_find(NAMES(contest_names), contest),
                                        arena_copy(arena, name), won, rounds};
        json_decref(entry);
        line = stop + 1;
    }
    return progress;
}

struct score progress_find(const struct progress *progress, enum contest contest, const char *name)
{
    struct score score = {0};
    for (int i = 0; i < progress->count; i++) {
        const struct progress_entry *entry = &progress->entries[i];
        if (entry->contest != contest || !text_same(entry->name, name))
            continue;
        score.played++;
        score.won += entry->won;
        if (entry->won && (score.best == 0 || entry->rounds < score.best))
            score.best = entry->rounds;
    }
    return score;
}

bool progress_add(enum contest contest, const char *name, bool won, int rounds, struct error *error)
{
    struct arena arena = {0};
    json_t *entry =
        json_pack("{si ss so sb si}", "format", PROGRESS_FORMAT, "contest", contest_names[contest],
                  "name", json_of_text(name), "won", won, "rounds", rounds);
    char *text = json_dumps(entry, 0);
    /* The break comes first, so that it also closes a line that was torn. */
    const char *path = progress_path(&arena), *line = arena_format(&arena, "\n%s", text);
    bool ok = file_make_parents(path, error);
    const int file = ok ? open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666) : -1;
    ok = ok && ((file >= 0 && file_write_all(file, line, strlen(line)) && fsync(file) == 0) ||
                error_set(error, "%s: cannot write it: %s", path, strerror(errno)));
    if (file >= 0)
        close(file);
    free(text);
    json_decref(entry);
    arena_free(&arena);
    return ok;
}
