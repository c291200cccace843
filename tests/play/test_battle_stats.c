#include "play/battle/battle_stats.h"
#include "record/session.h"
#include "support/field.h"

static struct session *fought(const char *scenario, int seed)
{
    struct session *session = session_new(&(struct matchup){
        {spec("marshal"), spec("mob")}, scenario_named(scenario), *default_rules(), .seed = seed});
    const struct view *truth = &session->skirmish->battle.truth;
    const struct battle_stats *stats = session->skirmish->stats;
    while (skirmish_game_step(session->skirmish) == GAME_EVENTS) {
        int hp[SIDES] = {0};
        for (int id = 0; id < truth->setup->unit_count; id++) {
            const struct unit *unit = &truth->units[id];
            EXPECT(stats->units[id].hp == unit->fighter.hp);
            EXPECT((stats->units[id].fell_in > 0) == (unit->presence == UNIT_FALLEN));
            hp[unit->side] += unit->fighter.hp;
        }
        const struct round_summary *now = &stats->rounds[truth->round];
        EXPECT(stats->last_round == truth->round);
        for (int side = 0; side < SIDES; side++)
            EXPECT(now->hp[side] == hp[side] && now->points[side] == truth->force[side].points &&
                   now->standing[side] == truth->force[side].standing);
    }
    return session;
}

static struct squad_summary side_story(const struct battle_stats *stats, int side)
{
    struct squad_summary all = {0};
    for (int i = 0; i < stats->scenario->tree_spec[side].squad_count; i++) {
        const struct squad_summary squad = battle_stats_squad(stats, side, i);
        all.standing += squad.standing;
        all.did.dealt += squad.did.dealt;
        all.did.taken += squad.did.taken;
        all.did.healed += squad.did.healed;
    }
    return all;
}

TEST(its_figures_keep_up_with_the_battle_and_add_up)
{
    static const char *const scenarios[] = {"ford", "tower", "bridge", "escort"};
    int healed = 0;
    for (int seed = 0; seed < test_size(4, 200); seed++) {
        struct session *session = fought(scenarios[seed % COUNT_OF(scenarios)], seed);
        const struct battle_stats *stats = skirmish_game_battle_stats(session->skirmish);
        const struct round_summary *end = &stats->rounds[stats->last_round];
        for (int side = 0; side < SIDES; side++) {
            const struct squad_summary own = side_story(stats, side);
            ck_assert_int_eq(stats->rounds[0].hp[side] - own.did.taken + own.did.healed,
                             end->hp[side]);
            ck_assert_int_eq(own.standing, end->standing[side]);
            ck_assert_int_le(side_story(stats, !side).did.dealt, own.did.taken);
            healed += own.did.healed;
        }
        session_free(session);
    }
    ck_assert_int_gt(healed, 0);
}

static void tell(struct battle_stats *stats, struct view truth, struct event *events, int count)
{
    truth.events = events;
    truth.event_count = count;
    battle_stats_update(stats, &truth);
}

TEST(each_verb_is_credited_to_whoever_did_it)
{
    enum { CAPTAIN, GUARD, SOLDIER = 3, FOE = 18 };
    const struct scenario *ford = scenario_named("ford");
    const struct view *truth = &field_of(ford, "mob", "mob", 1)->battle.truth;
    struct battle_stats *stats = battle_stats_new(ford, truth);
    const int foe_hp = truth->units[FOE].fighter.hp;
    struct event events[] = {
        {.kind = EVENT_ROUND},
        {EVENT_VERB, FOE, GUARD, .verb = VERB_ATTACK, .outcome = {.result = TURN_GUARDED, 9}},
        {EVENT_VERB, FOE, GUARD, .verb = VERB_ATTACK, .outcome.amount = 2, .intercepted = true},
        {EVENT_VERB, GUARD, FOE, .verb = VERB_STUN, .outcome.amount = 1},
        {.kind = EVENT_ROUND},
        {.kind = EVENT_BURST, .unit = SOLDIER},
        {EVENT_BURN, CAPTAIN, .outcome.amount = 7},
        {EVENT_BURN, FOE, .outcome.amount = 7},
        {EVENT_VERB, CAPTAIN, FOE, .verb = VERB_ATTACK, .outcome.amount = 999}};
    tell(stats, *truth, events, COUNT_OF(events));
    const struct unit_summary *units = stats->units;
    ck_assert_int_eq(units[FOE].side, 1);
    ck_assert(units[GUARD].did.parries == 2 && units[GUARD].did.taken == 2);
    ck_assert(units[GUARD].did.stuns == 1 && units[GUARD].did.dealt == 0);
    ck_assert(units[SOLDIER].did.dealt == 7 && units[CAPTAIN].did.taken == 7);
    ck_assert(units[CAPTAIN].did.dealt == foe_hp - 7 && units[CAPTAIN].did.felled == 1);
    ck_assert(units[FOE].fell_in == 2 && units[FOE].felled_by == CAPTAIN);
    ck_assert_int_eq(battle_stats_hardest_hitter(stats, 0), CAPTAIN);
    battle_stats_free(stats);
}

enum { ROUNDS = 6 };

static int turning_point(enum verdict verdict, enum ending ending, const int ours[ROUNDS + 1],
                         const int theirs[ROUNDS + 1])
{
    struct round_summary rounds[ROUNDS + 1];
    for (int i = 0; i <= ROUNDS; i++)
        rounds[i] = ending == ENDING_POINTS
                        ? (struct round_summary){{100, 100}, .points = {ours[i], theirs[i]}}
                        : (struct round_summary){.hp = {ours[i], theirs[i]}};
    return battle_stats_turning_point(&(struct battle_stats){.rounds = rounds,
                                                             .full_hp = {100, 100},
                                                             .last_round = ROUNDS,
                                                             .verdict = verdict,
                                                             .ending = ending});
}

TEST(the_turning_point_is_neither_a_lead_that_was_lost_nor_the_rout)
{
    const int ours[] = {100, 100, 55, 55, 55, 55, 55}, theirs[] = {100, 60, 60, 50, 30, 28, 6};
    ck_assert_int_eq(turning_point(VERDICT_SEAT_0, ENDING_BROKEN, ours, theirs), 4);
    ck_assert_int_eq(turning_point(VERDICT_SEAT_1, ENDING_BROKEN, theirs, ours), 4);
    ck_assert_int_eq(turning_point(VERDICT_DRAW, ENDING_ROUND_LIMIT, ours, theirs), 0);
    /* The weaker side held out. */
    ck_assert_int_eq(turning_point(VERDICT_SEAT_1, ENDING_HELD_OUT, ours, theirs), 2);

    const int unhurt[] = {100, 100, 100, 100, 100, 100, 100};
    ck_assert_int_eq(turning_point(VERDICT_SEAT_0, ENDING_ESCORTED, unhurt, unhurt), 0);

    const int our_points[] = {0, 1, 1, 2, 3, 5, 7}, their_points[] = {0, 0, 1, 2, 3, 3, 3};
    ck_assert_int_eq(turning_point(VERDICT_SEAT_0, ENDING_POINTS, our_points, their_points), 5);
}

TEST(strength_is_a_share_of_full_health_even_for_a_side_that_starts_wounded)
{
    struct skirmish_game *game =
        field_of(scenario_of("{size: [30, 3], sides: [{name: W, squads: [{name: A, at: [0, 1], "
                             "units: [{class: soldier, own: {hp: 40}, wounds: 30}]}]},"
                             " {name: E, squads: [{name: B, at: [29, 1], units: {soldier: 1}}]}]}"),
                 "mob", "mob", 1);
    game->stats = battle_stats_new(game->scenario, &game->battle.truth);
    ck_assert_int_eq(battle_stats_strength(game->stats, 0, 0), 25);
    ck_assert_int_eq(battle_stats_strength(game->stats, 1, 0), 100);
}
