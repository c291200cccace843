#include "ui/term/bindings.h"

#include <wctype.h>

#include "ui/term/keys.h"

enum { LAST_ASCII = 127 };

/* By command. A count of 0 marks one that was not bound. */
static struct binding bound[MOST_KEY_COMMANDS];

void bindings_use(const struct keymap *keymap)
{
    for (int command = 0; command < key_command_count; command++) {
        const struct binding *given = keymap->of[command];
        bound[command].count = 0;
        for (int i = 0; given && i < given->count; i++)
            if (given->keys[i].character <= LAST_ASCII || text_locale_is_utf8())
                bound[command].keys[bound[command].count++] = given->keys[i];
    }
}

const char *bindings_name(int command)
{
    return bound[command].count > 0 ? bound[command].keys[0].name : NULL;
}

/* A direction is sent as its arrow, since its letter may mean something else. */
static int input_of(const struct key_command *command)
{
    static const struct {
        const char *name;
        int input;
    } fixed[] = {{"Enter", INPUT_ENTER},  {"Esc", INPUT_ESCAPE},    {"Tab", '\t'},
                 {"Left", INPUT_LEFT},    {"Down", INPUT_DOWN},     {"Up", INPUT_UP},
                 {"Right", INPUT_RIGHT},  {"Home", INPUT_HOME},     {"End", INPUT_END},
                 {"PgUp", INPUT_PAGE_UP}, {"PgDn", INPUT_PAGE_DOWN}};
    return command->fixed
               ? fixed[names_find(NAMES_IN(fixed, COUNT_OF(fixed)), command->fixed)].input
               : command->usual;
}

static int find_bound(uint32_t character)
{
    for (int i = 0; i < key_command_count; i++)
        if (character != (uint32_t)key_commands[i].usual && binding_has(&bound[i], character))
            return input_of(&key_commands[i]);
    return INPUT_NONE;
}

/* Returns INPUT_NONE if no command usually has the character, and INPUT_OTHER if all that do have
 * given it up. */
static int find_usual(uint32_t character)
{
    int found = INPUT_NONE;
    for (int i = 0; i < key_command_count; i++) {
        if (character != (uint32_t)key_commands[i].usual)
            continue;
        if (bound[i].count == 0 || binding_has(&bound[i], character))
            return found == INPUT_OTHER ? input_of(&key_commands[i]) : key_commands[i].usual;
        found = INPUT_OTHER;
    }
    return found;
}

int bindings_translate(uint32_t character)
{
    const uint32_t small = character >= 'A' && character <= 'Z' ? character - 'A' + 'a'
                                                                : (uint32_t)towlower(character);
    const int found[] = {find_bound(character), find_usual(character), find_bound(small),
                         find_usual(small), find_bound((uint32_t)towupper(character))};
    bool was_given_up = false;
    for (int i = 0; i < COUNT_OF(found); i++) {
        if (found[i] != INPUT_NONE && found[i] != INPUT_OTHER)
            return found[i];
        was_given_up = was_given_up || found[i] == INPUT_OTHER;
    }
    return was_given_up || character > LAST_ASCII ? INPUT_OTHER : (int)small;
}
