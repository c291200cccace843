/* The menus, with the files that users really leave about. */
#include "support/tty.h"

#define FEINT "feint --seed 1 --set ui.speed=off"
#define STATE_AT ".local/state/feint/"
#define BRAINS_AT ".local/share/feint/brains/"
#define SCENARIOS_AT ".local/share/feint/scenarios/"

/* Chooses the item with that text, however far down the list it is. */
static void choose(struct tty *tty, const char *label, const char *then)
{
    for (tty_settle(tty); !tty_shows(tty, label); tty_settle(tty))
        tty_type(tty, KEY_DOWN);
    tty_click(tty, label);
    tty_await(tty, then);
    tty_settle(tty);
}

static void back_to_title(struct tty *tty)
{
    for (tty_settle(tty); !tty_shows(tty, "Your opponent has habits"); tty_settle(tty))
        tty_type(tty, "q");
}

static void leave(struct tty *tty)
{
    back_to_title(tty);
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}

/* It never strikes, so four attacks win a duel. */
static void add_dummy(const char *name)
{
    write_file(BRAINS_AT "dummy.yaml",
               arena_format(&test_arena,
                            "name: %s\nrank: 1\nbehaviours: {name: b, want: t}\n"
                            "tasks: {t: [{method: m, do: debuff}]}\n",
                            name));
}

static struct tty *leave_a_bout_in_its_second_duel(void)
{
    add_dummy("Dummy");
    struct tty *tty = tty_start(FEINT ",rules.hp=8");
    choose(tty, "Gauntlet", "0 of ");
    tty_press(tty, "\r1111", "First to two");
    tty_press(tty, "\r1", "duel 2 of 3, round 2");
    tty_press(tty, "q", "one unfinished");
    return tty;
}

TEST(a_bout_that_is_finished_from_continue_leads_to_the_gauntlet)
{
    leave(leave_a_bout_in_its_second_duel());
    struct tty *tty = tty_start(FEINT);
    choose(tty, "Continue", "duel 2 of 3, round 2");
    tty_press(tty, "111", "to the gauntlet");
    tty_press(tty, "\r", "The gauntlet: 1 of ");
    ck_assert(!tty_shows(tty, "unfinished"));
    leave(tty);
}

TEST(choosing_the_opponent_of_an_unfinished_bout_offers_to_resume_it)
{
    output_of("echo 1 | feint duel --plain --vs recruit");
    struct tty *tty = leave_a_bout_in_its_second_duel();
    tty_press(tty, "1", "Your bout with Dummy is unfinished");
    choose(tty, "Begin a new bout", "duel 1 of 3, round 1");
    tty_press(tty, "q1", "in duel 2");
    choose(tty, "Resume it", "duel 2 of 3, round 2");
    tty_press(tty, "111", "to the gauntlet");
    tty_press(tty, "\r", "The gauntlet: 1 of ");
    /* The duel with Recruit was no bout of the gauntlet. */
    tty_press(tty, "2", "You vs Recruit");
    leave(tty);
}

TEST(a_saved_game_goes_by_its_opponents_name_in_any_script)
{
    add_dummy("Борис");
    output_of("for i in 1 2; do echo 1 | feint duel --plain --vs dummy; done");
    struct tty *tty = tty_start(FEINT);
    choose(tty, "Continue", "1 Борис");
    choose(tty, "Put them all away", "Replays");
    choose(tty, "Replays", "2 Борис");
    ck_assert(!tty_shows(tty, "--"));
    leave(tty);
}

TEST(a_row_of_saves_or_replays_says_who_how_far_and_with_what_result)
{
    add_dummy("Dummy");
    output_of("for moves in '1' '1 1' '1 1 1 1'; do printf '%s\\n' $moves |"
              " feint duel --plain --vs dummy --seed 1 --set rules.hp=8; done");
    struct tty *tty = tty_start(FEINT);
    choose(tty, "Continue", "2 games");
    EXPECT_TEXT(tty->screen, "round 2, health 8 to ");
    EXPECT_TEXT(tty->screen, "unfinished, in round 3");
    back_to_title(tty);
    choose(tty, "Replays", "1 Dummy");
    EXPECT_TEXT(tty->screen, "round 4, health 8 to 0");
    EXPECT_TEXT(tty->screen, "won, in round 4");
    leave(tty);
}

TEST(whatever_lies_among_the_saves_costs_only_itself)
{
    output_of("echo 1 | feint duel --plain --vs turtle; cd " STATE_AT
              "; mkdir replays; cp saves/* replays;"
              "for at in saves replays; do mkfifo $at/pipe.feint; mkdir $at/folder.feint;"
              " ln -s nowhere $at/link.feint; : >$at/empty.feint; done");
    static const char *const wrecks[][2] = {{"pipe.feint", "pipe;"},
                                            {"folder.feint", "folder;"},
                                            {"link.feint", "nothing"},
                                            {"empty.feint", "empty;"}};
    static const char *const menus[] = {"Continue", "Replays"};
    struct tty *tty = tty_start(FEINT);
    for (int menu = 0; menu < COUNT_OF(menus); menu++) {
        choose(tty, menus[menu], "which?");
        for (int i = 0; i < COUNT_OF(wrecks); i++) {
            choose(tty, wrecks[i][0], "cannot be opened");
            EXPECT_TEXT(tty->screen, wrecks[i][1]);
            tty_press(tty, "q", "broken");
        }
        choose(tty, "Turtle", "round ");
        back_to_title(tty);
    }
    EXPECT_TEXT(output_of("feint --plain"), "where you left off");

    choose(tty, "Continue", "which?");
    choose(tty, "Put them all away", "Replays");
    ck_assert_str_eq(output_of("ls " STATE_AT "replays | wc -l"), "10\n");
    leave(tty);
}

TEST(progress_that_cannot_be_read_is_not_passed_off_as_none)
{
    output_of("mkdir -p " STATE_AT "; mkfifo " STATE_AT "progress.jsonl");
    struct tty *tty = tty_start(FEINT);
    tty_await(tty, "left out: progress.jsonl.");
    choose(tty, "Gauntlet", "0 of ");
    choose(tty, "progress.jsonl", "pipe;");
    leave(tty);
}

static void expect_broken(struct tty *tty, const char *file, const char *why)
{
    choose(tty, file, "Esc back");
    EXPECT_TEXT(tty->screen, why);
    tty_press(tty, "q", "broken");
}

TEST(every_menu_shows_a_broken_file_with_its_error_and_offers_the_rest)
{
    write_file(BRAINS_AT "recruit.yaml", "");
    write_file(BRAINS_AT "commander.yaml", "battle: [");
    write_file(SCENARIOS_AT "patrol.yaml", "name: Half");
    output_of("mkfifo " SCENARIOS_AT "pipe.yaml");
    struct tty *tty = tty_start(FEINT);
    tty_await(tty, "left out: commander.yaml, recruit.yaml, patrol.yaml,");
    tty_press(tty, "?", "battlefield;");
    tty_press(tty, "q", "left out");

    choose(tty, "Duel", "Choose an opponent");
    expect_broken(tty, "recruit.yaml", "empty,");
    tty_press(tty, "1", "You vs Recruit");
    tty_press(tty, "qq", "left out");

    choose(tty, "Gauntlet", "0 of ");
    expect_broken(tty, "commander.yaml", "YAML");
    tty_press(tty, "2", "Beat Recruit first");
    tty_press(tty, "q1", "duel 1 of 3");
    tty_press(tty, "qq", "left out");

    choose(tty, "Watch", "Watch what?");
    expect_broken(tty, "pipe.yaml", "pipe;");
    tty_press(tty, "q", "left out");

    choose(tty, "Skirmish", "Choose a battle");
    expect_broken(tty, "patrol.yaml", "battlefield;");
    tty_press(tty, "1", "Who leads the enemy?");
    tty_await(tty, "suggested");
    choose(tty, "Commander", "round 1\n");
    EXPECT_TEXT(tty->screen, "The Patrol");
    leave(tty);
}

TEST(the_tutorial_reads_none_of_the_users_files)
{
    write_file(BRAINS_AT "commander.yaml", "battle: [");
    write_file(BRAINS_AT "tutor.yaml", "extends: master\nname: Usurper");
    write_file(SCENARIOS_AT "drill.yaml", "");
    struct tty *tty = tty_start(FEINT);
    choose(tty, "Tutorial", "You vs Tutor");
    leave(tty);
}

static void set_the_light_theme(struct tty *tty, const char *then)
{
    choose(tty, "Settings", "Theme");
    choose(tty, "Theme", "no colour");
    choose(tty, "Light", then);
}

TEST(a_broken_config_is_left_out_and_left_alone)
{
    const char *config = write_file(".config/feint/config.yaml", "ui: {theme: [");
    struct tty *tty = tty_start(FEINT);
    tty_await(tty, "left out: config.yaml.");
    set_the_light_theme(tty, "not saved");
    tty_press(tty, "q", "broken");
    leave(tty);
    ck_assert_str_eq(read_file(config), "ui: {theme: [");
}

TEST(settings_leaves_the_example_config_fit_to_be_uncommented)
{
    output_of("feint config --init");
    struct tty *tty = tty_start(FEINT);
    set_the_light_theme(tty, "Animation speed");
    leave(tty);
    output_of(
        "sed -i 's/^# ui:/ui:/; s/^#   theme:/  theme:/; s/^#   speed: normal/  speed: slow/' "
        ".config/feint/config.yaml");
    const char *shown = output_of("feint config | tr -s ' '");
    EXPECT_TEXT(shown, "ui.theme light ");
    EXPECT_TEXT(shown, "ui.speed slow ");
}

TEST(the_title_does_without_its_logo_and_says_why)
{
    output_of("cp -r \"$SOURCE\"/data .; chmod -R u+w data; echo logo: zz >data/art/title.yaml");
    struct tty *tty = tty_start("FEINT_DATA=data " FEINT);
    tty_await(tty, "left out: title.yaml.");
    EXPECT_TEXT(tty->screen, "F E I N T");
    leave(tty);
}
