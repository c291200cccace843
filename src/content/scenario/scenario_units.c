/* What a scenario says of one unit: its name, numbers of its own, and the state it starts in. */
#include <string.h>

#include "content/scenario/scenario_parts.h"

enum { MOST_INDIVIDUALS = 256, LONGEST_NAME = 20, LONGEST_TITLE = 40, MOST_WOUNDS = 9999 };

static bool read_words(const struct node *node, int longest, const char **words,
                       struct error *error)
{
    if (!node_text(node, words, error))
        return false;
    int characters = 0;
    for (const char *at = node ? *words : ""; *at; at += text_character_size(at))
        characters++;
    char expected[60];
    TEXT_FORMAT(expected, "one line of 1 to %d characters", longest);
    return !node || (characters > 0 && characters <= longest && !strchr(*words, '\n')) ||
           node_expected(node, expected, error);
}

/* Returns a copy of `class` for one unit. The first call moves the classes to a larger array. */
static struct unit_class *add_individual(struct scenario_reader *reader, int class)
{
    struct setup *setup = &reader->scenario->setup;
    if (!reader->classes) {
        reader->classes =
            ARENA_NEW(reader->arena, struct unit_class, setup->class_count + MOST_INDIVIDUALS);
        memcpy(reader->classes, setup->classes,
               (size_t)setup->class_count * sizeof *setup->classes);
        setup->classes = reader->classes;
    }
    struct unit_class *own = &reader->classes[setup->class_count + setup->individual_count++];
    *own = setup->classes[class];
    own->stock = &setup->classes[class];
    return own;
}

bool scenario_read_individual(struct scenario_reader *reader, const struct node *node,
                              struct placement *unit)
{
    const struct setup *setup = &reader->scenario->setup;
    const struct node *name = node_get(node, "name"), *title = node_get(node, "title"),
                      *numbers = node_get(node, "own");
    struct error *error = reader->error;
    if (!node_int(node_get(node, "charge"), 0, MOST_CHARGE, &unit->charge, error) ||
        !node_int(node_get(node, "wounds"), 0, MOST_WOUNDS, &unit->wounds, error))
        return false;
    if (!name && !title && !numbers)
        return true;
    if (setup->individual_count == MOST_INDIVIDUALS)
        return error_at(error, node->place,
                        "too many units have a name, a title or numbers of their own; the limit "
                        "is %d",
                        MOST_INDIVIDUALS);
    struct unit_class *own = add_individual(reader, unit->class);
    unit->own_class = (int)(own - setup->classes);
    /* The log could not tell a unit from its reflection if they shared a name. */
    return read_words(reader->mirrored ? NULL : name, LONGEST_NAME, &own->given_name, error) &&
           read_words(title, LONGEST_TITLE, &own->title, error) &&
           armoury_read_numbers(numbers, own, error);
}
