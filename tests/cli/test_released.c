/*
 * The promise to users: what a release stored opens whole in every later one. Each folder of
 * tests/data/released holds files that one release wrote or accepted, and is never rewritten.
 */
#include <glob.h>

#include "campaign/campaign_file.h"
#include "campaign/run_flow.h"
#include "lab/runs/runs.h"
#include "play/battle/referee.h"
#include "play/players/random_unit.h"
#include "record/playback.h"
#include "record/progress.h"
#include "record/retake.h"
#include "record/saves.h"
#include "support/shell.h"

#define FORMAT_1 SOURCE_DIR "/tests/data/released/format-1"
#define FORMAT_2 SOURCE_DIR "/tests/data/released/format-2"

static struct error error;

static void move_in(const char *release)
{
    output_of(
        arena_format(&test_arena,
                     "cp -R '%s'/. . && chmod -R u+w . && mkdir .local && mv data .local/share"
                     " && mv state .local && if [ -d config ]; then mv config .config; fi",
                     release));
}

static void for_each(const char *pattern, int expected, void (*check)(const char *path))
{
    glob_t files;
    ck_assert_int_eq(glob(pattern, 0, NULL, &files), 0);
    ck_assert_int_eq(files.gl_pathc, expected);
    for (size_t i = 0; i < files.gl_pathc; i++)
        check(files.gl_pathv[i]);
    globfree(&files);
}

static void verify(const char *path)
{
    output_of(arena_format(&test_arena, "feint replay --verify '%s'", path));
}

TEST(the_recordings_of_format_1_verify)
{
    for_each(FORMAT_1 "/recordings/*", 9, verify);
    for_each(FORMAT_1 "/state/feint/*/*", 5, verify);
}

static bool fits_the_current_rules(const char *path)
{
    struct session *session = session_open(path, &error);
    ck_assert_msg(session, "%s", error.text);
    session->matchup.edition = EDITION_CURRENT;
    session_restart(session);
    const bool fits = playback_verify(session, &error);
    session_free(session);
    return fits;
}

static void needs_its_own_rules(const char *path)
{
    ck_assert_msg(!fits_the_current_rules(path), "%s tests no change of rule", path);
}

TEST(every_mode_has_a_recording_that_only_its_own_rules_fit)
{
    for_each(FORMAT_1 "/recordings/parry-*", MODE_CAPTAIN + 1, needs_its_own_rules);
    needs_its_own_rules(FORMAT_1 "/recordings/unseen-shelter.feint");
}

static void answer_at_random(struct session *session, int seed)
{
    struct skirmish_game *game = session->skirmish;
    if (!game) {
        EXPECT(duel_game_submit(&session->duel, 0, ACTION_ATTACK));
    } else if (skirmish_game_wants_orders(game)) {
        EXPECT(skirmish_game_direct(game, &(struct directive){.kind = DIRECT_PROCEED}));
    } else {
        const struct unit_command command = random_unit_command(
            skirmish_game_viewpoint(game).view, dice_for((uint64_t)seed, 0), session->pathfinder);
        EXPECT(skirmish_game_submit(game, &command));
    }
}

/* Plays a copy of a save on to its end, as going.feint. */
static void finish(const char *path, int seed)
{
    write_file("./going.feint", read_file(path));
    struct session *session = saves_open("./going.feint", &error);
    ck_assert_msg(session && playback_verify(session, &error), "%s", error.text);
    saves_resume(session);
    for (enum game_step step = GAME_EVENTS; step != GAME_OVER;) {
        step = session->skirmish ? skirmish_game_step(session->skirmish)
                                 : duel_game_step(&session->duel);
        if (step == GAME_NEEDS_COMMAND)
            answer_at_random(session, seed);
    }
    session_free(session);
}

static void goes_on(const char *path)
{
    finish(path, 1);
    EXPECT_TEXT(output_of("feint replay --verify going.feint"), " won");
    ck_assert(strncmp(read_file("going.feint"), read_file(path), strlen(read_file(path))) == 0);
}

static void goes_on_to_a_parry_by_its_own_rules(const char *path)
{
    int seed = 0;
    do {
        EXPECT(++seed < 500);
        finish(path, seed);
    } while (fits_the_current_rules("going.feint"));
    verify("going.feint");
}

TEST(a_save_of_format_1_goes_on_under_the_rules_that_it_began_with)
{
    for_each(FORMAT_1 "/state/feint/saves/*", 4, goes_on);
    for_each(FORMAT_1 "/state/feint/saves/*yard*", 1, goes_on_to_a_parry_by_its_own_rules);
}

TEST(the_progress_and_the_config_of_format_1_are_kept)
{
    move_in(FORMAT_1);
    const struct progress progress = progress_read(&test_arena);
    ck_assert_int_eq(progress_find(&progress, CONTEST_SKIRMISH, "drill").best, 4);
    ck_assert_int_eq(progress_find(&progress, CONTEST_BOUT, "recruit").played, 1);
    EXPECT_TEXT(output_of("feint config | tr -s ' '"), "ui.speed off");
    EXPECT_TEXT(output_of("feint plan veteran"), "of 2 chains");
}

/* Each of these changes every behaviour of the brain that it extends, and calls every task. */
static void plays(const char *path)
{
    const bool duels = !strstr(path, "commander") && !strstr(path, "mob");
    EXPECT_TEXT(output_of(arena_format(&test_arena, "feint check %s", path)), "ok: brain");
    output_of(arena_format(&test_arena, "feint match %s random --games 4 %s", path,
                           duels ? "" : "--scenario yard"));
}

TEST(a_brain_that_extends_any_shipped_one_of_format_1_still_plays)
{
    move_in(FORMAT_1);
    for_each(".local/share/feint/brains/*", 9, plays);
}

TEST(the_recordings_of_format_2_verify)
{
    for_each(FORMAT_2 "/recordings/*", 6, verify);
    for_each(FORMAT_2 "/state/feint/*/*.feint", 8, verify);
}

TEST(the_saves_and_the_progress_of_format_2_are_kept)
{
    for_each(FORMAT_2 "/state/feint/saves/*", 2, goes_on);
    move_in(FORMAT_2);
    const struct progress progress = progress_read(&test_arena);
    ck_assert_int_eq(progress_against(&progress, "drill", "mob").played, 1);
    ck_assert_int_eq(progress_find(&progress, CONTEST_BOUT, "master").played, 1);
}

static const struct stored_run {
    const char *name;
    int stop;
    enum run_phase phase;
    enum fate fate;
    int hp, soldiers;
} RUNS_OF_FORMAT_2[] = {
    {"past/seed-1-tier-1", 9, RUN_OVER, FATE_WON, 15, 2},
    {"past/seed-2-tier-2", 0, RUN_OVER, FATE_FELL, 0, 8},
    {"past/seed-20261230-tier-1", 1, RUN_OVER, FATE_GAVE_UP, 24, 8},
    {"seed-3-tier-1", 2, RUN_AT_FORK, FATE_OPEN, 20, 8},
    {"seed-4-tier-1", 1, RUN_DEPLOYING, FATE_OPEN, 23, 11},
    {"seed-5-tier-3", 2, RUN_FIGHTING, FATE_OPEN, 20, 5}, /* a duel */
    {"seed-6-tier-1", 1, RUN_FIGHTING, FATE_OPEN, 24, 8}, /* a battle */
    {"seed-7-tier-1", 0, RUN_AT_REWARD, FATE_OPEN, 24, 8},
    {"seed-8-tier-1", 1, RUN_AT_FORK, FATE_OPEN, 24, 8}, /* with the manual's campaign.yaml */
    {"seed-9-tier-1", 1, RUN_AT_FORK, FATE_OPEN, 20, 8}, /* with `always` struck out */
};

static void play_to_the_end(struct run_session *file)
{
    const struct runs runs = {file->run.campaign, .own_players = {spec("tactician"), spec("mob")}};
    ck_assert(!file->fight || playback_verify(file->fight, &error));
    for (struct run run = file->run; run.phase != RUN_OVER;) {
        if (file->fight && !file->fight->recording)
            record_a_move(file->fight);
        const struct move move = auto_move(&runs, &run);
        ck_assert_msg(run_flow_move(file, &move, &error), "%s", error.text);
    }
}

TEST(every_run_of_format_2_opens_as_it_stood_and_can_be_finished)
{
    move_in(FORMAT_2);
    for (int i = 0; i < COUNT_OF(RUNS_OF_FORMAT_2); i++) {
        const struct stored_run *stored = &RUNS_OF_FORMAT_2[i];
        const char *path =
            arena_format(&test_arena, ".local/state/feint/runs/%s.run", stored->name);
        struct run_session *file =
            (stored->phase == RUN_OVER ? run_file_read : run_flow_resume)(path, &error);
        ck_assert_msg(file, "%s", error.text);
        const struct run *run = &file->run;
        ck_assert_msg(run->stop == stored->stop && run->phase == stored->phase &&
                          run->fate == stored->fate && run->hp == stored->hp &&
                          company_strength(&run->company).standing == stored->soldiers,
                      "%s stands otherwise", stored->name);
        play_to_the_end(file);
        run_flow_end(file);
    }
    ck_assert_int_eq(run_files_list(&test_arena, SAVES_FINISHED).count, COUNT_OF(RUNS_OF_FORMAT_2));
}

TEST(the_campaign_file_in_the_manual_of_format_2_still_works)
{
    move_in(FORMAT_2);
    EXPECT_TEXT(output_of("feint check .local/share/feint/campaign.yaml"), "ok: campaign");
    const char *report = output_of("feint campaign --auto --runs 2 --seed 1 --format json");
    EXPECT(strstr(report, "second_wind") && !strstr(report, "caltrops"));
}

static bool can_be_retaken(const char *pattern)
{
    struct session *session =
        session_open(output_of(arena_format(&test_arena, "printf %%s %s", pattern)), &error);
    ck_assert_msg(session, "%s", error.text);
    const bool can = retake_is_possible(session);
    session_free(session);
    return can;
}

TEST(no_battle_of_a_run_can_be_retaken_from_its_replay)
{
    move_in(FORMAT_2);
    EXPECT(can_be_retaken(".local/state/feint/replays/*drill*"));
    EXPECT(!can_be_retaken(".local/state/feint/replays/*stop-2.feint"));

    const struct campaign *campaign = campaign_load(&test_arena, DATA_SHIPPED, NULL, &error);
    struct run_session *file = run_flow_begin(campaign, (struct run_start){77, .tier = 1}, &error);
    play_to_the_end(file);
    run_flow_end(file);
    EXPECT(!can_be_retaken(".local/state/feint/replays/seed-77-*stop-3.feint"));
}

TEST(a_seed_goes_on_with_its_run_of_format_2_whatever_the_campaign_is_now)
{
    move_in(FORMAT_2);
    const struct campaign *campaign =
        campaign_load(&test_arena, DATA_WITH_USERS, &(struct config){0}, &error);
    struct run_session *file = run_flow_begin(campaign, (struct run_start){3, .tier = 1}, &error);
    ck_assert_int_eq(file->run.stop, 2);
    run_flow_end(file);
}
