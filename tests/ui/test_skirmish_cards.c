/* What the skirmish screen works out before it draws: its layout, its warnings and its words. */
#include "army/unit/tactic.h"
#include "support/field.h"
#include "ui/skirmish/display.h"
#include "ui/skirmish/words/danger.h"
#include "ui/skirmish/words/mind_words.h"

static bool rects_meet(struct rect a, struct rect b)
{
    return max_int(a.x, b.x) < min_int(a.x + a.width, b.x + b.width) &&
           max_int(a.y, b.y) < min_int(a.y + a.height, b.y + b.height);
}

/* Returns how much of the screen is in use, in percent. */
static int expect_parts_apart(const struct skirmish_layout *layout, struct rect screen)
{
    enum { FIXED = 6 };
    struct rect parts[FIXED + CARDS] = {layout->heading, layout->map,      layout->caption,
                                        layout->line,    layout->messages, layout->bars};
    memcpy(parts + FIXED, layout->cards, sizeof layout->cards);
    int used = 0;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        EXPECT(parts[i].x + parts[i].width <= screen.width &&
               parts[i].y + parts[i].height <= screen.height);
        for (int j = 0; j < i; j++)
            EXPECT(!rects_meet(parts[i], parts[j]));
        used += parts[i].width * parts[i].height;
    }
    return 100 * used / (screen.width * screen.height);
}

TEST(in_any_window_the_parts_keep_apart_and_what_was_asked_for_is_there)
{
    static const char *const names[] = {"drill", "patrol", "tower", "ford", "escort", "siege"};
    static const enum card asked[] = {CARD_LOOK, CARD_TASKS, CARD_MIND, CARD_LEGEND};
    struct display *display = ARENA_NEW(&test_arena, struct display, 1);
    struct rng rng = {1};
    for (int i = 0; i < 2 * COUNT_OF(names); i++) {
        display_init(display,
                     field_of(scenario_named(names[i / 2]), i % 2 ? "human" : "mob", "mob", 1));
        const struct rect large = {0, 0, 150, 44};
        const struct map *map = display->viewpoint.view->map;
        struct skirmish_layout layout = display_layout(display, large);
        ck_assert_int_ge(expect_parts_apart(&layout, large), 85);
        ck_assert_int_ge(layout.scale.columns, 3);
        ck_assert(layout.map.width >= map->width * layout.scale.columns &&
                  layout.map.height >= map->height * layout.scale.rows);
        for (int try = 0; try < test_size(2000, 100000); try++) {
            struct rect screen = {.width = LEAST_COLUMNS + rng_below(&rng, 170)};
            screen.height = LEAST_ROWS + rng_below(&rng, 50);
            display->zoom = rng_below(&rng, 3);
            display->has_melee = rng_below(&rng, 2);
            display->panel = (enum side_panel)rng_below(&rng, COUNT_OF(asked));
            layout = display_layout(display, screen);
            expect_parts_apart(&layout, screen);
            EXPECT(layout.tell.width >= LEAST_COLUMNS - 2);
            ck_assert_msg(
                layout.cards[asked[display->panel]].height > 0 &&
                    (display->panel != PANEL_SQUADS || layout.cards[CARD_SQUADS].height > 0),
                "%s at %dx%d, panel %d", names[i / 2], screen.width, screen.height, display->panel);
        }
        display_free(display);
    }
}

static struct skirmish_game *battle_for(const char *objective)
{
    return field(
        arena_format(&test_arena,
                     "size: [12, 6]\nzones: {gate: [4, 0, 2, 2]}\nobjective: %s\nsides:\n"
                     "- squads: [{name: Guard, at: [1, 3], units: {captain: 1, soldier: 4}}]\n"
                     "- squads: [{name: Band, at: [9, 3], units: {soldier: 4}}]\n",
                     objective));
}

static void expect_danger(const struct skirmish_game *game, const char *words)
{
    const struct viewpoint player = {game->scenario, field_view(game, 0),
                                     .army = {&game->side[0].army}};
    const struct sentence danger = words_for_danger(&player);
    ck_assert_str_eq(danger.text, words);
}

TEST(the_gravest_danger_is_named)
{
    enum { CAPTAIN = 0, ENEMY = 5 };
    struct skirmish_game *game =
        battle_for("{mode: survive, rounds: 9, zone: gate, breaks_at: 20}");
    field_kill(game, 1);
    field_set(game, (struct tweak){SET_HP, CAPTAIN, 34});
    expect_danger(game, "");
    field_kill(game, 2);
    expect_danger(game, "Your side breaks if 2 more fall");
    field_set(game, (struct tweak){SET_HP, CAPTAIN, 33});
    expect_danger(game, "Your captain is near death: 33/100");
    field_teleport(game, ENEMY, (struct cell){4, 0});
    expect_danger(game, "The gate falls as this round ends");
    field_teleport(game, CAPTAIN, (struct cell){5, 1});
    expect_danger(game, "The enemy is in the gate");

    game = battle_for("{mode: capture, points: 5, zones: [gate]}");
    field_teleport(game, ENEMY, (struct cell){4, 0});
    field_skip_rounds(game, 1);
    expect_danger(game, "");
    field_skip_rounds(game, 1);
    expect_danger(game, "Their posts win in 3 rounds");

    game = battle_for("{mode: rout, rounds: 4}");
    expect_danger(game, "");
    field_skip_rounds(game, 1);
    expect_danger(game, "Only 3 rounds left");
    game = battle_for("{mode: rout}");
    field_kill(game, CAPTAIN);
    expect_danger(game, "Your Guard broke and ran");
}

TEST(every_step_has_plain_words)
{
    const struct unit_class archer = {.name = "archer", .range[VERB_ATTACK] = 6};
    const struct sentence shot = words_for_tactic(
        &archer, tactic_pack((struct tactic){PLACE_AFAR, VERB_ATTACK, TARGET_WEAKEST}), SINGULAR);
    ck_assert_str_eq(shot.text, "shoots the weakest");
    for (struct tactic tactic = {0}; tactic.place <= PLACE_CHASE; tactic.place++) {
        for (tactic.verb = VERB_ATTACK; tactic.verb <= VERB_LEAVE; tactic.verb++) {
            for (tactic.target = TARGET_NONE; tactic.target <= TARGET_VEHICLE; tactic.target++) {
                const struct sentence words =
                    words_for_tactic(&archer, tactic_pack(tactic), PLURAL);
                EXPECT(words.text[0] &&
                       !words.text[strspn(words.text, " abcdefghijklmnopqrstuvwxyz")]);
            }
        }
    }
}

TEST(a_shut_task_says_in_plain_words_what_it_waits_for)
{
    static const char *const cases[][2] = {
        {"round >= 9", "from round 9"},
        {"phase == assault", "only in the assault"},
        {"theirs.percent <= 55", "with at most 55% of theirs left"},
        {"their_captain.seen", "if their captain is seen"},
        {"gate.holder == us", "if the gate is ours"},
        {"gate.enemies > 2", "with over 2 of theirs in the gate"},
        {"ours.points > theirs.points", "needs ours.points > theirs.points"}};
    char text[2000] = "size: [9, 3]\nzones: {gate: [4, 0]}\nsides:\n"
                      "- squads: [{name: A, at: [1, 1], units: {soldier: 1}}]\n"
                      "  phases: {assault: [round > 5]}\n  tasks:\n";
    for (int i = 0; i < COUNT_OF(cases); i++)
        TEXT_APPEND(text, "  - {name: t%d, order: attack, when: [%s]}\n", i, cases[i][0]);
    TEXT_APPEND(text, "- mirror: true\n");
    const struct task_tree *tree = &field(text)->side[0].army.commander.tree;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct sentence words = words_for_reason(tree, i + 1, tree->tasks[i + 1].shut);
        ck_assert_str_eq(words.text, cases[i][1]);
    }
}
