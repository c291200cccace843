#include "play/battle/chronicle.h"
#include "record/session.h"
#include "support/field.h"

static struct session *fought(const char *scenario, int seed)
{
    struct session *session = session_new(&(struct matchup){{entrant("marshal"), entrant("mob")},
                                                            scenario_named(scenario),
                                                            *default_rules(),
                                                            .seed = seed});
    const struct view *truth = &session->skirmish->battle.truth;
    const struct chronicle *chronicle = session->skirmish->chronicle;
    while (skirmish_game_step(session->skirmish) == GAME_EVENTS) {
        int hp[SIDES] = {0};
        for (int id = 0; id < truth->setup->unit_count; id++) {
            const struct unit *unit = &truth->units[id];
            EXPECT(chronicle->units[id].hp == unit->fighter.hp);
            EXPECT((chronicle->units[id].fell_in > 0) == (unit->presence == UNIT_FALLEN));
            hp[unit->side] += unit->fighter.hp;
        }
        const struct round_story *now = &chronicle->rounds[truth->round];
        EXPECT(chronicle->last_round == truth->round);
        for (int side = 0; side < SIDES; side++)
            EXPECT(now->hp[side] == hp[side] && now->points[side] == truth->force[side].points &&
                   now->standing[side] == truth->force[side].standing);
    }
    return session;
}

static struct squad_story side_story(const struct chronicle *chronicle, int side)
{
    struct squad_story all = {0};
    for (int i = 0; i < chronicle->scenario->doctrine[side].squad_count; i++) {
        const struct squad_story squad = chronicle_squad(chronicle, side, i);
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
        const struct chronicle *chronicle = skirmish_game_chronicle(session->skirmish);
        const struct round_story *end = &chronicle->rounds[chronicle->last_round];
        for (int side = 0; side < SIDES; side++) {
            const struct squad_story own = side_story(chronicle, side);
            ck_assert_int_eq(chronicle->rounds[0].hp[side] - own.did.taken + own.did.healed,
                             end->hp[side]);
            ck_assert_int_eq(own.standing, end->standing[side]);
            ck_assert_int_le(side_story(chronicle, !side).did.dealt, own.did.taken);
            healed += own.did.healed;
        }
        session_free(session);
    }
    ck_assert_int_gt(healed, 0);
}

static void tell(struct chronicle *chronicle, struct view truth, struct event *events, int count)
{
    truth.events = events;
    truth.event_count = count;
    chronicle_notice(chronicle, &truth);
}

TEST(each_deed_is_credited_to_whoever_did_it)
{
    enum { CAPTAIN, GUARD, SOLDIER = 3, FOE = 18 };
    const struct scenario *ford = scenario_named("ford");
    const struct view *truth = &field_of(ford, "mob", "mob", 1)->battle.truth;
    struct chronicle *chronicle = chronicle_new(ford, truth);
    const int foe_hp = truth->units[FOE].fighter.hp;
    struct event events[] = {
        {.kind = EVENT_ROUND},
        {EVENT_DEED, FOE, GUARD, .deed = DEED_ATTACK, .outcome = {.effect = EFFECT_GUARDED, 9}},
        {EVENT_DEED, FOE, GUARD, .deed = DEED_ATTACK, .outcome.amount = 2, .intercepted = true},
        {EVENT_DEED, GUARD, FOE, .deed = DEED_STUN, .outcome.amount = 1},
        {.kind = EVENT_ROUND},
        {.kind = EVENT_BURST, .unit = SOLDIER},
        {EVENT_BURN, CAPTAIN, .outcome.amount = 7},
        {EVENT_BURN, FOE, .outcome.amount = 7},
        {EVENT_DEED, CAPTAIN, FOE, .deed = DEED_ATTACK, .outcome.amount = 999}};
    tell(chronicle, *truth, events, COUNT_OF(events));
    const struct unit_story *units = chronicle->units;
    ck_assert_int_eq(units[FOE].side, 1);
    ck_assert(units[GUARD].did.parries == 2 && units[GUARD].did.taken == 2);
    ck_assert(units[GUARD].did.stuns == 1 && units[GUARD].did.dealt == 0);
    ck_assert(units[SOLDIER].did.dealt == 7 && units[CAPTAIN].did.taken == 7);
    ck_assert(units[CAPTAIN].did.dealt == foe_hp - 7 && units[CAPTAIN].did.felled == 1);
    ck_assert(units[FOE].fell_in == 2 && units[FOE].felled_by == CAPTAIN);
    ck_assert_int_eq(chronicle_hardest_hitter(chronicle, 0), CAPTAIN);
    chronicle_free(chronicle);
}

enum { ROUNDS = 6 };

static int turning_point(enum verdict verdict, enum ending ending, const int ours[ROUNDS + 1],
                         const int theirs[ROUNDS + 1])
{
    struct round_story rounds[ROUNDS + 1];
    for (int i = 0; i <= ROUNDS; i++)
        rounds[i] = ending == ENDING_POINTS
                        ? (struct round_story){{100, 100}, .points = {ours[i], theirs[i]}}
                        : (struct round_story){.hp = {ours[i], theirs[i]}};
    return chronicle_turning_point(&(struct chronicle){.rounds = rounds,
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
    game->chronicle = chronicle_new(game->scenario, &game->battle.truth);
    ck_assert_int_eq(chronicle_strength(game->chronicle, 0, 0), 25);
    ck_assert_int_eq(chronicle_strength(game->chronicle, 1, 0), 100);
}
