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
