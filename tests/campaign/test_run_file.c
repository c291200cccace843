#include <unistd.h>

#include "campaign/run_file.h"
#include "lab/runs.h"
#include "support/runs_at.h"
#include "support/shell.h"

static struct error error;

static struct run_file *begun(const struct book *book)
{
    struct run_file *file = run_file_begin(book, (struct run_start){7, .tier = 2}, &error);
    ck_assert_msg(file, "%s", error.text);
    return file;
}

static void keep(struct run_file *file, struct move move)
{
    ck_assert_msg(run_file_move(file, &move, &error), "%s", error.text);
}

/* A run whose first duel has had one round. Returns its path. */
static const char *left_in_a_duel(const struct book *book)
{
    struct run_file *file = begun(book);
    keep(file, (struct move){MOVE_WAY, .choice = 1});
    duel_game_submit(&file->fight->duel, 0, ACTION_CHARGE);
    ck_assert_int_eq(duel_game_step(&file->fight->duel), GAME_EVENTS);
    const char *path = arena_copy(&test_arena, file->path);
    run_file_close(file);
    return path;
}

static void expect_same(const struct run *one, const struct run *other)
{
    EXPECT(one->phase == other->phase && one->stop == other->stop && one->fate == other->fate &&
           one->hp == other->hp && one->heals == other->heals &&
           one->company.count == other->company.count);
    const struct hearsay heard[] = {foe_hearsay(one), foe_hearsay(other)};
    EXPECT(memcmp(&heard[0], &heard[1], sizeof *heard) == 0);
    for (int i = 0; i < one->company.count; i++) {
        const struct soldier *a = &one->company.soldiers[i], *b = &other->company.soldiers[i];
        EXPECT(a->rank == b->rank && a->fell_at == b->fell_at && a->station == b->station);
    }
    for (int stop = 0; stop <= one->stop; stop++) {
        const struct passage *a = &one->passages[stop], *b = &other->passages[stop];
        EXPECT(a->way == b->way && a->reward == b->reward && a->account.reads == b->account.reads &&
               a->account.feints == b->account.feints &&
               a->account.best_read.worth == b->account.best_read.worth);
    }
}

TEST(a_run_opens_as_it_stood_after_every_move)
{
    const struct book *book = book_with(NULL);
    const struct runs runs = {book, .champions = {entrant("master"), entrant("marshal")}};
    struct run run = run_new(book, (struct run_start){7, .tier = 2});
    while (run.phase != RUN_OVER) {
        struct run_file *file = begun(book);
        struct move move;
        expect_same(&file->run, &run);
        EXPECT((file->fight != NULL) == (run.phase == RUN_FIGHTING));
        EXPECT(runs_advance(&runs, &run, false, &move, &error));
        keep(file, move);
        run_file_close(file);
    }
    ck_assert_int_ge(run.stop, 2);
    ck_assert_int_eq(run_files_list(&test_arena, SAVES_UNFINISHED).count, 0);
    ck_assert_int_eq(saves_list(&test_arena, SAVES_FINISHED).count, run.stop + 1);
    struct run_file *past =
        run_file_read(run_files_list(&test_arena, SAVES_FINISHED).entries[0].path, &error);
    expect_same(&past->run, &run);
    run_file_close(past);
}

TEST(a_run_goes_on_with_the_book_that_it_began_with)
{
    left_in_a_duel(book_with("names: {foes: Zed}"));
    struct run_file *file = begun(book_with(NULL));
    ck_assert_str_eq(road_meeting(&file->run, 2, 0).name, "Zed");
    ck_assert_int_eq(file->fight->tape->count, 1);
    run_file_close(file);
}

TEST(a_run_is_played_in_one_place_at_a_time)
{
    const char *path = left_in_a_duel(book_with(NULL));
    struct run_file *file = run_file_open(path, &error);
    ck_assert_ptr_null(run_file_open(path, &error));
    EXPECT_TEXT(error.text, "being played elsewhere");
    run_file_close(file);
}

TEST(a_damaged_run_is_refused_and_left_as_it_was)
{
    static const char *const harms[][2] = {
        {"sed -i '2s/\"way\": 1/\"way\": 0/' *.run", ".run:2:1: this run is damaged"},
        {"sed -i 1s/Bandages/Poultice/ *.run", ".run:1:1: this run is damaged"},
        {"sed -i '1s/\"format\": 2/\"format\": 3/' *.run", "newer version"},
        {"truncate -s 0 *.run", "empty"},
        {"cp *.feint *.run", "this is no run"},
        {"sed -i 2s/charge/attack/ *.feint", ".feint:2:1: this recording is damaged"},
        {"rm *.feint", "stop-1.feint"},
    };
    const char *path = left_in_a_duel(book_with(NULL));
    ck_assert_int_eq(shell("cp -r \"$(dirname '%s')\" whole", path).status, 0);
    for (int i = 0; i < COUNT_OF(harms); i++) {
        const char *before =
            shell("d=$(dirname '%s'); cp whole/* \"$d\"; cd \"$d\"; %s; cksum *", path, harms[i][0])
                .out;
        ck_assert_ptr_null(run_file_open(path, &error));
        EXPECT_TEXT(error.text, harms[i][1]);
        ck_assert_str_eq(shell("cd \"$(dirname '%s')\"; cksum *", path).out, before);
    }
}

TEST(a_move_that_was_cut_short_was_never_made)
{
    const char *path = left_in_a_duel(book_with(NULL));
    ck_assert_int_eq(truncate(path, (off_t)strlen(read_file(path)) - 5), 0);
    struct run_file *file = run_file_open(path, &error);
    ck_assert_int_eq(file->run.phase, RUN_AT_FORK);
    keep(file, (struct move){.kind = MOVE_GIVE_UP});
    run_file_close(file);
    ck_assert_int_eq(run_files_list(&test_arena, SAVES_FINISHED).count, 1);
}

TEST(a_run_that_cannot_be_written_says_so_once_and_goes_on)
{
    write_file(".local/state/feint/runs", "not a folder");
    struct run_file *file = begun(book_with(NULL));
    keep(file, (struct move){MOVE_WAY, .choice = 0});
    ck_assert_ptr_nonnull(file->fight);
    ck_assert(run_file_take_failure(file, &error));
    ck_assert(!run_file_take_failure(file, &error));
    run_file_close(file);
}
