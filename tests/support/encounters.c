#include "support/encounters.h"

#include "content/generator/generator.h"
#include "play/battle/referee.h"

const char NO_PUSHES[] = "scenario.classes.captain.push=0,scenario.classes.guardian.push=0,"
                         "scenario.classes.cleric.push=0,"
                         "scenario.classes.slinger.push=0,scenario.classes.courier.push=0";

static void need(bool ok, const struct error *error)
{
    if (ok)
        return;
    fprintf(stderr, "%s\n", error->text);
    exit(1);
}

/* Attacks the nearest enemy that it can reach; failing that, walks towards the nearest. */
static bool choose_nearest(struct side *side, struct unit_command *command)
{
    const struct view *view = side->army.intel.view;
    const struct cell at = view->units[view->actor].at;
    const int nearest = intel_nearest_enemy(&side->army.intel, at, NULL);
    commands_list(&side->commands, view, &side->army.intel.pathfinder->reach);
    for (int i = 0, least = INT_MAX; i < side->commands.count; i++) {
        const struct unit_command *one = &side->commands.all[i];
        const int cost =
            one->verb == VERB_ATTACK ? cell_distance(at, one->aim)
            : one->verb != VERB_WAIT
                ? INT_MAX
                : 100 * STEP +
                      (nearest == NOBODY ? 0 : cell_distance(one->aim, view->units[nearest].at));
        if (cost < least) {
            least = cost;
            *command = *one;
        }
    }
    return true;
}

struct encounter_counts encounters_play(const char *company, const char *enemy, const char *changes,
                                        uint64_t seed, int games)
{
    struct arena arena = {0};
    struct error error;
    struct player_spec specs[SIDES];
    struct player players[SIDES];
    const struct rules rules = settings_default().rules;
    const bool is_nearest = text_same(company, "nearest");
    const struct generator *generator = generator_load(&arena, "generated:encounter", &error);
    const struct node *numbers =
        changes ? node_from_pairs(&arena, changes, "changes", &error) : NULL;
    need(generator && (numbers || !changes), &error);
    for (int side = 0; side < SIDES; side++) {
        need(player_spec_parse(&arena,
                               side         ? enemy
                               : is_nearest ? "random"
                                            : company,
                               &(struct config){0}, &specs[side], &error),
             &error);
        player_init(&players[side], &specs[side]);
    }
    struct encounter_counts counts = {.games = games};
    for (int number = 0; number < games; number++) {
        struct arena own = {0};
        struct generated field;
        struct skirmish_game game;
        need(
            generator_make(&own, generator, generator_seed(seed, (uint64_t)number), &field, &error),
            &error);
        const struct scenario *scenario = scenario_change(&own, field.scenario, numbers, &error);
        need(scenario, &error);
        struct pathfinder *pathfinder = pathfinder_new(&scenario->setup.map);
        skirmish_game_start(&game, scenario, &rules, EDITION_CURRENT,
                            dice_for(seed, (uint64_t)number), number, pathfinder, &players[0],
                            &players[1]);
        if (is_nearest)
            game.side[0].choose = choose_nearest;
        while (skirmish_game_step(&game) == GAME_EVENTS)
            continue;
        counts.wins += game.battle.truth.verdict == VERDICT_SEAT_0;
        counts.most_rounds = max_int(counts.most_rounds, game.battle.truth.round);
        skirmish_game_free(&game);
        pathfinder_free(pathfinder);
        arena_free(&own);
    }
    counts.company = players[0].tally;
    counts.enemy = players[1].tally;
    for (int side = 0; side < SIDES; side++)
        player_free(&players[side]);
    arena_free(&arena);
    return counts;
}
