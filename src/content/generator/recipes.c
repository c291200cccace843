#include "content/generator/recipes.h"

#include <string.h>

enum { SHORTEST_SIDE = 15, LONGEST_SIDE = 99, LONGEST_PIECE = 11, MOST_OF_ANY = 200 };

struct reader {
    struct arena *arena;
    struct recipes *recipes;
    struct error *error;
    const char *signs; /* of all the terrain */
};

/* Returns the list or map under `key`, which must have from 1 to `most` items; or NULL. */
static const struct node *need_some(const struct reader *reader, const struct node *map,
                                    const char *key, enum node_kind kind, int most)
{
    const struct node *node = node_need(map, key, reader->error);
    if (!node || (node->kind == kind && node->count > 0 && node->count <= most))
        return node;
    node_format_expected(
        node,
        arena_format(reader->arena, "a %s of 1 to %d", kind == NODE_MAP ? "mapping" : "list", most),
        reader->error);
    return NULL;
}

static bool need_text(const struct reader *reader, const struct node *map, const char *key,
                      const char **text)
{
    *text = "";
    return node_need(map, key, reader->error) && node_text(node_get(map, key), text, reader->error);
}

/* Reads one number, or [low, high]. If the node is absent, both ends are `least`. */
static bool read_span(const struct reader *reader, const struct node *node, int least, int most,
                      struct span *span)
{
    const struct node_list ends = node_as_list(node);
    *span = (struct span){least, least};
    if (ends.count > 2)
        return node_expected(node, "a number, or [low, high]", reader->error);
    return ends.count == 0 ||
           (node_int(&ends.items[0], least, most, &span->low, reader->error) &&
            node_int(&ends.items[ends.count - 1], span->low, most, &span->high, reader->error));
}

static bool read_words(const struct reader *reader, const struct node *map, const char *key,
                       struct names *names)
{
    const struct node *list = need_some(reader, map, key, NODE_LIST, MOST_OF_ANY);
    if (!list)
        return false;
    const char **words = ARENA_NEW(reader->arena, const char *, list->count);
    *names = (struct names){words, list->count, sizeof *words};
    for (int i = 0; i < list->count; i++) {
        words[i] = "";
        if (!node_text(&list->items[i], &words[i], reader->error))
            return false;
    }
    return true;
}

static bool read_signs(const struct reader *reader, const struct node *node, const char **signs)
{
    return node_text(node, signs, reader->error) &&
           (!*signs || (**signs && !(*signs)[strspn(*signs, reader->signs)]) ||
            node_expected(node, "some signs of terrain", reader->error));
}

static bool read_piece(const struct reader *reader, const struct node *node, struct piece *piece)
{
    *piece = (struct piece){.name = node->name, .rows = ""};
    if (!node_text(node, &piece->rows, reader->error))
        return false;
    const size_t width = strspn(piece->rows, reader->signs);
    const char *row = piece->rows;
    for (; *row && strcspn(row, "\n") == width && strspn(row, reader->signs) == width;
         row += width + (row[width] == '\n'))
        piece->height++;
    piece->width = (int)width;
    return (!*row && width > 0 && max_int(piece->width, piece->height) <= LONGEST_PIECE) ||
           node_expected(node, "a small map, with rows of one length", reader->error);
}

static bool choose_pieces(const struct reader *reader, const struct node *map,
                          struct pieces *pieces)
{
    const struct pieces *known = &reader->recipes->pieces;
    const struct node *list = need_some(reader, map, "pieces", NODE_LIST, MOST_OF_ANY);
    if (!list)
        return false;
    *pieces = (struct pieces){ARENA_NEW(reader->arena, struct piece, list->count), list->count};
    for (int i = 0; i < list->count; i++) {
        int found = 0;
        if (!node_choice(&list->items[i], "piece", NAMES_IN(known->all, known->count), &found,
                         reader->error))
            return false;
        pieces->all[i] = known->all[found];
    }
    return true;
}

static bool read_posts(const struct reader *reader, const struct node *node, int most,
                       struct span *count, struct pieces *pieces)
{
    static const char *const keys[] = {"count", "pieces"};
    return node && node_has_only(node, NAMES(keys), reader->error) &&
           read_span(reader, node_get(node, "count"), 1, most, count) &&
           choose_pieces(reader, node, pieces);
}

static bool read_scatter(const struct reader *reader, const struct node *node,
                         struct scatter *scatter)
{
    static const char *const keys[] = {"count", "pieces", "patches", "size"};
    return node_has_only(node, NAMES(keys), reader->error) &&
           read_span(reader, node_get(node, "count"), 0, MOST_OF_ANY, &scatter->count) &&
           read_span(reader, node_get(node, "size"), 1, MOST_OF_ANY, &scatter->size) &&
           read_signs(reader, node_get(node, "patches"), &scatter->signs) &&
           (scatter->signs || choose_pieces(reader, node, &scatter->pieces));
}

static bool read_barrier(const struct reader *reader, const struct node *node,
                         struct barrier *barrier)
{
    static const char *const keys[] = {"of", "bank", "thickness", "winds"};
    return node_has_only(node, NAMES(keys), reader->error) &&
           read_signs(reader, node_get(node, "of"), &barrier->signs) &&
           read_signs(reader, node_get(node, "bank"), &barrier->bank) &&
           read_span(reader, node_get(node, "thickness"), 1, LONGEST_PIECE, &barrier->thickness) &&
           node_bool(node_get(node, "winds"), &barrier->winds, reader->error);
}

static bool read_land(const struct reader *reader, const struct node *node, struct land *land)
{
    static const char *const keys[] = {"about",   "nouns",  "width", "height", "sight",
                                       "barrier", "middle", "own",   "scatter"};
    struct error *error = reader->error;
    land->name = node->name;
    if (!node_has_only(node, NAMES(keys), error) ||
        !need_text(reader, node, "about", &land->about) ||
        !read_words(reader, node, "nouns", &land->nouns) ||
        !read_span(reader, node_get(node, "width"), 2 * SHORTEST_SIDE, LONGEST_SIDE,
                   &land->width) ||
        !read_span(reader, node_get(node, "height"), SHORTEST_SIDE, LONGEST_SIDE, &land->height) ||
        !read_span(reader, node_get(node, "sight"), 2, LONGEST_SIDE, &land->sight) ||
        !read_barrier(reader, node_get(node, "barrier"), &land->barrier) ||
        !read_posts(reader, node_need(node, "middle", error), MOST_MIDDLE_POSTS,
                    &land->middle_count, &land->middle) ||
        !read_posts(reader, node_need(node, "own", error), MOST_OWN_POSTS, &land->own_count,
                    &land->own))
        return false;
    const struct node_list list = node_as_list(node_get(node, "scatter"));
    land->scatters = ARENA_NEW(reader->arena, struct scatter, list.count);
    for (; land->scatter_count < list.count; land->scatter_count++)
        if (!read_scatter(reader, &list.items[land->scatter_count],
                          &land->scatters[land->scatter_count]))
            return false;
    return true;
}

static bool read_squad(const struct reader *reader, const struct node *node,
                       struct squad_recipe *squad)
{
    static const char *const keys[] = {"formation", "units", "arrives"};
    squad->name = node->name;
    if (!node_has_only(node, NAMES(keys), reader->error) ||
        !node_text(node_get(node, "formation"), &squad->formation, reader->error) ||
        !read_span(reader, node_get(node, "arrives"), 1, MOST_OF_ANY, &squad->arrives))
        return false;
    const struct node *units = need_some(reader, node, "units", NODE_MAP, MOST_SQUAD_CLASSES);
    for (int i = 0; units && i < units->count; i++) {
        squad->classes[squad->class_count++] = units->items[i].name;
        if (!read_span(reader, &units->items[i], 0, MOST_OF_ANY, &squad->counts[i]))
            return false;
    }
    return units;
}

static bool read_army(const struct reader *reader, const struct node *node,
                      struct army_recipe *army)
{
    static const char *const keys[] = {"about", "squads"};
    army->name = node->name;
    if (!node_has_only(node, NAMES(keys), reader->error) ||
        !need_text(reader, node, "about", &army->about))
        return false;
    const struct node *squads = need_some(reader, node, "squads", NODE_MAP, MOST_ARMY_SQUADS);
    for (int i = 0; squads && i < squads->count; i++)
        if (!read_squad(reader, &squads->items[i], &army->squads[army->squad_count++]))
            return false;
    return squads;
}

static bool read_start(const struct reader *reader, const struct node *node, struct start *start)
{
    enum { FARTHEST_FORWARD = 25 };
    if (node->kind != NODE_LIST || node->count != MOST_ARMY_SQUADS)
        return node_expected(node, "a place for each squad of the largest army", reader->error);
    for (int i = 0; i < node->count; i++) {
        const struct node *at = &node->items[i];
        if (at->kind != NODE_LIST || at->count != 2)
            return node_expected(at, "[x, y], in percent", reader->error);
        if (!node_int(&at->items[0], 0, FARTHEST_FORWARD, &start->at[i].x, reader->error) ||
            !node_int(&at->items[1], 0, 100, &start->at[i].y, reader->error))
            return false;
    }
    return true;
}

static bool read_plan(const struct reader *reader, const struct node *node,
                      struct plan_recipe *plan)
{
    static const char *const keys[] = {"breaks_at", "rounds", "tasks"};
    return node && node_has_only(node, NAMES(keys), reader->error) &&
           node_int(node_get(node, "breaks_at"), 0, 99, &plan->breaks_at, reader->error) &&
           node_int(node_get(node, "rounds"), 1, MOST_OF_ANY, &plan->rounds, reader->error) &&
           need_text(reader, node, "tasks", &plan->tasks);
}

static bool read_goal(const struct reader *reader, const struct node *node, struct goal *goal)
{
    static const char *const keys[] = {"about", "map",    "start", "scenario",
                                       "ours",  "theirs", "tasks", "enemies"};
    struct error *error = reader->error;
    *goal = (struct goal){node->name, .with = {node_get(node, "ours"), node_get(node, "theirs")}};
    const struct node *start;
    if (!node_has_only(node, NAMES(keys), error) ||
        !need_text(reader, node, "about", &goal->about) || !node_need(node, "map", error) ||
        !read_piece(reader, node_get(node, "map"), &goal->map) ||
        !(goal->scenario = need_some(reader, node, "scenario", NODE_MAP, MOST_OF_ANY)) ||
        !(goal->tasks = need_some(reader, node, "tasks", NODE_LIST, MOST_OF_ANY)) ||
        !(start = node_need(node, "start", error)) ||
        !node_int(node_get(node, "enemies"), -LARGEST_WARBAND, LARGEST_WARBAND, &goal->enemies,
                  error))
        return false;
    if (goal->map.width != ENCOUNTER_WIDTH || goal->map.height != ENCOUNTER_HEIGHT)
        return node_expected(node_get(node, "map"), "9 cells by 6", error);
    if (start->kind != NODE_LIST || start->count != 4)
        return node_expected(start, "[x, y, width, height]", error);
    struct area *area = &goal->start;
    return node_int(&start->items[0], 0, ENCOUNTER_WIDTH - 1, &area->x, error) &&
           node_int(&start->items[1], 0, ENCOUNTER_HEIGHT - 1, &area->y, error) &&
           node_int(&start->items[2], 1, ENCOUNTER_WIDTH - area->x, &area->width, error) &&
           node_int(&start->items[3], 1, ENCOUNTER_HEIGHT - area->y, &area->height, error);
}

static bool read_band(const struct reader *reader, const struct node *node, struct band *band)
{
    static const char *const keys[] = {"formation", "classes"};
    band->name = node->name;
    return node_has_only(node, NAMES(keys), reader->error) &&
           need_text(reader, node, "formation", &band->formation) &&
           read_words(reader, node, "classes", &band->classes);
}

static bool read_encounters(const struct reader *reader, const struct node *node,
                            struct encounter_recipes *recipes)
{
    static const char *const keys[] = {"nouns", "company", "obstacles", "levels", "bands", "goals"};
    const struct node *goals, *bands, *levels;
    if (!node_has_only(node, NAMES(keys), reader->error) ||
        !read_words(reader, node, "nouns", &recipes->nouns) ||
        !read_words(reader, node, "company", &recipes->company) ||
        !node_need(node, "obstacles", reader->error) ||
        !read_signs(reader, node_get(node, "obstacles"), &recipes->obstacles) ||
        !(goals = need_some(reader, node, "goals", NODE_MAP, MOST_OF_ANY)) ||
        !(bands = need_some(reader, node, "bands", NODE_MAP, MOST_OF_ANY)) ||
        !(levels = need_some(reader, node, "levels", NODE_MAP, MOST_OF_ANY)))
        return false;
    recipes->goals = ARENA_NEW(reader->arena, struct goal, recipes->goal_count = goals->count);
    recipes->bands = ARENA_NEW(reader->arena, struct band, recipes->band_count = bands->count);
    recipes->levels = ARENA_NEW(reader->arena, struct level, recipes->level_count = levels->count);
    bool ok = true;
    for (int i = 0; ok && i < goals->count; i++)
        ok = read_goal(reader, &goals->items[i], &recipes->goals[i]);
    for (int i = 0; ok && i < bands->count; i++)
        ok = read_band(reader, &bands->items[i], &recipes->bands[i]);
    for (int i = 0; ok && i < levels->count; i++) {
        recipes->levels[i].name = levels->items[i].name;
        ok = node_int(&levels->items[i], SMALLEST_WARBAND, LARGEST_WARBAND,
                      &recipes->levels[i].enemies, reader->error);
    }
    return ok;
}

bool recipes_read(struct arena *arena, const struct node *root, struct terrains terrains,
                  struct recipes *recipes, struct error *error)
{
    static const char *const keys[] = {"names",  "pieces", "lands",   "armies",
                                       "starts", "rout",   "capture", "encounters"};
    char *signs = ARENA_NEW(arena, char, terrains.count + 1);
    for (int i = 0; i < terrains.count; i++)
        signs[i] = terrains.kinds[i].sign;
    const struct reader reader = {arena, recipes, error, signs};
    *recipes = (struct recipes){0};
    const struct node *pieces, *lands, *armies, *starts;
    if (!node_has_only(root, NAMES(keys), error) ||
        !read_words(&reader, root, "names", &recipes->names) ||
        !(pieces = need_some(&reader, root, "pieces", NODE_MAP, MOST_OF_ANY)) ||
        !(lands = need_some(&reader, root, "lands", NODE_MAP, MOST_OF_ANY)) ||
        !(armies = need_some(&reader, root, "armies", NODE_MAP, MOST_OF_ANY)) ||
        !(starts = need_some(&reader, root, "starts", NODE_MAP, MOST_OF_ANY)))
        return false;
    recipes->pieces = (struct pieces){ARENA_NEW(arena, struct piece, pieces->count), pieces->count};
    recipes->lands = ARENA_NEW(arena, struct land, recipes->land_count = lands->count);
    recipes->armies = ARENA_NEW(arena, struct army_recipe, recipes->army_count = armies->count);
    recipes->starts = ARENA_NEW(arena, struct start, recipes->start_count = starts->count);

    bool ok = true;
    for (int i = 0; ok && i < pieces->count; i++)
        ok = read_piece(&reader, &pieces->items[i], &recipes->pieces.all[i]);
    for (int i = 0; ok && i < lands->count; i++)
        ok = read_land(&reader, &lands->items[i], &recipes->lands[i]);
    for (int i = 0; ok && i < armies->count; i++)
        ok = read_army(&reader, &armies->items[i], &recipes->armies[i]);
    for (int i = 0; ok && i < starts->count; i++)
        ok = read_start(&reader, &starts->items[i], &recipes->starts[i]);
    for (int i = 0; ok && i < GENERATED_MODES; i++)
        ok = read_plan(&reader, node_need(root, mode_names[i], error), &recipes->plans[i]);
    const struct node *encounters = node_get(root, "encounters");
    return ok && (!encounters || read_encounters(&reader, encounters, &recipes->encounters));
}
