#include "content/scenario/armoury.h"

#include <ctype.h>
#include <stddef.h>
#include <string.h>

#include "content/looks/picture.h"
#include "skirmish/aim.h"

enum { MOST_CLASSES = 64, MOST_SHAPES = 9, MOST_TERRAINS = 16, LARGEST = 9999, LONGEST_RANGE = 30 };

#define AT(field) offsetof(struct unit_class, field)

static const struct number {
    const char *name;
    size_t offset;
    int usual, low, high;
} numbers[] = {
    {"hp", AT(hp), AS_THE_RULES, 1, LARGEST},
    {"attack", AT(attack), AS_THE_RULES, 0, LARGEST},
    {"charge_damage", AT(charge_damage), AS_THE_RULES, 0, LARGEST},
    {"charge_max", AT(charge_max), AS_THE_RULES, 0, MOST_CHARGE},
    {"heals", AT(heals), AS_THE_RULES, 0, 99},
    {"heal_percent", AT(heal_percent), AS_THE_RULES, 0, 100},
    {"speed", AT(speed), 0, 0, 99},
    {"move", AT(move), 4, 0, MOST_MOVE},
    {"armour", AT(armour), 0, 0, 100},
    {"range", AT(range[VERB_ATTACK]), 1, 1, LONGEST_RANGE},
    {"heal_range", AT(range[VERB_HEAL]), 1, 1, LONGEST_RANGE},
    {"stun_range", AT(range[VERB_STUN]), 1, 1, LONGEST_RANGE},
    {"debuff_range", AT(range[VERB_DEBUFF]), 1, 1, LONGEST_RANGE},
    {"throw_range", AT(range[VERB_FIREPOT]), 1, 1, LONGEST_RANGE},
    {"least_range", AT(least_range), 1, 1, LONGEST_RANGE},
    {"push", AT(push), 0, 0, 1},
    {"pin", AT(pin), 0, 0, 1},
    {"rank_armour", AT(rank_armour), 0, 0, LARGEST},
    {"firepots", AT(firepots), 0, 0, 99},
    {"smokes", AT(smokes), 0, 0, 99},
    {"burn", AT(burn), 0, 0, LARGEST},
    {"seats", AT(seats), 0, 0, MOST_SEATS}, /* last, as one unit cannot have its own */
};

static int *number_in(struct unit_class *class, const struct number *number)
{
    return (int *)((char *)class + number->offset);
}

static bool read_numbers(const struct node *node, struct unit_class *class, struct error *error)
{
    for (const struct number *number = numbers; number < numbers + COUNT_OF(numbers); number++)
        if (!node_int(node_get(node, number->name), number->low, number->high,
                      number_in(class, number), error))
            return false;
    class->range[VERB_SMOKE] = class->range[VERB_FIREPOT];
    if (class->aims == PATTERN_LINE && class->range[VERB_ATTACK] > AIM_MOST_CELLS)
        return error_at(error, node->place,
                        "this line is too long; the limit for its 'range' is %d", AIM_MOST_CELLS);
    return class->least_range <= (class->aims == PATTERN_ARC ? 1 : class->range[VERB_ATTACK]) ||
           error_at(error, node->place,
                    "it could never attack; expected 'least_range' to be within its range");
}

bool armoury_read_numbers(const struct node *map, struct unit_class *class, struct error *error)
{
    return !map || (node_has_only(map, NAMES_IN(numbers, COUNT_OF(numbers) - 1), error) &&
                    read_numbers(map, class, error));
}

static bool read_job(const struct node *node, struct unit_class *class, struct error *error)
{
    const struct node *actions = node_get(node, "actions");
    const struct names parts = {part_names, PART_FIRST, sizeof *part_names};
    int aims = PATTERN_NONE, part = PART_NONE;
    unsigned able = 0;
    if (actions && actions->kind == NODE_EMPTY)
        return node_expected(actions, "some actions, or [] for none", error);
    const bool ok =
        node_choice_set(actions, "action", ACTION_NAMES, &able, error) &&
        node_choice(node_get(node, "aims"), "pattern", NAMES(pattern_names), &aims, error) &&
        node_choice(node_get(node, "part"), "part", parts, &part, error) &&
        node_bool(node_get(node, "vital"), &class->vital, error) &&
        node_text(node_get(node, "figure"), &class->figure, error);
    class->unable = actions ? ~able & ((1U << ACTION_COUNT) - 1) : 0;
    class->aims = (enum pattern)aims;
    class->part = (enum play_part)part;
    return ok;
}

static bool read_class(const struct node *node, struct unit_class *class, struct error *error)
{
    enum { WORDS = 9 };
    const char *keys[WORDS + COUNT_OF(numbers)] = {"about",   "sign", "role", "leads", "vital",
                                                   "actions", "aims", "part", "figure"};
    for (int i = 0; i < COUNT_OF(numbers); i++)
        keys[WORDS + i] = numbers[i].name;
    *class = (struct unit_class){.name = node->name, .about = "", .figure = node->name};
    const char *sign = node->name;
    int role = ROLE_FRONT;
    bool ok = node_has_only(node, NAMES(keys), error) &&
              node_text(node_get(node, "about"), &class->about, error) &&
              node_text(node_get(node, "sign"), &sign, error) &&
              node_choice(node_get(node, "role"), "role", NAMES(role_names), &role, error) &&
              node_bool(node_get(node, "leads"), &class->leads, error) &&
              read_job(node, class, error);
    for (int i = 0; i < COUNT_OF(numbers); i++)
        *number_in(class, &numbers[i]) = numbers[i].usual;
    ok = ok && read_numbers(node, class, error);
    class->sign = (char)tolower((unsigned char)sign[0]);
    class->role = (enum role)role;
    class->range[VERB_BOARD] = class->range[VERB_LEAVE] = 1;
    return ok && ((class->sign >= 'a' && class->sign <= 'z') ||
                  error_at(error, node->place,
                           "this class has no sign; expected 'sign' to be a letter from a to z"));
}

static bool read_classes(struct arena *arena, const struct node *map, const struct unit_class **all,
                         int *count, struct error *error)
{
    struct unit_class *classes = ARENA_NEW(arena, struct unit_class, map->count);
    *all = classes;
    *count = map->count;
    for (int i = 0; i < map->count; i++)
        if (!read_class(&map->items[i], &classes[i], error))
            return false;
    return true;
}

static bool read_shape(struct arena *arena, const struct node *node, struct shape *shape,
                       struct error *error)
{
    static const char *const keys[] = {"about", "arms", "stiffness"};
    static const char *const ways[] = {"ahead",  "ahead right", "right", "behind right",
                                       "behind", "behind left", "left",  "ahead left"};
    const struct node_list list = node_as_list(node_get(node, "arms"));
    struct cell arms[SHAPE_MOST_ARMS];
    int stiffness = 1;
    *shape = (struct shape){.name = node->name, .about = ""};
    if (!node_has_only(node, NAMES(keys), error) ||
        !node_text(node_get(node, "about"), &shape->about, error) ||
        !node_int(node_get(node, "stiffness"), 1, SHAPE_MOST_STIFFNESS, &stiffness, error))
        return false;
    if (list.count > SHAPE_MOST_ARMS)
        return error_at(error, node->place, "too many arms; the limit is %d", SHAPE_MOST_ARMS);
    for (int i = 0; i < list.count; i++) {
        int way = NORTH;
        if (!node_choice(&list.items[i], "arm", NAMES(ways), &way, error))
            return false;
        arms[i] = cell_step((struct cell){0, 0}, (enum direction)way);
    }
    shape_grow(arena, shape, arms, list.count, stiffness);
    return true;
}

static const char *const sections[] = {"classes", "encounter_classes", "formations", "terrain"};
const struct amendable ARMOURY_FILE = {"armoury.yaml",
                                       {sections, COUNT_OF(sections), sizeof *sections}};

/* An entry named like a shipped one changes only the keys that it gives. */
static const struct node *merged(struct arena *arena, const struct node *shipped,
                                 const struct node *own, const char *key, int most,
                                 struct error *error)
{
    const struct node *base = node_need(shipped, key, error), *over = node_get(own, key);
    if (!base || !node_is_map(base, error) || !node_is_map(over, error))
        return NULL;
    struct node *all = ARENA_NEW(arena, struct node, 1);
    *all = *node_overlay(arena, base, over);
    if (all->count < 1 || all->count > most) {
        error_format(error, "there are %d %s; expected 1 to %d", all->count, key, most);
        error_prefix(error, all->place);
        return NULL;
    }
    struct node *items = ARENA_NEW(arena, struct node, all->count);
    for (int i = 0; i < all->count; i++) {
        const struct node *old = node_get(base, all->items[i].name);
        if (!node_is_map(&all->items[i], error) || !node_is_map(old, error))
            return NULL;
        items[i] = *node_overlay(arena, old, &all->items[i]);
        items[i].name = all->items[i].name;
    }
    all->items = items;
    return all;
}

static bool read_colours(const struct node *map, const char *key, uint8_t pair[2],
                         struct error *error)
{
    const struct node *node = node_get(map, key);
    const struct node_list list = node_as_list(node);
    if (list.count == 0)
        return true;
    if (list.count > 2)
        return node_expected(node, "a colour, or one for each theme", error);
    return colour_read(&list.items[0], &pair[0], error) &&
           colour_read(&list.items[list.count - 1], &pair[1], error);
}

static bool read_look(const struct node *map, struct terrain_look *look, struct error *error)
{
    static const char *const keys[] = {"texture", "tint",      "ink",      "paper",
                                       "fog_ink", "fog_paper", "miniature"};
    static const char *const tints[] = {"grey", "green", "blue"};
    int tint = TINT_GREY;
    const bool ok = node_has_only(map, NAMES(keys), error) &&
                    node_text(node_get(map, "texture"), &look->texture, error) &&
                    node_choice(node_get(map, "tint"), "tint", NAMES(tints), &tint, error) &&
                    read_colours(map, "ink", look->ink, error) &&
                    read_colours(map, "paper", look->paper, error) &&
                    read_colours(map, "fog_ink", look->fog_ink, error) &&
                    read_colours(map, "fog_paper", look->fog_paper, error);
    look->tint = (enum tint)tint;
    memcpy(look->miniature, look->paper, sizeof look->miniature);
    return ok && read_colours(map, "miniature", look->miniature, error);
}

static bool read_terrain(const struct node *node, struct terrain *terrain, struct error *error)
{
    static const char *const keys[] = {"sign",  "about",     "passable",   "blocks_sight", "slow",
                                       "cover", "collision", "spoils_aim", "look"};
    const char *sign = "";
    if (!node_has_only(node, NAMES(keys), error) || !node_need(node, "sign", error) ||
        !node_text(node_get(node, "sign"), &sign, error))
        return false;
    if (strlen(sign) != 1 || sign[0] > '~' || !ispunct((unsigned char)sign[0]))
        return node_expected(node_get(node, "sign"), "one ASCII symbol, in quotes", error);

    *terrain = (struct terrain){node->name,
                                node->name,
                                sign[0],
                                .passable = true,
                                .collision = 1,
                                .look = {sign, .ink = {250, 240}, .paper = {238, 252},
                                         .fog_ink = {238, 246}, .fog_paper = {233, 252}}};
    return node_text(node_get(node, "about"), &terrain->about, error) &&
           node_bool(node_get(node, "passable"), &terrain->passable, error) &&
           node_bool(node_get(node, "blocks_sight"), &terrain->blocks_sight, error) &&
           node_bool(node_get(node, "slow"), &terrain->slow, error) &&
           node_int(node_get(node, "cover"), 0, 100, &terrain->cover, error) &&
           node_int(node_get(node, "collision"), 0, LARGEST, &terrain->collision, error) &&
           node_bool(node_get(node, "spoils_aim"), &terrain->spoils_aim, error) &&
           read_look(node_get(node, "look"), &terrain->look, error);
}

static bool read_terrains(struct arena *arena, const struct node *map, struct terrains *terrains,
                          struct error *error)
{
    struct terrain *kinds = ARENA_NEW(arena, struct terrain, map->count);
    for (*terrains = (struct terrains){kinds, 0}; terrains->count < map->count; terrains->count++) {
        const struct node *node = &map->items[terrains->count];
        struct terrain *terrain = &kinds[terrains->count];
        if (!read_terrain(node, terrain, error))
            return false;
        const int twin = terrain_with_sign(*terrains, terrain->sign);
        if (twin >= 0)
            return error_at(error, node->place,
                            "'%c' is the sign of %s too; expected one of its own", terrain->sign,
                            kinds[twin].name);
    }
    return kinds[0].passable ||
           error_at(error, map->items[0].place,
                    "the first terrain fills a map; expected it to be passable");
}

bool armoury_read(struct arena *arena, const struct node *shipped, const struct node *own,
                  struct armoury *armoury, struct error *error)
{
    if (!node_has_only(shipped, NAMES(sections), error))
        return false;
    const struct node *class_map = merged(arena, shipped, own, "classes", MOST_CLASSES, error);
    const struct node *shape_map =
        class_map ? merged(arena, shipped, own, "formations", MOST_SHAPES, error) : NULL;
    const struct node *terrain_map =
        shape_map ? merged(arena, shipped, own, "terrain", MOST_TERRAINS, error) : NULL;
    if (!terrain_map)
        return false;
    struct shape *shapes = ARENA_NEW(arena, struct shape, shape_map->count);
    *armoury = (struct armoury){.shapes = shapes, .shape_count = shape_map->count};
    bool ok = read_terrains(arena, terrain_map, &armoury->terrains, error) &&
              read_classes(arena, class_map, &armoury->classes, &armoury->class_count, error);
    if (ok && node_get(shipped, "encounter_classes"))
        ok = (class_map = merged(arena, shipped, NULL, "encounter_classes", MOST_CLASSES, error)) &&
             read_classes(arena, class_map, &armoury->encounter_classes,
                          &armoury->encounter_class_count, error);
    for (int i = 0; ok && i < shape_map->count; i++)
        ok = read_shape(arena, &shape_map->items[i], &shapes[i], error);
    return ok;
}

static bool is_for_encounters(const char *key)
{
    return text_same(key, "encounter_classes");
}

const struct node *armoury_for_battles(struct arena *arena, const struct node *shipped)
{
    return node_select(arena, shipped, is_for_encounters, false);
}

const struct node *armoury_for_encounters(struct arena *arena, const struct node *shipped)
{
    struct node *classes = ARENA_NEW(arena, struct node, 1);
    *classes = *node_get(shipped, "encounter_classes");
    classes->name = "classes";
    return armoury_for_battles(
        arena, node_overlay(arena, shipped,
                            &(struct node){NODE_MAP, 1, classes, .place = shipped->place}));
}

const struct node *armoury_migrate(struct arena *arena, const struct node *stored,
                                   struct error *error)
{
    if (!stored || node_get(stored, "terrain"))
        return stored;
    const struct node *shipped = amendable_load(arena, &ARMOURY_FILE, DATA_SHIPPED, error);
    return shipped ? node_overlay(arena, shipped, stored) : NULL;
}
