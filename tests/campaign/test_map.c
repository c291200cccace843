/* The shipped road: its paths, and the stops that have no fight. */
#include "support/runs_at.h"

TEST(only_a_way_that_a_path_leads_to_can_be_taken)
{
    const struct campaign *campaign = campaign_with(NULL);
    int forced = 0, free_choices = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        const struct run run = run_at(campaign, seed, 1);
        int open = 0;
        for (int way = 0; way < MOST_WAYS; way++) {
            struct run copy = run;
            const bool is_taken = run_move(&copy, &(struct move){MOVE_WAY, .choice = way});
            ck_assert_int_eq(is_taken, way < 2 && road_leads(&run, 1, 0, way));
            open += is_taken;
        }
        forced += open == 1;
        free_choices += open == 2;
    }
    EXPECT(forced > 0 && free_choices > forced && forced + free_choices == 20);
}

TEST(a_map_has_a_few_kinds_of_foe_no_event_twice_and_the_rival_after_each_act)
{
    const struct campaign *campaign = campaign_with(NULL);
    for (uint64_t seed = 0; seed < 10; seed++) {
        const struct run run = run_at(campaign, seed, 0);
        int kinds = 0, met[MOST_LISTED] = {0}, told[MOST_LISTED] = {0};
        for (int stop = 0; stop < campaign->stop_count; stop++) {
            const bool ends_act =
                stop + 1 == campaign->stop_count ||
                campaign->stops[stop + 1].act_number != campaign->stops[stop].act_number;
            for (int way = 0; way < road_ways(&run, stop); way++) {
                const struct site site = road_site(&run, stop, way);
                ck_assert_int_eq(site.is_rival, ends_act);
                kinds += site.foe && !site.is_rival && met[site.foe - campaign->foes]++ == 0;
                EXPECT(!site.event || site.way->events.count == 1 ||
                       told[site.event - campaign->events]++ == 0);
            }
        }
        ck_assert_int_eq(kinds, 5);
    }
}

static bool can_answer(struct run run, int answer)
{
    return run_move(&run, &(struct move){MOVE_ANSWER, .choice = answer});
}

TEST(a_trader_sells_each_thing_once_to_whoever_can_pay)
{
    struct run run =
        run_at(road_of("{ways: trader}",
                       "always: {gold: 100, prices: -50}\nways: {trader: {sells: [trait, trait]}}"),
               1, 0);
    take_way(&run, 0);
    const struct offers stock = run.offers;
    const int held = run.gain_count;
    give_answer(&run, 0);
    ck_assert_int_eq(run.gold, 100 - run.campaign->rewards[stock.reward[0]].price / 2);
    ck_assert_int_eq(run.gains[held].reward, stock.reward[0]);
    EXPECT(run.phase == RUN_TRADING && run.offers.count == 1 &&
           run.offers.reward[0] == stock.reward[1]);
    run.gold = run.campaign->rewards[stock.reward[1]].price / 2;
    EXPECT(can_answer(run, 0));
    run.gold--;
    EXPECT(!can_answer(run, 0) && !can_answer(run, 1));
    give_answer(&run, DECLINED);
    EXPECT(run.phase == RUN_AT_FORK && run.stop == 1);
}

static struct run at_event(const char *choices)
{
    struct run run = run_at(
        road_of("{ways: rest}, {ways: rest}, {ways: highway}, {ways: highway}",
                arena_format(&test_arena,
                             "always: {gold: 10, hints: 0}\nevents: {campfire: {choices: [%s]}}",
                             choices)),
        1, 0);
    take_way(&run, 0);
    return run;
}

TEST(an_event_must_be_answered_unless_none_of_its_prices_can_be_paid)
{
    struct run run = at_event("{name: a, does: {gold: -11}}, {name: b, does: {gold: -10}}");
    EXPECT(!can_answer(run, 0) && can_answer(run, 1) && !can_answer(run, DECLINED));
    run = at_event("{name: a, does: {mend: -99}}, {name: b, does: {hints: -1}}, {name: c, does: "
                   "{recruits: 1}}, {name: d, gives: shield_bash}");
    for (int answer = 0; answer < MOST_OFFERS; answer++)
        EXPECT(!can_answer(run, answer));
    EXPECT(can_answer(run, DECLINED));
}

TEST(what_an_event_does_to_the_next_duel_waits_for_that_and_no_longer)
{
    struct run run = at_event("{name: a, does: {charge: 1}}, {name: b, offers: trait}");
    give_answer(&run, 0);
    take_way(&run, 0);
    give_answer(&run, 1);
    ck_assert_int_eq(run.phase, RUN_AT_REWARD);
    give_answer(&run, DECLINED);
    ck_assert_int_eq(foe_ahead(&run)->opening.fighter[0].charge, 1);
    while (run.stop < 3)
        make_move(&run, easy_move(&run));
    ck_assert_int_eq(foe_ahead(&run)->opening.fighter[0].charge, 0);
}

TEST(a_rest_after_a_duel_heals_only_up_to_its_share_of_full_health)
{
    const struct campaign *campaign = road_of(
        "{ways: highway}", "always: {rest_to: 50}\nfighters: {sentinel: {rules: {hp: 40}}}");
    const int left[] = {1, 20, 21}, rested[] = {20, 20, 21};
    for (int i = 0; i < COUNT_OF(left); i++) {
        struct run run = run_at(campaign, 1, 0);
        take_way(&run, 0);
        end_fight(&run, (struct fight_result){true, .hp = left[i]});
        ck_assert_int_eq(run.hp, rested[i]);
    }
}

TEST(an_encounter_has_the_company_by_name_and_the_enemy_that_the_terms_say)
{
    const struct run run = run_at(
        road_of("{ways: wagons, does: {enemies: 5, enemy_wounds: 50, company_hp: 2}}", ""), 1, 0);
    const struct site site = road_site(&run, 0, 0);
    struct error error;
    const struct scenario *scenario = battlefield_make(&test_arena, &run, &site, &error);
    ck_assert_msg(scenario, "%s", error.text);
    const struct setup *setup = &scenario->setup;
    const struct lineup lineup = company_lineup(&run.company, FIGHT_ENCOUNTER);
    EXPECT(setup->is_encounter && lineup.count == 4 && setup->unit_count == 4 + 1 + 5);
    for (int id = 1; id < lineup.count; id++) {
        const struct unit_class *class = setup_class_of(setup, &setup->units[id]);
        ck_assert_str_eq(class->given_name, run.company.soldiers[lineup.soldier[id]].name);
        ck_assert_int_eq(class->hp, company_class(&run.company, lineup.soldier[id])->hp + 2);
    }
    for (int id = 5; id < setup->unit_count; id++)
        ck_assert_int_eq(setup->units[id].wounds, setup_class_of(setup, &setup->units[id])->hp / 2);
}
