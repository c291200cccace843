/* Reading a squad on the screen: its tells, and the dossier of its drills. */
#include "army/unit/tactic.h"
#include "army/unit/unit_facts.h"
#include "support/field.h"
#include "support/tty.h"
#include "ui/skirmish/words/dossier_words.h"
#include "ui/skirmish/words/tells.h"
#include "ui/term/draw.h"

enum { LOG_COLUMNS = 74, DRILL_COLUMNS = 71 };

static const struct fact *fact_named(const char *name)
{
    for (int i = 0; i < unit_vocabulary.count; i++)
        if (strcmp(unit_vocabulary.facts[i].name, name) == 0)
            return &unit_vocabulary.facts[i];
    ck_abort_msg("there is no fact %s", name);
}

TEST(a_drill_is_put_in_plain_words)
{
    const struct unit_class archer = {.name = "archer", .range[VERB_ATTACK] = 6},
                            boss = {.name = "boss", .range[VERB_ATTACK] = 1};
    struct drill drill = {&archer,
                          &(struct task){.says = "In reach"},
                          {{fact_named("me.charged"), 0}, {fact_named("kill_in_reach"), 0}},
                          2,
                          &(struct method){.name = "advance"},
                          tactic_pack((struct tactic){PLACE_BEST, VERB_ATTACK, TARGET_WOUNDED})};
    ck_assert_str_eq(words_for_drill(&drill).text, "archers, in reach: shoot the wounded");
    drill.class = &boss;
    drill.circumstances[0].value = drill.circumstances[1].value = 1;
    ck_assert_str_eq(words_for_drill(&drill).text,
                     "charged boss, in reach, able to kill: strike the wounded");
    drill.circumstances[0] = (struct circumstance){fact_named("terrain"), TERRAIN_COVER};
    drill.circumstance_count = 1;
    drill.step = tactic_pack((struct tactic){PLACE_BEST, VERB_WAIT, TARGET_NONE});
    ck_assert_str_eq(words_for_drill(&drill).text, "boss, in reach, in cover: find good ground");
}

/* Returns how many tells the view shows. */
static int expect_tells_summed(const struct viewpoint *viewpoint)
{
    const struct view *view = viewpoint->view;
    const struct incoming gravest = incoming_worst(view);
    int in_perils = 0;
    for (int id = 0; id < view->setup->unit_count; id++) {
        struct incoming peril;
        if (!incoming_led_by(view, id, &peril))
            continue;
        in_perils += peril.count;
        EXPECT(view->units[id].side != view->side);
        EXPECT(peril.damage * view->units[gravest.target].fighter.hp <=
               gravest.damage * view->units[peril.target].fighter.hp);
    }
    EXPECT(in_perils == tells_count(view));
    for (int side = 0; side < SIDES; side++)
        EXPECT(draw_width(words_for_tells(viewpoint, side, LOG_COLUMNS).text) <= LOG_COLUMNS);
    return in_perils;
}

TEST(in_a_whole_battle_every_tell_is_counted_and_every_drill_fits_a_line)
{
    struct skirmish_game *game = field_of(scenario_named("ford"), "marshal", "marshal", 1);
    const struct viewpoint spectator = skirmish_game_viewpoint(game),
                           player = {spectator.scenario, field_view(game, 0),
                                     .army = {spectator.army[0]}};
    int of_both = 0, of_one = 0, drills = 0;
    while (field_step(game)) {
        of_both += expect_tells_summed(&spectator);
        of_one += expect_tells_summed(&player);
    }
    ck_assert(of_one > 0 && of_both > of_one);
    for (int i = 0; i < player.army[0]->dossier.page_count; i++) {
        const struct drill_list list = drill_list_of(&player.army[0]->dossier.pages[i]);
        for (int j = 0; j < list.count; j++, drills++)
            EXPECT(draw_width(words_for_drill(&list.drills[j]->drill).text) <= DRILL_COLUMNS);
    }
    ck_assert_int_gt(drills, 5);
}

static const char LONE_SENTRY[] =
    "name: Lone\nsize: [24, 9]\nobjective: {mode: rout, breaks_at: 0}\n"
    "classes: {sentry: {sign: s, hp: 90, attack: 10, charge_max: 0, heals: 0, speed: 0, move: 1}}\n"
    "sides:\n"
    "  - {name: Us, squads: [{name: Guard, at: [10, 4], units: {captain: 1}}]}\n"
    "  - name: Them\n"
    "    squads: [{name: Watch, at: [11, 4], units: {sentry: 1}}]\n"
    "    tasks: [{name: fight, order: attack}]\n";

/* Stands still until the captain is named. */
static struct tty *be_named(const char *variables, const char *scenario)
{
    write_file("lone.yaml", scenario);
    struct tty *tty = tty_start(arena_format(
        &test_arena, "%s feint skirmish ./lone.yaml --seed 1 --set ui.speed=off", variables));
    tty_await(tty, "read and bait: d opens the dossier.");
    for (tty_settle(tty); !tty_shows(tty, " TELL "); tty_settle(tty)) {
        ck_assert(!tty_shows(tty, "Debrief"));
        tty_type(tty, " ");
    }
    return tty;
}

TEST(a_tell_is_on_the_map_in_the_log_in_the_look_and_in_the_risk)
{
    struct tty *tty = be_named("LC_ALL=C NO_COLOR=1", LONE_SENTRY);
    tty_await(tty, "Their sentry will attack your captain: up to 10 of its ");
    tty_await(tty, "Tell: their sentry will attack your captain.");
    tty_await(tty, "@!9s{");
    tty_press(tty, "h", "Risk: 10 by tell, up to 20 in all.");
    tty_press(tty, "h", "Tell dodged; risk up to 10.");
    tty_press(tty, "\t", "TELL: aims at your captain");
    tty_press(tty, "5", "Foils the tell");
    tty_press(tty, "\r", "Your captain stuns their sentry.");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}

TEST(space_strikes_the_enemy_that_is_pointed_at_and_escape_shuts_the_legend)
{
    struct tty *tty = be_named("", LONE_SENTRY);
    tty_press(tty, "i", "formation slot");
    tty_press(tty, "i", "g  guardian");
    tty_press(tty, "ii", "formation slot");
    tty_type(tty, "\033");
    tty_await_gone(tty, "formation slot");
    tty_press(tty, "\t", "Space strike");
    tty_press(tty, "  ", "Meanwhile you dealt 14");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}

TEST(a_guard_starts_out_facing_a_tell_and_not_the_nearest_enemy)
{
    struct tty *tty = be_named(
        "", "name: Two\nsize: [24, 9]\nobjective: {mode: rout, breaks_at: 0}\n"
            "classes: {dummy: {sign: d, hp: 90, attack: 1, speed: 0, move: 0}, archer: {move: 0}}\n"
            "sides:\n"
            "  - {name: Us, squads: [{name: Guard, at: [10, 4], units: {captain: 1}}]}\n"
            "  - name: Them\n"
            "    squads: [{name: Bows, at: [15, 4], units: {archer: 1}},\n"
            "             {name: Straw, at: [8, 4], units: {dummy: 1}}]\n"
            "    tasks: [{name: fight, order: attack}]\n");
    tty_press(tty, "3", "east and either side");
    tty_type(tty, "\033");
    tty_settle(tty);
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}

TEST(the_dossier_and_the_mind_panel_show_a_drill_once_it_is_seen)
{
    struct tty *tty = be_named("LC_ALL=C.UTF-8", LONE_SENTRY);
    tty_await(tty, "@!▆s←");
    tty_press(tty, " d", "Last seen at drill");
    tty_await(tty, "sentries, in reach: strike ");
    tty_press(tty, "qm\t", "It came with Watch");
    tty_await(tty, "sentries, in reach: strike ");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}

TEST(a_spectator_reads_both_sides)
{
    struct tty *tty = tty_start(
        "LC_ALL=C feint watch marshal marshal --scenario ford --seed 1 --set ui.speed=slow");
    tty_resize(tty, 80, 120);
    tty_press(tty, " 0>>>>>>>>>>>>>>d", "- Dossier -");
    tty_await(tty, "  West's Bows ---");
    tty_await(tty, "  East's Bows ---");
    tty_type(tty, "qq");
    ck_assert_int_eq(tty_finish(tty), 0);
}
