#include <string.h>

#include "army/commander/commander_facts.h"
#include "army/plays/play_world.h"
#include "army/unit/unit_mind.h"
#include "cli/command.h"
#include "cli/unused.h"
#include "content/brain/judge_file.h"
#include "content/brain/roster.h"
#include "content/catalogue.h"
#include "content/generator/generator.h"
#include "content/scenario/scenario.h"
#include "content/yaml/document.h"
#include "duellist/duellist.h"
#include "play/json.h"
#include "ui/widgets/build_words.h"

enum { NAME_COLUMNS = 12 };

static void print_row(const char *name, const char *about)
{
    text_line(stdout, "  %s%*s %s", name, columns_lacking(name, NAME_COLUMNS), "", about);
}

/* Indented further than the names, so that no script mistakes a broken file for a name. */
static void list_broken(struct broken_files broken)
{
    if (broken.count > 0)
        putchar('\n');
    for (int i = 0; i < broken.count; i++)
        text_line(stdout, "    " BROKEN_FORMAT, broken.files[i].name, broken.files[i].why);
}

static void print_brain(const struct brain_file *file)
{
    print_row(file->id, file->brain.about);
    if (!player_spec_names_brain(file->id))
        text_line(stdout,
                  "  %-12s As a player that name means something else, so give its path: %s", "",
                  file->lineage.documents[0]->place.file);
}

static bool is_a_judge(struct arena *arena, const struct node *root, void *into,
                       struct error *error)
{
    (void)into;
    return judge_file_compile(arena, root, error);
}

static bool list_brains(struct call *call)
{
    struct roster roster;
    if (!roster_load(&call->arena, BRAINS, &roster, &call->error))
        return false;
    static const struct {
        enum battle_kind kind;
        const char *heading;
    } lists[] = {{BATTLE_DUEL, "Brains for duels"},
                 {BATTLE_SKIRMISH, "\nBrains for skirmishes"},
                 {BATTLE_ENCOUNTER, "\nBrains for encounters"}};
    for (int list = 0; list < COUNT_OF(lists); list++) {
        const struct roster some = roster_for(&call->arena, &roster, lists[list].kind);
        puts(lists[list].heading);
        for (int i = 0; i < some.count; i++)
            print_brain(some.brains[i]);
    }
    const struct catalogue judges = catalogue_list(&call->arena, JUDGES);
    list_broken(broken_join(&call->arena, roster.broken,
                            catalogue_load_all(&call->arena, &judges, is_a_judge, NULL)));
    return true;
}

static json_t *json_of_entry(const char *name, const char *title, const char *about)
{
    return json_pack("{so so so}", "name", json_of_text(name), "title", json_of_text(title),
                     "about", json_of_text(about));
}

static bool wants_json(const struct call *call)
{
    return call->option[OPTION_FORMAT] && text_same(call->option[OPTION_FORMAT], "json");
}

static bool list_foes(struct call *call)
{
    struct roster roster;
    if (!roster_load(&call->arena, FOES, &roster, &call->error))
        return false;
    if (wants_json(call)) {
        json_t *list = json_array();
        for (int i = 0; i < roster.count; i++) {
            const struct brain_file *foe = roster.brains[i];
            json_t *entry = json_of_entry(foe->id, foe->brain.name, foe->brain.about);
            json_object_set_new(entry, "fighter",
                                foe->lineage.fighter ? json_of_text(foe->lineage.fighter->id)
                                                     : json_null());
            json_array_append_new(list, entry);
        }
        json_print_line(stdout, list);
        return true;
    }
    puts("Foes, which plan several moves ahead");
    for (int i = 0; i < roster.count; i++)
        print_brain(roster.brains[i]);
    list_broken(roster.broken);
    return true;
}

static void print_fighter(const struct fighter_file *file, const struct rules *rules)
{
    const struct build *build = &file->build;
    print_row(file->id, words_for_numbers(build, rules).text);
    for (int i = 0; i < build->combo_count; i++) {
        const struct combo *combo = &build->combos[i];
        text_line(stdout, "  %-12s %s (%s): %s", "", combo->name, words_for_steps(combo).text,
                  words_for_combo(combo).text);
    }
    for (int i = 0; i < build->trait_count; i++) {
        const struct trait *trait = &build->traits[i];
        text_line(stdout, "  %-12s %s. %s", "", trait->name,
                  words_for_trait(trait, OWNER_OTHER).text);
    }
}

static bool list_fighters(struct call *call)
{
    const struct fighter_files files = fighter_files_load(&call->arena);
    const struct rules game = config_settings(&call->config).rules;
    json_t *list = wants_json(call) ? json_array() : NULL;
    if (!list)
        puts("Fighters");
    for (int i = 0; i < files.count; i++) {
        const struct fighter_file *file = files.all[i];
        const struct rules rules = build_rules(&file->build, &game);
        if (!list) {
            print_fighter(file, &rules);
            continue;
        }
        json_t *entry = json_of_build(&file->build, &rules);
        json_absorb(entry, json_of_entry(file->id, file->build.name, file->build.about));
        json_array_append_new(list, entry);
    }
    if (list)
        json_print_line(stdout, list);
    else
        list_broken(files.broken);
    return true;
}

static bool list_scenarios(struct call *call)
{
    struct scenarios scenarios;
    if (!scenarios_load(&call->arena, false, &scenarios, &call->error))
        return false;
    puts("Scenarios");
    for (int i = 0; i < scenarios.count; i++) {
        const struct scenario *scenario = scenarios.all[i];
        print_row(scenario->id,
                  arena_format(&call->arena, "%s (%s): %s", scenario->name,
                               mode_names[scenario->setup.objective.mode], scenario->about));
    }
    list_broken(scenarios.broken);
    return true;
}

static bool read_armoury(struct call *call, struct armoury *armoury)
{
    const struct node *shipped =
        amendable_load(&call->arena, &ARMOURY_FILE, DATA_WITH_USERS, &call->error);
    return shipped && armoury_read(&call->arena, shipped, NULL, armoury, &call->error);
}

static void print_class(const struct unit_class *class, const struct rules *general)
{
    const struct rules rules = class_rules(class, *general);
    char health[32] = "";
    if (class->seats == 0)
        TEXT_FORMAT(health, "%d hp, ", rules.hp);
    print_row(class->name, class->about);
    text_line(stdout, "  %-12s %sattack %d, range %d, move %d, armour %d%%", "", health,
              rules.attack, class->range[VERB_ATTACK], class->move, class->armour);
}

static bool list_fields(struct call *call)
{
    const struct generator *generator = generator_load(&call->arena, GENERATED, &call->error);
    if (!generator)
        return false;
    const struct recipes *recipes = &generator->recipes;
    puts("Kinds of field, for 'feint generate KIND...' and --scenario generated:KIND,...");
    for (int i = 0; i < GENERATED_MODES; i++)
        text_line(stdout, "  %-12s mode", mode_names[i]);
    for (int i = 0; i < recipes->land_count; i++)
        text_line(stdout, "  %-12s land: %s", recipes->lands[i].name, recipes->lands[i].about);
    for (int i = 0; i < recipes->army_count; i++)
        text_line(stdout, "  %-12s army: %s", recipes->armies[i].name, recipes->armies[i].about);
    const struct encounter_recipes *small = &recipes->encounters;
    text_line(stdout, "  %-12s a small battle, in which you move every unit", "encounter");
    for (int i = 0; i < small->goal_count; i++)
        text_line(stdout, "  %-12s goal: %s", small->goals[i].name, small->goals[i].about);
    for (int i = 0; i < small->level_count; i++)
        text_line(stdout, "  %-12s level: about %d enemies", small->levels[i].name,
                  small->levels[i].enemies);
    return true;
}

static bool list_classes(struct call *call)
{
    const struct settings settings = config_settings(&call->config);
    struct armoury armoury;
    if (!read_armoury(call, &armoury))
        return false;
    puts("Classes");
    for (int i = 0; i < armoury.class_count; i++)
        print_class(&armoury.classes[i], &settings.rules);
    puts("\nClasses of encounters");
    for (int i = 0; i < armoury.encounter_class_count; i++)
        print_class(&armoury.encounter_classes[i], &settings.rules);
    return true;
}

static bool list_formations(struct call *call)
{
    struct armoury armoury;
    if (!read_armoury(call, &armoury))
        return false;
    puts("Formations");
    for (int i = 0; i < armoury.shape_count; i++)
        print_row(armoury.shapes[i].name, armoury.shapes[i].about);
    return true;
}

static void list_vocabulary(const struct vocabulary *vocabulary)
{
    printf("Facts of a %s\n", vocabulary->name);
    for (int i = 0; i < vocabulary->count; i++) {
        const struct fact *fact = &vocabulary->facts[i];
        printf("  %-18s %s", fact->name, fact->help);
        for (int value = 0; value < fact->value_count; value++)
            printf("%s%s", value ? ", " : ": ", fact->values[value]);
        putchar('\n');
    }
}

static bool list_facts(struct call *call)
{
    static const char *const any_zone[] = {"ZONE"};
    list_vocabulary(duel_language.vocabulary);
    putchar('\n');
    list_vocabulary(unit_language.vocabulary);
    putchar('\n');
    list_vocabulary(play_language.vocabulary);
    putchar('\n');
    list_vocabulary(commander_vocabulary(&call->arena, NAMES(any_zone), (struct names){0}));
    return true;
}

static enum status list_kinds(struct call *call)
{
    static const struct {
        const char *name;
        bool (*print)(struct call *call);
    } lists[] = {{"brains", list_brains},         {"foes", list_foes},
                 {"fighters", list_fighters},     {"scenarios", list_scenarios},
                 {"fields", list_fields},         {"classes", list_classes},
                 {"formations", list_formations}, {"facts", list_facts}};

    const struct names names = NAMES_IN(lists, COUNT_OF(lists));
    const int only = call->operand_count ? names_find(names, call->operands[0]) : -1;
    if (call->operand_count && only < 0) {
        error_format_unknown(&call->error, "list", call->operands[0], names);
        return STATUS_BAD_INPUT;
    }
    for (int i = 0; i < names.count; i++) {
        if (only < 0 && i > 0)
            putchar('\n');
        if ((only < 0 || only == i) && !lists[i].print(call))
            return STATUS_BAD_INPUT;
    }
    return STATUS_OK;
}

static bool list_brain_keys(struct call *call, const char *name)
{
    struct player_spec player;
    struct numbers numbers;
    if (!player_spec_parse(&call->arena, name, &call->config, &player, &call->error))
        return false;
    if (!player.brain)
        return error_set(&call->error, "'%.*s' has no keys; expected a brain or a scenario",
                         CLIP(name, 200));
    if (!brain_file_numbers(&call->arena, player.brain, &numbers, &call->error))
        return false;
    for (const struct setting *setting = settings_table; setting < settings_table + settings_count;
         setting++)
        if (setting->type == SETTING_NUMBER && (setting->scope & player_spec_scopes(&player)))
            printf("%s=%d\n", setting->name, setting_number(setting, &player.settings));
    const struct rules rules = config_settings(&call->config).rules;
    for (int i = 0; i < numbers.count; i++) {
        unused_mark(&player, &rules, numbers.all[i].name);
        text_line(stdout, "%s=%s", numbers.all[i].name, numbers.all[i].value);
    }
    return true;
}

static bool list_scenario_keys(struct call *call, const char *name)
{
    const struct scenario *scenario = call_scenario(call, name, call->seed);
    struct numbers numbers;
    if (!scenario || !scenario_numbers(&call->arena, scenario, &numbers, &call->error))
        return false;
    for (int i = 0; i < numbers.count; i++)
        text_line(stdout, SCENARIO_PREFIX "%s=%s", numbers.all[i].name, numbers.all[i].value);
    return true;
}

/* Where a brain and a scenario share a name, the brain is meant. */
static bool is_scenario(struct arena *arena, const char *name)
{
    struct error unused;
    if (catalogue_is_path(name))
        return node_get(document_read_regular(arena, name, &unused), "sides");
    const char *bare = arena_format(arena, "%.*s", (int)strcspn(name, ":"), name);
    return !catalogue_find(arena, BRAINS, bare, NULL, &unused) &&
           (text_same(bare, GENERATED) || catalogue_find(arena, SCENARIOS, bare, NULL, &unused));
}

/* Prints every number of a player or a scenario, as KEY=VALUE. `name` may be a path. */
static bool list_keys(struct call *call, const char *name)
{
    return is_scenario(&call->arena, name) ? list_scenario_keys(call, name)
                                           : list_brain_keys(call, name);
}

static enum status run(struct call *call)
{
    const bool keys = call->operand_count > 0 && text_same(call->operands[0], "keys");
    if (keys != (call->operand_count == 2))
        return call_refuse(
            call,
            "too %s arguments; expected 'feint list KIND', or 'feint list keys' and a "
            "brain or scenario",
            keys ? "few" : "many");
    enum format format = FORMAT_TEXT;
    if (!call_format(call, FORMAT_JSON, &format))
        return STATUS_BAD_INPUT;
    const char *kind = call->operand_count > 0 ? call->operands[0] : "";
    if (format == FORMAT_JSON && !text_same(kind, "foes") && !text_same(kind, "fighters"))
        return call_refuse(
            call, "that list is only text; expected 'foes' or 'fighters' with --format json");
    return !keys                                ? list_kinds(call)
           : list_keys(call, call->operands[1]) ? STATUS_OK
                                                : STATUS_BAD_INPUT;
}

const struct command list_command = {
    .name = "list",
    .operands = "[KIND | keys FILE]",
    .most = 2,
    .options = WITH(FORMAT),
    .config_optional = true,
    .summary = "list brains, foes, fighters, scenarios, classes and more",
    .run = run,
};
