#include "play/players/learner.h"
#include "support/tty.h"
#include "ui/duel/lessons.h"
#include "ui/term/draw.h"

enum { LOG_ROWS = 4, LOG_COLUMNS = 76 };

static void expect_fits(const char *text)
{
    int rows = 0;
    for (; *text; rows++) {
        const char *end = draw_end_of_row(text, LOG_COLUMNS);
        text = end + (*end != '\0');
    }
    EXPECT(rows <= LOG_ROWS);
}

/* Plays on under either initiative with every action that is advised. Returns the lines of play. */
static int expect_every_line_to_win(const struct duel_game *from, struct player *tutor)
{
    if (from->verdict != VERDICT_OPEN) {
        EXPECT(from->verdict == VERDICT_SEAT_0);
        return 1;
    }
    EXPECT(!from->duel.fighter[0].stunned);
    struct network *chains =
        network_new(tutor->mind.network->capacity, CHAIN_MOST_LINKS, AFTER_USE_KEEP);
    network_copy_chains(chains, tutor->mind.network);
    int lines = 0;
    for (int first = 0; first < SEATS; first++) {
        struct duel_game rolled = *from;
        rolled.duel.first = first;
        const struct lesson lesson = lesson_advise(&rolled);
        expect_fits(lesson.text);
        EXPECT(lesson.advised.count > 0);
        for (int i = 0; i < lesson.advised.count; i++) {
            struct duel_game game = rolled;
            EXPECT(duel_game_submit(&game, 0, lesson.advised.action[i]));
            duel_game_step(&game);
            lines += expect_every_line_to_win(&game, tutor);
            network_copy_chains(tutor->mind.network, chains);
        }
    }
    free(chains);
    return lines;
}

TEST(obeying_the_tutorial_never_loses_whatever_the_dice)
{
    /* What its words say of each round. */
    static const enum action tells[] = {ACTION_NONE,   ACTION_NONE,  ACTION_NONE,
                                        ACTION_CHARGE, ACTION_NONE,  ACTION_CHARGE,
                                        ACTION_ATTACK, ACTION_BLOCK, ACTION_CHARGE};
    struct player you, tutor;
    struct duel_game game;
    unsigned taught = 0;
    player_init(&you, &HUMAN);
    player_init(&tutor, spec(SOURCE_DIR "/data/tutor.yaml"));
    duel_game_start(&game, default_rules(), dice_for(0, 0), 0, &you, &tutor);
    for (int i = 0; i < COUNT_OF(tells); i++) {
        const struct lesson lesson = lesson_stage(&game);
        const enum action yours = lesson.advised.action[0];
        expect_fits(lesson.text);
        ck_assert_int_eq(duel_game_tell(&game, 1).action, tells[i]);
        ck_assert(tells[i] == ACTION_NONE ||
                  yours == learner_counter(tells[i], game.duel.first == 0));
        ck_assert(duel_game_submit(&game, 0, yours) && duel_game_step(&game) == GAME_EVENTS);
        taught |= 1U << yours;
    }
    ck_assert(game.verdict == VERDICT_SEAT_0 && taught == (1U << ACTION_COUNT) - 1);

    duel_game_start(&game, default_rules(), dice_for(0, 1), 0, &you, &tutor);
    const int lines = expect_every_line_to_win(&game, &tutor);
    printf("the tutorial's practice has %d lines of play\n", lines);
    ck_assert_int_gt(lines, 100);
    player_free(&tutor);
}

TEST(the_tutorial_holds_to_its_lessons_and_then_lets_go)
{
    struct tty *tty = tty_start("feint --set ui.speed=off");
    tty_click(tty, "Tutorial");
    tty_press(tty, "1", "For this lesson, press 2 to charge.");
    tty_press(tty, "261", "That bar is its TELL");
    tty_await(tty, "It will CHARGE");
    tty_press(tty, "541321", "VICTORY");
    tty_press(tty, "\r", "If you are 2nd  block");
    tty_press(tty, "6", "practice, round 2");
    tty_type(tty, "qq");
    ck_assert_int_eq(tty_finish(tty), 0);
}

TEST(the_lesson_on_plans_goes_as_its_words_say)
{
    struct player_spec human = HUMAN;
    human.fighter = spec("random:fighter=adept")->fighter;
    struct session *session = session_new(&(struct matchup){
        {&human, spec(SOURCE_DIR "/data/partner.yaml")}, .rules = *default_rules()});
    struct duel_game *game = &session->duel;
    char story[200] = "";
    while (game->verdict == VERDICT_OPEN) {
        const struct lesson lesson = lesson_stage(game);
        const struct tell tell = duel_game_tell(game, 1);
        EXPECT(strlen(lesson.text) < 2 * LOG_COLUMNS - 10);
        ck_assert(duel_game_submit(game, 0, lesson.advised.action[0]) &&
                  duel_game_step(game) == GAME_EVENTS);
        TEXT_APPEND(story, "%d%s%s%s ", tell.plan.count - tell.plan.done,
                    duel_event_of(&game->events, 1) &&
                            duel_event_of(&game->events, 1)->outcome.result == TURN_GUARDED
                        ? "parry"
                        : "",
                    duel_game_feinted(game, 0) ? "feint" : "",
                    duel_event_lands_combo(duel_event_of(&game->events, 0)) ? "combo" : "");
    }
    ck_assert_str_eq(story, "0 2 1parry 3 0feint 3combo ");
    EXPECT(game->verdict == VERDICT_SEAT_0);
    session_free(session);
}
