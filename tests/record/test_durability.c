/* What the disk is asked to do. This suite's own fsync() and flock() stand in for the library's. */
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "content/file.h"
#include "record/saves.h"
#include "support/fixtures.h"

#define STATE ".local/state/feint/"

/* A folder is noted if it is synced while this name is in it, or for `gone` while it is not. */
static struct watch {
    const char *folder, *name;
    bool gone, synced;
} watches[2];

int fsync(int fd)
{
    struct stat synced, folder;
    for (struct watch *watch = watches; watch < watches + COUNT_OF(watches); watch++)
        if (watch->folder && fstat(fd, &synced) == 0 && stat(watch->folder, &folder) == 0 &&
            synced.st_ino == folder.st_ino &&
            (faccessat(fd, watch->name, F_OK, 0) != 0) == watch->gone)
            watch->synced = true;
    return 0;
}

/* As on NFS, where an exclusive lock needs a file that is open for writing. */
int flock(int fd, int operation)
{
    if (operation & LOCK_EX && (fcntl(fd, F_GETFL) & O_ACCMODE) == O_RDONLY) {
        errno = EBADF;
        return -1;
    }
    return (int)syscall(SYS_flock, fd, operation);
}

TEST(a_folder_is_synced_after_a_file_is_replaced_in_it)
{
    write_file("here/other", "");
    watches[0] = (struct watch){"here", .name = "new"};
    ck_assert(file_replace("here/new", (struct bytes){"x", 1}, &(struct error){0}));
    ck_assert(watches[0].synced);
}

TEST(both_folders_are_synced_after_a_save_is_put_away_and_nothing_is_replaced)
{
    write_file(STATE "saves/a.feint", "newer");
    write_file(STATE "replays/a.feint", "older");
    watches[0] = (struct watch){STATE "saves", "a.feint", .gone = true};
    watches[1] = (struct watch){STATE "replays", .name = "2-a.feint"};
    saves_archive(STATE "saves/a.feint");
    ck_assert(watches[0].synced && watches[1].synced);
    ck_assert_str_eq(read_file(STATE "replays/a.feint"), "older");
}

TEST(a_save_that_is_being_played_is_not_listed_even_on_nfs)
{
    const int lock = file_lock(write_file(STATE "saves/a.feint", ""), 0);
    ck_assert_int_eq(saves_list(&test_arena, SAVES_UNFINISHED).count, 0);
    close(lock);
    ck_assert_int_eq(saves_list(&test_arena, SAVES_UNFINISHED).count, 1);
}

TEST(what_a_kill_leaves_of_a_game_not_yet_begun_is_cleared_away)
{
    /* No system has so high a process id. */
    const char *dead = write_file(STATE "saves/b.feint.999999999.new", ""),
               *live = write_file(
                   arena_format(&test_arena, STATE "saves/b.feint.%d.new", (int)getppid()), ""),
               *other = write_file(STATE "saves/notes999999999.new", "");
    struct session *session =
        session_new(&(struct matchup){{&HUMAN, spec("recruit")}, .rules = *default_rules()});
    saves_record_at(session, STATE "saves/a.feint");
    recorder_write_header(session->recorder);
    session_free(session);
    EXPECT(!file_exists(dead) && file_exists(live) && file_exists(other));
    EXPECT(file_exists(STATE "saves/a.feint"));
    saves_archive(STATE "saves/a.feint");
    EXPECT(!file_exists(STATE "saves/a.feint") && !file_exists(STATE "replays/a.feint"));
}
