/* Foes with habits, on a straight road with standard fighters. */
#include "campaign/fight.h"
#include "support/runs_at.h"

static struct run run_with(const char *terms)
{
    return run_at(
        straight_with(arena_format(&test_arena,
                                   "ways: {plain: {name: Plain, about: Plain., does: {%s}}}\n"
                                   "acts: {The Marches: [{ways: plain}, {ways: plain}]}",
                                   terms)),
        1, 0);
}

static struct session *duel_of(struct run *run, const char *player)
{
    struct matchup matchup;
    struct error error;
    take_way(run, 0);
    ck_assert(fight_matchup(&test_arena, run, (struct own_players){.duellist = spec(player)},
                            &matchup, &error));
    return session_new(&matchup);
}

static enum action first_tell(const char *terms)
{
    struct run run = run_with(terms);
    struct session *session = duel_of(&run, "random");
    const enum action tell = duel_game_tell(&session->duel, 1).action;
    session_free(session);
    return tell;
}

TEST(a_foe_starts_with_its_habits_and_tells_only_those_that_are_known)
{
    const struct run run = run_with("");
    const struct road_foe *foe = foe_ahead(&run);
    ck_assert_int_eq(foe->habits->count, 5);
    ck_assert_int_eq(first_tell(""), ACTION_NONE);
    ck_assert_int_eq(first_tell("known: 1"), foe->habits->chains[0].links[0].steps[0]);
    ck_assert_int_eq(first_tell("foe: {tells: always}"), first_tell("known: 1"));
    ck_assert_int_eq(first_tell("plant: {press: debuff}"), ACTION_DEBUFF);
    ck_assert_int_eq(first_tell("known: 5, foe: {chain: {capacity: 0}}"), ACTION_NONE);
}

TEST(a_habit_that_is_struck_out_or_has_no_weight_is_never_drawn)
{
    const struct campaign *campaign =
        straight_with("rival: {habits: {press: {attack: , heal: 1, stun: 0}}}");
    for (uint64_t seed = 1; seed <= 8; seed++) {
        const struct run run = run_at(campaign, seed, campaign->stop_count - 1);
        ck_assert_int_eq(foe_ahead(&run)->habits->chains[0].links[0].steps[0], ACTION_HEAL);
    }
}

TEST(a_planted_habit_ousts_the_foes_own)
{
    const struct run run = run_with("plant: {mend: stun}, known: 1, foe_hp_per_known: -2");
    const struct road_foe *foe = foe_ahead(&run);
    ck_assert_int_eq(foe->habits->count, 5);
    ck_assert_int_eq(foe->habits->chains[0].links[0].steps[0], ACTION_STUN);
    ck_assert_int_eq(foe->known, 2);
    ck_assert_int_eq(foe->opening.fighter[1].hp, 20);
}

TEST(however_a_duel_starts_the_fighters_are_within_the_rules)
{
    const struct run run = run_with("charge: 9, foe_hp: -99, foe_heals: 9, foe_weak: 9, "
                                    "foe_stun_wait: 9, foe_stunned: 1, foe_charge: 1");
    const struct duel *opening = &foe_ahead(&run)->opening;
    const struct fighter expected = fighter_from_row("1,2,0,3,2,0,1");
    ck_assert_int_eq(opening->fighter[0].charge, 2);
    EXPECT(opening->fighter[1].hp == 1 && opening->fighter[1].heals == 2 &&
           opening->fighter[1].charge == 0);
    ck_assert_mem_eq(opening->fighter[1].status, expected.status, sizeof expected.status);
}

TEST(a_duels_account_has_its_reads_and_the_players_answers)
{
    struct run run = run_with("plant: {press: charge, use_charge: attack, answer_charge: charge},"
                              "foe: {lookahead: 0}");
    struct session *session = duel_of(&run, "script:debuff,block,attack");
    struct history history = {0};
    for (int round = 0; round < 2; round++) {
        duel_game_step(&session->duel);
        history_add(&history, &session->duel);
    }
    const struct fight_result result = fight_duel_result(&session->duel, &history, true);
    ck_assert_int_eq(result.reads, 1);
    ck_assert_int_eq(result.best_read.told, ACTION_ATTACK);
    ck_assert_int_eq(result.best_read.answer, ACTION_BLOCK);
    ck_assert_int_eq(result.best_read.worth, 6);
    ck_assert_int_eq(result.answers[0][ACTION_DEBUFF], 1);
    ck_assert_int_eq(result.answers[1][ACTION_BLOCK], 1);
    history_free(&history);
    session_free(session);
}

TEST(the_rival_expects_what_it_has_often_heard_of)
{
    const struct campaign *campaign = straight_with(NULL);
    struct run run = run_at(campaign, 1, campaign->stop_count - 1);
    run.stop_records[0].result.answers[0][ACTION_STUN] = 2;
    run.stop_records[2].result.answers[0][ACTION_STUN] = 2;
    run.stop_records[2].result.answers[0][ACTION_CHARGE] = 3;
    run.stop_records[2].result.answers[1][ACTION_BLOCK] = 2;
    ck_assert_int_eq(foe_reputation(&run).notes.on[1].run, 0);
    struct session *session = duel_of(&run, "random");
    ck_assert_int_eq(duel_game_tell(&session->duel, 1).expects, ACTION_STUN);
    session_free(session);
}

static bool expects_stun_after(int stuns, int each_of_three_others)
{
    const struct campaign *campaign = straight_with(NULL);
    struct run run = run_at(campaign, 1, campaign->stop_count - 1);
    int *times = run.stop_records[0].result.answers[0];
    times[ACTION_STUN] = stuns;
    times[ACTION_ATTACK] = times[ACTION_CHARGE] = times[ACTION_BLOCK] = each_of_three_others;
    struct session *session = duel_of(&run, "random");
    const enum action expected = duel_game_tell(&session->duel, 1).expects;
    session_free(session);
    ck_assert(expected == ACTION_STUN || expected == ACTION_NONE);
    return expected == ACTION_STUN;
}

TEST(the_rival_expects_a_favourite_answer_only_from_three_times_and_35_percent)
{
    ck_assert(expects_stun_after(21, 13));  /* 21 of 60 */
    ck_assert(!expects_stun_after(19, 12)); /* 19 of 55 */
    ck_assert(expects_stun_after(3, 0));
    ck_assert(!expects_stun_after(2, 0));
}

TEST(each_tier_adds_its_own_hardship_to_those_below_it)
{
    const struct campaign *campaign = straight_with(NULL);
    struct run run = run_at(campaign, 1, 0);
    const struct road_foe first = *foe_ahead(&run);
    const struct site site = road_site(&run, 0, 0);
    const struct terms easiest = road_terms(&test_arena, &run, &site);
    for (int tier = 1; tier <= 5; tier++) {
        run.start.tier = tier;
        const struct terms terms = road_terms(&test_arena, &run, &site);
        const struct road_foe *foe = foe_ahead(&run);
        const struct duel_profile *duel_profile = &foe->spec.brain->duel_profile;
        ck_assert_int_eq(terms_amount(&terms, TERM_REST_HP) < terms_amount(&easiest, TERM_REST_HP),
                         tier >= 2);
        ck_assert_int_eq(terms_amount(&terms, TERM_ENEMIES) > terms_amount(&easiest, TERM_ENEMIES),
                         tier >= 2);
        ck_assert_int_eq(duel_profile->check.on, tier >= 3);
        ck_assert_int_eq(foe->opening.fighter[1].hp > first.opening.fighter[1].hp, tier >= 4);
        ck_assert_int_eq(foe->opening.fighter[1].charge > first.opening.fighter[1].charge,
                         tier >= 4);
        ck_assert_int_eq(duel_profile->wariness.on, tier >= 5);
    }
}

TEST(two_seeds_give_other_foes_fields_and_rewards)
{
    const struct campaign *campaign = straight_with(NULL);
    const char *names[2], *fields[2];
    struct offers offers[2];
    for (int seed = 0; seed < 2; seed++) {
        struct error error;
        struct run run = run_at(campaign, (uint64_t)seed, 1);
        names[seed] = road_chosen(&run, 0).name;
        take_way(&run, 0);
        const struct site site = road_chosen(&run, 1);
        fields[seed] =
            node_get(battlefield_make(&test_arena, &run, &site, &error)->document, "map")->text;
        end_fight(&run, (struct fight_result){.won = true});
        offers[seed] = run.offers;
    }
    ck_assert_str_ne(names[0], names[1]);
    ck_assert_str_ne(fields[0], fields[1]);
    ck_assert_mem_ne(&offers[0], &offers[1], sizeof offers[0]);
}
