/* A brain's numbers by key, wherever in its lineage they stand. */
#include <math.h>
#include <string.h>

#include "content/brain_file.h"
#include "content/brain_parts.h"

bool brain_gives_weights(const struct node *document)
{
    const struct node *section = node_get(document, "weights");
    return section ? section->count > 0 : numbers_reach(document, "weights");
}

bool brain_find_numbers(struct arena *arena, const struct node *whole, bool duels,
                        struct numbers *numbers, struct error *error)
{
    return numbers_find(arena,
                        duels ? numbers_overlay(arena, brain_usual_numbers(arena), whole) : whole,
                        numbers, error);
}

bool brain_file_numbers(struct arena *arena, const struct brain_file *file, struct numbers *numbers,
                        struct error *error)
{
    return brain_find_numbers(arena, file->whole, brain_file_duels(file), numbers, error);
}

double brain_file_number(struct arena *arena, const struct brain_file *file, const char *key)
{
    struct numbers numbers;
    const struct number *number = brain_file_numbers(arena, file, &numbers, &(struct error){0})
                                      ? numbers_get(arena, &numbers, key)
                                      : NULL;
    double value;
    return number && text_to_real(number->value, &value) ? value : NAN;
}

/* The changes join the brain's own document, so recordings and fingerprints have them too. */
const struct brain_file *brain_file_change(struct arena *arena, const struct brain_file *file,
                                           const struct node *changes, struct error *error)
{
    /* A key with no dot would be taken for one of the file's own, such as `extends`. */
    for (int i = 0; i < changes->count; i++) {
        struct numbers numbers;
        if (!strchr(changes->items[i].name, '.') &&
            !(brain_file_numbers(arena, file, &numbers, error) &&
              numbers_change(arena, &numbers, &changes->items[i], "", settings_names(), error)))
            return NULL;
    }
    struct lineage lineage = file->lineage;
    struct node *own = ARENA_NEW(arena, struct node, 1);
    *own = *node_overlay(arena, lineage.documents[0], changes);
    own->place = lineage.documents[0]->place;
    lineage.documents[0] = own;
    if (brain_gives_weights(changes))
        lineage.judges = (struct node_list){0};
    return brain_file_compile(arena, file->id, &lineage, error);
}
