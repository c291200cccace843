/* Merges the documents of a brain's lineage, and compiles the result. */

#include <assert.h>
#include <string.h>

#include "army/plays/play_world.h"
#include "army/unit/unit_mind.h"
#include "content/brain/brain_parts.h"
#include "content/catalogue.h"
#include "duellist/duellist.h"

enum { MOST_WEIGHT = 100, USUAL_RANK = 100, MOST_RANK = 1000 };
static const double USUAL_KEEP = 0.7;

static const char *const keys[] = {
    "name",
    "about",
    "teaches",
    "look",
    "extends",
    "rank",
    "without",
    "behaviours",
    "tasks",
    "weights",
    "judge",
    "check",
    "wariness",
    "notes",
    "values",
    "drills",
    "examples",
    "battle",
    "fighter",
    /* From here on they are settings. */
    "chain",
    "lookahead",
    "tells",
    "plans",
    "task_tree",
    "formations",
    "clumps",
    "plays",
};
enum { FIRST_SETTING_KEY = 19 };

static const struct other_language UNIT_STEPS = {
    &unit_language, "a unit's step, in a brain for duels; expected 'battle: skirmish' or "
                    "'extends: commander' in this file"};

/* The parts of a brain, with some of its lineage merged so far. */
struct draft {
    const struct node *tasks;
    struct node behaviours[MOST_BEHAVIOURS];
    int behaviour_count;
    const struct node *rest; /* the other keys that may hold numbers, or NULL */
};

/* Whether the key is a dotted path to a number, such as `behaviours.mend.weight`. */
static bool is_number_key(const char *key)
{
    return strchr(key, '.') && !settings_cover(key);
}

static bool is_other_key(const char *key)
{
    return !strchr(key, '.') && !settings_cover(key) && !text_same(key, "behaviours") &&
           !text_same(key, "tasks") && !text_same(key, "look");
}

static bool read_own_settings(struct arena *arena, const struct node *document,
                              struct brain_file *file, struct error *error)
{
    struct node *items = ARENA_NEW(arena, struct node, document->count);
    struct node settings = {.kind = NODE_MAP, .place = document->place, .items = items};
    for (int i = 0; i < document->count; i++) {
        const struct node *item = &document->items[i];
        const int key = names_find(NAMES(keys), item->name);
        if (is_number_key(item->name))
            continue;
        if (key >= FIRST_SETTING_KEY || strchr(item->name, '.'))
            items[settings.count++] = *item;
        else if (key < 0)
            return error_unknown(error, "key", item->name, NAMES(keys)) ||
                   error_place(error, item->key_place);
    }
    return settings_read(arena, &settings, SCOPE_PLAYER, &file->own, error);
}

static bool read_weights(const struct node *map, struct duel_profile *duel_profile,
                         struct error *error)
{
    bool ok = node_has_only(map, NAMES(feature_names), error);
    for (int i = 0; ok && i < FEATURE_COUNT; i++)
        ok = node_real(node_get(map, feature_names[i]), -MOST_WEIGHT, MOST_WEIGHT,
                       &duel_profile->weights[i], error);
    return ok;
}

static const struct language *const languages[] = {[BATTLE_SKIRMISH] = &unit_language,
                                                   [BATTLE_DUEL] = &duel_language,
                                                   [BATTLE_ENCOUNTER] = &play_language};

static bool read_battle(const struct node *node, struct brain_file *file, struct error *error)
{
    static const char *const battles[] = {
        [BATTLE_SKIRMISH] = "skirmish", [BATTLE_DUEL] = "duel", [BATTLE_ENCOUNTER] = "encounter"};
    int battle = (int)brain_file_kind(file);
    const bool ok = node_choice(node, "battle", NAMES(battles), &battle, error);
    file->brain.language = languages[battle];
    return ok;
}

static bool read_look(const struct node *node, struct brain_file *file, struct error *error)
{
    file->look = node ? node : file->look;
    return !node || node->kind == NODE_TEXT ||
           node_expected(node, "the name or the path of a sprite, or a whole number", error);
}

static bool is_named(const struct node *behaviour, const struct node *name)
{
    const struct node *own = node_get(behaviour, "name");
    return name && name->kind == NODE_TEXT && own && own->kind == NODE_TEXT &&
           text_same(own->text, name->text);
}

/* Finds the named behaviour at any depth, and overlays `change` on it or, with NULL, removes it.
 * Returns false if there is none. Branches on the way are copied, since documents are shared. */
static bool edit_behaviour(struct arena *arena, struct node *behaviours, int *count,
                           const struct node *name, const struct node *change)
{
    for (int i = 0; i < *count; i++) {
        struct node *behaviour = &behaviours[i];
        if (is_named(behaviour, name)) {
            if (change)
                *behaviour = *node_overlay(arena, behaviour, change);
            else
                memmove(behaviour, behaviour + 1, (size_t)(--*count - i) * sizeof *behaviour);
            return true;
        }
        const struct node_list children = node_as_list(node_get(behaviour, "behaviours"));
        if (children.count == 0 || children.count > MOST_BEHAVIOURS)
            continue;
        struct node copies[MOST_BEHAVIOURS];
        int left = children.count;
        memcpy(copies, children.items, (size_t)left * sizeof *copies);
        if (edit_behaviour(arena, copies, &left, name, change)) {
            struct node *list = ARENA_NEW(arena, struct node, 1 + left);
            *list = (struct node){NODE_LIST,
                                  .place = behaviour->place,
                                  .items = memcpy(list + 1, copies, (size_t)left * sizeof *copies),
                                  .count = left,
                                  .name = "behaviours",
                                  .key_place = behaviour->place};
            *behaviour = *node_overlay(
                arena, behaviour,
                &(struct node){NODE_MAP, .place = behaviour->place, .items = list, .count = 1});
            return true;
        }
    }
    return false;
}

/* Returns the name of a branch, at any depth, that has no children left; or NULL. */
static const struct node *find_emptied(struct node_list list)
{
    const struct node *name = NULL;
    for (int i = 0; !name && i < list.count; i++) {
        const struct node *item = &list.items[i], *children = node_get(item, "behaviours");
        const struct node_list left = node_as_list(children);
        name = children && left.count == 0 && !node_get(item, "want") ? node_get(item, "name")
                                                                      : find_emptied(left);
    }
    return name;
}

static void drop_emptied(struct arena *arena, struct draft *draft)
{
    const struct node *name;
    do
        name = find_emptied((struct node_list){draft->behaviours, draft->behaviour_count});
    while (name && edit_behaviour(arena, draft->behaviours, &draft->behaviour_count, name, NULL));
}

/* A behaviour named like an inherited one, at any depth, changes only the keys that it gives. */
static bool merge_behaviours(struct arena *arena, const struct node *document, struct draft *draft,
                             struct error *error)
{
    const struct node_list dropped = node_as_list(node_get(document, "without"));
    const struct node_list own = node_as_list(node_get(document, "behaviours"));
    if (own.count > MOST_BEHAVIOURS)
        return error_at(error, own.items[0].place, "too many behaviours; the limit is %d",
                        MOST_BEHAVIOURS);
    for (int i = 0; i < dropped.count; i++)
        if (!edit_behaviour(arena, draft->behaviours, &draft->behaviour_count, &dropped.items[i],
                            NULL))
            return node_expected(&dropped.items[i], "the name of an inherited behaviour", error);

    int inherited = draft->behaviour_count;
    for (int i = 0; i < own.count; i++) {
        if (edit_behaviour(arena, draft->behaviours, &inherited, node_get(&own.items[i], "name"),
                           &own.items[i]))
            continue;
        if (draft->behaviour_count == MOST_BEHAVIOURS)
            return error_at(error, own.items[i].place, "too many behaviours; the limit is %d",
                            MOST_BEHAVIOURS);
        draft->behaviours[draft->behaviour_count++] = own.items[i];
    }
    /* Last, since the same file may fill a branch again. */
    if (dropped.count > 0)
        drop_emptied(arena, draft);
    return true;
}

static bool merge_document(struct arena *arena, const struct node *document, struct draft *draft,
                           struct brain_file *file, struct error *error)
{
    const struct node *tasks = node_get(document, "tasks");
    if (!node_is_map(document, error) || !read_own_settings(arena, document, file, error) ||
        !node_text(node_get(document, "about"), &file->brain.about, error) ||
        !read_look(node_get(document, "look"), file, error) ||
        !read_battle(node_get(document, "battle"), file, error) ||
        !read_weights(node_get(document, "weights"), &file->duel_profile, error) ||
        !brain_read_adaptation(document, &file->duel_profile, error) ||
        !brain_read_unit_profile(document, &file->unit_profile, error) ||
        !merge_behaviours(arena, document, draft, error) || !node_is_map(tasks, error))
        return false;
    draft->tasks = node_overlay(arena, draft->tasks, tasks);
    draft->rest =
        numbers_overlay(arena, draft->rest, node_select(arena, document, is_other_key, true));
    return true;
}

static const struct node *merged_document(struct arena *arena, const struct draft *draft)
{
    assert(draft->rest);
    struct node *parts = ARENA_NEW(arena, struct node, 3 + draft->behaviour_count);
    memcpy(parts + 3, draft->behaviours, (size_t)draft->behaviour_count * sizeof *parts);
    parts[0] = (struct node){NODE_MAP, 2, parts + 1, .place = draft->rest->place};
    parts[1] = (struct node){NODE_LIST, draft->behaviour_count, parts + 3, .name = "behaviours"};
    parts[2] = draft->tasks ? *draft->tasks : (struct node){.name = "tasks"};
    return node_overlay(arena, draft->rest, parts);
}

/* Applies a document's dotted number keys, after the rest of that document has been merged. */
static bool merge_numbers(struct arena *arena, const struct node *document, struct draft *draft,
                          struct brain_file *file, struct error *error)
{
    const struct node *changes = node_select(arena, document, is_number_key, true);
    struct numbers numbers;
    if (changes->count == 0)
        return true;
    if (!brain_find_numbers(arena, merged_document(arena, draft), brain_file_duels(file), &numbers,
                            error))
        return false;
    for (int i = 0; i < changes->count; i++)
        if (!numbers_change(arena, &numbers, &changes->items[i], "", settings_names(), error))
            return false;

    /* Only the parts that were touched are read again, since reading one may switch it on. */
    const struct node *whole = numbers.document;
    struct node *items = ARENA_NEW(arena, struct node, whole->count);
    struct node touched = {NODE_MAP, .items = items, .place = document->place};
    for (int i = 0; i < whole->count; i++)
        if (numbers_any_key_under(changes, whole->items[i].name))
            items[touched.count++] = whole->items[i];
    if (node_get(&touched, "behaviours"))
        draft->behaviour_count = 0;
    return merge_document(arena, &touched, draft, file, error);
}

static bool extends_namesake(struct arena *arena, const struct brain_file *file)
{
    const struct node *extends = node_get(file->lineage.documents[0], "extends");
    return file->lineage.count > 1 && extends && extends->kind == NODE_TEXT &&
           (text_same(extends->text, file->id) ||
            text_same(extends->text, arena_format(arena, "%s:%s", file->id, SHIPPED_WORD)));
}

static bool read_menu_keys(const struct node *document, struct brain_file *file,
                           struct error *error)
{
    return node_text(node_get(document, "name"), &file->brain.name, error) &&
           node_text(node_get(document, "teaches"), &file->teaches, error) &&
           node_int(node_get(document, "rank"), 0, MOST_RANK, &file->rank, error);
}

static bool compile(struct arena *arena, struct brain_file *file, struct error *error)
{
    const struct node *own = file->lineage.documents[0];
    struct draft draft = {0};
    for (int i = file->lineage.count - 1; i >= 0; i--)
        if (!merge_document(arena, file->lineage.documents[i], &draft, file, error) ||
            !merge_numbers(arena, file->lineage.documents[i], &draft, file, error))
            return false;
    file->whole = merged_document(arena, &draft);
    /* Blame the base file, unless it had both keys and a later file removed all its behaviours. */
    const struct node *base = file->lineage.documents[file->lineage.count - 1];
    if (draft.behaviour_count == 0 || !draft.tasks)
        return error_at(error,
                        node_get(base, "behaviours") && draft.tasks ? own->place : base->place,
                        "this brain %s; expected 'behaviours' and 'tasks', or 'extends'",
                        base->kind == NODE_EMPTY ? "is empty, and cannot act" : "cannot act");

    if (extends_namesake(arena, file) && !read_menu_keys(file->lineage.documents[1], file, error))
        return false;
    return read_menu_keys(own, file, error) &&
           brain_read_judges(arena, file->lineage.judges, &file->duel_profile, error) &&
           brain_read_tasks(arena, draft.tasks, &file->brain,
                            brain_file_duels(file) ? UNIT_STEPS : (struct other_language){0},
                            error) &&
           brain_read_behaviours(arena, (struct node_list){draft.behaviours, draft.behaviour_count},
                                 &file->brain, error);
}

static bool is_about_a_tell(const void *context, const struct condition *term)
{
    (void)context;
    return term->fact % FIGHTER_FACTS == FACT_TELL ||
           (term->operand_is_fact && term->operand % FIGHTER_FACTS == FACT_TELL);
}

const struct brain_file *brain_file_compile(struct arena *arena, const char *id,
                                            const struct lineage *lineage, struct error *error)
{
    struct brain_file *file = ARENA_NEW(arena, struct brain_file, 1);
    *file = (struct brain_file){
        id, *lineage, {.name = id, .about = "", .language = &duel_language}, .rank = USUAL_RANK};
    memcpy(file->duel_profile.weights, default_weights, sizeof file->duel_profile.weights);
    brain_default_adaptation(&file->duel_profile);
    file->unit_profile = (struct unit_profile){default_valuation, .keep = USUAL_KEEP};
    if (!compile(arena, file, error))
        return NULL;
    file->reads_tells =
        brain_file_duels(file) && brain_find_term(&file->brain, is_about_a_tell, NULL);
    return file;
}

bool brain_file_duels(const struct brain_file *file)
{
    return file->brain.language == &duel_language;
}

enum battle_kind brain_file_kind(const struct brain_file *file)
{
    if (file->brain.language == &play_language)
        return BATTLE_ENCOUNTER;
    return brain_file_duels(file) ? BATTLE_DUEL : BATTLE_SKIRMISH;
}
