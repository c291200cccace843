#include "duellist/lookahead.h"
#include "support/shell.h"

static struct player player;

static void load(const char *brain)
{
    player_free(&player);
    player_init(&player, spec(write_file("./brain.yaml", brain)));
}

static enum action decide(const char *me, const char *foe, bool first)
{
    static struct rng rng;
    const struct duel duel = position(me, foe, first);
    return player_choose(&player, &duel, 0, &NO_TELL, &rng);
}

#define ONE_STEP_TASKS                                                           \
    "tasks: {hit: [{method: m, do: attack}], guard: [{method: m, do: block}],\n" \
    "        sap: [{method: m, do: debuff}]}\n"

TEST(the_highest_bid_wins_and_a_tie_goes_to_the_first_listed)
{
    load("behaviours:\n"
         "- {name: a, weight: 40, want: hit}\n"
         "- {name: b, weight: 40, want: guard, raise: [{by: 99, when: "
         "foe.charge}]}\n" ONE_STEP_TASKS);
    ck_assert_int_eq(decide("", "", true), ACTION_ATTACK);
    ck_assert_int_eq(decide("", "charge=1", true), ACTION_BLOCK);
    ck_assert_int_eq(player.decision.bids.of[1], 100);
}

TEST(a_branch_offers_its_best_child_unless_it_is_masked)
{
    load("behaviours:\n"
         "- name: branch\n"
         "  when: first\n"
         "  behaviours: [{name: a, weight: 20, want: guard}, {name: b, weight: 60, want: sap}]\n"
         "- {name: c, weight: 30, want: hit}\n" ONE_STEP_TASKS);
    ck_assert_int_eq(decide("", "", true), ACTION_DEBUFF);
    ck_assert_int_eq(decide("", "", false), ACTION_ATTACK);
}

static const char COMBO[] =
    "behaviours:\n"
    "- {name: combo, weight: 10, want: combo}\n"
    "- {name: tempt, when: me.charge, weight: 50, want: sap}\n"
    "- {name: duck, when: foe.charge, weight: 90, want: guard, interrupts: true}\n"
    "tasks:\n"
    "  combo: [{method: m, when: me.charge == 0, do: [charge, stun]}]\n"
    "  sap: [{method: m, do: debuff}]\n"
    "  guard: [{method: m, do: block}]\n";

TEST(a_method_goes_on_past_its_conditions_and_higher_bids)
{
    load(COMBO);
    ck_assert_int_eq(decide("", "", true), ACTION_CHARGE);
    ck_assert_int_eq(decide("charge=1", "", true), ACTION_STUN);
    ck_assert_int_eq(player.decision.origin, ORIGIN_CONTINUED);
    ck_assert_int_eq(player.tally.mind.finished, 1);
}

TEST(an_interrupt_or_an_illegal_step_breaks_a_method_off)
{
    load(COMBO);
    decide("", "", true);
    ck_assert_int_eq(decide("charge=1", "charge=1", true), ACTION_BLOCK);
    ck_assert(player.decision.broken == BREAK_INTERRUPTED);
    ck_assert_int_eq(decide("", "", true), ACTION_CHARGE);
    ck_assert_int_eq(player.decision.origin, ORIGIN_RECYCLED);
    ck_assert_int_eq(decide("charge=1,stun_wait=1", "", true), ACTION_DEBUFF);
}

#define ANSWER                           \
    "behaviours: [{name: b, want: t}]\n" \
    "tasks: {t: [{method: early, when: first, do: debuff}, {method: any, do: block}]}\n"

TEST(a_recycled_chain_repeats_the_old_pick_while_it_can)
{
    load("chain: {capacity: 1, length: 1}\n" ANSWER);
    ck_assert_int_eq(decide("", "", false), ACTION_BLOCK);
    ck_assert_int_eq(decide("", "", true), ACTION_BLOCK);
    ck_assert_int_eq(decide("block_wait=1", "", true), ACTION_DEBUFF);
    ck_assert(player.decision.deleted);
    ck_assert_int_eq(decide("", "", false), ACTION_BLOCK);
    ck_assert_int_eq(player.tally.mind.asked_again, 3);
    ck_assert_int_eq(player.tally.mind.repeated, 1);
}

TEST(with_replace_a_mind_keeps_one_chain_for_a_task)
{
    load("chain: {capacity: 4, length: 1, replace: on}\n" ANSWER);
    ck_assert_int_eq(decide("", "", true), ACTION_DEBUFF);
    ck_assert_int_eq(decide("", "", false), ACTION_BLOCK);
    ck_assert_int_eq(player.mind.network->count, 1);
    ck_assert_int_eq(player.decision.forgotten.steps[0], ACTION_DEBUFF);
}

TEST(classes_keep_a_habit_to_where_it_was_formed)
{
    load("chain: {capacity: 2, length: 1, classes: [first]}\n" ANSWER);
    ck_assert_int_eq(decide("", "", false), ACTION_BLOCK);
    ck_assert_int_eq(decide("", "", true), ACTION_DEBUFF);
    ck_assert_int_eq(decide("", "", false), ACTION_BLOCK);
    ck_assert_int_eq(player.decision.origin, ORIGIN_RECYCLED);
}

TEST(a_chain_is_filled_by_imagining_until_the_duel_would_end)
{
    load("chain: {length: 2}\nbehaviours: [{name: a, want: hit}]\n" ONE_STEP_TASKS);
    decide("", "", true);
    ck_assert_int_eq(player.mind.network->chains[0].length, 2);
    player_forget(&player);
    decide("", "hp=1,stunned=1", true);
    ck_assert_int_eq(player.mind.network->chains[0].length, 1);
}

TEST(no_plan_is_still_a_legal_move_and_is_counted)
{
    load("behaviours: [{name: a, when: first, want: guard}]\n" ONE_STEP_TASKS);
    ck_assert_int_eq(decide("block_wait=1", "", true), ACTION_ATTACK);
    ck_assert_int_eq(decide("", "", false), ACTION_ATTACK);
    ck_assert_int_eq(player.tally.mind.origins[ORIGIN_FAILED], 2);
}

TEST(lookahead_finds_the_only_move_that_surely_wins)
{
    for (int depth = 1; depth <= MOST_LOOKAHEAD; depth++) {
        load(arena_format(
            &test_arena,
            "lookahead: %d\nbehaviours: [{name: b, want: t}]\n"
            "tasks: {t: [{method: a, do: charge}, {method: b, do: attack}, {method: c, do: heal}]}",
            depth));
        ck_assert_int_eq(decide("hp=4", "hp=4,block_wait=1", true), ACTION_ATTACK);
        ck_assert_int_eq(player.decision.foresight.count, 3);
    }
}

TEST(the_score_is_a_logistic_of_the_lead)
{
    const struct lookahead lookahead = {default_weights, NULL};
    const struct duel ahead = position("", "hp=14", true), behind = duel_seen_from(&ahead, 1);
    ck_assert_double_eq_tol(lookahead_score(&lookahead, ahead.fighter), 0.8429, 0.0005);
    ck_assert_double_eq_tol(lookahead_score(&lookahead, behind.fighter), 0.1571, 0.0005);
}

static const char NESTED[] =
    "chain: {capacity: 4, length: 1, after_use: keep}\n"
    "behaviours: [{name: b, want: top}]\n"
    "tasks:\n"
    "  top: [{method: go, do: [inner, later]}]\n"
    "  inner: [{method: opener, when: first, do: debuff}, {method: hit, do: attack}]\n"
    "  later: [{method: after, when: foe.hp > 0, do: charge}]\n";

TEST(a_plan_is_recycled_only_while_the_methods_before_its_first_step_hold)
{
    load(NESTED);
    ck_assert_int_eq(decide("", "", true), ACTION_DEBUFF);
    ck_assert_int_eq(player.decision.link.guard_count, 1);
    player_begin(&player);
    ck_assert_int_eq(decide("", "", true), ACTION_DEBUFF);
    ck_assert_int_eq(player.decision.origin, ORIGIN_RECYCLED);
    player_begin(&player);
    ck_assert_int_eq(decide("", "", false), ACTION_ATTACK);
    ck_assert_int_eq(player.decision.origin, ORIGIN_CREATED);
}

TEST(explain_shows_the_nested_conditions_of_a_stored_plan)
{
    write_file("nested.yaml", NESTED);
    EXPECT_TEXT(output_of("feint plan ./nested.yaml --first"),
                "created: top/go [debuff, charge] by 'opener' while first, step 1");
}

TEST(the_innermost_condition_is_heeded_at_any_depth)
{
    for (int depth = 1; depth <= 2 * LINK_MOST_GUARDS; depth++) {
        const char *brain = "chain: {length: 1}\nbehaviours: [{name: b, want: t0}]\ntasks:\n";
        for (int i = 0; i < depth; i++)
            brain = arena_format(&test_arena, "%s  t%d: [{method: m, when: me.hp, do: t%d}]\n",
                                 brain, i, i + 1);
        load(arena_format(
            &test_arena, "%s  t%d: [{method: a, when: first, do: debuff}, {method: b, do: attack}]",
            brain, depth));
        decide("", "", true);
        decide("", "", true);
        ck_assert_int_eq(player.decision.origin == ORIGIN_RECYCLED, depth <= LINK_MOST_GUARDS);
        ck_assert_int_eq(decide("", "", false), ACTION_ATTACK);
    }
}

TEST(every_cell_of_a_round_is_what_the_rules_make_of_its_two_choices)
{
    const struct rules *rules = default_rules();
    const struct lookahead lookahead = {.weights = default_weights};
    struct rng rng = {1};
    struct duel duel = duel_new(rules);
    for (int round = 0; round < 3000; round++) {
        duel_roll_initiative(&duel, &rng);
        const struct action_list mine = duel_choices(&duel.fighter[0]);
        const struct action_list theirs = duel_choices(&duel.fighter[1]);
        struct matrix game;
        lookahead_game(&lookahead, duel.fighter, duel.first, &mine, 1, &game);
        for (int cell = 0; cell < mine.count * theirs.count; cell++) {
            const int row = cell / theirs.count, column = cell % theirs.count;
            struct duel after = duel;
            duel_play(&after, (enum action[]){mine.action[row], theirs.action[column]}, NULL);
            const bool ends = after.fighter[0].hp == 0 || after.fighter[1].hp == 0;
            EXPECT(game.cell[row][column] ==
                   (ends ? after.fighter[1].hp == 0 : lookahead_score(&lookahead, after.fighter)));
        }
        const enum action choice = mine.action[rng_below(&rng, mine.count)];
        duel_play(&duel, (enum action[]){choice, theirs.action[rng_below(&rng, theirs.count)]},
                  NULL);
        if (duel_verdict(&duel) != VERDICT_OPEN)
            duel = duel_new(rules);
    }
}
