/* No escape sequence, report or paste plays anything, on any screen of the real program. */
#include <unistd.h>

#include "support/sequences.h"
#include "support/tty.h"

#define QUICK " --seed 1 --set ui.speed=off"

static const char *const TYPES[] = {"xterm",         "screen-256color", "vt100", "linux",
                                    "tmux-256color", "rxvt-unicode",    "vt220"};

/* How to reach a screen: a command, then an item of its menu, then keys. */
static const struct screen_path {
    const char *command, *item, *keys, *shows;
} SCREENS[] = {
    {"", NULL, "", "Tutorial"},
    {"", "Campaign", "", "Daily run"},
    {"campaign", NULL, "", "Choose your fighter"},
    {"campaign --fighter brawler", NULL, "", "Choose your way"},
    {"campaign --fighter brawler", NULL, "1G", "Give the run up?"},
    {"campaign --fighter brawler", NULL, "G2", "The run is over"},
    {"", "Duel", "", "Choose an opponent"},
    {"", "Gauntlet", "", "The gauntlet"},
    {"", "Gauntlet", "\r6q\r", "is unfinished"},
    {"", "Watch", "", "Watch what?"},
    {"", "Duel", "\r6q\r6qq2", "Go on with which?"},
    {"", "Replays", "", "back"},
    {"", "Settings", "", "Animation speed"},
    {"", "Tutorial", "", "Your move"},
    {"duel", NULL, "", "Your move"},
    {"duel", NULL, "?", "How to duel"},
    {"duel", NULL, "6L", "Log, newest first"},
    {"duel --vs script:debuff --set rules.hp=1", NULL, "1", "VICTORY"},
    {"duel --vs script:debuff --set rules.hp=1,rules.heals=0", NULL, "1v", "Your chance to win"},
    {"skirmish", NULL, "", "Choose a battle"},
    {"skirmish patrol", NULL, "", "Your captain"},
    {"skirmish patrol", NULL, "d", "No drill has been seen"},
    {"skirmish patrol", NULL, "o", "Order which"},
    {"skirmish patrol", NULL, "o2", "Orders for"},
    {"skirmish patrol", NULL, "o2m", "Where?"},
    {"skirmish patrol", NULL, "g", "Walk where?"},
    {"skirmish patrol", NULL, "f2", "Formation for"},
    {"replay \"$SOURCE\"/tests/data/released/format-1/recordings/rematch.feint", NULL, " 0",
     "Paused"},
    {"skirmish bridge --set scenario.objective.rounds=1", NULL, " ", "Debrief"},
    {"skirmish bridge --set scenario.objective.rounds=1", NULL, " v", "v debrief"},
    {"watch veteran recruit", NULL, " 0", "Paused"},
    {"watch commander mob --scenario patrol", NULL, " 0", "Paused"},
};

static struct tty *start(const char *type, const char *command)
{
    /* The test's own copy of the description has no `rep`, which libvterm gets wrong. */
    if (access(arena_format(&test_arena, ".terminfo/%c/%s", type[0], type), F_OK) != 0)
        output_of(arena_format(&test_arena,
                               "infocmp -x -1 %s | grep -v rep= | tic -x -o .terminfo -", type));
    return tty_start(arena_format(&test_arena, "LC_ALL=C TERM=%s feint %s", type, command));
}

static void choose(struct tty *tty, const char *item)
{
    tty_await(tty, item);
    const char *at = strstr(tty->screen, item);
    while (*at < '0' || *at > '9')
        at--;
    tty_type(tty, (char[]){*at, '\0'});
}

static const char *description_of(const char *type)
{
    return output_of(arena_format(&test_arena, "infocmp -1 %s", type));
}

static const char *undescribed(struct rng *rng, const char *description)
{
    for (;;) {
        const char *sequence = stray_sequence(rng);
        if (!strstr(description, arena_format(&test_arena, "=\\E%s,", sequence + 1)))
            return sequence;
    }
}

/* Each burst ends inside a sequence, whose rest comes only when the program has read so far. */
static void send_strays(struct tty *tty, struct rng *rng, const char *description)
{
    enum { EACH_BURST = 10, OPENING = 3 };
    const char *rest = "";
    for (int burst = 0; burst < test_size(3, 30); burst++) {
        for (int i = 0; i < EACH_BURST; i++)
            rest = arena_format(&test_arena, "%s%s", rest, undescribed(rng, description));
        const char *last = undescribed(rng, description);
        const int length = (int)strlen(last);
        const int cut = length > OPENING ? OPENING + rng_below(rng, length - OPENING) : length;
        tty_send(tty, arena_format(&test_arena, "%s%.*s", rest, cut, last));
        EXPECT(tty_keep_up(tty));
        rest = last + cut;
    }
    tty_send(tty, rest);
}

/* What is on the screen, and in every file that the game keeps. */
static const char *everything(struct tty *tty)
{
    tty_settle(tty);
    return arena_format(&test_arena, "%s%s", tty->screen,
                        output_of("find . -path '*/feint/*' -type f -exec cksum {} +"));
}

static void expect_unchanged(struct tty *tty, const char *before, const char *type)
{
    const char *after = everything(tty);
    ck_assert_msg(strcmp(after, before) == 0, "under %s\n%.1900s\nbecame\n%.1900s", type, before,
                  after);
}

static void interrupt(struct tty *tty)
{
    tty_type(tty, "\003");
    ck_assert_int_eq(tty_finish(tty), 0);
}

TEST(the_keys_that_once_played_moves_play_none)
{
    static const char *const cases[][2] = {{"screen-256color", "\033[1;5C"},
                                           {"screen-256color", "\033[1;5A"},
                                           {"xterm", "\033[1~"},
                                           {"vt100", "\033[5~"},
                                           {"xterm", "\033[200~see you at 12\033[201~"}};
    static const char *const games[] = {"duel" QUICK, "skirmish patrol" QUICK};
    for (int i = 0; i < COUNT_OF(cases) * COUNT_OF(games); i++) {
        const char *const *sent = cases[i / COUNT_OF(games)];
        struct tty *tty = start(sent[0], games[i % COUNT_OF(games)]);
        tty_await(tty, "round 1");
        const char *before = everything(tty);
        tty_send(tty, sent[1]);
        expect_unchanged(tty, before, sent[0]);
        interrupt(tty);
    }
}

TEST(random_sequences_change_nothing_on_any_screen_and_the_next_key_is_heard)
{
    struct rng rng = {11};
    for (int type = 0; type < test_size(3, COUNT_OF(TYPES)); type++) {
        const char *description = description_of(TYPES[type]);
        for (const struct screen_path *path = SCREENS; path < SCREENS + COUNT_OF(SCREENS); path++) {
            setenv(
                "XDG_STATE_HOME",
                arena_format(&test_arena, "%s/%d-%d", getenv("HOME"), type, (int)(path - SCREENS)),
                true);
            struct tty *tty =
                start(TYPES[type], arena_format(&test_arena, "%s" QUICK, path->command));
            if (path->item)
                choose(tty, path->item);
            tty_press(tty, path->keys, path->shows);
            const char *before = everything(tty);
            send_strays(tty, &rng, description);
            expect_unchanged(tty, before, TYPES[type]);

            tty->raw[0] = '\0';
            tty_type(tty, "\f");
            tty_settle(tty);
            ck_assert_msg(tty->raw[0], "Ctrl-L was lost at \"%s\"", path->shows);
            interrupt(tty);
        }
    }
}

TEST(random_sequences_neither_play_during_an_animation_nor_take_a_side_back_from_the_ai)
{
    struct rng rng = {12};
    const char *description = description_of("xterm");
    const char *ends[2];
    for (int with_strays = 0; with_strays < COUNT_OF(ends); with_strays++) {
        struct tty *tty = start("xterm", "duel --vs script:charge --seed 1 --set ui.speed=fast");
        tty_await(tty, "round 1");
        tty_type(tty, "1");
        if (with_strays)
            send_strays(tty, &rng, description);
        tty_await(tty, "round 2");
        interrupt(tty);
        ends[with_strays] = output_of("cat .local/state/feint/saves/* | wc -l; rm -r .local");
    }
    ck_assert_str_eq(ends[1], ends[0]);

    struct tty *tty = start("xterm", "skirmish patrol" QUICK);
    tty_await(tty, "round 1");
    tty_press(tty, "Ay", "The AI has your side");
    send_strays(tty, &rng, description);
    TTY_AWAIT_ANY(tty, "VICTORY", "DEFEAT");
    interrupt(tty);
}
