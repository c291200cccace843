/* Duels between builds, on the screen and in plain text. */
#include "content/brain/roster.h"
#include "support/tty.h"
#include "ui/duel/result_words.h"

#define PARTNER "--vs \"$SOURCE\"/data/partner.yaml --seed 1"

static void expect_change(const struct change *change, const struct duel_game *game, int seat)
{
    const int health = game->duel.fighter[seat].hp, by = health - game->before.fighter[seat].hp;
    if (health == 0)
        EXPECT_TEXT(change->text, "KO");
    else if (strcmp(change->text, "stun") == 0 || strcmp(change->text, "weak") == 0)
        ck_assert_int_ge(by, 0);
    else
        ck_assert_int_eq(strtol(change->text, NULL, 10), by);
}

TEST(a_preview_is_the_result)
{
    struct roster foes;
    ck_assert(roster_load(&test_arena, FOES, &foes, &(struct error){0}));
    static const char *const fighters[] = {"adept", "brawler", "alchemist", "sentinel"};
    int previews = 0;
    for (int seed = 0; seed < test_size(156, 5000); seed++) {
        struct player_spec human = HUMAN;
        ck_assert(player_spec_equip(&test_arena, &human, fighters[seed % 4], &(struct error){0}));
        const struct player_spec foe =
            player_spec_from_brain(foes.brains[seed % foes.count], &(struct config){0});
        struct session *session =
            session_new(&(struct matchup){{&human, &foe}, .rules = *default_rules(), .seed = seed});
        struct rng rng = {seed};
        for (struct duel_game *game = &session->duel; game->verdict == VERDICT_OPEN;) {
            const struct sign sign = sign_of(game, 1);
            const struct known_reply known = known_reply_of(&sign, &game->duel);
            const struct action_list choices = duel_choices(&game->duel.fighter[0]);
            const enum action action = choices.action[rng_below(&rng, choices.count)];
            const bool is_previewed = action != ACTION_NONE && known.known && !known.doubtful;
            const struct result result =
                words_for_result(&game->duel, action, is_previewed ? known.reply : ACTION_NONE);
            duel_game_submit(game, 0, action);
            duel_game_step(game);
            for (int seat = 0; is_previewed && seat < SEATS; seat++, previews++)
                expect_change(&result.change[seat], game, seat);
            EXPECT(!is_previewed ||
                   (strstr(result.words.text, "FEINT") != NULL) == duel_game_feinted(game, 0));
        }
        session_free(session);
    }
    ck_assert_int_gt(previews, 1000);
}

TEST(the_screen_shows_the_plan_the_combos_and_a_feint)
{
    struct tty *tty = tty_start("feint duel " PARTNER " --set ui.speed=off");
    tty_await(tty, "It may begin Haymaker (attack)");
    tty_press(tty, "6", "[ √ attack ]─[ ► ATTACK FOR 1 ]─[ attack for 6! ]");
    tty_press(tty, "f", "Haymaker  attack, attack, attack: +9 damage.");
    tty_press(tty, "q", "√debuff ►charge");
    tty_press(tty, "c", "`- two blows: left and right");
    tty_press(tty, "q2", "It has seen Low blow coming.");
    tty_await(tty, "LOW BLOW! for 20");
    tty_await(tty, "Haymaker is broken off");
    tty_press(tty, "h", "I estimate that you then win");
    tty_press(tty, "4", "FEINT! Low blow is still ready");
    tty_press(tty, "1", "LOW BLOW! You hit Partner for 20.");
}

TEST(a_combo_and_a_broken_plan_have_their_moments)
{
    struct tty *tty = tty_start("LC_ALL=C feint duel " PARTNER);
    tty_await(tty, "Your combos");
    tty_press(tty, "2", "[ x attack ]-[ > ATTACK FOR 3 ]");
    tty_settle(tty);
    tty_press(tty, "3", "SECOND WIND!  heals 3");
    tty_await(tty, "round 3");
    tty_settle(tty);
    tty_press(tty, "1", "round 4");
    tty_settle(tty);
    tty_press(tty, "5", "PLAN BROKEN");
}

TEST(plain_text_says_all_of_it)
{
    const char *said =
        output_of("printf '6\\nchains\\n2\\n4\\n1\\nquit\\n' | feint duel --plain " PARTNER);
    EXPECT_TEXT(said, "Riposte: block, attack, attack: +6 damage.");
    EXPECT_TEXT(said,
                "Its plan is Haymaker: attack (done), now attack for 1, attack for 6 (a combo).");
    EXPECT_TEXT(said, "Your Low blow: 1 of 3, and charge is next.");
    EXPECT_TEXT(said, "`- two blows: left and right");
    EXPECT_TEXT(said, "Partner's Haymaker is broken off");
    EXPECT_TEXT(said, "FEINT! Low blow is still ready");
    EXPECT_TEXT(said, "LOW BLOW! You hit Partner for 20.");
}

TEST(a_foe_is_offered_under_duel_with_a_choice_of_fighter)
{
    struct tty *tty = tty_start("feint --set ui.speed=off");
    tty_await(tty, "Tutorial");
    tty_click(tty, "Duel");
    tty_await(tty, "Choose an opponent");
    tty_await(tty, "known for: Haymaker");
    tty_press(tty, "0", "Choose your fighter");
    tty_press(tty, KEY_DOWN, "Envenom (debuff, attack): poisons for 3.");
    tty_press(tty, "\r", "You vs Boxer");
    tty_await(tty, "Flash powder");
}
