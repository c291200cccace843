#include "content/settings.h"

#include <string.h>
#include <strings.h>

#include "army/plays/play_world.h"
#include "army/unit/unit_facts.h"
#include "duellist/duellist.h"

static const char *const after_use_names[] = {"rotate", "drop", "keep"};
static const char *const tells_names[] = {"always", "seen", "off"};
static const char *const speed_names[] = {"off", "slow", "normal", "fast"};
static const char *const theme_names[] = {"dark", "light", "mono"};
static const char *const switch_names[] = {"off", "on"};

#define AT(field) offsetof(struct settings, field)
#define NUMBER(field, usual, low, high) SETTING_NUMBER, AT(field), usual, low, high, NULL
#define CHOICE(field, usual, names) SETTING_CHOICE, AT(field), usual, 0, COUNT_OF(names) - 1, names
#define SWITCH(field, usual) SETTING_SWITCH, AT(field), usual, 0, 1, switch_names
#define FACTS(field) SETTING_FACTS, AT(field), 0, 0, 0, NULL

const struct setting settings_table[] = {
    {"chain.capacity", SCOPE_MIND, NUMBER(capacity, 4, 0, NETWORK_MOST_CHAINS),
     "chains a mind keeps; more chains, more habits for you to read"},
    {"chain.length", SCOPE_MIND, NUMBER(length, 3, 1, CHAIN_MOST_LINKS),
     "tasks planned into each new chain"},
    {"chain.after_use", SCOPE_MIND, CHOICE(after_use, AFTER_USE_ROTATE, after_use_names),
     "what becomes of a task in its chain once it is done"},
    {"chain.classes", SCOPE_MIND, FACTS(classes),
     "facts that must be as they were for a chain to be recycled"},
    {"chain.replace", SCOPE_MIND, SWITCH(replace, false),
     "whether a new chain ousts the old one for its task and class"},
    {"plans", SCOPE_MIND, SWITCH(plans, true),
     "whether a mind keeps whole plans, or only the first step of each"},
    {"lookahead", SCOPE_MIND, NUMBER(lookahead, 0, 0, MOST_LOOKAHEAD),
     "rounds a duellist foresees when it picks a method"},
    {"tells", SCOPE_MIND, CHOICE(tells, TELLS_ALWAYS, tells_names),
     "when a duellist shows the action that its habits have fixed"},
    {"task_tree", SCOPE_SIDE, SWITCH(task_tree, true),
     "whether a side follows its scenario's tasks, or only attacks"},
    {"formations", SCOPE_SIDE, SWITCH(formations, true),
     "whether its squads keep formation, or each unit runs on alone"},
    {"plays", SCOPE_SIDE, SWITCH(plays, true),
     "whether an encounter's squads run plays, or each unit is alone"},
    {"clumps", SCOPE_SIDE, SWITCH(clumps, true),
     "whether a squad shares one look about it, or each unit looks"},
    {"rules.hp", SCOPE_RULES, NUMBER(rules.hp, 24, 1, 9999),
     "hit points at the start, and the most"},
    {"rules.attack", SCOPE_RULES, NUMBER(rules.attack, 4, 0, 9999),
     "damage of an attack with no charge"},
    {"rules.charge_damage", SCOPE_RULES, NUMBER(rules.charge_damage, 8, 0, 9999),
     "damage added by each charge"},
    {"rules.charge_max", SCOPE_RULES, NUMBER(rules.charge_max, 2, 0, 9),
     "charges a fighter can hold"},
    {"rules.heal_percent", SCOPE_RULES, NUMBER(rules.heal_percent, 25, 0, 100),
     "share of full health that a heal restores"},
    {"rules.heals", SCOPE_RULES, NUMBER(rules.heals, 2, 0, 99), "heals at the start"},
    {"rules.weak_turns", SCOPE_RULES, NUMBER(rules.weak_turns, 3, 0, 99),
     "turns that a debuff lasts"},
    {"rules.weak_percent", SCOPE_RULES, NUMBER(rules.weak_percent, 50, 0, 100),
     "share of its attacks and heals that a weak fighter keeps"},
    {"rules.stun_wait", SCOPE_RULES, NUMBER(rules.stun_wait, 2, 0, 99),
     "turns of rest after a stun"},
    {"rules.block_wait", SCOPE_RULES, NUMBER(rules.block_wait, 1, 0, 99),
     "turns of rest after a block"},
    {"rules.round_limit", SCOPE_RULES, NUMBER(rules.round_limit, 100, 1, 10000),
     "rounds after which a fight is a draw"},
    {"ui.speed", SCOPE_UI, CHOICE(speed, SPEED_NORMAL, speed_names),
     "pace of the animations; off skips them"},
    {"ui.theme", SCOPE_UI, CHOICE(theme, THEME_DARK, theme_names),
     "colours on a black or a white background, or none"},
    {"ui.ascii", SCOPE_UI, SWITCH(ascii, false),
     "draw with plain ASCII even where more is possible"},
};

const int settings_count = COUNT_OF(settings_table);

static const char FACT_SEPARATORS[] = "+,[] ";

void settings_assign(struct settings *settings, const struct assignment *assignment)
{
    if (assignment->setting->type == SETTING_FACTS)
        settings->classes = assignment->facts;
    else
        memcpy((char *)settings + assignment->setting->offset, &assignment->number, sizeof(int));
}

const struct assignment *assignments_last(struct assignments list, const struct setting *setting,
                                          const char *brain)
{
    for (int i = list.count - 1; i >= 0; i--) {
        const struct assignment *item = &list.items[i];
        if (item->setting == setting &&
            (brain ? item->brain && text_same(item->brain, brain) : !item->brain))
            return item;
    }
    return NULL;
}

int setting_number(const struct setting *setting, const struct settings *settings)
{
    int number;
    memcpy(&number, (const char *)settings + setting->offset, sizeof number);
    return number;
}

struct settings settings_default(void)
{
    struct settings settings = {0};
    for (int i = 0; i < settings_count; i++)
        settings_assign(&settings, &(struct assignment){&settings_table[i], settings_table[i].usual,
                                                        .facts = ""});
    return settings;
}

const struct setting *settings_find(const char *name)
{
    const int found = names_find(settings_names(), name);
    return found < 0 ? NULL : &settings_table[found];
}

/* Returns the standard spelling of a fact of any kind of brain, or NULL if it is unknown. */
static const char *known_fact(const char *name, struct error *error)
{
    const struct vocabulary *const others[] = {&unit_vocabulary, play_language.vocabulary};
    const struct vocabulary *vocabulary = duel_language.vocabulary;
    for (int i = 0; i < COUNT_OF(others); i++)
        if (names_find(NAMES_IN(others[i]->facts, others[i]->count), name) >= 0)
            vocabulary = others[i];
    const int fact = vocabulary_find(vocabulary, name, error);
    return fact < 0 ? NULL : vocabulary->facts[fact].name;
}

static bool read_facts(struct arena *arena, const struct node *node, const char **facts,
                       struct error *error)
{
    const struct node_list list = node_as_list(node);
    int count = 0;
    *facts = "";
    for (int i = 0; i < list.count; i++) {
        const char *text;
        if (!node_text(&list.items[i], &text, error))
            return false;
        char *rest = arena_copy(arena, text_same(text, "none") ? "" : text);
        for (const char *word; (word = strtok_r(rest, FACT_SEPARATORS, &rest)); count++) {
            const char *name = known_fact(word, error);
            if (!name)
                return error_place(error, list.items[i].place);
            if (count == CHAIN_MOST_CLASS_FACTS)
                return error_at(error, list.items[i].place,
                                "too many classes; expected at most %d facts",
                                CHAIN_MOST_CLASS_FACTS);
            *facts = arena_format(arena, "%s%s%s", *facts, count ? "+" : "", name);
        }
    }
    return true;
}

static bool read_value(struct arena *arena, const struct node *node, struct assignment *assignment,
                       struct error *error)
{
    const struct setting *setting = assignment->setting;
    const struct names choices = {setting->choices, setting->high + 1, sizeof *setting->choices};
    bool on = false;
    switch (setting->type) {
    case SETTING_NUMBER:
        return node_int(node, setting->low, setting->high, &assignment->number, error);
    case SETTING_CHOICE:
        return node_choice(node, setting->name, choices, &assignment->number, error);
    case SETTING_SWITCH:
        if (!node_bool(node, &on, error))
            return false;
        assignment->number = on;
        return true;
    case SETTING_FACTS:
        return read_facts(arena, node, &assignment->facts, error);
    }
    return false;
}

/* Whether `key` names a group of settings, as "chain" does. */
static bool is_section(const char *key)
{
    const size_t length = strlen(key);
    for (int i = 0; i < settings_count; i++)
        if (strncasecmp(settings_table[i].name, key, length) == 0 &&
            settings_table[i].name[length] == '.')
            return true;
    return length == 0 || text_same(key, "brains");
}

struct names settings_names(void)
{
    return NAMES_IN(settings_table, settings_count);
}

bool settings_cover(const char *key)
{
    struct setting_text group;
    TEXT_FORMAT(group.text, "%.*s", (int)strcspn(key, "."), key);
    return settings_find(key) || is_section(group.text);
}

/* Returns the length of NAME in "NAME.SETTING", where NAME may have dots of its own. */
static size_t brain_name_length(const char *key)
{
    for (const char *dot = strchr(key, '.'); dot; dot = strchr(dot + 1, '.'))
        if (settings_find(dot + 1) || is_section(dot + 1))
            return (size_t)(dot - key);
    return strcspn(key, ".");
}

static struct names names_in_scope(struct arena *arena, unsigned scopes)
{
    const char **names = ARENA_NEW(arena, const char *, settings_count);
    int count = 0;
    for (int i = 0; i < settings_count; i++)
        if (settings_table[i].scope & scopes)
            names[count++] = settings_table[i].name;
    return (struct names){names, count, sizeof *names};
}

/* Leaves `assignment->setting` NULL for a section with nothing in it. */
static bool read_assignment(struct arena *arena, const struct node *item, unsigned scopes,
                            struct assignment *assignment, struct error *error)
{
    static const char BRAINS_PREFIX[] = "brains.";
    const char *key = item->name;
    *assignment = (struct assignment){.place = item->key_place};
    if (scopes == SCOPE_ALL && strncasecmp(key, BRAINS_PREFIX, strlen(BRAINS_PREFIX)) == 0) {
        key += strlen(BRAINS_PREFIX);
        const size_t length = brain_name_length(key);
        assignment->brain = arena_format(arena, "%.*s", (int)length, key);
        key += length + (key[length] == '.');
        scopes = SCOPE_PLAYER;
    }
    if (item->name[0] && is_section(key))
        return node_is_map(item, error);

    assignment->setting = settings_find(key);
    if (!assignment->setting ||
        (scopes == SCOPE_RULES && assignment->setting->scope != SCOPE_RULES))
        return error_unknown(error, "setting", key, names_in_scope(arena, scopes)) ||
               error_place(error, item->key_place);
    if (!(assignment->setting->scope & scopes))
        return error_at(error, item->key_place,
                        "%s cannot be set for one player; expected it in the config's general "
                        "keys, or after --set",
                        assignment->setting->name);
    return read_value(arena, item, assignment, error);
}

bool settings_read(struct arena *arena, const struct node *map, unsigned scopes,
                   struct assignments *list, struct error *error)
{
    const struct node *flat = node_flatten(arena, map, error);
    if (!flat)
        return false;
    struct assignment *items = ARENA_NEW(arena, struct assignment, list->count + flat->count);
    for (int i = 0; i < list->count; i++)
        items[i] = list->items[i];
    list->items = items;
    for (int i = 0; i < flat->count; i++) {
        if (!read_assignment(arena, &flat->items[i], scopes, &items[list->count], error))
            return false;
        list->count += items[list->count].setting != NULL;
    }
    return true;
}

bool settings_apply(struct arena *arena, const struct node *map, unsigned scopes,
                    struct settings *settings, struct error *error)
{
    struct assignments list = {0};
    if (!settings_read(arena, map, scopes, &list, error))
        return false;
    for (int i = 0; i < list.count; i++)
        settings_assign(settings, &list.items[i]);
    return true;
}

struct setting_text setting_value(const struct setting *setting, const struct settings *settings)
{
    struct setting_text value;
    if (setting->type == SETTING_FACTS)
        TEXT_FORMAT(value.text, "%s", settings->classes[0] ? settings->classes : "none");
    else if (setting->choices)
        TEXT_FORMAT(value.text, "%s", setting->choices[setting_number(setting, settings)]);
    else
        TEXT_FORMAT(value.text, "%d", setting_number(setting, settings));
    return value;
}

struct setting_text setting_range(const struct setting *setting)
{
    struct setting_text range = {""};
    if (setting->type == SETTING_FACTS)
        TEXT_FORMAT(range.text, "up to %d facts", CHAIN_MOST_CLASS_FACTS);
    else if (setting->type == SETTING_NUMBER)
        TEXT_FORMAT(range.text, "%d to %d", setting->low, setting->high);
    for (int i = 0; setting->choices && i <= setting->high; i++)
        TEXT_APPEND(range.text, "%s%s",
                    i == 0               ? ""
                    : i == setting->high ? " or "
                                         : ", ",
                    setting->choices[i]);
    return range;
}

struct tuning settings_tuning(const struct settings *settings, const struct vocabulary *vocabulary)
{
    struct tuning tuning = {settings->capacity, settings->length,
                            .after_use = (enum after_use)settings->after_use,
                            .replaces = settings->replace, .single_steps = !settings->plans};
    struct setting_text facts;
    TEXT_FORMAT(facts.text, "%s", settings->classes);
    char *rest = facts.text;
    for (const char *name; (name = strtok_r(rest, FACT_SEPARATORS, &rest));) {
        const int fact = names_find(NAMES_IN(vocabulary->facts, vocabulary->count), name);
        if (fact >= 0)
            tuning.class_facts[tuning.class_count++] = fact;
    }
    return tuning;
}
