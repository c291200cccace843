#include "content/scenario/scenario.h"

#include <string.h>

#include "content/catalogue.h"
#include "content/scenario/scenario_parts.h"

enum { USUAL_RANK = 100, MOST_RANK = 1000, USUAL_SIGHT = 9, LONGEST_SIGHT = 30, LONGEST = 10000 };

/* Flips each axis on which the second side's squads are nearer to mirroring the first side's than
 * to matching them. That finds a symmetric field's symmetry, and is harmless on other fields. */
static struct orientation orient_second_side(const struct scenario *scenario)
{
    const struct tree_spec *first = &scenario->tree_spec[0], *second = &scenario->tree_spec[1];
    struct cell nearer = {0, 0};
    for (int i = 0; i < min_int(first->squad_count, second->squad_count); i++) {
        const struct cell at = second->squads[i].anchor, level = first->squads[i].anchor;
        const struct cell opposite =
            oriented_cell((struct orientation){true, true}, map_area(&scenario->setup.map), level);
        nearer.x += abs(at.x - level.x) - abs(at.x - opposite.x);
        nearer.y += abs(at.y - level.y) - abs(at.y - opposite.y);
    }
    return (struct orientation){nearer.x > 0, nearer.y > 0};
}

static bool read_sides(struct scenario_reader *reader, const struct node *sides)
{
    static const char *const keys[] = {"name", "mirror", "squads", "phases", "tasks"};
    static const char *const usual_names[] = {"Blue", "Red"};
    struct error *error = reader->error;
    if (sides->kind != NODE_LIST || sides->count != SIDES)
        return node_expected(sides, "a list of two sides", error);
    for (int side = 0; side < SIDES; side++) {
        const struct node *own = &sides->items[side];
        struct tree_spec *tree_spec = &reader->scenario->tree_spec[side];
        tree_spec->name = usual_names[side];
        if (!node_has_only(own, NAMES(keys), error) ||
            !node_text(node_get(own, "name"), &tree_spec->name, error) ||
            !node_bool(node_get(own, "mirror"), &reader->mirrored, error))
            return false;
        if (reader->mirrored && (side == 0 || own->count > 1 + (node_get(own, "name") != NULL)))
            return error_at(
                error, own->place,
                "this side cannot be a mirror; expected the second, with only a name beside it");
        const struct node *source = reader->mirrored ? &sides->items[0] : own;
        if (!node_need(source, "squads", error) ||
            !scenario_read_squads(reader, node_get(source, "squads"), side) ||
            !scenario_read_tasks(reader, source, side))
            return false;
    }
    reader->mirrored = false;
    reader->scenario->setup.orientation[1] = orient_second_side(reader->scenario);
    return true;
}

static bool has_captain(const struct setup *setup, int side)
{
    for (int i = 0; i < setup->unit_count; i++)
        if (setup->units[i].side == side && setup->classes[setup->units[i].class].leads)
            return true;
    return false;
}

static bool read_scoring_zones(const struct scenario_reader *reader, const struct node *objective)
{
    const struct setup *setup = &reader->scenario->setup;
    const struct node_list list = node_as_list(node_get(objective, "zones"));
    for (int i = 0; i < list.count; i++) {
        int zone = 0;
        if (!node_choice(&list.items[i], "zone", NAMES_IN(setup->zones, setup->zone_count), &zone,
                         reader->error))
            return false;
        reader->zones[zone].scores = true;
    }
    return list.count > 0 || error_at(reader->error, objective->place,
                                      "nothing can be captured; expected 'zones' that score");
}

static bool read_objective(const struct scenario_reader *reader, const struct node *node)
{
    static const struct {
        const char *keys[4];
        int count;
    } modes[] = {[MODE_ROUT] = {{"mode", "breaks_at", "rounds"}, 3},
                 [MODE_CAPTURE] = {{"mode", "breaks_at", "points", "zones"}, 4},
                 [MODE_SURVIVE] = {{"mode", "breaks_at", "rounds", "zone"}, 4},
                 [MODE_CAPTAIN] = {{"mode", "breaks_at", "rounds", "zone"}, 4}};
    struct setup *setup = &reader->scenario->setup;
    struct objective *objective = &setup->objective;
    struct error *error = reader->error;
    int mode = MODE_ROUT;
    objective->zone = -1;
    if (!node_is_map(node, error) ||
        !node_choice(node_get(node, "mode"), "mode", NAMES(mode_names), &mode, error) ||
        !node_has_only(node,
                       (struct names){modes[mode].keys, modes[mode].count, sizeof(const char *)},
                       error) ||
        !node_int(node_get(node, "breaks_at"), 0, 99, &objective->breaks_at, error) ||
        !node_int(node_get(node, "points"), 1, LONGEST, &objective->points, error) ||
        !node_int(node_get(node, "rounds"), 1, LONGEST, &objective->rounds, error) ||
        !node_choice(node_get(node, "zone"), "zone", NAMES_IN(setup->zones, setup->zone_count),
                     &objective->zone, error))
        return false;
    objective->mode = (enum mode)mode;
    if (!node || mode == MODE_ROUT)
        return true;
    if (mode == MODE_CAPTURE)
        return node_need(node, "points", error) && read_scoring_zones(reader, node);
    if (mode == MODE_SURVIVE)
        return node_need(node, "rounds", error);
    return has_captain(setup, 0) || (objective->zone < 0 && has_captain(setup, 1)) ||
           error_at(error, node->place,
                    "there is no captain to kill or escort; expected a unit whose class leads");
}

static bool can_reach(const struct setup *setup, const struct tree_spec *tree_spec,
                      struct area area)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x, last_region = 0; x < area.x + area.width; x++) {
            const int region = setup->map.region[y * setup->map.width + x];
            for (int i = 0; region != last_region && i < tree_spec->squad_count; i++)
                if (map_joined(&setup->map, tree_spec->squads[i].anchor, (struct cell){x, y}))
                    return true;
            last_region = region;
        }
    }
    return false;
}

/* Somebody must be able to walk to every zone, and both sides to those that are fought over. */
static bool check_zones(const struct scenario_reader *reader, const struct node *map)
{
    const struct scenario *scenario = reader->scenario;
    const struct setup *setup = &scenario->setup;
    for (int i = 0; map && i < setup->zone_count; i++) {
        const struct zone *zone = &setup->zones[i];
        const bool first = can_reach(setup, &scenario->tree_spec[0], zone->area);
        const bool second = can_reach(setup, &scenario->tree_spec[1], zone->area);
        if (setup_zone_matters(setup, i) ? first && second : first || second)
            continue;
        return error_at(
            reader->error, map->items[i].key_place,
            "the zone '%.*s' cannot be reached by %.*s; expected a way to it that is "
            "not wall or water",
            CLIP(zone->name, 80),
            CLIP(first || second ? scenario->tree_spec[first].name : "either side", 80));
    }
    return true;
}

/* The scenario keeps only the part of the armoury that it uses, and so does its recording. */
static bool read_armoury(const struct scenario_reader *reader, const struct node *root)
{
    struct scenario *scenario = reader->scenario;
    const bool is_encounter = scenario->setup.is_encounter;
    if (node_get(scenario->shipped, "encounter_classes"))
        scenario->shipped = is_encounter ? armoury_for_encounters(reader->arena, scenario->shipped)
                                         : armoury_for_battles(reader->arena, scenario->shipped);
    if (!reader->stock || node_get(root, "classes") || node_get(root, "formations") ||
        node_get(root, "terrain"))
        return armoury_read(reader->arena, scenario->shipped, root, &scenario->armoury,
                            reader->error);
    scenario->armoury = *reader->stock;
    if (is_encounter) {
        scenario->armoury.classes = reader->stock->encounter_classes;
        scenario->armoury.class_count = reader->stock->encounter_class_count;
    }
    return true;
}

/* Reads `encounter` and `initiative`. */
static bool read_kind(const struct scenario_reader *reader, const struct node *root)
{
    static const char *const initiatives[] = {"each round", "once"};
    struct scenario *scenario = reader->scenario;
    struct setup *setup = &scenario->setup;
    if (!node_bool(node_get(root, "encounter"), &setup->is_encounter, reader->error))
        return false;
    int once = setup->is_encounter;
    if (!node_choice(node_get(root, "initiative"), "initiative", NAMES(initiatives), &once,
                     reader->error))
        return false;
    setup->rolls_once = once;
    if (!setup->is_encounter)
        return true;
    scenario->opponent = "warband";
    setup->sight = LONGEST_SIGHT;
    return once ||
           node_expected(node_get(root, "initiative"), "once, in an encounter", reader->error);
}

static bool check_encounter(const struct scenario_reader *reader, const struct node *root)
{
    const struct setup *setup = &reader->scenario->setup;
    const struct node *map = node_get(root, "map") ? node_get(root, "map") : node_get(root, "size");
    if (setup->map.width > ENCOUNTER_WIDTH || setup->map.height > ENCOUNTER_HEIGHT)
        return error_at(reader->error, map->place,
                        "the map is too large for an encounter; the limit is %d by %d",
                        ENCOUNTER_WIDTH, ENCOUNTER_HEIGHT);
    if (setup->unit_count > ENCOUNTER_UNITS)
        return error_at(reader->error, node_get(root, "sides")->place,
                        "too many units; the limit for an encounter is %d", ENCOUNTER_UNITS);
    if (setup->vehicle_count > 0)
        return node_expected(node_get(root, "vehicles"), "none, in an encounter", reader->error);
    return setup->sight == LONGEST_SIGHT ||
           node_expected(node_get(root, "sight"), "none, since an encounter has no fog",
                         reader->error);
}

static bool compile(struct scenario_reader *reader, const struct node *root)
{
    static const char *const keys[] = {
        "name",    "about",      "briefing", "rank",      "listed",    "opponent",  "sight",
        "map",     "size",       "ground",   "zones",     "vehicles",  "objective", "sides",
        "classes", "formations", "terrain",  "encounter", "initiative"};
    struct scenario *scenario = reader->scenario;
    struct setup *setup = &scenario->setup;
    struct error *error = reader->error;
    if (!node_has_only(root, NAMES(keys), error) || !read_kind(reader, root) ||
        !node_text(node_get(root, "name"), &scenario->name, error) ||
        !node_text(node_get(root, "about"), &scenario->about, error) ||
        !node_text(node_get(root, "briefing"), &scenario->briefing, error) ||
        !node_text(node_get(root, "opponent"), &scenario->opponent, error) ||
        !node_int(node_get(root, "rank"), 0, MOST_RANK, &scenario->rank, error) ||
        !node_bool(node_get(root, "listed"), &scenario->listed, error) ||
        !node_int(node_get(root, "sight"), 2, LONGEST_SIGHT, &setup->sight, error) ||
        !read_armoury(reader, root))
        return false;
    /* A player's name can start a program, and no data file may. */
    if (strpbrk(scenario->opponent, ":/"))
        return node_expected(node_get(root, "opponent"), "the plain name of a brain, such as mob",
                             error);
    setup->classes = scenario->armoury.classes;
    setup->class_count = scenario->armoury.class_count;
    if (!scenario_read_field(reader, root) || !node_need(root, "sides", error))
        return false;

    reader->taken_until = NEW(int, map_cells(&setup->map));
    return read_sides(reader, node_get(root, "sides")) &&
           read_objective(reader, node_get(root, "objective")) &&
           check_zones(reader, node_get(root, "zones")) &&
           (!setup->is_encounter || check_encounter(reader, root));
}

struct scenario *scenario_compile_with(struct arena *arena, const char *id, const struct node *root,
                                       const struct node *shipped, const struct armoury *stock,
                                       enum edition edition, struct error *error)
{
    struct scenario *scenario = ARENA_NEW(arena, struct scenario, 1);
    *scenario = (struct scenario){id,         id,   "",   "",      "marshal",
                                  USUAL_RANK, true, root, shipped, .setup.sight = USUAL_SIGHT};
    struct scenario_reader reader = {
        .arena = arena, .scenario = scenario, .error = error, .stock = stock, .edition = edition};
    const bool ok = compile(&reader, root);
    struct placement *units = ARENA_NEW(arena, struct placement, scenario->setup.unit_count);
    for (int i = 0; reader.units && i < scenario->setup.unit_count; i++) {
        units[i] = reader.units[i];
        scenario->setup.has_vital |= scenario->setup.classes[units[i].class].vital;
    }
    scenario->setup.units = units;
    free(reader.units);
    free(reader.taken_until);
    return ok ? scenario : NULL;
}

const struct scenario *scenario_compile(struct arena *arena, const char *id,
                                        const struct node *root, const struct node *shipped,
                                        enum edition edition, struct error *error)
{
    return scenario_compile_with(arena, id, root, shipped, NULL, edition, error);
}

static const struct scenario *from_node(struct arena *arena, const struct node *root,
                                        enum data_source source, struct error *error)
{
    const struct node *armoury = amendable_load(arena, &ARMOURY_FILE, source, error);
    return armoury ? scenario_compile(arena, catalogue_name_of(arena, root->place.file), root,
                                      armoury, EDITION_CURRENT, error)
                   : NULL;
}

const struct scenario *scenario_from_node(struct arena *arena, const struct node *root,
                                          struct error *error)
{
    return from_node(arena, root, DATA_WITH_USERS, error);
}

struct request {
    enum data_source source;
    const struct scenario *scenario;
};

static bool load_scenario(struct arena *arena, const struct node *root, void *into,
                          struct error *error)
{
    struct request *request = into;
    return (request->scenario = from_node(arena, root, request->source, error));
}

const struct scenario *scenario_load(struct arena *arena, const char *name, struct error *error)
{
    struct request request = {.source = catalogue_asks_for_shipped(name) ? DATA_SHIPPED
                                                                         : DATA_WITH_USERS};
    return catalogue_load(arena, SCENARIOS, name, load_scenario, &request, error) ? request.scenario
                                                                                  : NULL;
}

static int by_rank(const void *a, const void *b)
{
    const struct scenario *left = *(const struct scenario *const *)a;
    const struct scenario *right = *(const struct scenario *const *)b;
    return left->rank != right->rank ? left->rank - right->rank : strcmp(left->id, right->id);
}

struct loader {
    struct scenarios *scenarios;
    bool only_listed;
    const struct node *document; /* of the armoury, which they share */
    struct armoury armoury;
};

static bool load_armoury(struct arena *arena, enum data_source source, struct loader *loader,
                         struct error *error)
{
    return (loader->document = amendable_load(arena, &ARMOURY_FILE, source, error)) &&
           armoury_read(arena, loader->document, NULL, &loader->armoury, error);
}

static bool add_scenario(struct arena *arena, const struct node *root, void *into,
                         struct error *error)
{
    const struct loader *loader = into;
    bool listed = true;
    if (!node_bool(node_get(root, "listed"), &listed, error))
        return false;
    if (!listed && loader->only_listed)
        return true;
    const struct scenario *scenario =
        scenario_compile_with(arena, catalogue_name_of(arena, root->place.file), root,
                              loader->document, &loader->armoury, EDITION_CURRENT, error);
    if (scenario)
        loader->scenarios->all[loader->scenarios->count++] = scenario;
    return scenario;
}

bool scenarios_load(struct arena *arena, bool only_listed, struct scenarios *scenarios,
                    struct error *error)
{
    const struct catalogue catalogue = catalogue_list(arena, SCENARIOS);
    struct loader loader = {scenarios, .only_listed = only_listed};
    struct broken_files broken = {0};
    struct error fault;
    if (!load_armoury(arena, DATA_WITH_USERS, &loader, &fault)) {
        broken_add(arena, &broken, ARMOURY_FILE.name, &fault);
        if (!load_armoury(arena, DATA_SHIPPED, &loader, error))
            return false;
    }
    *scenarios =
        (struct scenarios){.all = ARENA_NEW(arena, const struct scenario *, catalogue.count)};
    scenarios->broken =
        broken_join(arena, broken, catalogue_load_all(arena, &catalogue, add_scenario, &loader));
    qsort(scenarios->all, (size_t)scenarios->count, sizeof(const struct scenario *), by_rank);
    return true;
}
