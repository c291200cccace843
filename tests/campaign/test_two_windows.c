/* Two processes use the same run, save, progress and config at once, each in an order of its own.
 */
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "campaign/run_flow.h"
#include "content/config_edit.h"
#include "record/playback.h"
#include "record/progress.h"
#include "support/runs_at.h"
#include "support/shell.h"

#define SAVE ".local/state/feint/saves/shared.feint"

static struct error error;

/* What one process was told had been saved. */
struct saved {
    int moves, rounds, results, edits;
};

static void dawdle(struct rng *rng)
{
    nanosleep(&(struct timespec){.tv_nsec = 1000L * rng_below(rng, 3000)}, NULL);
}

/* Its fights are lost or won at once, so runs end and are begun again under the same name. */
static int move_in_run(const struct campaign *campaign, struct rng *rng)
{
    struct run_session *file = run_flow_begin(campaign, (struct run_start){5, .tier = 1}, &error);
    dawdle(rng);
    const bool moves = file && file->run.phase != RUN_OVER && rng_below(rng, 4) > 0;
    if (moves) {
        const struct fight_result result = {rng_below(rng, 2), 3, .hp = 9};
        const struct move by_phase[] = {[RUN_AT_FORK] = {.kind = MOVE_WAY},
                                        [RUN_DEPLOYING] = {.kind = MOVE_GIVE_UP},
                                        [RUN_FIGHTING] = {MOVE_FOUGHT, .result = result},
                                        [RUN_AT_REWARD] = {MOVE_REWARD, .choice = NO_REWARD}};
        EXPECT(run_flow_move(file, &by_phase[file->run.phase], &error));
        ck_assert_msg(!run_flow_take_failure(file, &error), "%s", error.text);
    }
    run_flow_end(file);
    return moves;
}

static void play_round(struct session *session)
{
    EXPECT(duel_game_submit(&session->duel, 0, ACTION_DEBUFF));
    EXPECT(duel_game_step(&session->duel) == GAME_EVENTS && !saves_take_failure(session, &error));
}

static int play_in_save(struct rng *rng)
{
    struct session *session = saves_open(SAVE, &error);
    if (!session) {
        EXPECT_TEXT(error.text, "being played elsewhere");
        return 0;
    }
    EXPECT(playback_verify(session, &error));
    dawdle(rng);
    saves_resume(session);
    play_round(session);
    saves_close(session);
    session_free(session);
    return 1;
}

/* Each process counts up in a setting of its own, and must find it as it left it. */
static void count_in_config(const char *key, int *count)
{
    const struct setting *setting = settings_find(key);
    struct config config = {0};
    EXPECT(*count == 0 ||
           config_read(&test_arena, config_usual_path(&test_arena), &config, &error));
    EXPECT(*count == 0 || config_winner(&config, setting, NULL)->number == *count);
    ck_assert_msg(config_save(&test_arena, &config, setting,
                              arena_format(&test_arena, "%d", ++*count), &error),
                  "%s", error.text);
}

static struct saved use_at_random(uint64_t seed, const char *key)
{
    const struct campaign *campaign = straight_with(NULL);
    struct rng rng = {seed};
    struct saved saved = {0};
    for (int i = 0; i < test_size(120, 600); i++) {
        const int choice = rng_below(&rng, 5);
        if (choice <= 1)
            saved.moves += move_in_run(campaign, &rng);
        else if (choice == 2)
            saved.rounds += play_in_save(&rng);
        else if (choice == 3)
            saved.results +=
                progress_add((struct progress_entry){CONTEST_BOUT, .name = "hexer"}, &error);
        else
            count_in_config(key, &saved.edits);
    }
    return saved;
}

/* A duel that nobody can win. */
static void begin_save(void)
{
    struct matchup matchup = {{&HUMAN, spec("script:debuff")}, .rules = *default_rules()};
    matchup.rules.round_limit = 10000;
    struct session *session = session_new(&matchup);
    saves_record_at(session, SAVE);
    play_round(session);
    session_free(session);
}

static long count_of(const char *command)
{
    return strtol(output_of(command), NULL, 10);
}

TEST(nothing_that_either_of_two_processes_saved_is_lost)
{
    begin_save();
    int report[2];
    EXPECT(pipe(report) == 0);
    const pid_t other = check_fork();
    const struct saved mine = use_at_random(other ? 1 : 2, other ? "rules.hp" : "rules.attack");
    if (other == 0)
        _exit(write(report[1], &mine, sizeof mine) != sizeof mine);
    struct saved theirs;
    close(report[1]);
    EXPECT(read(report[0], &theirs, sizeof theirs) == sizeof theirs &&
           waitpid(other, NULL, 0) == other);

    EXPECT(mine.moves > 0 && theirs.moves > 0 && mine.rounds > 0 && theirs.rounds > 0);
    ck_assert_int_eq(count_of("find . -name '*.run' | xargs cat | grep -c '^{\"move\"'"),
                     mine.moves + theirs.moves);
    ck_assert_int_eq(count_of("feint replay --verify " SAVE " >/dev/null && wc -l <" SAVE),
                     2 + mine.rounds + theirs.rounds);
    const struct progress progress = progress_read(&test_arena);
    ck_assert_int_eq(progress_find(&progress, CONTEST_BOUT, "hexer").played,
                     mine.results + theirs.results);
    for (enum saves_kind kind = SAVES_UNFINISHED; kind <= SAVES_FINISHED; kind++) {
        const struct saves runs = run_files_list(&test_arena, kind);
        for (int i = 0; i < runs.count; i++) {
            struct run_session *file = (kind == SAVES_FINISHED ? run_file_read : run_flow_resume)(
                runs.entries[i].path, &error);
            ck_assert_msg(file, "%s", error.text);
            run_flow_end(file);
        }
    }
}

TEST(a_save_that_is_being_played_is_not_put_away)
{
    begin_save();
    struct session *session = saves_open(SAVE, &error);
    saves_archive(SAVE);
    ck_assert_int_eq(saves_list(&test_arena, SAVES_FINISHED).count, 0);
    session_free(session);
    saves_archive(SAVE);
    ck_assert_int_eq(saves_list(&test_arena, SAVES_FINISHED).count, 1);
}
