#include "content/brain/htn_file.h"

enum { USUAL_WEIGHT = 50, MOST_RAISES = 32 };

struct behaviour_reader {
    struct arena *arena;
    struct brain *brain;
    struct behaviour *all;
    struct error *error;
};

static bool read_siblings(const struct behaviour_reader *reader, struct node_list list,
                          const struct behaviour *parent);

static bool read_raises(const struct behaviour_reader *reader, const struct node *node,
                        struct behaviour *behaviour)
{
    static const char *const keys[] = {"by", "when"};
    struct error *error = reader->error;
    const struct node_list list = node_as_list(node);
    if (list.count > MOST_RAISES)
        return error_at(error, node->place, "too many raises; the limit is %d", MOST_RAISES);
    struct raise *raises = ARENA_NEW(reader->arena, struct raise, list.count);
    behaviour->raises = raises;
    behaviour->raise_count = list.count;
    for (int i = 0; i < list.count; i++) {
        const struct node *item = &list.items[i];
        if (!node_has_only(item, NAMES(keys), error) || !node_need(item, "by", error) ||
            !node_int(node_get(item, "by"), -HIGHEST_BID, HIGHEST_BID, &raises[i].by, error) ||
            !conditions_read(reader->arena, node_get(item, "when"),
                             reader->brain->language->vocabulary, &raises[i].when, error))
            return false;
    }
    return true;
}

/* For a behaviour with both `want` and `behaviours`, returns the inherited key, or NULL. */
static const char *inherited_key(const struct node *node)
{
    const char *file = node_get(node, "name")->place.file;
    if (node_get(node, "want")->place.file != file)
        return "want";
    return node_get(node, "behaviours")->place.file != file ? "behaviours" : NULL;
}

/* A weight and `interrupts` pass down from a branch to children that give none. */
static bool read_behaviour(const struct behaviour_reader *reader, const struct node *node,
                           const struct behaviour *parent)
{
    static const char *const keys[] = {"name", "when",       "weight",    "raise",
                                       "want", "interrupts", "behaviours"};
    struct brain *brain = reader->brain;
    struct error *error = reader->error;
    if (brain->behaviour_count == MOST_BEHAVIOURS)
        return error_at(error, node->place, "too many behaviours; the limit is %d",
                        MOST_BEHAVIOURS);

    struct behaviour *behaviour = &reader->all[brain->behaviour_count];
    *behaviour = (struct behaviour){.weight = parent->weight,
                                    .task = -1,
                                    .interrupts = parent->interrupts,
                                    .depth = parent->depth + 1};
    if (!node_has_only(node, NAMES(keys), error) || !node_need(node, "name", error) ||
        !node_text(node_get(node, "name"), &behaviour->name, error) ||
        !conditions_read(reader->arena, node_get(node, "when"), brain->language->vocabulary,
                         &behaviour->when, error) ||
        !node_int(node_get(node, "weight"), LOWEST_BID, HIGHEST_BID, &behaviour->weight, error) ||
        !read_raises(reader, node_get(node, "raise"), behaviour) ||
        !node_bool(node_get(node, "interrupts"), &behaviour->interrupts, error) ||
        !node_choice(node_get(node, "want"), "task",
                     NAMES_IN(brain->domain.tasks, brain->domain.task_count), &behaviour->task,
                     error))
        return false;
    if (names_find(NAMES_IN(reader->all, brain->behaviour_count), behaviour->name) >= 0)
        return error_at(error, node->place, "repeated behaviour '%.*s'; expected each name once",
                        CLIP(behaviour->name, 80));
    brain->behaviour_count++;

    const struct node_list children = node_as_list(node_get(node, "behaviours"));
    const char *inherited = behaviour->task >= 0 && children.count > 0 ? inherited_key(node) : NULL;
    if (inherited)
        return error_at(error, node_get(node, "name")->place,
                        "the behaviour '%.*s' inherits '%s', and cannot be both a leaf and a "
                        "branch; to replace it, name it in 'without' too",
                        CLIP(behaviour->name, 80), inherited);
    if ((behaviour->task >= 0) == (children.count > 0))
        return error_at(error, node->place,
                        "the behaviour '%.*s' is neither a leaf nor a branch; expected either "
                        "'want' or 'behaviours', or the exact name of an inherited one",
                        CLIP(behaviour->name, 80));
    if (!read_siblings(reader, children, behaviour))
        return false;
    behaviour->end = brain->behaviour_count;
    return true;
}

static bool read_siblings(const struct behaviour_reader *reader, struct node_list list,
                          const struct behaviour *parent)
{
    for (int i = 0; i < list.count; i++)
        if (!read_behaviour(reader, &list.items[i], parent))
            return false;
    return true;
}

bool brain_read_behaviours(struct arena *arena, struct node_list list, struct brain *brain,
                           struct error *error)
{
    const struct behaviour root = {.weight = USUAL_WEIGHT, .depth = -1};
    const struct behaviour_reader reader = {
        arena, brain, ARENA_NEW(arena, struct behaviour, MOST_BEHAVIOURS), error};
    brain->behaviours = reader.all;
    return read_siblings(&reader, list, &root);
}
