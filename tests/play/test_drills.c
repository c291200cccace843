/* A squad's drills, as its own units and the other side meet them: tells, and the dossier. */
#include "content/generator/generator.h"
#include "record/playback.h"
#include "record/saves.h"
#include "support/diagram.h"
#include "support/shell.h"

static struct skirmish_game *generated_game(const char *a, const char *b, int seed)
{
    return field_of(generator_make_or_load(&test_arena, GENERATED, seed, &(struct error){0}), a, b,
                    seed);
}

static struct skirmish_game *drilled(const char *picture, const char *settings)
{
    return diagram_game(&(struct diagram){.picture = picture},
                        arena_format(&test_arena, "drills: on\nchain: {length: 1}\n%s\n%s",
                                     settings, brain_that_does("best attack any")));
}

TEST(what_one_unit_plans_its_squad_mate_recycles)
{
    struct skirmish_game *game = drilled("AA...k", "");
    ck_assert_int_eq(field_decide(game, 0)->origin, ORIGIN_CREATED);
    ck_assert_int_eq(field_decide(game, 1)->origin, ORIGIN_RECYCLED);
}

/* Its squad has the drill, and a round has begun. */
static struct skirmish_game *about_to_shoot(const char *picture, const char *settings)
{
    struct skirmish_game *game = drilled(picture, settings);
    ck_assert_int_eq(view_tell(field_view(game, 1), 0), NOBODY);
    field_decide(game, 0);
    field_skip_rounds(game, 1);
    return game;
}

TEST(a_unit_keeps_to_its_target_though_a_better_turns_up_and_is_free_once_it_falls)
{
    struct skirmish_game *game = about_to_shoot("A...gk..............", "");
    ck_assert_int_eq(view_tell(field_view(game, 1), 0), 2);
    field_set(game, (struct tweak){SET_HP, 1, 7});
    ck_assert_str_eq(diagram_turn(game, 0), "0,0 attack 5,0");

    game = about_to_shoot("A...gk..............", "");
    field_kill(game, 2);
    ck_assert_str_eq(diagram_turn(game, 0), "0,0 attack 4,0");
}

TEST(a_target_that_draws_back_is_followed_past_a_nearer_enemy)
{
    struct skirmish_game *game = about_to_shoot("Sk......./........g", "");
    field_teleport(game, 1, (struct cell){8, 0});
    field_teleport(game, 2, (struct cell){0, 1});
    ck_assert_str_eq(diagram_turn(game, 0), "4,0 wait");
}

TEST(a_told_blow_comes_from_where_the_teller_stood_so_a_guard_can_meet_it)
{
    struct skirmish_game *game = about_to_shoot("..../Sk+./....", "values: {best: {cover: 50}}");
    ck_assert_int_eq(game->battle.truth.units[0].at.x, 2);
    field_teleport(game, 0, (struct cell){0, 1});
    ck_assert_str_eq(diagram_turn(game, 0), "0,1 attack 1,1");
}

TEST(a_stun_takes_a_tell_away)
{
    struct skirmish_game *game = about_to_shoot("A...k", "");
    field_set(game, (struct tweak){SET_STUNNED, 0, 1});
    ck_assert_int_eq(view_tell(field_view(game, 1), 0), NOBODY);
}

TEST(the_setting_says_which_tells_are_shown)
{
    struct skirmish_game *seen = about_to_shoot("A...k", "tells: seen"),
                         *off = about_to_shoot("A...k", "tells: off");
    for (int shown = 0; shown < 2; shown++) {
        ck_assert_int_eq(view_tell(field_view(seen, 1), 0), shown ? 1 : NOBODY);
        ck_assert_int_eq(view_tell(field_view(off, 1), 0), NOBODY);
        ck_assert_int_eq(field_decide(seen, 0)->origin, ORIGIN_RECYCLED);
        field_decide(off, 0);
        field_skip_rounds(seen, 1);
        field_skip_rounds(off, 1);
    }
}

/* By every command that the rules allow, and not by the unit's own search. */
static bool may_attack(const struct view *view, int target, struct search *reach)
{
    unit_flood(view, view->actor, reach);
    for (int i = 0; i < reach->settled_count; i++) {
        struct unit_command command = {.verb = VERB_ATTACK, .aim = view->units[target].at};
        command.path.count =
            search_steps(reach, reach->settled[i], command.path.step, PATH_MOST_STEPS);
        if (view->units[target].presence == UNIT_ON_FIELD && unit_may_do(view, &command))
            return true;
    }
    return false;
}

TEST(a_tell_is_kept_whenever_its_attack_is_legal)
{
    int kept = 0, foiled = 0;
    for (int seed = 0; seed < test_size(12, 600); seed++) {
        struct skirmish_game *game = generated_game("marshal", "marshal", seed);
        const struct view *truth = &game->battle.truth;
        for (bool goes_on = true; goes_on;) {
            const int id = truth->actor, target = id == NOBODY ? NOBODY : truth->units[id].named;
            const bool must =
                target != NOBODY && may_attack(field_view(game, truth->units[id].side), target,
                                               &game->side[0].army.intel.pathfinder->reach);
            goes_on = field_step(game);
            EXPECT(!must || (game->command.verb == VERB_ATTACK &&
                             cell_same(game->command.aim, truth->units[target].at)));
            kept += must;
            foiled += target != NOBODY && !must;
        }
    }
    printf("%d tells were kept, and %d could not be\n", kept, foiled);
    ck_assert(kept > 200 && foiled > 20);
}

static int sightings_in(const struct dossier *dossier)
{
    int times = 0;
    for (const struct dossier_page *page = dossier->pages;
         page < dossier->pages + dossier->page_count; page++)
        for (int i = 0; i < page->count; i++)
            times += page->drills[i].times;
    return times;
}

/* With a short sight, archers shoot out of the fog at what their comrades see. */
TEST(a_side_learns_of_tells_and_drills_only_from_units_that_it_sees)
{
    const struct scenario *scenario =
        scenario_of("size: [24, 9]\nsight: 3\nsides:\n"
                    "- {squads: {name: A, at: [4, 4], units: {guardian: 3, archer: 4}},\n"
                    "   tasks: {name: t, order: attack}}\n"
                    "- {mirror: true}\n");
    int hidden_tells = 0, hidden_drills = 0, seen_drills = 0;
    for (int seed = 0; seed < test_size(40, 100); seed++) {
        struct skirmish_game *game = field_of(scenario, "marshal", "marshal", seed);
        const struct view *view = field_view(game, 1), *truth = &game->battle.truth;
        const struct dossier *dossier = &game->side[1].army.dossier;
        for (int known = 0; field_step(game); known = sightings_in(dossier)) {
            for (int id = 0; id < truth->force[0].count; id++) {
                const bool is_seen = view->units[id].presence == UNIT_ON_FIELD;
                EXPECT(view_tell(view, id) == (is_seen ? view_tell(truth, id) : NOBODY));
                hidden_tells += !is_seen && view_tell(truth, id) != NOBODY;
            }
            for (int i = 0; i < view->event_count; i++)
                EXPECT(view->events[i].kind != EVENT_TELL ||
                       view->units[view->events[i].unit].presence == UNIT_ON_FIELD);
            const int id = game->commanded;
            const bool drills =
                id != NOBODY && truth->units[id].side == 0 &&
                army_mind(&game->side[0].army, id)->decision.origin == ORIGIN_RECYCLED;
            const bool is_seen = drills && view->units[id].presence == UNIT_ON_FIELD;
            EXPECT(sightings_in(dossier) <= known + is_seen);
            hidden_drills += drills && !is_seen;
        }
        seen_drills += sightings_in(dossier);
    }
    ck_assert(hidden_tells > 10 && hidden_drills > 10 && seen_drills > 10);
}

TEST(the_dossier_says_who_does_what_and_when)
{
    struct skirmish_game *game =
        diagram_game(&(struct diagram){.picture = "AA...k"},
                     "drills: on\nchain: {length: 1, classes: [me.class, me.charged]}\n"
                     "behaviours: {name: only, want: it}\n"
                     "tasks: {it: {says: In reach, methods: [{method: shoot, do: attack}]}}");
    const struct dossier_page *page = &game->side[1].army.dossier.pages[0];
    field_decide(game, 0);
    ck_assert_int_eq(page->count, 0);
    field_decide(game, 1);
    field_decide(game, 0);
    ck_assert_int_eq(page->count, 1);
    const struct drill *drill = &page->drills[0].drill;
    ck_assert_int_eq(drill->circumstance_count, 1);
    ck_assert_str_eq(arena_format(&test_arena, "%s: %s, %s, %s %d: %s x%d", page->squad,
                                  drill->class->name, drill->occasion->says,
                                  drill->circumstances[0].fact->name, drill->circumstances[0].value,
                                  drill->method->name, page->drills[0].times),
                     "A: archer, In reach, me.charged 0: shoot x2");
}

TEST(a_full_page_forgets_the_drill_seen_longest_ago)
{
    static const struct method methods[DOSSIER_MOST_DRILLS + 1];
    struct dossier dossier = dossier_new(1);
    for (int i = 0; i < COUNT_OF(methods); i++) {
        dossier_note(dossier.pages, "A", &(struct drill){.method = &methods[i]}, i);
        dossier_note(dossier.pages, "A", &(struct drill){.method = &methods[0]}, i);
    }
    ck_assert_int_eq(dossier.pages->count, DOSSIER_MOST_DRILLS);
    for (int i = 0; i < COUNT_OF(methods); i++)
        ck_assert_int_eq(dossier_knows(dossier.pages, NULL, &methods[i]), i != 1);
    dossier_free(&dossier);
}

/* Every tell, drill and line of a dossier. */
static const char *minds_of(const struct skirmish_game *game)
{
    const char *text = "";
    for (int id = 0; id < game->scenario->setup.unit_count; id++)
        text = arena_format(&test_arena, "%s %d", text, view_tell(&game->battle.truth, id));
    for (const struct side *side = game->side; side < game->side + SIDES; side++) {
        text = arena_format(&test_arena, "%s; %d:", text, sightings_in(&side->army.dossier));
        for (int squad = 0; squad < side->army.squad_count; squad++)
            for (int i = 0; i < side->army.drills[squad]->count; i++) {
                const struct link *link =
                    network_link(side->army.drills[squad], (struct link_place){i, 0});
                text = arena_format(&test_arena, "%s %d=%g", text, link->method, link->gain);
            }
    }
    return text;
}

TEST(a_continued_game_has_the_same_drills_tells_and_dossiers)
{
    struct error error;
    struct player_spec human;
    ck_assert(player_spec_human_side(&test_arena, &(struct config){0}, &human, &error));
    struct session *session = session_new(&(struct matchup){
        {&human, spec("marshal")}, scenario_named("regicide"), *default_rules(), .seed = 1});
    struct skirmish_game *game = session->skirmish;
    saves_record(session);
    while (sightings_in(&game->side[0].army.dossier) < 10 ||
           game->battle.truth.actor != game->battle.truth.force[0].captain)
        ck_assert(field_step(game));
    const char *before = minds_of(game);
    saves_close(session);
    session_free(session);

    session = saves_open(saves_list(&test_arena, SAVES_UNFINISHED).entries[0].path, &error);
    ck_assert_msg(session && playback_verify(session, &error), "%s", error.text);
    ck_assert_str_eq(minds_of(session->skirmish), before);
    session_free(session);
}

TEST(tells_are_in_traces_and_in_a_bot_s_messages)
{
    output_of("feint match marshal 'exec:tee heard | python3 \"$SOURCE\"/data/bots/skirmish.py' "
              "--scenario generated:band --games 4 --seed 1 --trace trace");
    output_of("grep -E '\"type\": ?\"tell\".*\"unit\": ?[0-9]+, ?\"target\": ?[0-9]' trace");
    output_of("grep -E '\"type\": ?\"tell\", ?\"unit\": ?[0-9]+, ?\"target\": ?[0-9]' heard");
    output_of("grep -E '\"tell\": ?[0-9]' heard");
}

TEST(a_drill_is_dropped_where_keeping_still_would_be_better)
{
    for (int checks = 0; checks < 2; checks++) {
        struct skirmish_game *game =
            drilled("Sc............./S.......c.....k",
                    checks ? "values: {best: {threat: -9}, gain: {drill: 0}}"
                           : "values: {best: {threat: -9}}");
        field_decide(game, 0);
        field_kill(game, 2);
        field_teleport(game, 1, (struct cell){4, 1});
        field_teleport(game, 4, (struct cell){10, 1});
        ck_assert_int_eq(field_decide(game, 1)->origin == ORIGIN_RECYCLED, !checks);
    }
}
