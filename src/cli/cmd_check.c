
#include "army/unit/unit_facts.h"
#include "campaign/campaign_file.h"
#include "cli/command.h"
#include "content/brain/examples.h"
#include "content/brain/judge_file.h"
#include "content/catalogue.h"
#include "content/dead/dead.h"
#include "content/looks/look.h"
#include "content/looks/scenery.h"
#include "content/looks/wardrobe.h"
#include "content/paths.h"
#include "content/scenario/scenario.h"
#include "content/yaml/document.h"

static enum status complain(const struct error *error, enum status status)
{
    text_line(stderr, "%s", error->text);
    return status;
}

static void warn_of(const struct dead_part *part)
{
    for (; part; part = part->next) {
        struct error warning;
        error_format(&warning, "warning: %s", part->why);
        error_prefix(&warning, part->place);
        text_line(stderr, "%s", warning.text);
    }
}

static enum status worse(enum status a, enum status b)
{
    return a > b ? a : b;
}

static bool names_unknown_class(const void *context, const struct condition *term)
{
    const struct armoury *armoury = context;
    bool is_known = &unit_vocabulary.facts[term->fact] != unit_class_fact;
    for (int i = 0; !is_known && i < armoury->class_count; i++)
        is_known = term->operand == fact_value_of_name(armoury->classes[i].name);
    return !is_known;
}

/* It is only a warning, since a scenario may have classes of its own. */
static void warn_of_unknown_class(struct arena *arena, const struct brain_file *file)
{
    struct error unused;
    struct armoury armoury;
    const struct node *root = amendable_load(arena, &ARMOURY_FILE, DATA_WITH_USERS, &unused);
    const struct condition *term =
        root && armoury_read(arena, root, NULL, &armoury, &unused)
            ? brain_find_term(&file->brain, names_unknown_class, &armoury)
            : NULL;
    if (term)
        text_line(stderr, "%s: warning: '%s' names a class that the armoury does not have",
                  file->lineage.documents[0]->place.file, term->text);
}

static enum status check_brain(struct arena *arena, const struct node *root)
{
    struct error error;
    const struct brain_file *file = brain_file_from_node(arena, root, &error);
    if (!file)
        return complain(&error, STATUS_BAD_INPUT);

    warn_of(dead_in_brain(arena, file));
    if (brain_file_kind(file) == BATTLE_SKIRMISH)
        warn_of_unknown_class(arena, file);
    const struct node_list examples = examples_of(file);
    enum status status = STATUS_OK;
    struct sprite sprite;
    if (brain_file_duels(file) && !look_of_brain(file, &sprite, &error))
        status = complain(&error, STATUS_BAD_INPUT);
    int held = 0;
    for (int i = 0; i < examples.count; i++) {
        const enum example_result result = example_run(file, &examples.items[i], &error);
        if (result == EXAMPLE_HOLDS)
            held++;
        else
            status = worse(status, complain(&error, result == EXAMPLE_FAILS ? STATUS_FAILED
                                                                            : STATUS_BAD_INPUT));
    }
    text_line(stdout, "%s: %s: brain '%s', %d behaviour%s, %d task%s, %d of %d examples hold",
              root->place.file, status == STATUS_OK ? "ok" : "failed", file->brain.name,
              file->brain.behaviour_count, text_plural(file->brain.behaviour_count),
              file->brain.domain.task_count, text_plural(file->brain.domain.task_count), held,
              examples.count);
    return status;
}

static enum status check_config(struct arena *arena, const struct node *root)
{
    struct error error;
    struct config config = {0};
    if (!config_from_node(arena, root, &config, &error))
        return complain(&error, STATUS_BAD_INPUT);
    int count = config.file.count;
    for (int i = 0; i < key_command_count; i++)
        count += config.keys.of[i] != NULL;
    text_line(stdout, "%s: ok: config, %d setting%s", root->place.file, count, text_plural(count));
    return STATUS_OK;
}

static enum status check_scenario(struct arena *arena, const struct node *root)
{
    struct error error;
    const struct scenario *scenario = scenario_from_node(arena, root, &error);
    if (!scenario)
        return complain(&error, STATUS_BAD_INPUT);
    const struct node *opponent = node_get(root, "opponent");
    struct player_spec spec;
    struct error passed_over;
    if (opponent && !player_spec_usual(arena, scenario->opponent, scenario_kind(scenario),
                                       &(struct config){0}, &spec, &passed_over, &error)) {
        error_prefix(&error, opponent->place);
        return complain(&error, STATUS_BAD_INPUT);
    }
    warn_of(dead_in_scenario(arena, scenario));
    const struct setup *setup = &scenario->setup;
    const int limit = settings_default().rules.round_limit;
    if (setup->objective.rounds > limit)
        text_line(stderr,
                  "%s: note: it is a draw after round %d, unless rules.round_limit is raised to %d",
                  root->place.file, limit, setup->objective.rounds);
    const int first = scenario->tree_spec[1].squads[0].first;
    text_line(stdout, "%s: ok: scenario '%s', %s, %d by %d, %d units against %d", root->place.file,
              scenario->name, mode_names[setup->objective.mode], setup->map.width,
              setup->map.height, first, setup->unit_count - first);
    return STATUS_OK;
}

static enum status check_fighter(struct arena *arena, const struct node *root)
{
    struct error error;
    const struct fighter_file *file =
        fighter_file_compile(arena, catalogue_name_of(arena, root->place.file), root, &error);
    if (!file)
        return complain(&error, STATUS_BAD_INPUT);
    warn_of(dead_in_fighter(arena, file));
    const struct build *build = &file->build;
    text_line(stdout, "%s: ok: fighter '%s', %d combo%s, %d trait%s", root->place.file, build->name,
              build->combo_count, text_plural(build->combo_count), build->trait_count,
              text_plural(build->trait_count));
    return STATUS_OK;
}

static enum status check_judge(struct arena *arena, const struct node *root)
{
    struct error error;
    const struct judge *judge = judge_file_compile(arena, root, &error);
    if (!judge)
        return complain(&error, STATUS_BAD_INPUT);
    text_line(stdout, "%s: ok: judge, for the rules '%s'", root->place.file,
              judge_file_name(arena, &judge->rules));
    return STATUS_OK;
}

static enum status check_sprite(struct arena *arena, const struct node *root)
{
    (void)arena;
    struct error error;
    struct sprite sprite;
    if (!sprite_read(root, &sprite, &error))
        return complain(&error, STATUS_BAD_INPUT);
    text_line(stdout, "%s: ok: sprite, %d by %d", root->place.file, sprite.pose[STANCE_READY].width,
              sprite.pose[STANCE_READY].height);
    return STATUS_OK;
}

/* Notes each entry that is removed by being left empty, as commenting out its lines also does. */
static void note_removals(const struct amendable *file, const struct node *node)
{
    const bool is_list = node->name && names_find(file->lists, node->name) >= 0;
    for (int i = 0; node->kind == NODE_MAP && i < node->count; i++) {
        const struct node *item = &node->items[i];
        if (is_list && item->kind == NODE_EMPTY)
            text_line(stderr, "%s:%d:%d: note: '%s' is struck out of %s", item->key_place.file,
                      item->key_place.line, item->key_place.column, item->name, node->name);
        note_removals(file, item);
    }
}

static const struct campaign *campaign_amended(struct arena *arena, const struct amendable *file,
                                               const struct node *root, struct error *error)
{
    const char *path = root->place.file, *in_use = amendment_path(arena, file);
    const bool in_data_folder = file_same(path, paths_user(arena, USER_DATA, paths_last(path)));
    if (in_data_folder && !(in_use && file_same(path, in_use)))
        text_line(stderr, "%s: warning: the game does not read this file; expected the name %s",
                  path, file->name);
    note_removals(file, root);
    return campaign_load_with(arena, file, root, error);
}

static enum status check_campaign(struct arena *arena, const struct node *root)
{
    struct error error;
    const struct campaign *campaign = campaign_amended(arena, &CAMPAIGN_FILE, root, &error);
    if (!campaign)
        return complain(&error, STATUS_BAD_INPUT);
    text_line(stdout, "%s: ok: campaign, %d stop%s, %d reward%s, %d kind%s of foe, %d tier%s",
              root->place.file, campaign->stop_count, text_plural(campaign->stop_count),
              campaign->reward_count, text_plural(campaign->reward_count), campaign->foe_count,
              text_plural(campaign->foe_count), campaign->tier_count,
              text_plural(campaign->tier_count));
    return STATUS_OK;
}

static enum status conclude(bool ok, const struct node *root, const char *what,
                            const struct error *error)
{
    if (!ok)
        return complain(error, STATUS_BAD_INPUT);
    text_line(stdout, "%s: ok: %s", root->place.file, what);
    return STATUS_OK;
}

/* Checks that every land, army and goal gives a field, with the armoury's classes. */
static bool generates(struct arena *arena, const struct campaign *campaign, struct error *error)
{
    struct generator generator;
    bool ok = generator_compile(arena, GENERATED, campaign->sources.armoury,
                                campaign->sources.fields, &generator, error);
    const int tries =
        ok ? GENERATED_MODES * max_int(generator.recipes.land_count, generator.recipes.army_count)
           : 0;
    for (int i = 0; ok && i < tries; i++) {
        generator.mode = i % GENERATED_MODES;
        generator.land = i / GENERATED_MODES % generator.recipes.land_count;
        generator.army = i / GENERATED_MODES % generator.recipes.army_count;
        ok = generator_make(arena, &generator, (uint64_t)i, &(struct generated){0}, error);
    }
    const struct encounter_recipes *small = &generator.recipes.encounters;
    generator.makes_encounters = true;
    for (int i = 0; ok && i < small->goal_count * max_int(small->band_count, small->level_count);
         i++) {
        generator.encounter = (struct encounter_spec){
            i % small->goal_count,
            .enemies = small->levels[i / small->goal_count % small->level_count].enemies};
        ok = generator_make(arena, &generator, (uint64_t)i, &(struct generated){0}, error);
    }
    return ok;
}

static enum status check_fields(struct arena *arena, const struct node *root)
{
    struct error error;
    const struct campaign *campaign = campaign_amended(arena, &FIELDS_FILE, root, &error);
    return conclude(campaign && generates(arena, campaign, &error), root, "fields", &error);
}

/* Checks that the shipped files still find the classes and formations that they name. */
static enum status check_armoury(struct arena *arena, const struct node *root)
{
    struct error error;
    const struct campaign *campaign = campaign_amended(arena, &ARMOURY_FILE, root, &error);
    const struct catalogue scenarios = catalogue_list(arena, SCENARIOS);
    bool ok = campaign && generates(arena, campaign, &error);
    for (int i = 0; ok && i < scenarios.count; i++) {
        const char *path = scenarios.entries[i].shipped;
        const struct node *scenario = path ? document_read(arena, path, &error) : NULL;
        ok =
            !path || (scenario && scenario_compile(arena, path, scenario, campaign->sources.armoury,
                                                   EDITION_CURRENT, &error));
    }
    return conclude(ok, root, "armoury", &error);
}

static enum status check_art(struct arena *arena, const struct node *root)
{
    enum { LOOKS_TRIED = 200 };
    struct picture *pictures = ARENA_NEW(arena, struct picture, PROP_COUNT);
    struct error error;
    bool ok = true;
    if (node_get(root, "logo"))
        return conclude(logo_read(root, pictures, &error), root, "logo", &error);
    if (node_get(root, "glove"))
        return conclude(props_read(root, pictures, &error), root, "props", &error);
    if (node_get(root, "first palette"))
        return conclude(figures_check(root, &error), root, "figures", &error);
    if (node_get(root, "layers")) {
        for (uint64_t seed = 0; ok && seed < LOOKS_TRIED; seed++)
            ok = wardrobe_make_sprite(root, seed, &(struct sprite){0}, &error);
        return conclude(ok, root, "wardrobe", &error);
    }
    for (int i = 0; ok && i < root->count; i++)
        ok = backdrop_read(root, root->items[i].name, &(struct backdrop){0}, &error);
    return conclude(ok, root, "backdrops", &error);
}

static bool has_any(const struct node *root, struct names keys)
{
    for (int i = 0; i < keys.count; i++)
        if (node_get(root, names_at(keys, i)))
            return true;
    return false;
}

/* Whether `word` is the name of content of that kind, or a path in the user's folder for it. */
static bool is_of(struct arena *arena, struct content_kind kind, const char *word)
{
    struct error unused;
    return file_exists(word) || catalogue_is_path(word)
               ? catalogue_holds(arena, kind, word)
               : catalogue_find(arena, kind, word, NULL, &unused) != NULL;
}

typedef enum status checker(struct arena *arena, const struct node *root);

#define HAS_ANY(root, ...) has_any(root, NAMES(((const char *const[]){__VA_ARGS__})))

static checker *checker_by_keys(const struct node *root)
{
    const struct node *formations = node_get(root, "formations");
    if (HAS_ANY(root, "logo", "glove", "first palette", "layers") ||
        (root->kind == NODE_MAP && root->count > 0 && node_get(&root->items[0], "rows")))
        return check_art;
    if (HAS_ANY(root, "palette", "ready"))
        return check_sprite;
    if (HAS_ANY(root, "output", "me", "foe"))
        return check_judge;
    if (HAS_ANY(root, "sides", "map", "size", "objective"))
        return check_scenario;
    if (HAS_ANY(root, "combos", "traits", "playable") ||
        (node_get(root, "name") && node_get(root, "rules") &&
         !HAS_ANY(root, "behaviours", "tasks", "extends")))
        return check_fighter;
    if (HAS_ANY(root, "behaviours", "tasks", "extends", "name", "examples"))
        return check_brain;
    if (HAS_ANY(root, "classes", "terrain") || (formations && formations->kind == NODE_MAP))
        return check_armoury;
    if (HAS_ANY(root, "lands", "pieces", "starts", "rout", "capture"))
        return check_fields;
    return has_any(root, campaign_keys()) ? check_campaign : check_config;
}

static checker *checker_by_name(const char *name)
{
    if (text_same(name, CAMPAIGN_FILE.name))
        return check_campaign;
    if (text_same(name, ARMOURY_FILE.name))
        return check_armoury;
    return text_same(name, FIELDS_FILE.name) ? check_fields : NULL;
}

/* Checks one file, given by path or by name. Its kind is decided by its folder, or else by its
 * keys, or else by its file name. */
static enum status check(struct arena *arena, const char *word)
{
    static const struct {
        const struct content_kind *kind;
        checker *check;
    } folders[] = {{&BRAINS, check_brain},       {&FOES, check_brain},   {&FIGHTERS, check_fighter},
                   {&SCENARIOS, check_scenario}, {&JUDGES, check_judge}, {&SPRITES, check_sprite}};
    int found = 0;
    while (found < COUNT_OF(folders) && !is_of(arena, *folders[found].kind, word))
        found++;
    const bool in_data_folder = found < COUNT_OF(folders);

    struct error error;
    const char *path =
        in_data_folder ? catalogue_find(arena, *folders[found].kind, word, NULL, &error) : word;
    const struct node *root =
        (in_data_folder ? document_read_regular : document_read)(arena, path, &error);
    if (!root)
        return complain(&error, STATUS_BAD_INPUT);
    checker *chosen = in_data_folder ? folders[found].check : checker_by_keys(root);
    checker *named = checker_by_name(paths_last(path));
    if (named && (chosen == check_config || chosen == check_campaign))
        chosen = named;
    return chosen(arena, root);
}

static enum status run(struct call *call)
{
    enum status status = STATUS_OK;
    for (int i = 0; i < call->operand_count; i++) {
        struct arena arena = {0};
        status = worse(status, check(&arena, call->operands[i]));
        arena_free(&arena);
    }
    return status;
}

const struct command check_command = {
    .name = "check",
    .operands = "FILE...",
    .fewest = 1,
    .most = ANY_NUMBER,
    .summary = "validate files, run a brain's examples, warn of dead parts",
    .run = run,
};
