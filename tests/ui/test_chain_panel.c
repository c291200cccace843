#include "duellist/lookahead.h"
#include "play/duel_game.h"
#include "support/fixtures.h"
#include "ui/widgets/chain_panel.h"

enum { ROWS_AT_80_BY_24 = 6 };

/* The occasion that a player would take this to be, in the panel's words. */
static const char *occasion(const struct duel *duel)
{
    const struct fighter *me = &duel->fighter[0], *it = &duel->fighter[1];
    if (it->charge > 0)
        return "When it is charged:";
    if (me->charge > 0)
        return "When you are charged:";
    return it->hp <= 8 && it->heals > 0 ? "When it is hurt:" : "Otherwise:";
}

/* Answers the top line that fits. With no such line, it takes all replies to be as likely. */
static enum action read_and_answer(const struct duel_game *game, const struct chain_panel *panel)
{
    const struct fighter *fighter = game->duel.fighter;
    const struct action_list mine = duel_choices(game->rules, &fighter[0]),
                             theirs = duel_choices(game->rules, &fighter[1]);
    int expected = -1;
    for (int row = panel->count - 1; row >= 0; row--)
        for (int i = 0; i < theirs.count; i++)
            if (text_same(panel->row[row].occasion, occasion(&game->duel)) &&
                text_same(panel->row[row].answer, action_names[theirs.action[i]]))
                expected = i;

    struct matrix outcomes;
    lookahead_game(&(struct lookahead){game->rules, default_weights, NULL}, fighter,
                   game->duel.first, &mine, 1, &outcomes);
    double worth[ACTION_COUNT] = {0};
    int best = 0;
    for (int row = 0; row < mine.count; row++) {
        for (int column = 0; column < theirs.count; column++)
            worth[row] += expected < 0 || column == expected ? outcomes.cell[row][column] : 0;
        best = worth[row] > worth[best] ? row : best;
    }
    return mine.action[best];
}

static double reader_score(bool sees_panel)
{
    const int games = test_size(2000, 20000);
    struct player human, recruit;
    player_init(&human, &HUMAN);
    player_init(&recruit, entrant("recruit"));
    const struct rules *rules = default_rules();
    double points = 0;
    for (int number = 0; number < games; number++) {
        struct duel_game game;
        player_forget(&recruit);
        duel_game_start(&game, rules, dice_for(1, number), 0, &human, &recruit);
        for (enum game_step step; (step = duel_game_step(&game)) != GAME_OVER;) {
            static struct chain_panel panel;
            panel.count = 0;
            if (step == GAME_NEEDS_COMMAND && sees_panel)
                chain_panel_build(&recruit.mind, recruit.has_decided ? &recruit.decision : NULL,
                                  ROWS_AT_80_BY_24, &panel);
            if (step == GAME_NEEDS_COMMAND)
                duel_game_submit(&game, 0, read_and_answer(&game, &panel));
        }
        points += game.verdict == VERDICT_SEAT_0 ? 1 : game.verdict == VERDICT_DRAW ? 0.5 : 0;
    }
    player_free(&recruit);
    return points / games;
}

TEST(the_panel_is_worth_ten_points_against_recruit)
{
    const double with = reader_score(true), without = reader_score(false);
    printf("against recruit: %.3f with the panel, %.3f without\n", with, without);
    ck_assert_double_ge(with, without + 0.10);
}

TEST(the_panel_marks_what_was_created_recycled_and_forgotten)
{
    struct player player;
    struct chain_panel panel;
    struct rng rng = {1};
    player_init(&player, entrant("recruit:chain.capacity=1,chain.length=1"));
    const struct duel open = position("", "stunned=1", true), calm = position("", "", true);

    player_choose(&player, default_rules(), &open, 0, &NO_TELL, &rng);
    chain_panel_build(&player.mind, &player.decision, ROWS_AT_80_BY_24, &panel);
    ck_assert_str_eq(panel.row[0].occasion, "When you are stunned:");
    ck_assert_str_eq(panel.row[0].answer, "ATTACK");
    ck_assert_str_eq(panel.row[0].mark, "new");

    player_choose(&player, default_rules(), &open, 0, &NO_TELL, &rng);
    chain_panel_build(&player.mind, &player.decision, ROWS_AT_80_BY_24, &panel);
    ck_assert_str_eq(panel.row[0].mark, "x2");

    player_choose(&player, default_rules(), &calm, 0, &NO_TELL, &rng);
    chain_panel_build(&player.mind, &player.decision, ROWS_AT_80_BY_24, &panel);
    ck_assert_str_eq(panel.row[panel.count - 1].occasion, "Forgot: When you are stunned:");
    player_free(&player);
}

TEST(the_panel_never_outgrows_its_rows)
{
    struct player player[SEATS];
    player_init(&player[0],
                entrant("veteran:chain.capacity=30,chain.after_use=keep,chain.classes=me.hp"));
    player_init(&player[1], entrant("random"));
    for (int number = 0; number < 20; number++) {
        struct duel_game game;
        duel_game_start(&game, default_rules(), dice_for(1, number), 0, &player[0], &player[1]);
        while (duel_game_step(&game) == GAME_EVENTS) {
            struct chain_panel panel;
            chain_panel_build(&player[0].mind, &player[0].decision, 4 + number, &panel);
            EXPECT(panel.count > 0 && panel.count <= 4 + number);
        }
    }
    player_free(&player[0]);
}
