/* Recordings printed to be shared: as a cast, held to the real screen, and as text. */
#include "content/file.h"
#include "support/tty.h"

#define SMALL_DUEL \
    " --set rules.hp=6 --set rules.heals=0 --set rules.weak_turns=1 --game 0 --record ."
#define REPLAY "feint replay game-000000.feint"

static void record_battle(const char *players)
{
    write_file("field.yaml", "name: Field\nsize: [9, 4]\nsides:\n"
                             "- squads: {name: A, at: [1, 1], units: {captain: 1, archer: 1}}\n"
                             "- squads: {name: B, at: [6, 1], units: {soldier: 1}}\n");
    output_of(arena_format(&test_arena,
                           "feint match %s --scenario ./field.yaml --seed 1 --game 0 --record .",
                           players));
}

/* Plays a cast on a terminal, with Python standing in for a player. It then waits for Enter. */
static struct tty *play_cast(const char *command)
{
    write_file("play.py", "import json, sys\n"
                          "head, *events = map(json.loads, open('cast', encoding='utf-8'))\n"
                          "assert (head['version'], head['width'], head['height']) == (2, 80, 24)\n"
                          "times = [time for time, kind, text in events]\n"
                          "assert times == sorted(times) and times[-1] > 4 and len(times) > 3\n"
                          "sys.stdout.write(''.join(text for time, kind, text in events))\n"
                          "sys.stdout.flush(); open('played', 'w'); sys.stdin.readline()\n");
    remove("played");
    output_of(arena_format(&test_arena, "%s --format cast >cast", command));
    struct tty *tty = tty_start("python3 play.py");
    while (!file_exists("played"))
        ck_assert(tty_read(tty, 20));
    tty_settle(tty);
    return tty;
}

static void leave(struct tty *tty, const char *key)
{
    tty_type(tty, key);
    ck_assert_int_eq(tty_finish(tty), 0);
}

static VTermScreenCell cell_of(const struct tty *tty, VTermPos place)
{
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(tty->vterm), place, &cell);
    return cell;
}

static bool look_alike(const VTermScreenCell *a, const VTermScreenCell *b)
{
    /* The second column of a wide character has no colours of its own. */
    if (a->chars[0] == UINT32_MAX)
        return b->chars[0] == UINT32_MAX;
    const bool are_blank = a->chars[0] <= ' ' && b->chars[0] <= ' ';
    return vterm_color_is_equal(&a->bg, &b->bg) &&
           (are_blank || (a->chars[0] == b->chars[0] && vterm_color_is_equal(&a->fg, &b->fg) &&
                          a->attrs.bold == b->attrs.bold));
}

/* The cast's last frame must have the text and the colours of the real replay's last screen. */
static void expect_same_ending(const char *options, const char *last_words)
{
    struct tty *cast = play_cast(arena_format(&test_arena, "LC_ALL=C " REPLAY " %s", options));
    struct tty *real = tty_start(arena_format(&test_arena, REPLAY " %s", options));
    tty_await(real, "q quit");
    for (int i = 0; i < 30 && !tty_shows(real, last_words); i++) {
        tty_type(real, i % 2 ? ">" : ".");
        tty_settle(real);
    }
    tty_await(real, last_words);
    if (tty_shows(real, "Space play"))
        tty_press(real, " ", "Space pause");
    tty_await_gone(real, "solving");
    tty_settle(real);
    for (VTermPos place = {0, 0}; place.row < 24; place.row++) {
        for (place.col = 0; place.col < 80; place.col++) {
            const VTermScreenCell mine = cell_of(cast, place), theirs = cell_of(real, place);
            if (!look_alike(&mine, &theirs))
                ck_abort_msg("row %d, column %d: U+%x on %d, and not U+%x on %d", place.row,
                             place.col, mine.chars[0], mine.bg.indexed.idx, theirs.chars[0],
                             theirs.bg.indexed.idx);
        }
    }
    leave(real, "q");
    leave(cast, "\r");
}

TEST(a_duel_s_cast_ends_on_the_replay_s_last_screen)
{
    output_of("feint match 名前=recruit script:attack --seed 1" SMALL_DUEL);
    expect_same_ending("--set ui.speed=fast", "The end");
    expect_same_ending("--set ui.speed=off --set ui.theme=mono", "The end");
}

TEST(a_battle_s_cast_ends_on_its_debrief)
{
    record_battle("commander mob");
    expect_same_ending("--set ui.speed=fast --set ui.theme=light", "Debrief");
    EXPECT_TEXT(output_of(REPLAY " --format cast --size 120x40 | head -n 1"),
                "\"width\": 120, \"height\": 40");
    expect_refusal(REPLAY " --format cast --size 79x24", "expected from 80x24");
    expect_refusal(REPLAY " --size 80x24", "expected --format cast");
    expect_refusal(REPLAY " --format json", "unknown format");
    ck_assert_int_eq(shell(REPLAY " --format cast >/dev/full").status, 1);
}

TEST(an_encounter_s_cast_ends_on_its_board_and_its_text_has_the_aims)
{
    output_of("feint match learner warband --scenario lesson --game 0 --seed 1 --record .");
    expect_same_ending("", ", in round");
    const char *text = output_of("feint replay game-000000.feint --format text");
    EXPECT_TEXT(text, "takes aim at");
    EXPECT_TEXT(text, "Keep the wagon whole");
}

TEST(a_name_with_escapes_and_quotes_stays_text)
{
#define PLAYER "\"$(printf '\\033[2J\"\\\\\\302\\233\\a')=random\" random"
    for (int is_battle = 0; is_battle < 2; is_battle++) {
        if (is_battle)
            record_battle(PLAYER " --set rules.round_limit=2");
        else
            output_of("feint match " PLAYER " --seed 1" SMALL_DUEL);
        const char *text = output_of(REPLAY " --format text");
        EXPECT_TEXT(text, "?[2J\"\\???");
        ck_assert(!strpbrk(text, "\033\a\233"));
        struct tty *cast = play_cast(REPLAY);
        ck_assert(is_battle || tty_shows(cast, "?[2J\"\\???"));
        leave(cast, "\r");
        ck_assert_str_eq(output_of("grep -o 'u001B\\[2J' cast | wc -l"), "1\n");
        ck_assert_int_ne(shell("LC_ALL=C grep -e u0007 -e \"$(printf '\\302\\233')\" cast").status,
                         0);
    }
}

TEST(the_text_of_a_duel_has_every_round_and_how_it_ended)
{
    output_of("feint match script:charge,attack script:attack --seed 1 --game 0 --record .");
    const char *text = output_of(REPLAY " --format text");
    EXPECT_TEXT(text, "First Script (script:charge,attack)");
    EXPECT_TEXT(text, "First Script hits Second Script for 12.");
    EXPECT_TEXT(strstr(text, "Round 3"), "Second Script: health 12 of 24");
    EXPECT_TEXT(strstr(text, "Round 4"), "First Script wins");
    EXPECT_TEXT(output_of("head -n 3 game-000000.feint >part; feint replay part --format text"),
                "unfinished");
    output_of("feint match 'Ada=exec:echo attack' random --seed 1 --game 0 --record .");
    EXPECT_TEXT(output_of(REPLAY " --format text"), "Ada broke the protocol and forfeits");
}

TEST(the_text_of_a_battle_has_the_field_and_every_blow)
{
    record_battle("Ada=commander mob --trace trace");
    const char *text = output_of(REPLAY " --format text | tee text");
    EXPECT_TEXT(text, "played by Ada");
    EXPECT_TEXT(text, " moves to ");
    EXPECT_TEXT(text, " wins. ");
    ck_assert_str_eq(output_of("grep -c ' hits .*; health' text"),
                     output_of("grep -c '\"attack\".*\"guarded\": false' trace"));
    /* The captain's sign stands in the row and the column that its line gives. */
    output_of(
        "awk '/^Round 2/ { exit } /@/ && /^ +[0-9]+ / { at = (index($0, \"@\") - 7) / 2 \",\" $1 }"
        " /captain: health/ { said = $1 } END { exit !(at && at == said) }' text");
}
