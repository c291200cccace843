#include "play/players/player_spec.h"

#include <jansson.h>
#include <string.h>
#include <strings.h>

#include "base/hash.h"
#include "content/catalogue.h"
#include "content/file.h"
#include "content/paths.h"

const struct player_spec HUMAN = {.kind = PLAYER_HUMAN, .name = "human", .title = "You"};

/* What follows `prefix`, or NULL if the text does not begin with it. */
static const char *after(const char *text, const char *prefix)
{
    return strncasecmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

/* Actions separated by commas or white space. In a file, `#` starts a comment. */
static bool read_script(struct arena *arena, const char *text, struct place place,
                        struct player_spec *spec, struct error *error)
{
    static const char SEPARATORS[] = ", \t\r\n";
    enum action *script = ARENA_NEW(arena, enum action, strlen(text) / 2 + 1);
    spec->script = script;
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
            script[spec->script_length++] = (enum action)action;
        }
        if (*text == '\n' && place.line > 0) {
            place.line++;
            line = text + 1;
        }
        text += length ? length : 1;
    }
    return spec->script_length > 0 ||
           error_at(error, place, "the script is empty; expected actions, such as charge,attack");
}

static bool parse_script(struct arena *arena, const char *text, struct player_spec *spec,
                         struct error *error)
{
    spec->title = "Script";
    if (text[0] != '@')
        return read_script(arena, text, (struct place){spec->name, 0, 0}, spec, error);

    const struct place start = {text + 1, 1, 1};
    struct bytes bytes;
    if (!file_read(arena, start.file, &bytes, error))
        return false;
    if (strlen(bytes.data) != bytes.size)
        return error_at(error, start, "this holds a NUL byte; expected text saved as UTF-8");
    return read_script(arena, text_skip_bom(bytes.data), start, spec, error);
}

static bool parse_bot(const char *command, struct player_spec *spec, struct error *error)
{
    spec->title = "Bot";
    spec->command = command;
    return command[strspn(command, " \t")] ||
           error_set(error, "the bot has no command; expected one after 'exec:'");
}

struct player_spec player_spec_from_brain(const struct brain_file *brain,
                                          const struct config *config)
{
    struct player_spec spec = {PLAYER_BRAIN,
                               .name = brain->id,
                               .title = brain->brain.name,
                               .brain = brain,
                               .stock = brain_file_stock(brain),
                               .fighter = brain->lineage.fighter};
    spec.settings = spec.stock;
    config_apply(config, brain->id, &spec.settings);
    return spec;
}

/* What follows a brain's name: settings, a judge, "stock" and "shipped", in any order, separated by
 * commas or colons. */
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

bool player_spec_change(struct arena *arena, struct player_spec *spec, const struct node *changes,
                        struct error *error)
{
    const struct node *numbers = node_select(arena, changes, settings_cover, false);
    struct assignments list = {0};
    if (!settings_read(arena, node_select(arena, changes, settings_cover, true), SCOPE_PLAYER,
                       &list, error))
        return false;
    if (numbers->count > 0) {
        const struct brain_file *brain = brain_file_change(arena, spec->brain, numbers, error);
        /* Weights drop only a judge that was inherited, not one that the player was given. */
        if (brain && spec->judge && brain_gives_weights(numbers)) {
            struct lineage lineage = brain->lineage;
            lineage.judges = spec->brain->lineage.judges;
            brain = brain_file_compile(arena, brain->id, &lineage, error);
        }
        if (!brain)
            return false;
        spec->brain = brain;
        spec->numbers = node_overlay(arena, spec->numbers, numbers);
    }
    for (int i = 0; i < list.count; i++)
        settings_assign(&spec->settings, &list.items[i]);
    return true;
}

static bool apply_suffix(struct arena *arena, const struct suffix *suffix, struct player_spec *spec,
                         struct error *error)
{
    if (suffix->stock)
        spec->settings = spec->stock;
    const struct node *map = node_from_pairs(arena, suffix->pairs, spec->name, error);
    if (!map || !player_spec_change(arena, spec, map, error))
        return false;
    spec->judge = suffix->judge;
    if (suffix->judge)
        spec->brain = brain_file_with_judge(
            arena, spec->brain,
            &(struct node){NODE_TEXT, .text = suffix->judge, .place.file = spec->name}, error);
    return spec->brain;
}

/* Returns the text before any judge, so that slashes in the judge's path are not the brain's. */
static char *before_judge(struct arena *arena, const char *text)
{
    const char *end = text + strcspn(text, ":");
    while (*end && !after(end + 1, JUDGE_KEY))
        end += 1 + strcspn(end + 1, ",:");
    return arena_format(arena, "%.*s", (int)(end - text), text);
}

/* The name or path before the suffix: up to the first colon, unless a longer name is a file's. */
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

static bool parse_brain(struct arena *arena, const struct config *config, struct player_spec *spec,
                        struct error *error)
{
    const char *written = spec->name, *name = read_name(arena, written);
    const struct suffix suffix = read_suffix(arena, written + strlen(name));
    if (!catalogue_find(arena, BRAINS, name, NULL, error)) {
        TEXT_APPEND(error->text, "; other players are random, perfect, reader, learner, tactician, "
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
    *spec = player_spec_from_brain(brain, config);
    spec->name = written;
    return apply_suffix(arena, &suffix, spec, error);
}

/* Returns a spec with only its kind set; or a complete one, for a built-in player. */
static struct player_spec recognise(const char *text)
{
    static const struct player_spec built_in[] = {
        {PLAYER_RANDOM, .name = "random", .title = "Random"},
        {PLAYER_PERFECT, .name = "perfect", .title = "Perfect"},
        {PLAYER_READER, .name = "reader", .title = "Reader"},
        {PLAYER_LEARNER, .name = "learner", .title = "Learner"},
        {PLAYER_TACTICIAN, .name = "tactician", .title = "Tactician"}};
    const int found = names_find(NAMES_IN(built_in, COUNT_OF(built_in)), text);
    if (found >= 0)
        return built_in[found];
    return (struct player_spec){.kind = after(text, "script:") ? PLAYER_SCRIPT
                                        : after(text, "exec:") ? PLAYER_BOT
                                                               : PLAYER_BRAIN};
}

bool player_spec_names_brain(const char *name)
{
    return recognise(name).kind == PLAYER_BRAIN && !catalogue_is_path(name);
}

static bool parse_player(struct arena *arena, const char *text, const struct config *config,
                         struct player_spec *spec, struct error *error)
{
    *spec = recognise(text);
    spec->name = text;

    if (spec->kind == PLAYER_SCRIPT)
        return parse_script(arena, after(spec->name, "script:"), spec, error);
    if (spec->kind == PLAYER_BOT)
        return parse_bot(after(spec->name, "exec:"), spec, error);
    return spec->kind != PLAYER_BRAIN || parse_brain(arena, config, spec, error);
}

/* Takes `fighter=NAME` out of a player's text, and returns the name; or NULL. A bot's command may
 * hold anything, so there it must come last, after a colon. */
static const char *take_fighter(struct arena *arena, char *text)
{
    static const char KEY[] = "fighter=";
    const bool is_bot = after(text, "exec:");
    char *found = NULL;
    for (char *at = strchr(text, ':'); at; at = strpbrk(at + 1, is_bot ? ":" : ":,"))
        found = after(at + 1 + strspn(at + 1, " "), KEY) ? at : found;
    if (!found)
        return NULL;
    char *name = strchr(found, '=') + 1, *rest = name + strcspn(name, is_bot ? "" : ":,");
    char *copy = arena_format(arena, "%.*s", (int)(rest - name), name);
    if (*rest)
        *rest = *found;
    memmove(found, rest, strlen(rest) + 1);
    return text_trim(copy);
}

bool player_spec_equip(struct arena *arena, struct player_spec *spec, const char *fighter,
                       struct error *error)
{
    spec->fighter = NULL;
    return text_same(fighter, NO_FIGHTER) ||
           (spec->fighter = fighter_file_load(arena, fighter, NULL, error));
}

/* Takes `NAME=` from the start of a player's text, and returns the name; or NULL. An equals sign in
 * a path, a suffix or the name of an existing brain or file is left where it is. */
static const char *take_name(struct arena *arena, char **text)
{
    const size_t length = strcspn(*text, "=:/");
    if ((*text)[length] != '=')
        return NULL;
    const char *brain = arena_format(arena, "%.*s", (int)strcspn(*text, ":"), *text);
    const char *name = text_trim(arena_format(arena, "%.*s", (int)length, *text));
    const struct catalogue brains = catalogue_list(arena, BRAINS);
    if (!name[0] || file_exists(brain) ||
        names_find(NAMES_IN(brains.entries, brains.count), brain) >= 0)
        return NULL;
    *text += length + 1 + strspn(*text + length + 1, " ");
    return name;
}

bool player_spec_parse(struct arena *arena, const char *text, const struct config *config,
                       struct player_spec *spec, struct error *error)
{
    json_t *as_json = json_string(text);
    if (!as_json)
        return error_set(error, "a player's name cannot be written in a report; expected UTF-8");
    json_decref(as_json);
    char *rest = arena_copy(arena, text);
    const char *name = take_name(arena, &rest);
    if (name && !rest[0])
        return error_set(error, "'%.*s' names nobody; expected NAME=PLAYER", CLIP(text, 200));
    const char *fighter = take_fighter(arena, rest);
    const bool ok = parse_player(arena, rest, config, spec, error) &&
                    (!fighter || player_spec_equip(arena, spec, fighter, error));
    spec->written = arena_copy(arena, text);
    spec->name = name ? name : spec->written;
    spec->title = name ? name : spec->title;
    return ok;
}

/* A unit's brain can play an encounter too, which is a skirmish to it. */
static bool brain_suits(const struct brain_file *brain, enum battle_kind kind)
{
    return brain_file_kind(brain) == kind ||
           (brain_file_kind(brain) == BATTLE_SKIRMISH && kind == BATTLE_ENCOUNTER);
}

bool player_spec_usual(struct arena *arena, const char *name, enum battle_kind kind,
                       const struct config *config, struct player_spec *spec,
                       struct error *passed_over, struct error *error)
{
    *passed_over = (struct error){0};
    if (player_spec_parse(arena, name, config, spec, error) && player_spec_suits(spec, kind, error))
        return true;
    struct error unused;
    const struct brain_file *brain = brain_file_load(arena, as_shipped(arena, name), &unused);
    if (!brain || !brain_suits(brain, kind))
        return false;
    *spec = player_spec_from_brain(brain, config);
    *passed_over = *error;
    *error = (struct error){0};
    return true;
}

bool player_spec_human_side(struct arena *arena, const struct config *config,
                            struct player_spec *spec, struct error *error)
{
    struct error passed_over;
    if (!player_spec_usual(arena, "marshal", BATTLE_SKIRMISH, config, spec, &passed_over, error))
        return false;
    spec->settings = spec->stock;
    player_spec_hand_to_human(spec);
    return true;
}

void player_spec_hand_to_human(struct player_spec *spec)
{
    spec->kind = HUMAN.kind;
    spec->name = HUMAN.name;
    spec->title = HUMAN.title;
}

bool player_spec_needs_solution(const struct player_spec *spec)
{
    return spec->kind == PLAYER_PERFECT || spec->kind == PLAYER_READER;
}

bool player_specs_can_duel(const struct player_spec *const spec[SEATS], struct error *error)
{
    return player_specs_are_standard(spec) ||
           (spec[0]->kind != PLAYER_PERFECT && spec[1]->kind != PLAYER_PERFECT) ||
           error_set(error, "'perfect' knows only the standard duel, in which nobody has a "
                            "fighter; expected 'reader' or 'tactician'");
}

unsigned player_spec_scopes(const struct player_spec *spec)
{
    return !spec->brain ? 0 : brain_file_duels(spec->brain) ? SCOPE_MIND : SCOPE_PLAYER;
}

bool player_spec_suits(const struct player_spec *spec, enum battle_kind kind, struct error *error)
{
    static const char *const expected[] = {
        [BATTLE_DUEL] = "a duellist, such as veteran, or --scenario",
        [BATTLE_SKIRMISH] = "a skirmish side, such as commander, mob, random or exec:COMMAND",
        [BATTLE_ENCOUNTER] =
            "a side for an encounter, such as warband, tactician, random or exec:COMMAND"};
    const bool plays_all = spec->kind == PLAYER_RANDOM || spec->kind == PLAYER_BOT;
    const bool is_stand_in = spec->kind == PLAYER_LEARNER || spec->kind == PLAYER_TACTICIAN;
    const bool suits =
        spec->brain ? brain_suits(spec->brain, kind)
                    : plays_all || kind == BATTLE_DUEL || (is_stand_in && kind == BATTLE_ENCOUNTER);
    if (suits)
        return kind == BATTLE_DUEL || !spec->fighter ||
               error_set(error,
                         "'%.*s' has a fighter, which is for duels; expected none in a skirmish",
                         CLIP(spec->name, 200));
    const enum battle_kind own = spec->brain ? brain_file_kind(spec->brain) : BATTLE_DUEL;
    return error_set(error, "'%.*s' %s; expected %s", CLIP(spec->name, 200),
                     is_stand_in              ? "plays only duels and encounters"
                     : own == BATTLE_DUEL     ? "only duels"
                     : own == BATTLE_SKIRMISH ? "commands skirmishes"
                                              : "commands only encounters",
                     expected[kind]);
}

bool player_spec_lacks_judge(const struct player_spec *spec, const struct rules *rules)
{
    const struct brain_file *file = spec->brain;
    return file && brain_file_duels(file) && file->duel_profile.judge_count > 0 &&
           !duel_profile_judge(&file->duel_profile, rules);
}

uint64_t player_spec_fingerprint(const struct player_spec *spec)
{
    uint64_t hash = hash_number(HASH_START, spec->kind);
    for (int i = 0; spec->brain && i < spec->brain->lineage.count; i++)
        hash = node_hash(hash, spec->brain->lineage.documents[i]);
    for (int i = 0; i < spec->script_length; i++)
        hash = hash_number(hash, spec->script[i]);
    if (spec->fighter)
        hash = node_hash(hash, spec->fighter->document);
    return spec->command ? hash_text(hash, spec->command) : hash;
}

struct setting_text player_spec_changes(const struct player_spec *spec)
{
    struct setting_text changes = {""};
    for (int i = 0; spec->brain && i < settings_count; i++) {
        const struct setting *setting = &settings_table[i];
        const struct setting_text value = setting_value(setting, &spec->settings);
        if ((setting->scope & player_spec_scopes(spec)) &&
            strcmp(value.text, setting_value(setting, &spec->stock).text) != 0)
            TEXT_APPEND(changes.text, "%s%s=%s", changes.text[0] ? " " : "", setting->name,
                        value.text);
    }
    for (int i = 0; spec->numbers && i < spec->numbers->count; i++) {
        const struct node *number = &spec->numbers->items[i];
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

const char *player_spec_about(const struct player_spec *spec)
{
    return player_spec_changes(spec).text[0] ? "Your settings have changed how it plays."
                                             : spec->brain->brain.about;
}

const char *player_spec_lesson(const struct player_spec *spec)
{
    return spec->brain && !player_spec_changes(spec).text[0] ? spec->brain->teaches : NULL;
}
