/* When a leader falls its squad runs, whoever plays it. */
#include "support/field.h"
#include "support/shell.h"

/* The captain falls to the first blow, while the soldier stands beside a foe that it cannot kill.
 */
static const char AMBUSH[] =
    "size: [30, 5]\n"
    "objective: {mode: survive, rounds: 6}\n"
    "classes: {post: {hp: 9999, attack: 1, move: 0, speed: 99, charge_max: 0, heals: 0, role: "
    "rear},\n"
    "          runner: {hp: 9999, move: 1}}\n"
    "sides:\n"
    "  - {name: W, squads: [{name: A, at: [0, 2], units: [{class: captain, at: [21, 1], own: {hp: "
    "1}},\n"
    "                                                    {class: runner, at: [20, 3]}]}]}\n"
    "  - {name: E, squads: [{name: B, units: [{class: post, at: [21, 2]}]}]}\n";

enum { CAPTAIN, RUNNER, POST };

struct flight {
    bool asked, fought; /* in rounds 2 and 3 */
    int west_by;
};

static struct flight flight_of(const char *player, enum edition edition)
{
    struct skirmish_game *game = field_of(scenario_of(AMBUSH), player, "human", 1);
    field_set_edition(game, edition);
    game->side[0].army.squads[0].by_hand = game->side[1].army.squads[0].by_hand = true;
    field_until_turn(game, POST);
    EXPECT(skirmish_game_submit(game, &(struct unit_command){.verb = VERB_ATTACK, .aim = {21, 1}}));

    const struct view *truth = &game->battle.truth;
    struct flight flight = {0};
    while (truth->round <= 3) {
        const bool counts = truth->round > 1 && truth->actor == RUNNER;
        const int x = field_unit(game, RUNNER)->at.x;
        flight.asked |= counts && side_is_by_hand(&game->side[0], RUNNER);
        EXPECT(field_step(game));
        flight.fought |=
            counts && game->command.verb != VERB_WAIT && game->command.verb != VERB_BLOCK;
        flight.west_by += counts ? x - field_unit(game, RUNNER)->at.x : 0;
    }
    EXPECT(field_unit(game, CAPTAIN)->presence == UNIT_FALLEN);
    return flight;
}

TEST(every_kind_of_player_runs_after_one_more_turn)
{
    write_file(
        "bot",
        "while read -r l; do case $l in *'\"turn\"'*) echo asked >>log; echo charge;; esac; done");
    write_file("brave.yaml", "{battle: skirmish, behaviours: [{name: b, weight: 9, want: t}],"
                             " tasks: {t: [{method: m, do: [stay charge]}]}}");
    static const char *const players[] = {"commander", "marshal",      "random",
                                          "human",     "./brave.yaml", "exec:sh bot"};
    for (int i = 0; i < COUNT_OF(players); i++) {
        const struct flight flight = flight_of(players[i], EDITION_CURRENT);
        ck_assert_msg(!flight.asked && !flight.fought && flight.west_by == 2,
                      "%s: asked %d, fought %d, ran %d", players[i], flight.asked, flight.fought,
                      flight.west_by);
    }
    ck_assert_str_eq(read_file("log"), "asked\n");
}

TEST(in_format_2_a_squad_moved_by_hand_fights_on)
{
    ck_assert(flight_of("human", EDITION_FORMAT_2).asked);
}
