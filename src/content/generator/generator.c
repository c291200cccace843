#include "content/generator/generator.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "content/catalogue.h"
#include "content/generator/layout.h"
#include "content/scenario/scenario_parts.h"
#include "content/yaml/document.h"

const char GENERATED[] = "generated";

static const char *const lists[] = {"pieces", "lands", "armies", "starts", "squads",
                                    "units",  "goals", "bands",  "levels"};
const struct amendable FIELDS_FILE = {"fields.yaml", {lists, COUNT_OF(lists), sizeof *lists}};

enum { SHORT_SEEDS = 1000000000 };

/* No game has this number, so a field's dice are not those of a game played on it. */
static const uint64_t FIELD_DICE = UINT64_MAX;

bool generator_narrow(struct generator *generator, const char *kind, struct error *error)
{
    static const char *const sizes[] = {"encounter"};
    const struct recipes *recipes = &generator->recipes;
    const struct encounter_recipes *small = &recipes->encounters;
    int size = ANY;
    const struct {
        const char *noun;
        struct names names;
        int *choice;
    } groups[] = {
        {"mode", {mode_names, GENERATED_MODES, sizeof *mode_names}, &generator->mode},
        {"land", NAMES_IN(recipes->lands, recipes->land_count), &generator->land},
        {"army", NAMES_IN(recipes->armies, recipes->army_count), &generator->army},
        {"size", {sizes, small->goal_count > 0, sizeof *sizes}, &size},
        {"goal", NAMES_IN(small->goals, small->goal_count), &generator->encounter.goal},
        {"level", NAMES_IN(small->levels, small->level_count), &generator->level},
    };
    for (int i = 0; i < COUNT_OF(groups); i++) {
        const int found = names_find(groups[i].names, kind), before = *groups[i].choice;
        if (found < 0)
            continue;
        *groups[i].choice = found;
        generator->makes_encounters |=
            size != ANY || generator->encounter.goal != ANY || generator->level != ANY;
        if (generator->makes_encounters &&
            (generator->mode != ANY || generator->land != ANY || generator->army != ANY))
            return error_set(
                error, "an encounter has no mode, land or army; expected its goal or its level");
        if (generator->makes_encounters)
            generator->encounter.enemies = small->levels[max_int(generator->level, 0)].enemies;
        return before == ANY || before == found ||
               error_set(error, "a field cannot be both %s and %s; expected one %s",
                         names_at(groups[i].names, before), kind, groups[i].noun);
    }
    error_format(error, "unknown kind of field '%.*s'; expected", CLIP(kind, 80));
    for (int i = 0; i < COUNT_OF(groups); i++) {
        TEXT_APPEND(error->text, "%s its %s (", i ? " or" : "", groups[i].noun);
        for (int n = 0; n < groups[i].names.count; n++)
            TEXT_APPEND(error->text, "%s%s", n ? ", " : "", names_at(groups[i].names, n));
        TEXT_APPEND(error->text, ")");
    }
    return false;
}

bool generator_compile(struct arena *arena, const char *id, const struct node *armoury,
                       const struct node *fields, struct generator *generator, struct error *error)
{
    *generator = (struct generator){arena_copy(arena, id), .shipped = armoury, .mode = ANY,
                                    .land = ANY,           .army = ANY,        .level = ANY,
                                    .encounter.goal = ANY};
    return armoury_read(arena, armoury, NULL, &generator->armoury, error) &&
           recipes_read(arena, fields, generator->armoury.terrains, &generator->recipes, error);
}

struct generator *generator_load(struct arena *arena, const char *name, struct error *error)
{
    const enum data_source source =
        catalogue_asks_for_shipped(name) ? DATA_SHIPPED : DATA_WITH_USERS;
    struct generator *generator = ARENA_NEW(arena, struct generator, 1);
    const struct node *armoury = amendable_load(arena, &ARMOURY_FILE, source, error);
    const struct node *fields = armoury ? amendable_load(arena, &FIELDS_FILE, source, error) : NULL;
    if (!fields || !generator_compile(arena, name, armoury, fields, generator, error))
        return NULL;
    char *rest = arena_copy(arena, name + strlen(GENERATED));
    for (char *kind; (kind = strtok_r(rest, ":,", &rest));)
        if (!text_same(kind, SHIPPED_WORD) && !generator_narrow(generator, text_trim(kind), error))
            return NULL;
    return generator;
}

uint64_t generator_seed(uint64_t seed, uint64_t pair)
{
    return pair == 0 ? seed : dice_for(seed, pair).key % SHORT_SEEDS;
}

/* Returns `asked`, or a random choice for ANY. It always draws, so that later draws are alike. */
static int choose(struct rng *rng, int count, int asked)
{
    const int drawn = rng_below(rng, count);
    return asked == ANY ? drawn : asked;
}

static void draw_squads(struct layout *layout, struct rng *rng)
{
    for (int i = 0; i < layout->army->squad_count; i++) {
        struct squad_draft *squad = &layout->squads[i];
        squad->recipe = &layout->army->squads[i];
        squad->arrives = span_draw(squad->recipe->arrives, rng);
        for (int class = 0; class < squad->recipe->class_count; class ++)
            squad->size += squad->counts[class] = span_draw(squad->recipe->counts[class], rng);
    }
}

static struct layout lay_out(struct arena *arena, const struct generator *generator, uint64_t seed,
                             int attempt)
{
    const struct recipes *recipes = &generator->recipes;
    struct rng rng = dice_stream(dice_for(seed, FIELD_DICE), attempt, 0);
    struct layout layout = {.seed = seed, .terrains = generator->armoury.terrains};
    layout.mode = (enum mode)choose(&rng, GENERATED_MODES, generator->mode);
    layout.plan = &recipes->plans[layout.mode];
    layout.land = &recipes->lands[choose(&rng, recipes->land_count, generator->land)];
    layout.army = &recipes->armies[choose(&rng, recipes->army_count, generator->army)];
    layout.sight = span_draw(layout.land->sight, &rng);
    const char *first = names_at(recipes->names, rng_below(&rng, recipes->names.count));
    const char *second = names_at(layout.land->nouns, rng_below(&rng, layout.land->nouns.count));
    layout.name = arena_format(arena, "%s %s", first, second);
    const struct start *start = &recipes->starts[rng_below(&rng, recipes->start_count)];
    layout_draw_ground(arena, &layout, start, &rng);
    draw_squads(&layout, &rng);
    return layout;
}

/* Returns the text of a field, which is empty if this attempt has failed. */
static struct bytes write_field(struct arena *arena, const struct generator *generator,
                                uint64_t seed, int attempt, struct generated *field)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        abort(); /* as whenever memory runs out */
    if (generator->makes_encounters) {
        struct rng rng = dice_stream(dice_for(seed, FIELD_DICE), 0, 0);
        struct encounter_spec spec = generator->encounter;
        spec.goal = choose(&rng, generator->recipes.encounters.goal_count, spec.goal);
        rng = dice_stream(dice_for(seed, FIELD_DICE), attempt, 1);
        encounter_write(out, &generator->recipes, generator->armoury.terrains, &spec, &rng);
    } else {
        const struct layout layout = lay_out(arena, generator, seed, attempt);
        layout_write(out, &layout);
        for (int i = 0; layout.land->barrier.signs && i < layout.middle_count; i++)
            field->crossings[field->crossing_count++] = layout.middle[i].area;
    }
    fclose(out);
    const struct bytes bytes = {arena_copy(arena, text), size};
    free(text);
    return bytes;
}

static bool try_to_make(struct arena *arena, const struct generator *generator, uint64_t seed,
                        int attempt, struct generated *field, struct error *error)
{
    *field = (struct generated){0};
    field->text = write_field(arena, generator, seed, attempt, field);
    if (field->text.size == 0)
        return error_set(error, "the obstacles cut every encounter in two; expected fewer of them");
    const struct node *root = document_parse(arena, generator->id, field->text, error);
    struct scenario *scenario =
        root ? scenario_compile_with(arena, generator->id, root, generator->shipped,
                                     &generator->armoury, EDITION_CURRENT, error)
             : NULL;
    if (!scenario)
        return false;
    scenario->generator = generator;
    scenario->seed = seed;
    field->scenario = scenario;
    return true;
}

/* A user's recipes may fail by chance, as when a piece covers a squad's place; so it retries. */
bool generator_make(struct arena *arena, const struct generator *generator, uint64_t seed,
                    struct generated *field, struct error *error)
{
    enum { ATTEMPTS = 40 };
    for (int attempt = 0; attempt < ATTEMPTS; attempt++)
        if (try_to_make(arena, generator, seed, attempt, field, error))
            return true;
    return false;
}

/* A user's own file of that name hides the generator, as it would a shipped file. */
static bool asks_for_generator(struct arena *arena, const char *name)
{
    const size_t length = strlen(GENERATED);
    struct error unwanted;
    return strncasecmp(name, GENERATED, length) == 0 &&
           (name[length] == ':' ||
            (!name[length] && !catalogue_find(arena, SCENARIOS, name, NULL, &unwanted)));
}

const struct scenario *generator_make_or_load(struct arena *arena, const char *name, uint64_t seed,
                                              struct error *error)
{
    if (!asks_for_generator(arena, name))
        return scenario_load(arena, name, error);
    const struct generator *generator = generator_load(arena, name, error);
    struct generated field;
    return generator && generator_make(arena, generator, seed, &field, error) ? field.scenario
                                                                              : NULL;
}
