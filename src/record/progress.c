#include "record/progress.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "content/file.h"
#include "content/paths.h"
#include "content/yaml/json_value.h"

enum { PROGRESS_FORMAT = 1 };

static const char *const contest_names[] = {"tutorial", "bout", "skirmish", "foe", "plan"};

static const char *progress_path(struct arena *arena)
{
    return paths_user(arena, USER_STATE, "progress.jsonl");
}

/* Returns false for JSON that is not an entry. A later version may have written it. */
static bool read_entry(struct arena *arena, json_t *object, struct progress_entry *entry)
{
    const char *contest, *name, *opponent = NULL;
    int won, rounds, retaken = false, delegated = false;
    if (json_unpack(object, "{ss ss sb si s?s s?b s?b}", "contest", &contest, "name", &name, "won",
                    &won, "rounds", &rounds, "opponent", &opponent, "retaken", &retaken,
                    "delegated", &delegated) != 0)
        return false;
    const int known = names_find(NAMES(contest_names), contest);
    if (known >= 0)
        *entry = (struct progress_entry){(enum contest)known,
                                         arena_copy(arena, name),
                                         won,
                                         rounds,
                                         opponent ? arena_copy(arena, opponent) : NULL,
                                         {retaken, delegated}};
    return known >= 0;
}

static void note_damage(struct arena *arena, const char *path, int line, struct progress *progress)
{
    struct error error;
    error_format(&error, "this line is damaged, and is not counted; the whole ones are. Delete it "
                         "to be rid of this notice");
    error_prefix(&error, (struct place){path, line, 1});
    broken_add(arena, &progress->broken, arena_format(arena, "%s:%d", path, line), &error);
}

/* The file only ever grows, so it is read a line at a time and has no limit. */
static bool read_file(struct arena *arena, const char *path, struct progress *progress,
                      struct error *error)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return error_set(error, "%s: cannot open it: %s", path, strerror(errno));

    struct progress_entry *entries = NULL;
    char *line = NULL;
    size_t line_room = 0;
    int room = 0, number = 1;
    for (ssize_t length; (length = getline(&line, &line_room, file)) > 0; number++) {
        const char *text = text_skip_bom(line);
        const size_t size = (size_t)(line + length - text);
        json_t *object = json_loadb(text, size, 0, NULL);
        if (!object && strspn(text, " \t\r\n") < size && progress->broken.count == 0)
            note_damage(arena, path, number, progress);
        GROW(entries, progress->count, room);
        progress->count += object && read_entry(arena, object, &entries[progress->count]);
        json_decref(object);
    }
    const bool ok = feof(file) || error_set(error, "%s: cannot read it: %s", path, strerror(errno));
    fclose(file);
    progress->entries = ARENA_NEW(arena, struct progress_entry, progress->count);
    for (int i = 0; i < progress->count; i++)
        progress->entries[i] = entries[i];
    free(entries);
    free(line);
    return ok;
}

struct progress progress_read(struct arena *arena)
{
    const char *path = progress_path(arena);
    struct progress progress = {0};
    struct error error;
    if (file_exists(path) &&
        !(file_is_regular(path, &error) && read_file(arena, path, &progress, &error)))
        broken_add(arena, &progress.broken, path, &error);
    return progress;
}

/* A NULL `opponent` matches every opponent. */
static struct score score_of(const struct progress *progress, enum contest contest,
                             const char *name, const char *opponent)
{
    struct score score = {0};
    for (int i = 0; i < progress->count; i++) {
        const struct progress_entry *entry = &progress->entries[i];
        if (entry->contest != contest || !text_same(entry->name, name) ||
            (opponent && !(entry->opponent && text_same(entry->opponent, opponent))))
            continue;
        score.played++;
        score.won += entry->won;
        if (entry->won && aid_was_used(entry->aid)) {
            score.aided++;
            score.aid = entry->aid;
        } else if (entry->won && (score.best == 0 || entry->rounds < score.best)) {
            score.best = entry->rounds;
        }
    }
    return score;
}

struct score progress_find(const struct progress *progress, enum contest contest, const char *name)
{
    return score_of(progress, contest, name, NULL);
}

struct score progress_against(const struct progress *progress, const char *scenario,
                              const char *opponent)
{
    return score_of(progress, CONTEST_SKIRMISH, scenario, opponent);
}

bool progress_add(struct progress_entry result, struct error *error)
{
    struct arena arena = {0};
    json_t *entry = json_pack("{si ss so sb si}", "format", PROGRESS_FORMAT, "contest",
                              contest_names[result.contest], "name", json_of_text(result.name),
                              "won", result.won, "rounds", result.rounds);
    if (result.opponent)
        json_object_set_new(entry, "opponent", json_of_text(result.opponent));
    if (result.aid.retaken)
        json_object_set_new(entry, "retaken", json_true());
    if (result.aid.delegated)
        json_object_set_new(entry, "delegated", json_true());
    char *text = json_dumps(entry, 0);
    /* The newline comes first, so that it also ends a half-written line. */
    const char *path = progress_path(&arena), *line = arena_format(&arena, "\n%s", text);
    bool ok =
        file_exists(path) ? file_is_regular(path, error) : file_make_private_parents(path, error);
    const int file = ok ? open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666) : -1;
    ok = ok && ((file >= 0 && file_write_all(file, line, strlen(line)) && fsync(file) == 0) ||
                error_set(error, "%s: cannot write it: %s", path, strerror(errno)));
    if (file >= 0) {
        close(file);
        file_sync_name(path);
    }
    free(text);
    json_decref(entry);
    arena_free(&arena);
    return ok;
}
