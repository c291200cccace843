#include <unistd.h>

#include "content/paths.h"
#include "support/shell.h"

static const char *config_folder_with(const char *value)
{
    setenv("HOME", "/home/ann", 1);
    setenv("XDG_CONFIG_HOME", value, 1);
    return paths_user(&test_arena, USER_CONFIG, "");
}

TEST(only_an_absolute_path_moves_a_folder)
{
    ck_assert_str_eq(config_folder_with("/elsewhere"), "/elsewhere/feint/");
    ck_assert_str_eq(config_folder_with("rel"), "/home/ann/.config/feint/");
    ck_assert_str_eq(config_folder_with("~/.config"), "/home/ann/.config/feint/");
    ck_assert_str_eq(config_folder_with(""), "/home/ann/.config/feint/");
}

TEST(the_users_folders_are_made_private_and_no_others)
{
    output_of("umask 022; mkdir .local && feint config --init && feint solve --set rules.hp=2 && "
              "yes 1 | feint duel --plain && feint config --init --config mine/c.yaml");
    ck_assert_str_eq(output_of("find . -mindepth 1 -type d ! -perm 700 | sort"),
                     "./.local\n./mine\n");
    output_of(
        "ls -d .config/feint .cache/feint .local/state/feint/saves .local/state/feint/replays");
}

/* No data lies beside this suite, so it stands where a program does on a system with no /proc. */
TEST(the_data_is_found_beside_the_path_that_the_program_was_started_by)
{
    unsetenv("FEINT_DATA");
    write_file("moved/bin/feint", "");
    write_file("moved/share/feint/marker", "found");
    ck_assert_str_eq(paths_shipped(&test_arena, "marker"), FEINT_DATADIR "/marker");
    paths_note_program("moved/bin/feint");
    ck_assert_str_eq(read_file(paths_shipped(&test_arena, "marker")), "found");
}

TEST(the_folders_of_xdg_data_dirs_add_to_the_data_in_order)
{
    setenv("XDG_DATA_DIRS",
           arena_format(&test_arena, "rel:%1$s/old:%1$s/a::%1$s/b", getenv("HOME")), 1);
    write_file("rel/feint/brains/mine.yaml", "{extends: recruit, name: Relative}");
    write_file("b/feint/brains/mine.yaml", "{extends: recruit, name: Second}");
    EXPECT_TEXT(output_of("feint check mine"), "'Second'");
    write_file("a/feint/brains/mine.yaml", "{extends: recruit, name: First}");
    EXPECT_TEXT(output_of("feint check mine"), "'First'");
    write_file(".local/share/feint/brains/mine.yaml", "{extends: recruit, name: Home}");
    EXPECT_TEXT(output_of("feint check mine"), "'Home'");
    EXPECT(!strstr(output_of("feint list"), "broken"));

    /* Another installation hides nothing, and serves a program that has no data of its own. */
    write_file("old/feint/tutor.yaml", "");
    write_file("old/feint/brains/veteran.yaml", "{extends: recruit, name: Stale}");
    EXPECT_TEXT(output_of("feint check veteran"), "'Veteran'");
    unsetenv("FEINT_DATA");
    if (access(FEINT_DATADIR, F_OK) != 0)
        EXPECT_TEXT(paths_shipped(&test_arena, "brains"), "/old/feint/brains");
}
