/* What a run makes of the player's fighter, and what the rival makes of that. */
#include "campaign/fight.h"
#include "campaign/loadout.h"
#include "support/runs_at.h"

static const struct build *own_build(const struct run *run)
{
    return &foe_ahead(run)->own_fighter->build;
}

static const struct combo *combo_named(const struct build *build, const char *name)
{
    const int found = names_find(NAMES_IN(build->combos, build->combo_count), name);
    return found >= 0 ? &build->combos[found] : NULL;
}

/* A fighter with those rewards comes to an event that gives another, and takes it. */
static struct run given(const char *holds, const char *reward)
{
    struct run run = run_at(
        road_of("{ways: rest}", arena_format(&test_arena,
                                             "fighters: {sentinel: {holds: [%s]}}\nevents: "
                                             "{campfire: {choices: {name: Take, gives: %s}}}",
                                             holds, reward)),
        1, 0);
    take_way(&run, 0);
    give_answer(&run, 0);
    return run;
}

TEST(a_fourth_combo_means_giving_one_up_or_going_without)
{
    struct run run = given("riposte, miasma", "overhead");
    ck_assert_int_eq(own_build(&run)->combo_count, 3);

    struct run declining = run = given("riposte, miasma, low_blow", "overhead");
    ck_assert_int_eq(run.phase, RUN_MAKING_ROOM);
    give_answer(&run, 1);
    give_answer(&declining, DECLINED);
    EXPECT(combo_named(own_build(&run), "Overhead") && !combo_named(own_build(&run), "Miasma"));
    EXPECT(!combo_named(own_build(&declining), "Overhead") &&
           combo_named(own_build(&declining), "Miasma"));
    EXPECT(own_build(&run)->combo_count == 3 && own_build(&declining)->combo_count == 3);
}

TEST(a_combo_that_would_cut_another_short_can_only_take_its_place)
{
    struct run run =
        given("riposte, reprisal", "smoke"); /* attack, block; and attack, block, attack */
    ck_assert_int_eq(question_in(&run, run.phase).count, 1);
    give_answer(&run, 0);
    EXPECT(combo_named(own_build(&run), "Riposte") && !combo_named(own_build(&run), "Reprisal"));
}

TEST(a_combo_is_improved_once_and_a_trait_may_have_a_price)
{
    struct run run = run_at(road_of("{ways: rest}, {ways: rest}", ""), 1, 0);
    const int damage =
        run.campaign->rewards[run.gains[0].reward].skill.combo->effects.of[EFFECT_DAMAGE];
    take_way(&run, 0);
    give_answer(&run, 1);
    give_answer(&run, 0);
    take_way(&run, 0);
    ck_assert_int_eq(question_in(&run, run.phase).answers[1].objection, OBJECTION_NO_USE);
    give_answer(&run, 0);
    ck_assert_int_gt(combo_named(own_build(&run), "Shield bash+")->effects.of[EFFECT_DAMAGE],
                     damage);

    const struct run frail = given("riposte", "glass_edge");
    ck_assert_int_lt(foe_ahead(&frail)->opening.fighter[0].max_hp, run.max_hp);
}

static const struct trait *lesson_from(const struct run *run, int soldier)
{
    const struct build *build = own_build(run);
    const char *name = run->company.soldiers[soldier].name;
    for (int i = 0; i < build->trait_count; i++)
        if (strncmp(build->traits[i].name, name, strlen(name)) == 0)
            return &build->traits[i];
    return NULL;
}

TEST(a_companions_lesson_grows_with_a_chosen_promotion_and_dies_with_them)
{
    const struct campaign *campaign = road_of("{ways: highway}, {ways: wagons}", "");
    const struct run before = run_at(campaign, 1, 0);
    struct run run = run_at(campaign, 1, 1);
    take_way(&run, 0);
    end_fight(&run, (struct fight_result){true, .fell[0] = true});
    ck_assert_int_eq(run.phase, RUN_PROMOTING);
    const struct answer answer = question_in(&run, run.phase).answers[1];
    give_answer(&run, 1);
    give_answer(&run, DECLINED);
    ck_assert_int_eq(answer.subject, 2);
    ck_assert_int_eq(company_strength(&run.company).ranks, 1);
    ck_assert_ptr_eq(company_trait(&run.company, 2, 1), &campaign->company.traits[answer.trait]);
    EXPECT(lesson_from(&before, 0) && !lesson_from(&run, 0));
    ck_assert_mem_eq(&lesson_from(&before, 1)->effects, &lesson_from(&run, 1)->effects,
                     sizeof(struct effects));
    ck_assert_mem_ne(&lesson_from(&before, 2)->effects, &lesson_from(&run, 2)->effects,
                     sizeof(struct effects));
}

static bool has_plan(const struct road_foe *foe, const char *name)
{
    const struct domain *domain = &foe->spec.brain->brain.domain;
    return names_find(NAMES_IN(domain->methods, domain->method_count), name) >= 0;
}

TEST(the_rival_copies_the_favourite_combo_and_keeps_its_chain)
{
    struct run run = run_at(
        road_of("{ways: first_meeting}", "fighters: {sentinel: {holds: [miasma, riposte]}}"), 1, 0);
    EXPECT(foe_ahead(&run)->copied_count == 0 && !foe_ahead(&run)->habits &&
           has_plan(foe_ahead(&run), "Master's cut"));
    take_way(&run, 0);
    end_fight(&run, (struct fight_result){true, .hp = 9, .combos = {1, 2},
                                          .chain = {"Spite", "Master's cut", "Pommel"}});
    ck_assert_int_eq(run.phase, RUN_AT_REWARD);
    give_answer(&run, DECLINED);

    /* Riposte has the steps of its own cut, which it therefore drops. */
    const struct road_foe *rival = foe_ahead(&run);
    const struct build *build = player_spec_build(&rival->spec);
    EXPECT(combo_named(build, "Riposte") && !combo_named(build, "Miasma") &&
           !combo_named(build, "Master's cut"));
    EXPECT(has_plan(rival, "Riposte") && !has_plan(rival, "Master's cut"));
    ck_assert_int_eq(rival->habits->chains[0].length, 2);

    struct matchup matchup;
    take_way(&run, 0);
    EXPECT(fight_matchup(&test_arena, &run, (struct own_players){.duellist = spec("random")},
                         &matchup, &(struct error){0}));
    struct session *session = session_new(&matchup);
    const struct tell tell = duel_game_tell(&session->duel, 1);
    ck_assert_str_eq(rival->spec.brain->brain.domain.methods[tell.plan.method].name, "Spite");
    ck_assert_int_eq(tell.plan.count, 3);
    session_free(session);
}

TEST(a_duels_result_counts_the_players_combos_and_names_the_foes_chain)
{
    struct run run =
        run_at(road_of("{ways: first_meeting}",
                       "fighters: {sentinel: {holds: [miasma, flurry]}}\n"
                       "rewards: {flurry: {combo: {steps: [attack, attack, attack]}}}"),
               1, 0);
    struct matchup matchup;
    take_way(&run, 0);
    EXPECT(fight_matchup(&test_arena, &run, (struct own_players){.duellist = spec("script:attack")},
                         &matchup, &(struct error){0}));
    struct session *session = session_new(&matchup);
    while (duel_game_step(&session->duel) == GAME_EVENTS)
        history_add(&session->history, &session->duel);
    const struct fight_result result = fight_duel_result(&session->duel, &session->history, false);
    EXPECT(result.combos[0] == 0 && result.combos[1] > 0 && result.combos[1] <= result.rounds / 3);
    EXPECT(result.chain[1][0]);
    session_free(session);
}

TEST(caltrops_take_just_what_they_say_at_any_tier)
{
    for (int tier = 1; tier <= 5; tier += 4) {
        struct run run = run_at(campaign_with(NULL), 1, 6);
        const int caltrops =
            names_find(IDS_IN(run.campaign->rewards, run.campaign->reward_count), "caltrops");
        run.start.tier = tier;
        const int hp = foe_ahead(&run)->opening.fighter[1].hp;
        run_grant(&run, caltrops);
        ck_assert_int_eq(foe_ahead(&run)->opening.fighter[1].hp - hp,
                         terms_amount(&run.campaign->rewards[caltrops].modifier.does, TERM_FOE_HP));
    }
}

/* The share of feints that a foe at that stop answers with a stun, when it could. */
static double scrambles_at(int stop)
{
    int feints = 0, scrambles = 0;
    for (int seed = 1; seed <= 60; seed++) {
        struct run run = run_at(campaign_with(NULL), seed, stop);
        struct matchup matchup;
        take_way(&run, 0);
        EXPECT(fight_matchup(&test_arena, &run, (struct own_players){.duellist = spec("tactician")},
                             &matchup, &(struct error){0}));
        struct session *session = session_new(&matchup);
        struct duel_game *game = &session->duel;
        for (bool is_open = false; duel_game_step(game) == GAME_EVENTS;) {
            feints += is_open;
            scrambles += is_open && game->choice[1] == ACTION_STUN;
            is_open = duel_game_feinted(game, 0) && duel_threat(&game->duel, 0) &&
                      duel_refusal(&game->duel.fighter[1], ACTION_STUN) == REFUSAL_NONE;
        }
        session_free(session);
    }
    ck_assert_int_gt(feints, 10);
    return (double)scrambles / feints;
}

TEST(after_the_first_act_a_fooled_foe_stuns_to_stop_the_combo)
{
    ck_assert_double_lt(scrambles_at(5), 0.5);
    static const int later[] = {6, 11, 12, 17};
    for (int i = 0; i < COUNT_OF(later); i++)
        ck_assert_double_gt(scrambles_at(later[i]), 0.8);
}
