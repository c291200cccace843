#include "play/battle/battle_stats.h"
#include "record/playback.h"
#include "record/progress.h"
#include "record/retake.h"
#include "record/saves.h"
#include "support/field.h"
#include "support/tty.h"

#define QUICK " --seed 1 --set ui.speed=off"
#define TURN ": move, then act"

static struct error error;

/* The captain is out of the way. Edda shoots the brigands, who cannot answer, one in a round. */
static const char GALLERY[] =
    "name: The Gallery\n"
    "map: |\n"
    "  .#..~....\n"
    "  .#..~....\n"
    "  .#..~....\n"
    "classes: {brigand: {about: Still., sign: r, role: front, move: 0, hp: 10, heals: 0}}\n"
    "objective: {mode: rout, breaks_at: 0}\n"
    "sides:\n"
    "  - name: Us\n"
    "    squads:\n"
    "      - {name: Guard, units: [{class: captain, at: [0, 0]}]}\n"
    "      - name: Bows\n"
    "        units: [{class: archer, name: Edda, at: [3, 1], own: {attack: 99, range: 9}}]\n"
    "  - name: Them\n"
    "    squads: [{name: Band, units: [{class: brigand, at: [6, 0]}, {class: brigand, at: [8, "
    "1]},\n"
    "                                  {class: brigand, at: [6, 2]}]}]\n";

static struct tty *start(const char *environment)
{
    write_file("./gallery.yaml", GALLERY);
    struct tty *tty = tty_start(
        arena_format(&test_arena, "%s feint skirmish ./gallery.yaml --vs mob" QUICK, environment));
    tty_await(tty, TURN);
    return tty;
}

static void play_out(struct tty *tty)
{
    for (tty_settle(tty); !tty_shows(tty, "Debrief"); tty_settle(tty))
        tty_type(tty, " ");
}

static void leave(struct tty *tty)
{
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}

/* The words of the row on which some text is, with single spaces between them. */
static const char *row_with(const struct tty *tty, const char *text)
{
    const char *at = strstr(tty->screen, text);
    ck_assert_msg(at, "no \"%s\" in\n%.3000s", text, tty->screen);
    char *row = arena_copy(&test_arena, at), *end = row;
    for (; *at != '\n'; at++)
        if (*at != ' ' || at[-1] != ' ')
            *end++ = *at;
    *end = '\0';
    return row;
}

static struct score score(void)
{
    const struct progress progress = progress_read(&test_arena);
    return progress_find(&progress, CONTEST_SKIRMISH, progress.entries[0].name);
}

static struct session *newest_replay(void)
{
    struct session *session =
        session_open(saves_list(&test_arena, SAVES_FINISHED).entries[0].path, &error);
    ck_assert_msg(session && playback_verify(session, &error), "%s", error.text);
    return session;
}

TEST(it_shows_the_course_of_the_battle_and_what_each_squad_and_named_unit_did)
{
    struct tty *tty = start("LC_ALL=C");
    play_out(tty);
    struct session *session = newest_replay();
    const struct battle_stats *stats = skirmish_game_battle_stats(session->skirmish);
    const int turn = battle_stats_turning_point(stats);
    tty_await(tty, arena_format(&test_arena, "It turned in round %d: they went from", turn));
    tty_await(tty, arena_format(&test_arena, "^%d", turn));
    ck_assert(tty_shows(tty, "VICTORY") && tty_shows(tty, "o You 100%") &&
              tty_shows(tty, "x They 0%"));
    ck_assert_str_eq(row_with(tty, "Bows"), "Bows 1/1 left 30 3 . . . .");
    EXPECT_TEXT(row_with(tty, "Edda"), " hp 30 3 . . . .");
    EXPECT_TEXT(row_with(tty, "Band"), "Band 0/3 left . . 30 ");
    ck_assert(!tty_shows(tty, "brigand"));
    tty_press(tty, "llllllllllll", "They 0%, lost 1 unit");
    tty_press(tty, "\t", arena_format(&test_arena, "fell in %d", stats->last_round));
    tty_press(tty, "v", "v debrief");
    tty_press(tty, KEY_ESCAPE, "Debrief");
    leave(tty);
    ck_assert(score().won == 1 && score().aided == 0 && score().best == stats->last_round);
    session_free(session);
}

TEST(a_retake_is_marked_and_leaves_the_first_recording_as_it_was)
{
    struct tty *tty = start("");
    tty_type(tty, "o2h\r");
    play_out(tty);
    const char *first = saves_list(&test_arena, SAVES_FINISHED).entries[0].path;
    const char *before = read_file(first);
    tty_press(tty, "hhhhhhhhl", "b retake round 2");
    tty_press(tty, "b", TURN);
    tty_await(tty, "round 2\n");
    play_out(tty);
    tty_await(tty, "Debrief: retaken");
    leave(tty);

    ck_assert(strcmp(read_file(first), before) == 0);
    ck_assert_int_eq(saves_list(&test_arena, SAVES_FINISHED).count, 2);
    struct session *second = newest_replay();
    ck_assert(second->matchup.retaken_from == 2 && !session_aid(second).delegated);
    ck_assert(score().won == 2 && score().aided == 1 && score().aid.retaken);
    session_free(second);
}

TEST(a_win_by_the_ai_is_marked_and_its_replay_can_be_taken_over)
{
    struct tty *tty = start("");
    tty_press(tty, "Ay", "Debrief: AI helped");
    leave(tty);
    ck_assert(score().won == 1 && score().best == 0 && score().aid.delegated);

    tty = tty_start("feint replay .local/state/feint/replays/* --set ui.speed=off");
    tty_await(tty, "Us wins");
    tty_await(tty, "Debrief: AI helped");
    tty_press(tty, ",", "Paused");
    tty_press(tty, " ", "Debrief");
    tty_press(tty, "hhhhhhhhlb", TURN);
    tty_await(tty, "round 2\n");
    play_out(tty);
    tty_await(tty, "Debrief: retaken, AI helped");
    leave(tty);
}

TEST(a_battle_that_is_watched_or_was_not_saved_has_a_debrief_but_no_retake)
{
    struct tty *tty = start("XDG_STATE_HOME=/dev/null");
    tty_press(tty, " ", "not being saved");
    tty_press(tty, "qAy", "The result was not saved");
    tty_press(tty, "qb", "Debrief");
    ck_assert(!tty_shows(tty, "retake"));
    leave(tty);

    tty = tty_start("feint watch marshal mob --scenario ./gallery.yaml" QUICK);
    tty_await(tty, "Them lost 3 of 3");
    ck_assert(!tty_shows(tty, "retake"));
    tty_press(tty, "b?", "The debrief");
    tty_type(tty, "q");
    leave(tty);
}

TEST(a_battle_of_format_1_is_retaken_by_its_own_rules)
{
    const atomic_bool never = false;
    const struct saves old =
        (setenv("XDG_STATE_HOME", SOURCE_DIR "/tests/data/released/format-1/state", true),
         saves_list(&test_arena, SAVES_UNFINISHED));
    unsetenv("XDG_STATE_HOME");
    int retaken = 0;
    for (int i = 0; i < old.count; i++) {
        struct session *first = session_open(old.entries[i].path, &error);
        if (retake_is_possible(first) && playback_verify(first, &error)) {
            const int round = first->skirmish->battle.truth.round;
            const char *path = retake_write(&test_arena, first, round, &never, &error);
            struct session *second = session_open(path, &error);
            ck_assert_msg(second && playback_verify(second, &error), "%s", error.text);
            ck_assert_int_eq(second->matchup.edition, EDITION_FORMAT_1);
            ck_assert_int_eq(second->skirmish->battle.truth.round, round);
            ck_assert(!retake_write(&test_arena, first, round + 1, &never, &error));
            retaken += second->recording->count > 0;
            session_free(second);
        }
        session_free(first);
    }
    ck_assert_int_gt(retaken, 0);
}

TEST(orders_walks_and_the_debrief_are_whole_on_the_poorest_terminals)
{
    static const char *const terminals[] = {"TERM=screen", "NO_COLOR=1", "TERM=vt100", "LC_ALL=C"};
    for (int i = 0; i < COUNT_OF(terminals); i++) {
        struct tty *tty = start(terminals[i]);
        tty_press(tty, "g2j", "Move here");
        tty_press(tty, KEY_ESCAPE "0h", "All will hold where they stand.");
        tty_press(tty, "\r", "All: hold.");
        play_out(tty);
        static const char *const parts[] = {
            "VICTORY",          "It turned in", "ooooo",    "xxx",     "o You 100%", "x They 0%",
            "They lost 3 of 3", "Edda",         "b retake", "q leave", "? help"};
        for (int part = 0; part < COUNT_OF(parts); part++)
            tty_await(tty, parts[part]);
        leave(tty);
    }
}
