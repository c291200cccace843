#include <unistd.h>

#include "campaign/bestiary.h"
#include "campaign/run_flow.h"
#include "campaign/run_summary.h"
#include "lab/runs/runs.h"
#include "support/runs_at.h"
#include "support/shell.h"

static struct error error;

static struct run_session *begun(const struct campaign *campaign)
{
    struct run_session *file = run_flow_begin(campaign, (struct run_start){7, .tier = 2}, &error);
    ck_assert_msg(file, "%s", error.text);
    if (file->run.phase == RUN_AT_START)
        EXPECT(run_flow_move(file, &(struct move){MOVE_ANSWER, .choice = 0}, &error));
    return file;
}

static void keep(struct run_session *file, struct move move)
{
    ck_assert_msg(run_flow_move(file, &move, &error), "%s", error.text);
}

/* A run whose first duel has had one round. Returns its path. */
static const char *left_in_a_duel(const struct campaign *campaign)
{
    struct run_session *file = begun(campaign);
    keep(file, (struct move){MOVE_WAY, .choice = 1});
    duel_game_submit(&file->fight->duel, 0, ACTION_CHARGE);
    ck_assert_int_eq(duel_game_step(&file->fight->duel), GAME_EVENTS);
    const char *path = arena_copy(&test_arena, file->path);
    run_flow_end(file);
    return path;
}

static void expect_same(const struct run *one, const struct run *other)
{
    EXPECT(one->phase == other->phase && one->stop == other->stop && one->fate == other->fate &&
           one->hp == other->hp && one->heals == other->heals &&
           one->company.count == other->company.count && one->gold == other->gold &&
           one->gain_count == other->gain_count);
    for (int i = 0; i < one->gain_count; i++)
        EXPECT(one->gains[i].reward == other->gains[i].reward &&
               one->gains[i].uses == other->gains[i].uses);
    const struct reputation heard[] = {foe_reputation(one), foe_reputation(other)};
    EXPECT(memcmp(&heard[0], &heard[1], sizeof *heard) == 0);
    for (int i = 0; i < one->company.count; i++) {
        const struct soldier *a = &one->company.soldiers[i], *b = &other->company.soldiers[i];
        EXPECT(a->rank == b->rank && a->fell_at == b->fell_at && a->station == b->station);
    }
    for (int stop = 0; stop <= one->stop; stop++) {
        const struct stop_record *a = &one->stop_records[stop], *b = &other->stop_records[stop];
        EXPECT(a->way == b->way && a->reward == b->reward && a->result.reads == b->result.reads &&
               a->result.feints == b->result.feints &&
               strcmp(a->result.chain[0], b->result.chain[0]) == 0 &&
               a->result.best_read.worth == b->result.best_read.worth);
    }
}

TEST(a_run_opens_as_it_stood_after_every_move)
{
    const struct campaign *campaign = campaign_with(NULL);
    const struct runs runs = {campaign, .own_players = {spec("tactician"), spec("learner")}};
    struct run run = run_new(campaign, (struct run_start){7, .tier = 2});
    int fights = 0;
    give_answer(&run, 0);
    while (run.phase != RUN_OVER) {
        struct run_session *file = begun(campaign);
        expect_same(&file->run, &run);
        EXPECT((file->fight != NULL) == (run.phase == RUN_FIGHTING));
        if (file->fight)
            record_a_move(file->fight);
        const struct move move = auto_move(&runs, &run);
        fights += move.kind == MOVE_FOUGHT;
        keep(file, move);
        run_flow_end(file);
    }
    ck_assert_int_ge(run.stop, 6);
    ck_assert_int_eq(run_files_list(&test_arena, SAVES_UNFINISHED).count, 0);
    ck_assert_int_eq(saves_list(&test_arena, SAVES_FINISHED).count, fights);
    struct run_session *past =
        run_file_read(run_files_list(&test_arena, SAVES_FINISHED).entries[0].path, &error);
    expect_same(&past->run, &run);
    run_flow_end(past);
}

TEST(a_run_goes_on_with_the_campaign_that_it_began_with)
{
    struct config config = {0};
    write_file(".local/share/feint/campaign.yaml", "names: {foes: Zed}");
    EXPECT(config_set(&test_arena, "chain.capacity=1,rules.charge_damage=7", &config, &error));
    const char *path = left_in_a_duel(campaign_load(&test_arena, DATA_WITH_USERS, &config, &error));
    remove(".local/share/feint/campaign.yaml");

    struct run_session *file = run_flow_resume(path, &error);
    ck_assert_str_eq(road_site(&file->run, 2, 0).name, "Zed");
    ck_assert_int_eq(foe_ahead(&file->run)->spec.settings.capacity, 1);
    ck_assert_int_eq(file->fight->duel.duel.fighter[0].rules->charge_damage, 7);
    ck_assert_int_eq(file->fight->recording->count, 1);
    EXPECT(file->run.campaign->sources.is_changed);
    run_flow_end(file);
}

static enum run_phase phase_on_opening(const struct campaign *campaign, struct run_start start)
{
    struct run_session *file = run_flow_begin(campaign, start, &error);
    ck_assert_msg(file, "%s", error.text);
    const enum run_phase phase = file->run.phase;
    run_flow_end(file);
    return phase;
}

TEST(a_run_is_known_by_all_that_it_is_made_from)
{
    const struct campaign *shipped = campaign_with(NULL),
                          *changed = campaign_with("always: {foe_hp: -20}");
    const struct run_start plain = {7, .tier = 2}, daily = {7, 2, .daily = true};
    left_in_a_duel(changed);
    ck_assert_int_eq(phase_on_opening(shipped, daily), RUN_AT_START);
    ck_assert_int_eq(phase_on_opening(shipped, plain), RUN_AT_START);
    ck_assert_int_eq(phase_on_opening(campaign_with("always: {foe_hp: -2}"), plain), RUN_AT_START);
    ck_assert_int_eq(phase_on_opening(changed, plain), RUN_FIGHTING);

    left_in_a_duel(shipped);
    ck_assert_int_eq(phase_on_opening(shipped, daily), RUN_AT_START);
    ck_assert_int_eq(phase_on_opening(campaign_with("always:"), plain), RUN_FIGHTING);
    ck_assert_int_eq(run_files_list(&test_arena, SAVES_UNFINISHED).count, 2);
}

TEST(only_the_first_daily_run_that_is_played_is_no_retry)
{
    for (int i = 0; i < 4; i++) {
        struct run_session *file = run_flow_begin(
            campaign_with(NULL), (struct run_start){9, 1 + i / 3, .daily = true}, &error);
        ck_assert_int_eq(file->run.start.is_retry, i > 1);
        if (i > 0)
            keep(file, (struct move){.kind = MOVE_GIVE_UP});
        run_flow_end(file);
    }
}

/* Wins every fight of a run, and returns what a list would say of it. */
static struct run_summary summary_of_win(const struct campaign *campaign, bool delegates,
                                         bool *opens_tier)
{
    struct run_session *file = begun(campaign);
    const struct run *run = &file->run;
    while (run->phase != RUN_OVER) {
        struct move move = easy_move(run);
        move.result.delegated = delegates && run->stop == 2;
        keep(file, move);
    }
    run_flow_end(file);
    const char *path = run_files_list(&test_arena, SAVES_FINISHED).entries[0].path;
    struct run_summary summary;
    EXPECT(run_summary_read(path, &summary) && summary.ends_with_won_duel &&
           summary.start.tier == 2);
    file = run_file_read(path, &error);
    *opens_tier = run_opens_tier(&file->run);
    run_flow_end(file);
    remove(path);
    return summary;
}

TEST(a_win_opens_a_tier_only_if_it_is_neither_changed_nor_aided)
{
    bool opens;
    struct run_summary run = summary_of_win(campaign_with(NULL), false, &opens);
    EXPECT(opens && !run.is_changed && !run.was_aided);
    run = summary_of_win(campaign_with(NULL), true, &opens);
    EXPECT(!opens && !run.is_changed && run.was_aided);
    run = summary_of_win(campaign_with("always: {foe_hp: -1}"), false, &opens);
    EXPECT(!opens && run.is_changed && !run.was_aided);
}

TEST(a_run_can_be_given_up_in_a_fight_and_even_if_it_is_damaged)
{
    static const char *const harms[] = {"true", "rm *.feint", "sed -i 3s/way/why/ *.run"};
    for (int i = 0; i < COUNT_OF(harms); i++) {
        const char *path = left_in_a_duel(campaign_with(NULL));
        ck_assert_int_eq(shell("cd .local/state/feint/runs && %s", harms[i]).status, 0);
        ck_assert_msg(run_flow_give_up(path, &error), "%s", error.text);
        ck_assert_int_eq(run_files_list(&test_arena, SAVES_UNFINISHED).count, 0);
        ck_assert_int_eq(run_files_list(&test_arena, SAVES_FINISHED).count, i + 1);
    }
    ck_assert_str_eq(output_of("cat .local/state/feint/runs/past/* | grep -c 'give up'"), "2\n");
}

TEST(a_run_is_played_in_one_place_at_a_time)
{
    const char *path = left_in_a_duel(campaign_with(NULL));
    struct run_session *file = run_flow_resume(path, &error);
    ck_assert_ptr_null(run_flow_resume(path, &error));
    EXPECT_TEXT(error.text, "being played elsewhere");
    ck_assert(!run_flow_give_up(path, &error));
    run_flow_end(file);
}

TEST(a_new_run_is_locked_before_its_first_move)
{
    struct run_session *file =
        run_flow_begin(campaign_with(NULL), (struct run_start){7, .tier = 2}, &error);
    ck_assert_ptr_null(run_flow_begin(campaign_with(NULL), file->run.start, &error));
    EXPECT_TEXT(error.text, "being played elsewhere");
    run_flow_end(file);
    ck_assert_str_eq(output_of("ls -A .local/state/feint/runs"), "");
}

TEST(a_damaged_run_is_refused_and_left_as_it_was)
{
    static const char *const harms[][2] = {
        {"sed -i '3s/\"way\": 1/\"way\": 0/' *.run", ".run:3:1: this run is damaged"},
        {"sed -i 1s/Bandages/Poultice/ *.run", ".run:1:1: this run is damaged"},
        {"sed -i '1s/\"format\": 3/\"format\": 4/' *.run", "newer version"},
        {"truncate -s 0 *.run", "empty"},
        {"cp *.feint *.run", "this is no run"},
        {"sed -i 2s/charge/attack/ *.feint", ".feint:2:1: this recording is damaged"},
        {"rm *.feint", "stop-1.feint"},
    };
    const char *path = left_in_a_duel(campaign_with(NULL));
    ck_assert_int_eq(shell("cp -r \"$(dirname '%s')\" whole", path).status, 0);
    for (int i = 0; i < COUNT_OF(harms); i++) {
        const char *before =
            shell("d=$(dirname '%s'); cp whole/* \"$d\"; cd \"$d\"; %s; cksum *", path, harms[i][0])
                .out;
        ck_assert_ptr_null(run_flow_resume(path, &error));
        EXPECT_TEXT(error.text, harms[i][1]);
        ck_assert_str_eq(shell("cd \"$(dirname '%s')\"; cksum *", path).out, before);
    }
}

TEST(a_move_that_was_cut_short_was_never_made)
{
    const char *path = left_in_a_duel(campaign_with(NULL));
    ck_assert_int_eq(truncate(path, (off_t)strlen(read_file(path)) - 5), 0);
    struct run_session *file = run_flow_resume(path, &error);
    ck_assert_int_eq(file->run.phase, RUN_AT_FORK);
    keep(file, (struct move){.kind = MOVE_GIVE_UP});
    run_flow_end(file);
    ck_assert_int_eq(run_files_list(&test_arena, SAVES_FINISHED).count, 1);
}

TEST(a_run_that_cannot_be_written_says_so_once_and_goes_on)
{
    write_file(".local/state/feint/runs", "not a folder");
    struct run_session *file = begun(campaign_with(NULL));
    keep(file, (struct move){MOVE_WAY, .choice = 0});
    ck_assert_ptr_nonnull(file->fight);
    ck_assert(run_flow_take_failure(file, &error));
    ck_assert(!run_flow_take_failure(file, &error));
    run_flow_end(file);
}

TEST(the_daily_run_cannot_be_rehearsed_by_its_seed)
{
    left_in_a_duel(campaign_with(NULL));
    struct run_session *file =
        run_flow_begin(campaign_with(NULL), (struct run_start){7, 1, .daily = true}, &error);
    ck_assert(file->run.start.is_retry);
    run_flow_end(file);
}

TEST(a_hint_is_paid_for_once_a_round_and_stays_paid_for)
{
    const char *path = left_in_a_duel(campaign_with("always: {hints: 2}"));
    struct run_session *file = run_flow_resume(path, &error);
    while (flow_step(file->fight, &error) == FLOW_REPLAYED)
        continue;
    ck_assert_int_eq(flow_take_hint(file->fight), 1);
    ck_assert_int_eq(flow_take_hint(file->fight), 1);
    run_flow_end(file);
    file = run_flow_resume(path, &error);
    for (int left = 1; left >= HINT_REFUSED; left--) {
        while (flow_step(file->fight, &error) != FLOW_NEEDS_COMMAND)
            continue;
        ck_assert_int_eq(flow_take_hint(file->fight), left);
        duel_game_submit(&file->fight->duel, 0, ACTION_DEBUFF);
    }
    run_flow_end(file);

    file = run_flow_begin(straight_with(NULL), (struct run_start){8, .tier = 1}, &error);
    keep(file, easy_move(&file->run));
    ck_assert_int_eq(flow_take_hint(file->fight), HINT_FREE);
    run_flow_end(file);
}

TEST(a_saved_duel_between_builds_opens_with_its_wounds_and_its_own_numbers)
{
    struct run_session *file =
        run_flow_resume(left_in_a_duel(campaign_with("always: {mend: -3, max_hp: 20}")), &error);
    ck_assert_msg(file, "%s", error.text);
    const struct fighter *me = &file->fight->duel.duel.fighter[0];
    EXPECT(me->hp == file->run.hp && me->hp == me->max_hp - 3 && me->rules->hp == file->run.max_hp);
    ck_assert_int_gt(me->hp, default_rules()->hp);
    run_flow_end(file);
}

TEST(the_bestiary_has_each_plan_that_was_seen_once_however_many_runs_saw_it)
{
    const struct campaign *campaign = campaign_with(NULL);
    for (int runs = 1; runs <= 2; runs++) {
        struct run_session *file = begun(campaign);
        keep(file, easy_move(&file->run));
        const struct foe_kind *kind = road_chosen(&file->run, 0).foe;
        while (flow_step(file->fight, &error) != FLOW_OVER)
            duel_game_submit(&file->fight->duel, 0, ACTION_DEBUFF);
        keep(file, run_flow_fight_result(file));
        const struct progress progress = progress_read(&test_arena);
        const struct beast beast = bestiary_find(&progress, kind);
        EXPECT(beast.duels.played == runs && beast.duels.won == 0 && beast.plan_count > 0);
        ck_assert_int_eq(progress.count, runs + beast.plan_count);
        ck_assert_int_eq(bestiary_find(&progress, &campaign->rival).plan_count, 0);
        run_flow_end(file);
    }
}
