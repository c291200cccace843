#include "content/brain/judge_file.h"

#include <errno.h>
#include <inttypes.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "content/file.h"
#include "content/paths.h"
#include "content/settings.h"

static const char *const keys[] = {"rules", "output", "me", "foe"};
static const char *const *const whose_keys = &keys[2];

/* A row is one text, and not a list, so that a judge is quick to load and small in a recording. */
static bool read_row(struct arena *arena, const struct node *node, int16_t weight[JUDGE_UNITS],
                     struct error *error)
{
    if (node->kind != NODE_TEXT)
        return node_expected(node, "a row of whole numbers, with spaces between", error);
    char *rest = arena_copy(arena, node->text);
    int count = 0;
    for (const char *word; (word = strtok_r(rest, " \t\n", &rest)); count++) {
        int64_t number;
        if (!text_to_integer(word, &number) || number < -JUDGE_MOST_WEIGHT ||
            number > JUDGE_MOST_WEIGHT)
            return error_at(
                error, node->place,
                "weight %d of this row is '%.*s'; expected a whole number from %d to %d", count + 1,
                CLIP(word, 40), -JUDGE_MOST_WEIGHT, JUDGE_MOST_WEIGHT);
        if (count < JUDGE_UNITS)
            weight[count] = (int16_t)number;
    }
    return count == JUDGE_UNITS ||
           error_at(error, node->place, "this row has %d weight%s; expected %d", count,
                    text_plural(count), JUDGE_UNITS);
}

static bool read_inputs(struct arena *arena, const struct node *map, int whose, struct judge *judge,
                        struct error *error)
{
    if (!node_has_only(map, NAMES(judge_input_names), error))
        return false;
    for (int input = 0; input < JUDGE_INPUTS; input++) {
        const struct node *node = node_need(map, judge_input_names[input], error);
        if (!node)
            return false;
        const struct node_list rows = node_as_list(node);
        if (rows.count != judge->levels[input])
            return error_at(error, node->key_place,
                            "%s has %d row%s; expected %d under these rules",
                            judge_input_names[input], rows.count, text_plural(rows.count),
                            judge->levels[input]);
        for (int level = 0; level < rows.count; level++)
            if (!read_row(arena, &rows.items[level], judge->rows[input][level].weight[whose],
                          error))
                return false;
    }
    return true;
}

const struct judge *judge_file_compile(struct arena *arena, const struct node *root,
                                       struct error *error)
{
    bool ok = node_has_only(root, NAMES(keys), error);
    for (int i = 0; ok && i < COUNT_OF(keys); i++)
        ok = node_need(root, keys[i], error);
    if (!ok)
        return NULL;

    const struct node *rules = node_get(root, "rules");
    const struct node map = {NODE_MAP, .count = 1, .items = rules, .place = rules->place};
    struct settings settings = settings_default();
    if (!node_is_map(rules, error) || !settings_apply(arena, &map, SCOPE_RULES, &settings, error))
        return NULL;

    struct judge *judge = judge_new(arena, &settings.rules);
    ok = read_row(arena, node_get(root, "output"), judge->output, error);
    for (int whose = 0; ok && whose < SEATS; whose++)
        ok = read_inputs(arena, node_get(root, whose_keys[whose]), whose, judge, error);
    return ok ? judge : NULL;
}

static bool affects_judge(const struct setting *setting)
{
    return setting->scope == SCOPE_RULES &&
           setting->offset != offsetof(struct settings, rules.round_limit);
}

static const char *short_name(const struct setting *rule)
{
    return strchr(rule->name, '.') + 1;
}

const char *judge_file_name(struct arena *arena, const struct rules *rules)
{
    const char *name = NULL;
    for (const struct setting *rule = settings_table; rule < settings_table + settings_count;
         rule++) {
        if (!affects_judge(rule))
            continue;
        const int value = setting_number(rule, &(struct settings){.rules = *rules});
        if (value != rule->usual)
            name = arena_format(arena, "%s%s%s-%d", name ? name : "", name ? "-" : "",
                                short_name(rule), value);
    }
    return name ? name : "standard";
}

static void print_row(FILE *out, const char *lead, const int16_t weight[JUDGE_UNITS])
{
    fputs(lead, out);
    for (int unit = 0; unit < JUDGE_UNITS; unit++)
        fprintf(out, " %d", weight[unit]);
    fputc('\n', out);
}

static void print_judge(FILE *out, const struct judge *judge, const struct training *training)
{
    fprintf(out,
            JUDGE_FILE_PREFIX "; see feint-brain(5). Under the rules below, it is made by\n"
                              "#     feint train --seed %" PRIu64 " --positions %" PRId64
                              "\nrules:\n",
            training->seed, training->positions);
    for (const struct setting *rule = settings_table; rule < settings_table + settings_count;
         rule++)
        if (affects_judge(rule))
            fprintf(out, "  %s: %d\n", short_name(rule),
                    setting_number(rule, &(struct settings){.rules = judge->rules}));
    print_row(out, "output:", judge->output);
    for (int whose = 0; whose < SEATS; whose++) {
        fprintf(out, "%s:\n", whose_keys[whose]);
        for (int input = 0; input < JUDGE_INPUTS; input++) {
            fprintf(out, "  %s:\n", judge_input_names[input]);
            for (int level = 0; level < judge->levels[input]; level++)
                print_row(out, "    -", judge->rows[input][level].weight[whose]);
        }
    }
}

enum { CHECKSUM_LENGTH = sizeof "# checksum \n" - 1 + 16 };

static void format_checksum(const char *text, size_t size, char line[CHECKSUM_LENGTH + 1])
{
    text_format(line, CHECKSUM_LENGTH + 1, "# checksum %016" PRIx64 "\n",
                hash_bytes(HASH_START, text, size));
}

static bool is_as_trained(const char *path)
{
    struct arena arena = {0};
    struct bytes file;
    bool intact = file_read(&arena, path, &file, &(struct error){0}) && file.size > CHECKSUM_LENGTH;
    if (intact) {
        char expected[CHECKSUM_LENGTH + 1];
        format_checksum(file.data, file.size - CHECKSUM_LENGTH, expected);
        intact = strcmp(file.data + file.size - CHECKSUM_LENGTH, expected) == 0;
    }
    arena_free(&arena);
    return intact;
}

int64_t judge_file_positions(const char *path)
{
    static const char OPTION[] = " --positions ";
    struct arena arena = {0};
    struct error unread;
    struct bytes file;
    const char *said = file_is_regular(path, &unread) && file_read(&arena, path, &file, &unread)
                           ? strstr(file.data, OPTION)
                           : NULL;
    const int64_t positions = said ? strtoll(said + strlen(OPTION), NULL, 10) : 0;
    arena_free(&arena);
    return positions;
}

bool judge_file_may_write(const char *path, struct error *error)
{
    if (!paths_last(path)[0])
        return error_set(error, "%s: this names a folder; expected a file", path);
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (!exists && errno != ENOENT)
        return error_set(error, "%s: cannot write it: %s", path, strerror(errno));
    if (exists && !(S_ISREG(old.st_mode) && (old.st_size == 0 || is_as_trained(path))))
        return error_set(error,
                         "%s: this is there already, and is no judge as training left it; expected "
                         "a new file, so move it or choose another with --out",
                         path);
    if (!file_make_parents(path, error))
        return false;
    char folder[PATH_MAX];
    TEXT_FORMAT(folder, "%s", path);
    return (access(dirname(folder), W_OK) == 0 && (!exists || access(path, W_OK) == 0)) ||
           error_set(error, "%s: cannot write it: %s", path, strerror(errno));
}

bool judge_file_write(const char *path, const struct judge *judge, const struct training *training,
                      struct error *error)
{
    char *text, checksum[CHECKSUM_LENGTH + 1];
    size_t size;
    FILE *out = open_memstream(&text, &size);
    print_judge(out, judge, training);
    fclose(out);

    format_checksum(text, size, checksum);
    const struct bytes parts[] = {{text, size}, {checksum, CHECKSUM_LENGTH}};
    const bool ok =
        judge_file_may_write(path, error) && file_replace_with(path, parts, COUNT_OF(parts), error);
    free(text);
    return ok;
}
