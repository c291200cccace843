#include "ui/term/key_labels.h"

#include <ctype.h>
#include <string.h>

#include "ui/term/bindings.h"

/* Words for several directions, or for one by its arrow, and the usual letters of those. */
static const struct {
    const char *word, *letters;
} DIRECTIONS[] = {{"arrows", "hjkl"}, {"hjklyubn", "hjklyubn"},
                  {"hjkl", "hjkl"},   {"h l", "hl"},
                  {"j k", "jk"},      {"←→↑↓", "hlkj"},
                  {"←↑↓→", "hkjl"},   {"↑↓←→", "kjhl"},
                  {"←→", "hl"},       {"↑↓", "kj"},
                  {"←", "h"},         {"→", "l"},
                  {"↑", "k"},         {"↓", "j"}};

/* Returns the name of the key that was bound in place of a usual one, or NULL. */
static const char *bound_for(char usual, bool as_direction)
{
    for (int i = 0; i < key_command_count; i++)
        if (key_commands[i].usual == usual && (!as_direction || key_commands[i].fixed))
            return bindings_name(i);
    return NULL;
}

/* Adds the keys for some usual ones, unless none of them was bound. */
static bool add_keys(struct key_label *label, const char *usual, bool as_directions, bool spaced)
{
    bool any = false;
    for (const char *key = usual; *key; key++) {
        const char *name = bound_for(*key, as_directions);
        any = any || name;
        spaced = spaced || (name && name[text_character_size(name)]);
    }
    for (const char *key = usual; any && *key; key++) {
        const char *name = bound_for(*key, as_directions);
        TEXT_APPEND(label->text, "%s%s", spaced && key > usual ? " " : "",
                    name ? name : (char[]){*key, '\0'});
    }
    return any;
}

static bool ends_word(char next)
{
    return !next || strchr(" ,;", next);
}

static bool begins_with(const char *text, const char *word)
{
    return strncmp(text, word, strlen(word)) == 0 && ends_word(text[strlen(word)]);
}

/* Returns the length of "1-6" or "1 to 6" at the start of the text, with its digits; or 0. */
static size_t read_range(const char *text, char digits[11])
{
    const size_t last = text[1] == '-' ? 2 : strncmp(text + 1, " to ", 4) == 0 ? 5 : 0;
    if (!last || !isdigit((unsigned char)text[0]) || !isdigit((unsigned char)text[last]))
        return 0;
    int count = 0;
    for (char digit = text[0]; digit <= text[last]; digit++)
        digits[count++] = digit;
    digits[count] = '\0';
    return last + 1;
}

/* Sets `length` to that of the first word, and adds what replaces it, if anything does. */
static bool add_word(struct key_label *label, const char *text, size_t *length)
{
    char digits[11];
    if ((*length = read_range(text, digits)) > 0)
        return add_keys(label, digits, false, *length > 3);
    for (int i = 0; i < COUNT_OF(DIRECTIONS); i++) {
        *length = strlen(DIRECTIONS[i].word);
        if (begins_with(text, DIRECTIONS[i].word))
            return add_keys(label, DIRECTIONS[i].letters, true, strchr(DIRECTIONS[i].word, ' '));
    }
    *length = text[0] == ' ' ? 1 : 1 + strcspn(text + 1, " ,;");
    if (begins_with(text, "Space"))
        return add_keys(label, " ", false, false);
    for (int i = 0; i < key_command_count; i++) {
        if (key_commands[i].fixed && begins_with(text, key_commands[i].fixed) && bindings_name(i)) {
            TEXT_APPEND(label->text, "%s", bindings_name(i));
            return true;
        }
    }
    return *length == 1 && text[0] != ' ' && add_keys(label, (char[]){text[0], '\0'}, false, false);
}

struct key_label key_label(const char *usual)
{
    struct key_label label = {""};
    for (size_t length; *usual; usual += length) {
        if (!add_word(&label, usual, &length))
            TEXT_APPEND(label.text, "%.*s", (int)length, usual);
        /* A comma after a word is punctuation, and only one that stands alone is a key. */
        if (usual[0] != ' ' && (usual[length] == ',' || usual[length] == ';'))
            TEXT_APPEND(label.text, "%c", usual[length++]);
    }
    return label;
}

struct key_label key_label_of(int usual)
{
    return key_label(usual == ' ' ? "Space" : (char[]){(char)usual, '\0'});
}

/* Every text that has been asked for. They are few, and asked for at every frame. */
static struct {
    struct arena arena;
    struct keyed_text {
        const char *usual, *in_force;
        const struct keyed_text *next;
    } const *first;
} made;

static const char *replace_labels(const char *text)
{
    const char *done = "";
    for (const char *open, *close; (open = strchr(text, '{')) && (close = strchr(open, '}'));
         text = close + 1) {
        const char *label = arena_format(&made.arena, "%.*s", (int)(close - open - 1), open + 1);
        done = arena_format(&made.arena, "%s%.*s%s", done, (int)(open - text), text,
                            key_label(label).text);
    }
    return arena_format(&made.arena, "%s%s", done, text);
}

const char *keyed(const char *text)
{
    for (const struct keyed_text *known = made.first; known; known = known->next)
        if (strcmp(known->usual, text) == 0)
            return known->in_force;
    struct keyed_text *added = ARENA_NEW(&made.arena, struct keyed_text, 1);
    *added = (struct keyed_text){arena_copy(&made.arena, text), replace_labels(text), made.first};
    made.first = added;
    return added->in_force;
}

void key_labels_forget(void)
{
    arena_free(&made.arena);
    made.first = NULL;
}
