/* The campaign's screens in the real program, on a short road of weak foes. */
#include <signal.h>

#include "campaign/run_flow.h"
#include "support/runs_at.h"
#include "support/tty.h"

#define QUICK " --seed 1 --set ui.speed=off"
#define RUNS ".local/state/feint/runs/"

static void shorten_the_road(void)
{
    write_file(
        ".local/share/feint/campaign.yaml",
        "always: {foe_hp: -100, foe_hp_percent: -30, foe_attack: -9, gold: 100, max_hp: 100}\n"
        "acts:\n"
        "  The Marches: [{ways: [highway, shrine], does: {foe_hp: 100, foe_hp_percent: -40}},\n"
        "    {ways: rest}, {ways: wagons, does: {enemies: 6}}, {ways: trader}]\n"
        "  The River Towns:\n"
        "  The High Pass: [{ways: rival, does: {foe_hp: -25}}]\n");
}

/* What to press on each kind of screen, by words that only it has. The first that shows counts. */
static const struct routine {
    const char *sign, *keys;
} ROUTINES[] = {
    {"The run is", NULL},
    {"the story of the run", "\r"},
    {"Choose your fighter", "1\r"},
    {"Choose your way", "1\r"},
    {"Choose your prize", "2\r"},
    {"There is dry wood", "2\r"},
    {"Improve a combo", "1\r"},
    {"Promote a companion", "1\r"},
    {"Two mules", "s\r"},
    {"After the battle", "q"},
    {"You lose. ", "\rl\r"}, /* past the debrief; two Enters at once would be one held down */

    {"Enter go on", "\r"},
    {"stop ", "1"},
    {" is to act", " "}};

/* A moment of a run at which the game waits for the player. */
struct moment {
    const struct routine *routine; /* NULL if the screen is half drawn */
    const char *heading;
};

static struct moment moment_on(const struct tty *tty)
{
    for (const struct routine *routine = ROUTINES; routine < ROUTINES + COUNT_OF(ROUTINES);
         routine++) {
        if (!tty_shows(tty, routine->sign))
            continue;
        /* A fight has its round and its turn in the first two lines, and the map its stop in the
         * fourth. */
        const char *end = strchr(tty->screen, '\n');
        for (int line = 1; line < (strcmp(routine->sign, "Choose your way") == 0 ? 4 : 2); line++)
            end = strchr(end + 1, '\n');
        return (struct moment){
            routine, arena_format(&test_arena, "%.*s", (int)(end - tty->screen), tty->screen)};
    }
    return (struct moment){0};
}

static struct moment await_moment(struct tty *tty)
{
    const char *signs[COUNT_OF(ROUTINES)];
    for (int i = 0; i < COUNT_OF(ROUTINES); i++)
        signs[i] = ROUTINES[i].sign;
    /* On a busy machine the screen can rest while an enemy acts, and that is no moment. */
    struct moment moment = {0};
    while (!moment.routine) {
        tty_await_any(tty, signs, COUNT_OF(signs));
        tty_settle(tty);
        moment = moment_on(tty);
    }
    return moment;
}

enum { MOST_MOMENTS = 200 };

struct journey {
    struct moment moments[MOST_MOMENTS];
    int count;
};

/* As far as the story, which is left on the screen. */
static struct journey play_through(struct tty *tty)
{
    struct journey journey = {0};
    for (;;) {
        EXPECT(journey.count < MOST_MOMENTS);
        const struct moment moment = journey.moments[journey.count++] = await_moment(tty);
        if (!moment.routine->keys)
            return journey;
        tty_type(tty, moment.routine->keys);
    }
}

/* Or -1. */
static int place_in(const struct journey *journey, struct moment moment)
{
    for (int i = 0; i < journey->count; i++)
        if (journey->moments[i].routine == moment.routine &&
            strcmp(journey->moments[i].heading, moment.heading) == 0)
            return i;
    return -1;
}

/* All that was played, without the names and the hours of its files. */
static const char *all_that_is_kept(void)
{
    return output_of("cd .local/state/feint; for f in $(find runs replays -type f); do "
                     "sed 1d $f | cksum; done | sort; cd; rm -r .local/state");
}

TEST(killed_at_a_hundred_random_moments_a_run_loses_nothing_and_gives_no_second_try)
{
    shorten_the_road();
    struct tty *tty = tty_start("feint campaign" QUICK);
    const struct journey journey = play_through(tty);
    EXPECT_TEXT(tty->screen, "The run is won");
    tty_type(tty, "q");
    tty_finish(tty);
    const char *unbroken = all_that_is_kept();

    struct rng rng = {1};
    for (int kills = 0, shown = 0; kills < test_size(100, 1000) || shown > 0;) {
        tty = tty_start("feint campaign" QUICK);
        const struct moment moment = await_moment(tty);
        const int now = place_in(&journey, moment);
        ck_assert_msg(now >= shown, "step %d had been shown, but now it is\n%.1900s", shown,
                      tty->screen);
        if (tty_shows(tty, "the story of the run")) {
            tty_press(tty, "\r", "The run is won");
            tty_type(tty, "q");
            tty_finish(tty);
            ck_assert_str_eq(all_that_is_kept(), unbroken);
            shown = 0;
            continue;
        }
        tty_send(tty, moment.routine->keys);
        /* From a microsecond to long enough for any move, and as often short as long. */
        tty_read(tty, rng_below(&rng, 4));
        const int longest = 1 << (8 + rng_below(&rng, 9));
        nanosleep(&(struct timespec){.tv_nsec = 1000L * rng_below(&rng, longest)}, NULL);
        kill(tty->pid, SIGKILL);
        kills++;
        ck_assert_int_eq(tty_finish(tty), -SIGKILL);
        shown = max_int(now, place_in(&journey, moment_on(tty)));
    }
}

TEST(a_changed_run_is_kept_with_its_story_and_opens_no_tier)
{
    shorten_the_road();
    struct tty *tty = tty_start("feint" QUICK);
    tty_await(tty, "1 Campaign");
    tty_press(tty, "1", "New run");
    tty_press(tty, "\r", "Choose your fighter");
    tty_press(tty, "1\r", "Choose your way");
    tty_press(tty, "1\r", "stop 1 of 5, ");
    tty_press(tty, "qq", "your run is waiting");
    tty_press(tty, "2", "stop 1 of 5, ");
    play_through(tty);
    EXPECT_TEXT(tty->screen, "Beat the rival");
    EXPECT_TEXT(tty->screen, "tier 1, changed");
    EXPECT_TEXT(tty->screen, "no tier, since the run was changed");
    EXPECT_TEXT(tty->screen, "No command gives it");

    tty_press(tty, "q1", "1 won, of 1");
    tty_press(tty, "4\r", "Share it");
    tty_press(tty, "qq7", "2 of 14 met");
    tty_press(tty, "q6", "Play a seed");
    tty_press(tty, "4x29\177\r", "Seed 42, tier 1");
    kill(tty->pid, SIGTERM);
    tty_finish(tty);
}

#define STORED "\"$SOURCE\"/tests/data/released/format-2/state/feint/"

TEST(a_plain_win_opens_the_next_tier_and_past_runs_are_read_only_as_they_are_shown)
{
    /* All but the newest are damaged in the middle, which only reading them whole would show. */
    output_of(
        "mkdir -p " RUNS "past && cd " RUNS "past && sed s/Bandages/Poultice/ " STORED
        "runs/past/seed-1-tier-1.run >0.run && for i in $(seq 298); do ln 0.run $i.run; done && "
        "touch -t 202601010000 0.run && cp " STORED "runs/past/seed-1-tier-1.run .");
    struct tty *tty = tty_start("feint campaign");
    tty_await(tty, "300 won, of 300");
    tty_press(tty, "4", "cannot be read");
    tty_press(tty, "\r", "tier 2, Hard Going");
    tty_press(tty, "qq2", "Choose a tier");
    tty_press(tty, "3", "Win a run at tier 2 first");
    tty_press(tty, "q2", "tier 2");
    tty_await(tty, "Choose your fighter");
    kill(tty->pid, SIGTERM);
    tty_finish(tty);
}

TEST(every_screen_of_a_run_is_playable_on_a_plain_terminal)
{
    static const char *const terminals[] = {"TERM=vt100 LC_ALL=C", "TERM=xterm NO_COLOR=1",
                                            "TERM=linux"};
    shorten_the_road();
    for (int i = 0; i < COUNT_OF(terminals); i++) {
        struct tty *tty =
            tty_start(arena_format(&test_arena, "%s feint campaign" QUICK, terminals[i]));
        tty_press(tty, "2", "> 2 <");
        tty_press(tty, "1\r", "Choose your way");
        tty_await(tty, " camp ");
        tty_await(tty, "1-2 arrows mark");
        tty_press(tty, "c", "recruit guardian");
        tty_press(tty, "qn", "notes on you");
        tty_press(tty, "q", "Choose your way");
        play_through(tty);
        EXPECT_TEXT(tty->screen, "The run is won");
        tty_type(tty, "q");
        ck_assert_int_eq(tty_finish(tty), 0);
    }
}

TEST(a_damaged_run_is_named_by_the_command_and_the_menu_and_left_as_it_was)
{
    struct tty *tty = tty_start("feint campaign --fighter brawler" QUICK);
    tty_await(tty, "Choose your way");
    tty_press(tty, "1\r", "stop 1 of 18, ");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
    output_of("sed -i '3s/\"way\": 0/\"way\": 1/' " RUNS "*.run; cat " RUNS "* >copy");

    expect_refusal("feint campaign" QUICK, "seed-1-tier-1.run:3");
    tty = tty_start("feint campaign");
    tty_await(tty, "cannot be read");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
    output_of("cat " RUNS "* | cmp - copy");

    tty = tty_start("feint campaign");
    tty_press(tty, "5", "Give the run up?");
    tty_press(tty, "2", "no run under way");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}

TEST(the_daily_run_is_shared_by_a_command_and_its_first_try_counts)
{
    struct tty *tty = tty_start("feint campaign --set chain.capacity=0,ui.speed=off");
    tty_press(tty, "3", "Choose your fighter");
    tty_press(tty, "1\r", "Choose your way");
    tty_press(tty, "G2", " --tier 1 --stock");
    tty_press(tty, "q", "Turned back at stop 1");
    tty_press(tty, "3", "tier 1, retried");
    tty_press(tty, "1\r", "Choose your way");
    tty_press(tty, "q", "At stop 1 of 18");
    tty_await(tty, "Turned back at stop 1");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}

TEST(a_deployment_with_too_few_says_so_and_stays)
{
    struct run_session *file =
        run_flow_begin(straight_with(NULL), (struct run_start){1, .tier = 1}, &(struct error){0});
    const struct run *run = &file->run;
    while (run->stop < 5 || run->phase != RUN_DEPLOYING) {
        struct move moves[] = {
            [RUN_AT_FORK] = {.kind = MOVE_WAY},
            [RUN_DEPLOYING] = {.kind = MOVE_DEPLOY},
            [RUN_FIGHTING] = {MOVE_FOUGHT, .result = {run->stop != 1, 5, 9, .fell = {true, true}}},
            [RUN_AT_REWARD] = {MOVE_REWARD, .choice = NO_REWARD}};
        for (int i = 2; i < run->company.count; i++)
            moves[RUN_DEPLOYING].stations[i] = STATION_CAMP;
        EXPECT(run_flow_move(file, &moves[run->phase], &(struct error){0}));
    }
    run_flow_end(file);

    struct tty *tty = tty_start("feint campaign --set ui.speed=off");
    tty_press(tty, "1", "Deploy: ");
    tty_press(tty, "f", "At least 2 must fight");
    EXPECT_TEXT(tty->screen, "Deploy: ");
    tty_press(tty, "lf", "At least 2 must fight");
    tty_press(tty, "jlf", "round 1");
    kill(tty->pid, SIGTERM);
    tty_finish(tty);
}

/* Starts a run of the straight road, which the game can only go on with. */
static struct tty *start_straight(const char *text)
{
    struct error error;
    struct run_session *file =
        run_flow_begin(straight_with(text), (struct run_start){1, .tier = 1}, &error);
    EXPECT(run_flow_move(file, &(struct move){.kind = MOVE_WAY}, &error));
    run_flow_end(file);
    struct tty *tty = tty_start("feint campaign --set ui.speed=off");
    tty_press(tty, "1", "stop 1 of ");
    return tty;
}

TEST(a_habit_that_is_known_beforehand_is_heard_of_until_it_is_seen)
{
    struct tty *tty = start_straight("always: {plant: {press: attack}, foe_charge: -2}");
    tty_await(tty, "a habit, heard of");
    tty_press(tty, "c", "ATTACK (heard of)");
    tty_press(tty, "q1", "a habit, seen once");
    tty_type(tty, "qq");
    ck_assert_int_eq(tty_finish(tty), 0);
}

TEST(a_prize_says_what_of_it_would_be_wasted)
{
    struct tty *tty = start_straight(
        "always: {foe_hp: -24, rest_hp: 24, foe_stunned: 1, known: 2}\n"
        "acts: {The Marches: [{ways: shrine}]}\n"
        "ways: {shrine: {spoils: {does: {known: 3}}, offers: [edge, mind]}}\n"
        "rewards: {ambush: , whetstone: , caltrops: , nightshade: , mirror: , goad: ,\n"
        "          false_friend: , wine: }\n");
    struct moment moment;
    while ((moment = await_moment(tty)).routine->keys && !tty_shows(tty, "Choose your prize"))
        tty_type(tty, moment.routine->keys);
    EXPECT_TEXT(tty->screen, "You are unhurt.");
    EXPECT_TEXT(tty->screen, "You know its habits");
    tty_type(tty, "qq");
    ck_assert_int_eq(tty_finish(tty), 0);
}

TEST(the_map_shows_any_site_ahead_but_goes_only_to_one_that_is_open)
{
    write_file(".local/share/feint/campaign.yaml", "always: {hints: 0}");
    struct tty *tty = tty_start("feint campaign --fighter sentinel" QUICK);
    tty_await(tty, "Choose your way");
    tty_press(tty, "1lllll", "At the ford");
    tty_press(tty, "l", "The River Towns, stop 7 of 18");
    tty_press(tty, "\r", "The Marches, stop 1 of 18");
    EXPECT_TEXT(tty->screen, "You have never met its kind.");
    tty_press(tty, "\r", "round 1");
    tty_press(tty, "h", "You have no hints left");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}
