#include "content/keymap.h"

#include <string.h>
#include <strings.h>

#include "content/yaml/json_value.h"

const struct key_command key_commands[] = {
    {"attack", '1', NULL, "attack; the first item of a list"},
    {"charge", '2', NULL, "charge; the second item"},
    {"block", '3', NULL, "block; the third item"},
    {"heal", '4', NULL, "heal; the fourth item"},
    {"stun", '5', NULL, "stun; the fifth item"},
    {"debuff", '6', NULL, "debuff; the sixth item"},
    {"firepot", '7', NULL, "throw a firepot; the seventh item"},
    {"smoke", '8', NULL, "throw smoke; the eighth item"},
    {"ninth", '9', NULL, "the ninth item"},
    {"all", '0', NULL, "all squads; the tenth item; back to the start of a replay"},
    {"confirm", 0, "Enter", "take what is marked"},
    {"back", 0, "Esc", "cancel, or go back"},
    {"next", 0, "Tab", "the next enemy or choice"},
    {"proceed", ' ', NULL, "end the turn; pause a replay; the next page"},
    {"help", '?', NULL, "explain the screen"},
    {"quit", 'q', NULL, "leave the screen"},
    {"undo", 'u', NULL, "take a move back"},
    {"yes", 'y', NULL, "hand a battle to the AI, when asked"},
    {"hint", 'h', NULL, "the coach's hint; the order to hold"},
    {"chains", 'c', NULL, "chains; the company; moving by hand; the order to capture"},
    {"fighters", 'f', NULL, "fighters; formations; following; starting a fight"},
    {"mind", 'm', NULL, "hide the chains; a unit's mind; the order to move"},
    {"log", 'L', NULL, "the whole log"},
    {"review", 'v', NULL, "the coach's review; a vehicle; the field after a battle"},
    {"again", 'r', NULL, "a rematch; reloading; the order to retreat"},
    {"notes", 'n', NULL, "the rival's notes"},
    {"retake", 'b', NULL, "retake a battle from a round; the bestiary"},
    {"order", 'o', NULL, "give an order"},
    {"walk", 'g', NULL, "walk far; give a run up"},
    {"enemy", 'e', NULL, "the next enemy"},
    {"squad", 'a', NULL, "the next squad; the order to attack"},
    {"place", 'p', NULL, "the next place"},
    {"wagon", 'w', NULL, "the order to fetch by wagon"},
    {"dossier", 'd', NULL, "the dossier"},
    {"threat", 't', NULL, "the enemy's threat"},
    {"slots", 's', NULL, "formation slots; take no card"},
    {"tasks", 'T', NULL, "the task tree"},
    {"zoom", 'z', NULL, "more of the map"},
    {"legend", 'i', NULL, "the legend"},
    {"auto", 'A', NULL, "let the AI command"},
    {"step", '.', NULL, "one step of a replay; wait"},
    {"skip", '>', NULL, "on to the next round"},
    {"rewind", ',', NULL, "back a round"},
    {"faster", '+', NULL, "a faster replay"},
    {"slower", '-', NULL, "a slower replay"},
    {"left", 'h', "Left", "move left"},
    {"down", 'j', "Down", "move down"},
    {"up", 'k', "Up", "move up"},
    {"right", 'l', "Right", "move right"},
    {"up_left", 'y', "Home", "move up and left"},
    {"up_right", 'u', "PgUp", "move up and right"},
    {"down_left", 'b', "End", "move down and left"},
    {"down_right", 'n', "PgDn", "move down and right"},
};

const int key_command_count = COUNT_OF(key_commands);

_Static_assert(COUNT_OF(key_commands) <= MOST_KEY_COMMANDS, "a keymap has room for every command");

static const char SECTION[] = "keys", SPACE[] = "Space";

bool keymap_covers(const char *key)
{
    const size_t length = strlen(SECTION);
    return strncasecmp(key, SECTION, length) == 0 && (!key[length] || key[length] == '.');
}

/* Returns 0 unless the text is one character of UTF-8, and not a control. */
static uint32_t only_character(const char *text)
{
    json_t *valid = json_string(text);
    const size_t size = valid && text[0] ? text_character_size(text) : 0;
    json_decref(valid);
    if (size == 0 || text[size])
        return 0;
    uint32_t character = (unsigned char)text[0] & (size == 1 ? 0x7fU : 0x7fU >> size);
    for (size_t i = 1; i < size; i++)
        character = character << 6 | ((unsigned char)text[i] & 0x3fU);
    return character < ' ' || (character >= 0x7f && character < 0xa0) ? 0 : character;
}

static bool read_key(const char *word, const struct key_command *command, struct bound_key *key,
                     struct error *error)
{
    key->character = text_same(word, SPACE) ? ' ' : only_character(word);
    TEXT_FORMAT(key->name, "%s", key->character == ' ' ? SPACE : word);
    if (key->character)
        return true;
    for (const struct key_command *owner = key_commands; owner < key_commands + key_command_count;
         owner++) {
        if (!owner->fixed || !text_same(word, owner->fixed))
            continue;
        TEXT_FORMAT(key->name, "%s", owner->fixed);
        return owner == command ||
               error_set(error,
                         "keys.%s and keys.%s both have %s, which is always for keys.%s; expected "
                         "a character",
                         command->name, owner->name, owner->fixed, owner->name);
    }
    return error_set(error, "keys.%s has '%.*s'; expected one character, or space", command->name,
                     CLIP(word, 40));
}

/* One character is a key, whatever it is. Longer text is keys with commas or spaces between. */
static bool read_keys(struct arena *arena, const char *text, const struct key_command *command,
                      struct binding *binding, struct error *error)
{
    const char *separators = only_character(text) ? "" : ", ";
    char *rest = arena_copy(arena, text);
    for (const char *word; (word = strtok_r(rest, separators, &rest));) {
        if (binding->count == MOST_KEYS_EACH)
            return error_set(error, "keys.%s has too many keys; the limit is %d", command->name,
                             MOST_KEYS_EACH);
        if (!read_key(word, command, &binding->keys[binding->count++], error))
            return false;
    }
    return true;
}

static bool read_binding(struct arena *arena, const struct node *item, struct keymap *keymap,
                         struct error *error)
{
    const struct names names = NAMES_IN(key_commands, key_command_count);
    const char *name = item->name + strlen(SECTION) + 1;
    const int command = names_find(names, name);
    if (command < 0)
        return error_unknown(error, "command", name, names) || error_place(error, item->key_place);
    struct binding *binding = ARENA_NEW(arena, struct binding, 1);
    binding->place = item->key_place;
    keymap->of[command] = binding;

    const struct node_list list = node_as_list(item);
    for (int i = 0; i < list.count; i++) {
        const char *text = "";
        if (!node_text(&list.items[i], &text, error) ||
            !read_keys(arena, text, &key_commands[command], binding, error))
            return error_place(error, list.items[i].place);
    }
    return binding->count > 0 ||
           error_at(error, item->key_place,
                    "keys.%s has no key; expected a character, in quotes if it is a sign",
                    key_commands[command].name);
}

bool keymap_read(struct arena *arena, const struct node *map, struct keymap *keymap,
                 struct error *error)
{
    const struct node *flat = node_flatten(arena, map, error);
    bool ok = flat;
    for (int i = 0; ok && i < flat->count; i++)
        ok = text_same(flat->items[i].name, SECTION)
                 ? node_is_map(&flat->items[i], error)
                 : read_binding(arena, &flat->items[i], keymap, error);
    return ok;
}

struct binding keymap_keys(const struct keymap *keymap, int command)
{
    const struct key_command *row = &key_commands[command];
    if (keymap->of[command])
        return *keymap->of[command];
    struct binding usual = {{{(uint32_t)row->usual, {row->usual}}}, .count = 1};
    if (!row->usual || row->usual == ' ')
        TEXT_FORMAT(usual.keys[0].name, "%s", row->usual ? SPACE : row->fixed);
    return usual;
}

bool binding_has(const struct binding *binding, uint32_t character)
{
    for (int i = 0; character && i < binding->count; i++)
        if (binding->keys[i].character == character)
            return true;
    return false;
}

/* Returns another command that has the key, or -1. Two may keep a usual key that they share. */
static int rival_for(const struct keymap *keymap, int command, uint32_t character)
{
    for (int other = 0; other < key_command_count; other++) {
        const struct binding theirs = keymap_keys(keymap, other);
        const bool is_shared = character == (uint32_t)key_commands[command].usual &&
                               character == (uint32_t)key_commands[other].usual;
        if (other != command && !is_shared && binding_has(&theirs, character))
            return other;
    }
    return -1;
}

bool keymap_check(const struct keymap *keymap, struct error *error)
{
    for (int command = 0; command < key_command_count; command++) {
        const struct binding *binding = keymap->of[command];
        for (int i = 0; binding && i < binding->count; i++) {
            const int rival = rival_for(keymap, command, binding->keys[i].character);
            if (rival >= 0)
                return error_at(error, binding->place,
                                "keys.%s and keys.%s both have '%s'%s; expected another key for "
                                "one of them",
                                key_commands[command].name, key_commands[rival].name,
                                binding->keys[i].name,
                                keymap->of[rival] ? "" : ", the second by default");
        }
    }
    return true;
}
