/* The moves of a run, on a straight road with standard fighters. */
#include "support/runs_at.h"

/* One plain way at every fork, and one reward, which is always on offer until it is held. */
static const struct campaign *plain_campaign(const char *reward)
{
    const struct campaign *shipped = straight_with(NULL);
    const char *struck = "";
    for (int i = 0; i < shipped->reward_count; i++)
        struck = arena_format(&test_arena, "%s%s: , ", struck, shipped->rewards[i].id);
    return straight_with(arena_format(
        &test_arena,
        "always: {rest_hp: 3, rest_hp_per_healer: 1, rest_heals: 1, volunteers: 2, fall_hp: -3,\n"
        "  defeat_hp: -4}\n"
        "company: {start: [soldier, soldier, soldier, archer, cleric], fewest: 3, most: 6}\n"
        "ways: {plain: {name: Plain, about: Plain., offers: edge}}\n"
        "acts: {The Marches: [{ways: plain}, {ways: plain, fight: battle, does: {enemies: 3}},\n"
        "  {ways: plain}, {ways: plain}, {ways: plain}], The River Towns: , The High Pass: }\n"
        "rewards: {%s it: {name: It, about: It., kind: edge, %s}}",
        struck, reward));
}

/* Wins the first duel with so much health left, and takes the reward. */
static struct run rewarded(const char *reward, int hp)
{
    struct run run = run_at(plain_campaign(reward), 1, 0);
    take_way(&run, 0);
    end_fight(&run, (struct fight_result){true, .hp = hp, .heals = 0});
    make_move(&run, (struct move){.kind = MOVE_REWARD, .choice = 0});
    return run;
}

static void lose_battle(struct run *run, struct fight_result result)
{
    take_way(run, 0);
    end_fight(run, result);
}

static void win_duel(struct run *run, struct fight_result result)
{
    take_way(run, 0);
    result.won = true;
    end_fight(run, result);
    if (run->phase == RUN_AT_REWARD)
        make_move(run, (struct move){.kind = MOVE_REWARD, .choice = NO_REWARD});
}

TEST(wounds_carry_over_less_a_rest)
{
    struct run run = rewarded("does: {mend: 2}", 10);
    ck_assert_int_eq(run.hp, 10 + 3 + 1 + 2);
    ck_assert_int_eq(run.heals, 1);
    lose_battle(&run, (struct fight_result){.captain_fell = true});
    const struct fighter *me = &foe_ahead(&run)->opening.fighter[0];
    ck_assert_int_eq(me->hp, 16 - 3 - 4);
    ck_assert_int_eq(me->heals, 1);
    ck_assert_int_eq(me->max_hp, 24);
}

TEST(only_a_duel_can_fell_the_captain_and_that_ends_the_run)
{
    struct run run = rewarded("does: {mend: -50}", 1);
    lose_battle(&run, (struct fight_result){.captain_fell = true});
    ck_assert_int_eq(run.hp, 1);
    take_way(&run, 0);
    end_fight(&run, (struct fight_result){0});
    ck_assert_int_eq(run.fate, FATE_FELL);
    ck_assert(!run_move(&run, &(struct move){.kind = MOVE_GIVE_UP}));
}

TEST(the_last_duel_wins_the_run)
{
    struct run run = run_at(plain_campaign("does: {mend: 1}"), 1, 4);
    ck_assert(road_site(&run, 4, 0).is_rival);
    win_duel(&run, (struct fight_result){.hp = 1});
    ck_assert_int_eq(run.fate, FATE_WON);
}

TEST(a_reward_serves_the_next_fight_of_its_kind_unless_it_lasts)
{
    for (int lasts = 0; lasts < 2; lasts++) {
        struct run run = rewarded(lasts ? "does: {charge: 1}, lasts: on" : "does: {charge: 1}", 24);
        lose_battle(&run, (struct fight_result){0});
        ck_assert_int_eq(foe_ahead(&run)->opening.fighter[0].charge, 1);
        take_way(&run, 0);
        end_fight(&run, (struct fight_result){true, .hp = 24});
        /* One that is still held is not offered again. */
        ck_assert_int_eq(run.phase, lasts ? RUN_AT_FORK : RUN_AT_REWARD);
        run_move(&run, &(struct move){.kind = MOVE_REWARD, .choice = NO_REWARD});
        ck_assert_int_eq(foe_ahead(&run)->opening.fighter[0].charge, lasts);
    }
}

TEST(reads_mend_up_to_a_limit)
{
    struct run run = rewarded("does: {rest_hp_per_read: 1}, lasts: on", 24);
    lose_battle(&run, (struct fight_result){0});
    win_duel(&run, (struct fight_result){.hp = 1, .reads = 2});
    ck_assert_int_eq(run.hp, 1 + 4 + 2);
    win_duel(&run, (struct fight_result){.hp = 1, .reads = 9});
    ck_assert_int_eq(run.hp, 1 + 4 + MOST_READS_PAID);
}

TEST(a_lost_battle_costs_its_dead_and_its_reward)
{
    struct run run = rewarded("does: {mend: 1}", 24);
    lose_battle(&run, (struct fight_result){.fell = {[1] = true, [4] = true}});
    ck_assert_int_eq(run.phase, RUN_AT_FORK);
    const struct company_strength left = company_strength(&run.company);
    ck_assert_int_eq(left.standing, 3);
    ck_assert_int_eq(left.healers, 0);
    ck_assert_int_eq(left.ranks, 3);
    ck_assert_int_eq(run.company.soldiers[4].fell_at, 1);
}

TEST(the_run_ends_with_the_company)
{
    struct run run = rewarded("does: {mend: 1}", 24);
    lose_battle(&run, (struct fight_result){.fell = {true, true, true}});
    ck_assert_int_eq(run.fate, FATE_SCATTERED);
}

TEST(a_won_battle_brings_as_many_volunteers_as_there_is_room_for)
{
    struct run run = rewarded("does: {mend: 1}", 24);
    take_way(&run, 0);
    end_fight(&run, (struct fight_result){.won = true});
    ck_assert_int_eq(run.phase, RUN_AT_REWARD);
    ck_assert_int_eq(run.company.count, 6);
    ck_assert_int_eq(run.company.soldiers[5].rank, 0);
}

TEST(a_surgeon_saves_the_highest_in_rank)
{
    struct run run = rewarded("does: {saved: 1}", 24);
    run.company.soldiers[2].rank = 1;
    lose_battle(&run, (struct fight_result){.fell = {[0] = true, [2] = true}});
    ck_assert_int_eq(run.company.soldiers[0].fell_at, 1);
    ck_assert_int_eq(run.company.soldiers[2].fell_at, STILL_STANDING);
    ck_assert_int_eq(run.company.soldiers[2].rank, 1);
}

TEST(promotions_go_to_the_greenest_and_once_each)
{
    struct company company = run_at(plain_campaign("does: {mend: 1}"), 1, 0).company;
    company_promote_lowest(&company, 3);
    company_promote_lowest(&company, 3);
    const int ranks[] = {2, 1, 1, 1, 1};
    for (int i = 0; i < COUNT_OF(ranks); i++)
        ck_assert_int_eq(company.soldiers[i].rank, ranks[i]);
}

TEST(the_field_has_each_soldier_at_its_station_and_none_from_the_camp)
{
    struct run run = rewarded("does: {promotions: 1, company_hp: 5, enemy_wounds: 50}", 24);
    make_move(&run, (struct move){.kind = MOVE_WAY, .choice = 0});
    struct move move = {MOVE_DEPLOY, .stations = {STATION_SOUTH, STATION_CAMP, STATION_CAMP,
                                                  STATION_NORTH, STATION_CAMP}};
    ck_assert(!run_move(&run, &move));
    move.stations[4] = STATION_CENTRE;
    make_move(&run, move);

    struct error error;
    const struct site site = road_chosen(&run, 1);
    const struct scenario *scenario = battlefield_make(&test_arena, &run, &site, &error);
    const struct setup *setup = &scenario->setup;
    const struct lineup lineup = company_lineup(&run.company, FIGHT_BATTLE);
    ck_assert_int_eq(setup->unit_count, 1 + 3 + 1 + 3);
    for (int id = 1; id < lineup.count; id++)
        ck_assert_str_eq(setup_class_of(setup, &setup->units[id])->given_name,
                         run.company.soldiers[lineup.soldier[id]].name);
    ck_assert_int_eq(lineup.soldier[3], 0);
    ck_assert_int_lt(setup->units[2].at.y, setup->units[0].at.y);
    ck_assert_int_gt(setup->units[3].at.y, setup->units[0].at.y);
    ck_assert_int_eq(setup_class_of(setup, &setup->units[3])->hp,
                     50 + 5 + company_bonus(&run.company, 0).hp);
    ck_assert_int_gt(company_bonus(&run.company, 0).hp, 0);
    ck_assert_int_eq(setup->units[4].wounds, 50);

    end_fight(&run, (struct fight_result){0});
    ck_assert_int_eq(run.company.soldiers[1].rank, 0);
    ck_assert_int_eq(run.company.soldiers[3].rank, 1);
}

TEST(a_move_out_of_turn_is_refused)
{
    struct run run = run_at(straight_with(NULL), 1, 0);
    ck_assert(!run_move(&run, &(struct move){MOVE_WAY, .choice = road_ways(&run, 0)}));
    ck_assert(!run_move(&run, &(struct move){MOVE_FOUGHT, .result.rounds = 1}));
    ck_assert(!run_move(&run, &(struct move){MOVE_REWARD, .choice = NO_REWARD}));
    take_way(&run, 0);
    ck_assert(!run_move(&run, &(struct move){MOVE_WAY, .choice = 1}));
    end_fight(&run, (struct fight_result){true, .hp = 1});
    const struct offers offers = run.offers;
    int taken = 0;
    for (int reward = 0; reward < run.campaign->reward_count; reward++) {
        struct run copy = run;
        taken += run_move(&copy, &(struct move){MOVE_REWARD, .choice = reward});
    }
    ck_assert_int_eq(offers.count, 3);
    ck_assert_int_eq(taken, 3);
}

TEST(every_reward_is_offered_to_somebody_and_a_fork_repeats_nothing)
{
    const struct campaign *campaign = straight_with(NULL);
    bool offered[MOST_REWARDS] = {false};
    for (int seed = 0; seed < 160; seed++) {
        struct run run = run_at(campaign, (uint64_t)seed, seed % (campaign->stop_count - 1));
        const struct site one = road_site(&run, run.stop, 0), other = road_site(&run, run.stop, 1);
        EXPECT(one.way != other.way && one.name != other.name &&
               (one.foe != other.foe || one.army != other.army));
        take_way(&run, 0);
        end_fight(&run, (struct fight_result){true, .hp = 1});
        const struct offers offers = run.offers;
        for (int i = 0; i < offers.count; i++) {
            const struct reward *reward = &campaign->rewards[offers.reward[i]];
            EXPECT(reward->from <= run.stop + 1 && run.stop + 1 <= reward->until);
            offered[offers.reward[i]] = true;
        }
    }
    for (int i = 0; i < campaign->reward_count; i++)
        ck_assert_msg(offered[i], "%s", campaign->rewards[i].id);
}

/* With two charges in hand, a stunned rival would fall without making a move. */
TEST(no_prize_lets_the_rival_be_caught_stunned)
{
    const struct campaign *campaign = straight_with(NULL);
    int last_before_rival = campaign->stop_count - 2;
    while (campaign->stops[last_before_rival].fight != FIGHT_DUEL)
        last_before_rival--;
    int stuns = 0;
    for (int i = 0; i < campaign->reward_count; i++) {
        const struct reward *reward = &campaign->rewards[i];
        if (terms_amount(&reward->modifier.does, TERM_FOE_STUNNED) <= 0)
            continue;
        stuns++;
        EXPECT(!reward->modifier.lasts && reward->until <= last_before_rival);
    }
    EXPECT(stuns > 0);
}
