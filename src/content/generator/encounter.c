#include "content/generator/encounter.h"

#include <string.h>

#include "content/yaml/json_value.h"

enum { SQUADS = 3, LATE_ROUND = 3, LATE_SQUAD = 2, FEWEST_FOR_LATE = 7, TRIES = 100 };

struct draft {
    const struct encounter_recipes *recipes;
    const struct goal *goal;
    struct rng *rng;
    struct map map;
    bool is_taken[ENCOUNTER_WIDTH * ENCOUNTER_HEIGHT];
};

/* Takes an open cell of the area. If there is none it gives the last tried, and the scenario fails.
 */
static struct cell take_cell(struct draft *draft, struct area area)
{
    struct cell cell = {0, 0};
    for (int i = 0; i < TRIES; i++) {
        cell.x = area.x + rng_below(draft->rng, area.width);
        cell.y = area.y + rng_below(draft->rng, area.height);
        if (!draft->is_taken[map_index(&draft->map, cell)] && map_passable(&draft->map, cell))
            break;
    }
    draft->is_taken[map_index(&draft->map, cell)] = true;
    return cell;
}

static json_t *json_of_place(struct cell cell)
{
    return json_pack("[ii]", cell.x, cell.y);
}

/* Returns the goal's own units for a side, whose cells are then taken. */
static json_t *units_of_goal(struct draft *draft, int side)
{
    const struct node_list list = node_as_list(draft->goal->with[side]);
    json_t *units = json_array();
    for (int i = 0; i < list.count; i++) {
        const struct node_list at = node_as_list(node_get(&list.items[i], "at"));
        struct error unused;
        struct cell cell;
        if (at.count == 2 && node_int(&at.items[0], 0, ENCOUNTER_WIDTH - 1, &cell.x, &unused) &&
            node_int(&at.items[1], 0, ENCOUNTER_HEIGHT - 1, &cell.y, &unused))
            draft->is_taken[map_index(&draft->map, cell)] = true;
        json_array_append_new(units, json_of_node(&list.items[i]));
    }
    return units;
}

/* Puts `count` different numbers from `first` up to `end` in `drawn`, or repeats if there are too
 * few. */
static void draw_different(struct rng *rng, int first, int end, int *drawn, int count)
{
    for (int i = 0; i < count; i++) {
        bool is_repeat;
        do {
            drawn[i] = first + rng_below(rng, end - first);
            is_repeat = false;
            for (int earlier = 0; earlier < i; earlier++)
                is_repeat = is_repeat || drawn[earlier] == drawn[i];
        } while (is_repeat && i < end - first);
    }
}

static json_t *draw_company(struct draft *draft)
{
    const struct names classes = draft->recipes->company;
    int drawn[COMPANY_SIZE] = {0};
    draw_different(draft->rng, classes.count > 1, classes.count, drawn + 1, COMPANY_SIZE - 1);
    json_t *company = json_array();
    for (int i = 0; i < COMPANY_SIZE; i++)
        json_array_append_new(
            company, json_pack("{so}", "class", json_of_text(names_at(classes, drawn[i]))));
    return company;
}

static json_t *our_side(struct draft *draft, json_t *company, json_t *more)
{
    for (size_t i = 0; i < json_array_size(company); i++)
        json_object_set_new(json_array_get(company, i), "at",
                            json_of_place(take_cell(draft, draft->goal->start)));
    json_array_extend(company, more);
    json_decref(more);
    return json_pack("{ss s[{ss so}]}", "name", "Company", "squads", "name", "Company", "units",
                     company);
}

/* Two squads stand in the east, and a third may come later, from the north or the south. */
static json_t *their_side(struct draft *draft, int enemies, json_t *more)
{
    static const struct area starts[] = {{6, 1, 1, 2}, {6, 3, 1, 2}, {4, 0, 4, 1}, {4, 5, 4, 1}};
    const int late = enemies < FEWEST_FOR_LATE ? 0 : LATE_SQUAD, early = enemies - late;
    const int sizes[SQUADS] = {(early + 1) / 2, early / 2, late};
    const int flip = rng_below(draft->rng, 2);
    int bands[SQUADS];
    draw_different(draft->rng, 0, draft->recipes->band_count, bands, SQUADS);
    json_t *squads = json_array();
    for (int i = 0; i < SQUADS && sizes[i] > 0; i++) {
        const struct band *band = &draft->recipes->bands[bands[i]];
        json_t *units = i == 0 ? more : json_array();
        for (int member = 0; member < sizes[i]; member++)
            json_array_append_new(
                units,
                json_pack("{so}", "class",
                          json_of_text(names_at(band->classes, member % band->classes.count))));
        json_t *squad = json_pack("{so so so}", "name", json_of_text(band->name), "formation",
                                  json_of_text(band->formation), "at",
                                  json_of_place(take_cell(draft, starts[i ^ flip])));
        if (i == SQUADS - 1)
            json_object_set_new(squad, "arrives", json_integer(LATE_ROUND));
        json_object_set_new(squad, "units", units);
        json_array_append_new(squads, squad);
    }
    return json_pack("{ss so so}", "name", "Warband", "squads", squads, "tasks",
                     json_of_node(draft->goal->tasks));
}

/* Returns false if that leaves some open ground cut off from the rest. */
static bool scatter_obstacles(struct draft *draft)
{
    struct map *map = &draft->map;
    for (const char *sign = draft->recipes->obstacles; *sign; sign++) {
        const struct cell cell = take_cell(draft, map_area(map));
        if (!area_holds(draft->goal->start, cell))
            map->terrain[map_index(map, cell)] = (uint8_t)terrain_with_sign(map->terrains, *sign);
    }
    map_finish(map);
    for (int i = 0, region = 0; i < map_cells(map); i++) {
        if (region && map->region[i] && map->region[i] != region)
            return false;
        region = region ? region : map->region[i];
    }
    return true;
}

/* Writes a value on one line, with quotes only where YAML needs them. */
static void write_flow(FILE *out, json_t *value)
{
    static const char PLAIN[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_ ";
    const char *text = json_string_value(value), *key;
    json_t *item;
    size_t count = 0;
    if (json_is_object(value)) {
        fputc('{', out);
        json_object_foreach (value, key, item) {
            fprintf(out, "%s%s: ", count++ ? ", " : "", key);
            write_flow(out, item);
        }
        fputc('}', out);
    } else if (json_is_array(value)) {
        fputc('[', out);
        json_array_foreach(value, count, item)
        {
            fputs(count ? ", " : "", out);
            write_flow(out, item);
        }
        fputc(']', out);
    } else if (text && text[0] && text[0] != ' ' && !text[strspn(text, PLAIN)] &&
               !text_same(text, "null")) {
        fputs(text, out);
    } else {
        json_dumpf(value, out, JSON_ENCODE_ANY);
    }
}

/* Writes the keys of a mapping a line each, and so for any list of mappings within it. The first
 * key follows `lead`. */
static void write_block(FILE *out, json_t *map, int indent, const char *lead)
{
    const char *key;
    json_t *value;
    json_object_foreach (map, key, value) {
        fprintf(out, "%*s%s:", indent, lead, key);
        lead = "";
        const bool is_block = json_is_object(json_array_get(value, 0));
        for (size_t i = 0; is_block && i < json_array_size(value); i++) {
            json_t *item = json_array_get(value, i);
            const bool is_nested =
                json_object_get(item, "squads") || json_object_get(item, "units");
            fputs(i ? "" : "\n", out);
            if (is_nested) {
                write_block(out, item, indent + 4, "- ");
                continue;
            }
            fprintf(out, "%*s", indent + 4, "- ");
            write_flow(out, item);
            fputc('\n', out);
        }
        if (is_block)
            continue;
        fputc(' ', out);
        write_flow(out, value);
        fputc('\n', out);
    }
}

void encounter_write(FILE *out, const struct recipes *recipes, struct terrains terrains,
                     const struct encounter_spec *spec, struct rng *rng)
{
    const struct encounter_recipes *own = &recipes->encounters;
    const struct goal *goal = &own->goals[spec->goal];
    struct arena arena = {0};
    struct draft draft = {own, goal, rng,
                          .map = map_new(&arena, terrains, ENCOUNTER_WIDTH, ENCOUNTER_HEIGHT)};
    for (int i = 0; i < map_cells(&draft.map); i++)
        draft.map.terrain[i] =
            (uint8_t)terrain_with_sign(terrains, goal->map.rows[i + i / ENCOUNTER_WIDTH]);

    const char *first = names_at(recipes->names, rng_below(rng, recipes->names.count));
    const char *name = arena_format(&arena, "%s %s", first,
                                    names_at(own->nouns, rng_below(rng, own->nouns.count)));
    json_t *ours = units_of_goal(&draft, 0), *theirs = units_of_goal(&draft, 1);
    json_t *company = spec->company ? json_deep_copy(spec->company) : draw_company(&draft);
    ours = our_side(&draft, company, ours);
    theirs =
        their_side(&draft, clamp_int(spec->enemies + goal->enemies, 2, LARGEST_WARBAND), theirs);
    json_t *root = json_pack("{so so sb}", "name", json_of_text(name), "about",
                             json_of_text(goal->about), "encounter", true);
    json_absorb(root, json_of_node(goal->scenario));
    json_object_set_new(root, "sides", json_pack("[oo]", ours, theirs));

    if (scatter_obstacles(&draft)) {
        write_block(out, root, 0, "");
        fputs("map: |\n", out);
        for (int i = 0; i < map_cells(&draft.map); i++)
            fprintf(out, "%s%c%s", i % ENCOUNTER_WIDTH ? "" : "  ",
                    map_terrain_at(&draft.map, i)->sign, (i + 1) % ENCOUNTER_WIDTH ? "" : "\n");
    }
    json_decref(root);
    arena_free(&arena);
}
