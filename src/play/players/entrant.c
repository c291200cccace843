#include "play/players/entrant.h"

#include <jansson.h>
#include <string.h>
#include <strings.h>

#include "base/hash.h"
#include "content/catalogue.h"
#include "content/file.h"
#include "content/paths.h"

const struct entrant HUMAN = {.kind = ENTRANT_HUMAN, .name = "human", .title = "You"};

/* What follows `prefix`, or NULL if the text does not begin with it. */
static const char *after(const char *text, const char *prefix)
{
    return strncasecmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

/* Actions apart by commas or white space. In a file, `#` starts a comment. */
static bool read_script(struct arena *arena, const char *text, struct place place,
                        struct entrant *entrant, struct error *error)
{
    static const char SEPARATORS[] = ", \t\r\n";
    enum action *script = ARENA_NEW(arena, enum action, strlen(text) / 2 + 1);
    entrant->script = script;
    for (const char *line = text; *text;) {
        const size_t length = *text == '#' ? strcspn(text, "\n") : strcspn(text, SEPARATORS);
        if (length > 0 && *text != '#') {
            char word[32];
            TEXT_FORMAT(word, "%.*s", (int)length, text);
            const int action = names_find(ACTION_NAMES, word);
            place.column = (int)(text - line) + 1;
            if (action < 0)
                return error_unknown(error, "action", word, ACTION_NAMES) ||
                       error_place(error, place);
            script[entrant->script_length++] = (enum action)action;
        }
        if (*text == '\n' && place.line > 0) {
            place.line++;
            line = text + 1;
        }
        text += length ? length : 1;
    }
    return entrant->script_length > 0 ||
           error_at(error, place, "the script is empty; expected actions, such as charge,attack");
}

static bool parse_script(struct arena *arena, const char *text, struct entrant *entrant,
                         struct error *error)
{
    entrant->title = "Script";
    if (text[0] != '@')
        return read_script(arena, text, (struct place){entrant->name, 0, 0}, entrant, error);

    const struct place start = {text + 1, 1, 1};
    struct bytes bytes;
    if (!file_read(arena, start.file, &bytes, error))
        return false;
    if (strlen(bytes.data) != bytes.size)
        return error_at(error, start, "this holds a NUL byte; expected text saved as UTF-8");
    return read_script(arena, text_past_mark(bytes.data), start, entrant, error);
}

static bool parse_bot(const char *command, struct entrant *entrant, struct error *error)
{
    entrant->title = "Bot";
    entrant->command = command;
    return command[strspn(command, " \t")] ||
           error_set(error, "the bot has no command; expected one after 'exec:'");
}

struct entrant entrant_from_brain(const struct brain_file *brain, const struct config *config)
{
    struct entrant entrant = {ENTRANT_BRAIN, .name = brain->id, .title = brain->brain.name,
                              .brain = brain, .stock = brain_file_stock(brain)};
    entrant.settings = entrant.stock;
    config_apply(config, brain->id, &entrant.settings);
    return entrant;
}

/* What follows a brain's name: settings, a judge and two words, in any order, apart by commas or
 * colons. */
struct suffix {
    bool stock, shipped;
    const char *pairs;
    const char *judge; /* or NULL */
};

static const char JUDGE_KEY[] = "judge=";

static struct suffix read_suffix(struct arena *arena, const char *text)
{
    struct suffix suffix = {.pairs = ""};
    char *rest = arena_copy(arena, text);
    for (char *piece; (piece = strtok_r(rest, ",:", &rest));) {
        if (text_same(text_trim(piece), "stock"))
            suffix.stock = true;
        else if (text_same(text_trim(piece), SHIPPED_WORD))
            suffix.stock = suffix.shipped = true;
        else if (after(text_trim(piece), JUDGE_KEY))
            suffix.judge = after(text_trim(piece), JUDGE_KEY);
        else
            suffix.pairs = arena_format(arena, "%s,%s", suffix.pairs, piece);
    }
    return suffix;
}

bool entrant_change(struct arena *arena, struct entrant *entrant, const struct node *changes,
                    struct error *error)
{
    const struct node *numbers = node_select(arena, changes, settings_cover, false);
    struct assignments list = {0};
    if (!settings_read(arena, node_select(arena, changes, settings_cover, true), SCOPE_PLAYER,
                       &list, error))
        return false;
    if (numbers->count > 0) {
        const struct brain_file *brain = brain_file_change(arena, entrant->brain, numbers, error);
        /* Weights drop only a judge that was inherited, not one that the player was given. */
        if (brain && entrant->judge && brain_gives_weights(numbers)) {
            struct lineage lineage = brain->lineage;
            lineage.judges = entrant->brain->lineage.judges;
            brain = brain_file_compile(arena, brain->id, &lineage, error);
        }
        if (!brain)
            return false;
        entrant->brain = brain;
        entrant->numbers = node_overlay(arena, entrant->numbers, numbers);
    }
    for (int i = 0; i < list.count; i++)
        settings_assign(&entrant->settings, &list.items[i]);
    return true;
}

static bool apply_suffix(struct arena *arena, const struct suffix *suffix, struct entrant *entrant,
                         struct error *error)
{
    if (suffix->stock)
        entrant->settings = entrant->stock;
    const struct node *map = node_from_pairs(arena, suffix->pairs, entrant->name, error);
    if (!map || !entrant_change(arena, entrant, map, error))
        return false;
    entrant->judge = suffix->judge;
    if (suffix->judge)
        entrant->brain = brain_file_with_judge(
            arena, entrant->brain,
            &(struct node){NODE_TEXT, .text = suffix->judge, .place.file = entrant->name}, error);
    return entrant->brain;
}

/* The slashes of a judge's path are no part of the brain's. */
static char *before_judge(struct arena *arena, const char *text)
{
    const char *end = text + strcspn(text, ":");
    while (*end && !after(end + 1, JUDGE_KEY))
        end += 1 + strcspn(end + 1, ",:");
    return arena_format(arena, "%.*s", (int)(end - text), text);
}

/* The name or path before the suffix. It ends at the first colon, unless a file has a longer one.
 */
static const char *read_name(struct arena *arena, const char *text)
{
    char *name = before_judge(arena, text);
    const char *last = paths_last(name), *colon = last + strcspn(last, ":");
    const struct catalogue brains = catalogue_list(arena, BRAINS);
    for (size_t length = strlen(name); length > (size_t)(colon - name);) {
        if (catalogue_is_path(name) ? file_exists(name)
                                    : names_find(NAMES_IN(brains.entries, brains.count), name) >= 0)
            break;
        length = (size_t)(strrchr(name, ':') - name);
        name[length] = '\0';
    }
    return name;
}

static const char *as_shipped(struct arena *arena, const char *name)
{
    return arena_format(arena, "%s:%s", name, SHIPPED_WORD);
}

static bool parse_brain(struct arena *arena, const struct config *config, struct entrant *entrant,
                        struct error *error)
{
    const char *written = entrant->name, *name = read_name(arena, written);
    const struct suffix suffix = read_suffix(arena, written + strlen(name));
    if (!catalogue_find(arena, BRAINS, name, NULL, error)) {
        TEXT_APPEND(error->text, "; other players are random, perfect, reader, learner, "
                                 "script:ACTIONS, exec:COMMAND and ./FILE.yaml");
        return false;
    }
    if (suffix.shipped && catalogue_is_path(name))
        return error_set(error, "'%.*s' is a path; expected a name before ':%s'", CLIP(name, 200),
                         SHIPPED_WORD);
    const struct brain_file *brain =
        brain_file_load(arena, suffix.shipped ? as_shipped(arena, name) : name, error);
    if (!brain)
        return false;
    *entrant = entrant_from_brain(brain, config);
    entrant->name = written;
    return apply_suffix(arena, &suffix, entrant, error);
}

/* The entrant with its kind, and with its title if the one word says all. */
static struct entrant recognise(const char *text)
{
    static const struct entrant built_in[] = {
        {ENTRANT_RANDOM, .name = "random", .title = "Random"},
        {ENTRANT_PERFECT, .name = "perfect", .title = "Perfect"},
        {ENTRANT_READER, .name = "reader", .title = "Reader"},
        {ENTRANT_LEARNER, .name = "learner", .title = "Learner"}};
    const int found = names_find(NAMES_IN(built_in, COUNT_OF(built_in)), text);
    if (found >= 0)
        return built_in[found];
    return (struct entrant){.kind = after(text, "script:") ? ENTRANT_SCRIPT
                                    : after(text, "exec:") ? ENTRANT_BOT
                                                           : ENTRANT_BRAIN};
}

bool entrant_names_brain(const char *name)
{
    return recognise(name).kind == ENTRANT_BRAIN && !catalogue_is_path(name);
}

bool entrant_parse(struct arena *arena, const char *text, const struct config *config,
                   struct entrant *entrant, struct error *error)
{
    *entrant = recognise(text);
    entrant->name = arena_copy(arena, text);
    json_t *as_json = json_string(text);
    if (!as_json)
        return error_set(error, "a player's name cannot be written in a report; expected UTF-8");
    json_decref(as_json);

    if (entrant->kind == ENTRANT_SCRIPT)
        return parse_script(arena, after(entrant->name, "script:"), entrant, error);
    if (entrant->kind == ENTRANT_BOT)
        return parse_bot(after(entrant->name, "exec:"), entrant, error);
    return entrant->kind != ENTRANT_BRAIN || parse_brain(arena, config, entrant, error);
}

bool entrant_usual(struct arena *arena, const char *name, bool duel, const struct config *config,
                   struct entrant *entrant, struct error *passed_over, struct error *error)
{
    *passed_over = (struct error){0};
    if (entrant_parse(arena, name, config, entrant, error) && entrant_suits(entrant, duel, error))
        return true;
    struct error unused;
    const struct brain_file *brain = brain_file_load(arena, as_shipped(arena, name), &unused);
    if (!brain || brain_file_duels(brain) != duel)
        return false;
    *entrant = entrant_from_brain(brain, config);
    *passed_over = *error;
    *error = (struct error){0};
    return true;
}

bool entrant_human_side(struct arena *arena, const struct config *config, struct entrant *entrant,
                        struct error *error)
{
    struct error passed_over;
    if (!entrant_usual(arena, "marshal", false, config, entrant, &passed_over, error))
        return false;
    entrant->settings = entrant->stock;
    entrant_hand_to_human(entrant);
    return true;
}

void entrant_hand_to_human(struct entrant *entrant)
{
    entrant->kind = HUMAN.kind;
    entrant->name = HUMAN.name;
    entrant->title = HUMAN.title;
}

bool entrant_needs_solution(const struct entrant *entrant)
{
    return entrant->kind == ENTRANT_PERFECT || entrant->kind == ENTRANT_READER;
}

unsigned entrant_scopes(const struct entrant *entrant)
{
    return !entrant->brain ? 0 : brain_file_duels(entrant->brain) ? SCOPE_MIND : SCOPE_PLAYER;
}

bool entrant_suits(const struct entrant *entrant, bool duel, struct error *error)
{
    const bool duels = !entrant->brain || brain_file_duels(entrant->brain);
    if (entrant->kind == ENTRANT_RANDOM || entrant->kind == ENTRANT_BOT || duels == duel)
        return true;
    return duel ? error_set(error,
                            "'%.*s' commands skirmishes; expected a duellist, such as veteran, "
                            "or --scenario",
                            CLIP(entrant->name, 200))
                : error_set(error,
                            "'%.*s' only duels; expected a skirmish side, such as commander, mob, "
                            "random or exec:COMMAND",
                            CLIP(entrant->name, 200));
}

bool entrant_lacks_judge(const struct entrant *entrant, const struct rules *rules)
{
    const struct brain_file *file = entrant->brain;
    return file && brain_file_duels(file) && file->temper.judge_count > 0 &&
           !temper_judge(&file->temper, rules);
}

uint64_t entrant_fingerprint(const struct entrant *entrant)
{
    uint64_t hash = hash_number(HASH_START, entrant->kind);
    for (int i = 0; entrant->brain && i < entrant->brain->lineage.count; i++)
        hash = node_hash(hash, entrant->brain->lineage.documents[i]);
    for (int i = 0; i < entrant->script_length; i++)
        hash = hash_number(hash, entrant->script[i]);
    return entrant->command ? hash_text(hash, entrant->command) : hash;
}

struct setting_text entrant_changes(const struct entrant *entrant)
{
    struct setting_text changes = {""};
    for (int i = 0; entrant->brain && i < settings_count; i++) {
        const struct setting *setting = &settings_table[i];
        const struct setting_text value = setting_value(setting, &entrant->settings);
        if ((setting->scope & entrant_scopes(entrant)) &&
            strcmp(value.text, setting_value(setting, &entrant->stock).text) != 0)
            TEXT_APPEND(changes.text, "%s%s=%s", changes.text[0] ? " " : "", setting->name,
                        value.text);
    }
    for (int i = 0; entrant->numbers && i < entrant->numbers->count; i++) {
        const struct node *number = &entrant->numbers->items[i];
        const bool fits =
            strlen(changes.text) + strlen(number->name) + strlen(number->text) + sizeof " = ..." <=
            sizeof changes.text;
        if (!fits) {
            TEXT_APPEND(changes.text, " ...");
            break;
        }
        TEXT_APPEND(changes.text, "%s%s=%s", changes.text[0] ? " " : "", number->name,
                    number->text);
    }
    return changes;
}

const char *entrant_about(const struct entrant *entrant)
{
    return entrant_changes(entrant).text[0] ? "Your settings have changed how it plays."
                                            : entrant->brain->brain.about;
}

const char *entrant_lesson(const struct entrant *entrant)
{
    return entrant->brain && !entrant_changes(entrant).text[0] ? entrant->brain->teaches : NULL;
}
