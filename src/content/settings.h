/*
 * Every setting, in one table that gives its type, range, default and help. The parsers of config
 * files, brains and options, `feint config`, and the tests of the manual all read it.
 */
#ifndef CONTENT_SETTINGS_H
#define CONTENT_SETTINGS_H

#include "content/yaml/node.h"
#include "htn/brain.h"
#include "rules/fighter.h"

enum speed { SPEED_OFF, SPEED_SLOW, SPEED_NORMAL, SPEED_FAST, SPEED_COUNT };
enum theme { THEME_DARK, THEME_LIGHT, THEME_MONO, THEME_COUNT };

/* Every value but a list of facts is an int, so that the table can reach it by offset. */
struct settings {
    int capacity, length;
    int after_use;       /* enum after_use */
    const char *classes; /* names of facts, joined by '+' */
    int replace, plans;
    int lookahead;
    int tells; /* enum tells */
    int task_tree, formations, plays, clumps;
    struct rules rules;
    int speed; /* enum speed */
    int theme; /* enum theme */
    int ascii;
};

enum setting_type { SETTING_NUMBER, SETTING_CHOICE, SETTING_SWITCH, SETTING_FACTS };

/* What a setting applies to. A bit set of these says which settings are allowed somewhere. */
enum scope {
    SCOPE_MIND = 1,
    SCOPE_RULES = 2,
    SCOPE_UI = 4,
    SCOPE_SIDE = 8 /* of a skirmish */,
    SCOPE_PLAYER = SCOPE_MIND | SCOPE_SIDE,
    SCOPE_ALL = 15
};

struct setting {
    const char *name;
    enum scope scope;
    enum setting_type type;
    size_t offset;
    int usual, low, high;
    const char *const *choices; /* high + 1 of them */
    const char *help;
};

extern const struct setting settings_table[];
extern const int settings_count;

/* One value for one setting, from some layer. */
struct assignment {
    const struct setting *setting;
    int number;
    const char *facts;
    const char *brain; /* the one brain it is for, or NULL for all */
    struct place place;
};

struct assignments {
    const struct assignment *items;
    int count;
};

struct setting_text {
    char text[200];
};

struct settings settings_default(void);

const struct setting *settings_find(const char *name);

struct names settings_names(void);

/* Whether the key is a setting, or is inside a group of settings such as `chain`. */
bool settings_cover(const char *key);

/* Reads a map of settings, nested or dotted, and adds them to `list`. `brains.NAME` keys are
 * allowed only with SCOPE_ALL. */
bool settings_read(struct arena *arena, const struct node *map, unsigned scopes,
                   struct assignments *list, struct error *error);

/* Reads such a map straight into `settings`. */
bool settings_apply(struct arena *arena, const struct node *map, unsigned scopes,
                    struct settings *settings, struct error *error);
void settings_assign(struct settings *settings, const struct assignment *assignment);

/* Returns the last assignment of the setting for `brain` or, with NULL, for all; or NULL. */
const struct assignment *assignments_last(struct assignments list, const struct setting *setting,
                                          const char *brain);

int setting_number(const struct setting *setting, const struct settings *settings);

/* These return the value as a user would write it, and the values that are allowed. */
struct setting_text setting_value(const struct setting *setting, const struct settings *settings);
struct setting_text setting_range(const struct setting *setting);

/* Returns the settings that a mind uses. Class facts that its vocabulary lacks are left out. */
struct tuning settings_tuning(const struct settings *settings, const struct vocabulary *vocabulary);

#endif
