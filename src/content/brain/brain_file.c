#include "content/brain/brain_file.h"

#include <math.h>
#include <string.h>

#include "content/brain/brain_parts.h"
#include "content/catalogue.h"
#include "content/yaml/document.h"

static bool add_parent(struct arena *arena, const struct node *extends, struct lineage *lineage,
                       struct error *error)
{
    const char *name;
    if (!node_text(extends, &name, error))
        return false;
    if (lineage->count == MOST_ANCESTORS)
        return error_at(
            error, extends->place,
            "this brain extends itself, or too long a line of others; expected at most %d files",
            MOST_ANCESTORS);
    const char *path = catalogue_find(arena, BRAINS, name, extends->place.file, error);
    const struct node *parent = document_read_regular(arena, path, error);
    lineage->documents[lineage->count++] = parent;
    return parent || error_place(error, extends->place);
}

/* The nearest file that has a `fighter` decides. */
static bool find_fighter(struct arena *arena, struct lineage *lineage, struct error *error)
{
    const struct node *key = NULL;
    for (int i = 0; !key && i < lineage->count; i++)
        key = node_get(lineage->documents[i], "fighter");
    const char *name = NO_FIGHTER;
    if (!node_text(key, &name, error))
        return false;
    if (!key || text_same(name, NO_FIGHTER))
        return true;
    lineage->fighter = fighter_file_load(arena, name, key->place.file, error);
    return lineage->fighter || error_place(error, key->place);
}

static bool is_a_fighter(const struct node *root)
{
    return (node_get(root, "combos") || node_get(root, "traits") || node_get(root, "playable") ||
            (node_get(root, "rules") && node_get(root, "name"))) &&
           !node_get(root, "behaviours") && !node_get(root, "tasks") && !node_get(root, "extends");
}

const struct brain_file *brain_file_from_node(struct arena *arena, const struct node *root,
                                              struct error *error)
{
    if (is_a_fighter(root)) {
        error_format(error, "this is a fighter, which is given with --fighter or a brain's "
                            "'fighter' key; expected a brain");
        error_prefix(error, root->place);
        return NULL;
    }
    struct lineage lineage = {{root}, .count = 1};
    for (const struct node *extends;
         (extends = node_get(lineage.documents[lineage.count - 1], "extends"));)
        if (!add_parent(arena, extends, &lineage, error))
            return NULL;
    if (!brain_find_judges(arena, NULL, &lineage, error) || !find_fighter(arena, &lineage, error))
        return NULL;
    return brain_file_compile(arena, catalogue_name_of(arena, root->place.file), &lineage, error);
}

const struct brain_file *brain_file_with_judge(struct arena *arena, const struct brain_file *file,
                                               const struct node *key, struct error *error)
{
    struct lineage lineage = file->lineage;
    return brain_find_judges(arena, key, &lineage, error)
               ? brain_file_compile(arena, file->id, &lineage, error)
               : NULL;
}

static bool load_brain(struct arena *arena, const struct node *root, void *into,
                       struct error *error)
{
    const struct brain_file **file = into;
    return (*file = brain_file_from_node(arena, root, error));
}

const struct brain_file *brain_file_load(struct arena *arena, const char *name, struct error *error)
{
    const struct brain_file *file = NULL;
    if (!catalogue_load(arena, BRAINS, name, load_brain, &file, error))
        return NULL;
    if (!catalogue_asks_for_shipped(name))
        return file;
    return brain_file_with_judge(arena, file, brain_judge_key(arena, &file->lineage, true), error);
}

struct settings brain_file_stock(const struct brain_file *file)
{
    struct settings settings = settings_default();
    for (int i = 0; i < file->own.count; i++)
        settings_assign(&settings, &file->own.items[i]);
    return settings;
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
