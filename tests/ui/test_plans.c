/* Duels between builds, on the screen and in plain text. */
#include <math.h>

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
            if (is_previewed)
                expect_change(&result.own_health, game, 0);
            EXPECT(!is_previewed || !strstr(result.words.text, "parry") ||
                   known.reply == ACTION_ATTACK);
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
    tty_await(tty, "Its combos start: Haymaker (attack)");
    tty_press(tty, "6", "[ √ attack ]─[ ► ATTACK FOR 1 ]─[ attack for 6: Haymaker! ]");
    tty_press(tty, "f", "Haymaker  attack, attack, attack: +9 damage.");
    tty_press(tty, "q", "√debuff ►charge");
    tty_press(tty, "c", "`- two blows: left and right");
    tty_press(tty, "q2", "It has seen Low blow coming. To feint: charge, heal, debuff\n");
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
    EXPECT_TEXT(said, "Its plan is Haymaker: attack (done), now attack for 1, attack for 6 (the "
                      "combo Haymaker).");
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

#define FENCER "--vs fencer --seed 8 --set ui.speed=off"

static void press_each(struct tty *tty, const char *keys)
{
    for (; *keys; keys++) {
        tty_type(tty, (char[]){*keys, '\0'});
        tty_settle(tty);
    }
}

static struct tty *start_replay(void)
{
    struct tty *tty = tty_start("feint replay .local/state/feint/replays/*");
    tty_await(tty, "Playing");
    tty_press(tty, " 0", "Paused");
    return tty;
}

static void go_to_round(struct tty *tty, int from, int to)
{
    while (from++ < to)
        tty_press(tty, ">", arena_format(&test_arena, "round %d\n", from));
    tty_settle(tty);
}

/* Reads a page from top to bottom, and closes it. Its lines are joined. */
static const char *whole_page(struct tty *tty, const char *key, const char *title)
{
    tty_resize(tty, 200, 150);
    tty_press(tty, key, title);
    tty_settle(tty);
    char *text = arena_copy(&test_arena, tty->screen), *end = text;
    for (const char *at = text; *at; at++)
        if (!strchr(" \n", *at) || (end > text && end[-1] != ' '))
            *end++ = (char)(*at == '\n' ? ' ' : *at);
    *end = '\0';
    press_each(tty, "q");
    return text;
}

TEST(a_duel_and_its_replay_name_what_happens_and_cut_no_word)
{
    struct tty *tty = tty_start("feint duel " FENCER);
    tty_await(tty, "Your move");
    press_each(tty, "62");
    tty_await(tty, "Block  guard, and Second wind");
    press_each(tty, "311");
    tty_await(tty, "[ ► ATTACK FOR 21: Remise! ]");
    press_each(tty, "3511111");
    tty_await(tty, "Damage dealt                   30    24");
    tty_press(tty, "v", "2 times out of\n");
    tty_await(tty, "\n  4\n");
    tty_press(tty, "q", "DEFEAT");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);

    tty = start_replay();
    for (int round = 1; round < 12; round++) {
        go_to_round(tty, round, round + 1);
        int open = 0;
        for (const char *at = tty->screen; *at; at++)
            open += (*at == '[') - (*at == ']');
        ck_assert_msg(open == 0, "%.3000s", tty->screen);
    }
    tty_await(tty, "√block ►attack  attack");
    tty_press(tty, ">", "The end");
    tty_await(tty, "√block √attack ►attack");
    const char *help = whole_page(tty, "?", "Watching a duel");
    EXPECT(strstr(help, "an estimate") && !strstr(help, "perfectly"));
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
    EXPECT(!strstr(tty->raw, "Played with"));
}

TEST(the_help_is_of_this_duel_and_this_foe)
{
    struct tty *tty = tty_start("feint duel " FENCER);
    tty_await(tty, "Your move");
    const char *help = whole_page(tty, "?", "How to duel");
    EXPECT_TEXT(help, "rises when you block the last step of its combo");
    EXPECT_TEXT(help, "ignores your threats for its next 4 turns");
    EXPECT_TEXT(help, "leave the duel");
    EXPECT(!strstr(help, "hide or show") && !strstr(help, "when you punish a tell"));
}

TEST(the_seed_is_printed_only_if_a_game_came_of_it)
{
    static const char *const commands[] = {"duel --set ui.speed=off", "--set ui.speed=off"};
    for (int is_continued = 0; is_continued < 2; is_continued++) {
        struct tty *tty = tty_start(arena_format(&test_arena, "feint %s", commands[is_continued]));
        if (is_continued) {
            tty_await(tty, "2 Continue");
            press_each(tty, "2");
            if (!tty_shows(tty, "Your move"))
                press_each(tty, "\r");
        }
        tty_await(tty, "Your move");
        press_each(tty, is_continued ? "" : "6");
        while (is_continued && !tty_shows(tty, "Your opponent has habits"))
            press_each(tty, "q");
        tty_type(tty, "q");
        ck_assert_int_eq(tty_finish(tty), 0);
        EXPECT((strstr(tty->raw, "Played with --seed") == NULL) == is_continued);
    }
}

TEST(both_reviews_and_the_replay_give_one_estimate)
{
    const char *said = output_of("printf '%s\\n' 1 3 6 1 1 review | feint duel --plain --vs "
                                 "juggler --fighter alchemist --seed 5");
    const json_t *review = json_from("feint review .local/state/feint/replays/* --format json"),
                 *choices = report_field(review, "choices");
    struct tty *tty = start_replay();
    struct sentence chances = {"round by round:"};
    ck_assert_int_eq(json_array_size(choices), 10);
    for (int round = 1; round <= 5; round++) {
        const json_t *mine = json_array_get(choices, 2 * round - 2),
                     *its = json_array_get(choices, 2 * round - 1);
        const double chance = report_real(mine, "chance");
        ck_assert_double_eq_tol(chance + report_real(its, "chance"), 1, 1e-5);
        TEXT_APPEND(chances.text, " %.0f%%", 100 * chance);
        go_to_round(tty, max_int(1, round - 1), round);
        tty_await(tty, arena_format(&test_arena, "Chance, about %3ld%%", lround(100 * chance)));
    }
    EXPECT_TEXT(said, chances.text);
    EXPECT_TEXT(said, "Round 4, expecting ATTACK: attack left you 16%, where charge gave 26%.");
    const char *text = output_of("feint review .local/state/feint/replays/*");
    EXPECT_TEXT(
        text,
        "attack  10.3  charge\n                the foe expected attack, so charge gave 10.3 more");
    EXPECT_TEXT(text, "attack  21.4  block\n");
    EXPECT_TEXT(whole_page(tty, "f", "The fighters"), "On an attack, if its foe is poisoned");
    EXPECT_TEXT(output_of("feint list fighters"),
                "On an attack, if its foe's health is at most 50%");
}

TEST(a_trait_that_has_no_room_is_counted)
{
    tty_await(tty_start("feint duel --fighter alchemist " FENCER), "+1 trait (f)");
}

static const char *against_eel(const char *moves)
{
    write_file("body.yaml", "rules: {hp: 8, attack: 5}\ncombos:\n"
                            "  Shock: {steps: [attack, stun], damage: 3, expose: 2}\n"
                            "  Sting: {steps: [attack, debuff], damage: 2, poison: 2}");
    return output_of(arena_format(
        &test_arena, "printf '%%s\\n' %s | feint duel --plain --vs ./eel.yaml --seed 1", moves));
}

TEST(plain_text_gives_each_effect_to_its_step_and_keeps_the_number_beside_a_status)
{
    write_file("eel.yaml", "extends: ogre\nfighter: ./body.yaml\ntasks: {fight: [{method: A, do: "
                           "[attack, stun, attack]}]}");
    EXPECT_TEXT(against_eel("2"), "now stun for 3 (the combo Shock: exposes for 2), attack for 7");
    write_file(
        "eel.yaml",
        "extends: ogre\nfighter: ./body.yaml\ntasks: {fight: [{method: A, do: [attack, debuff]}]}");
    EXPECT_TEXT(against_eel("2"), "heal: +5 health (you +3 and weak, it 0)");
}

TEST(damage_dealt_is_the_health_taken_and_a_slip_at_the_end_is_asked_about)
{
    write_file(
        "eel.yaml",
        "extends: ogre\nfighter: ./body.yaml\ntasks: {fight: [{method: A, do: [attack, debuff]}]}");
    const char *said = against_eel("2 2 6 6 1 yse review no");
    EXPECT_TEXT(said, "Damage dealt: you 8, it 14.");
    EXPECT_TEXT(said, "'yse' is not yes, no or review.\nA rematch?");
    EXPECT_TEXT(said, "round by round");
    EXPECT_TEXT(output_of("yes attack | feint duel --plain --seed 1"), "That is taken as no.");
}

static struct duel *duel_against_ogre(const char *traits)
{
    write_file("own.yaml", arena_format(&test_arena, "traits: {%s}", traits));
    struct player_spec *human = ARENA_NEW(&test_arena, struct player_spec, 1);
    *human = HUMAN;
    ck_assert(player_spec_equip(&test_arena, human, "./own.yaml", &(struct error){0}));
    struct session *session =
        session_new(&(struct matchup){{human, spec("ogre")}, .rules = *default_rules(), .seed = 1});
    struct duel *duel = ARENA_NEW(&test_arena, struct duel, 1);
    *duel = session->duel.duel;
    for (int seat = 0; seat < SEATS; seat++)
        duel->fighter[seat].rules = default_rules();
    session_free(session);
    return duel;
}

TEST(a_preview_knows_what_pierces_and_what_ends_before_the_blow)
{
    struct duel *duel = duel_against_ogre("Point: {on: turn, when: me.charge, pierce: yes}");
    duel->first = 0;
    EXPECT_TEXT(words_for_preview(duel, ACTION_ATTACK).text, "4 damage, 0 if blocked");
    EXPECT_TEXT(words_for_preview(duel, ACTION_STUN).text, "any move but a block");
    duel->fighter[0].charge = 1;
    duel->fighter[1].status[STATUS_EXPOSED] = 1;
    EXPECT_TEXT(words_for_preview(duel, ACTION_ATTACK).text, "18 damage, unblockable");
    EXPECT_TEXT(words_for_preview(duel, ACTION_STUN).text, "cancel its move now");
    duel->first = 1;
    EXPECT_TEXT(words_for_preview(duel, ACTION_ATTACK).text, "12 damage, unblockable");
    /* Poison would fell it before the blow. */
    duel->fighter[1].hp = duel->fighter[1].status[STATUS_POISONED] = 1;
    EXPECT_TEXT(words_for_preview(duel, ACTION_ATTACK).text, "18 damage");
}

TEST(traits_are_counted_when_their_names_would_push_their_effects_off_the_log)
{
    struct duel *duel = duel_against_ogre(
                    "The first of three traits: {on: charge, damage: 1}, Second of three traits: "
                    "{on: charge, "
                    "poison: 2}, The last of three traits: {on: charge, expose: 2}"),
                after = *duel;
    struct duel_events events;
    duel_play(&after, (enum action[]){ACTION_CHARGE, ACTION_CHARGE}, &events);
    EXPECT_TEXT(words_for_turn_effects(&(struct player_names){{"You", "It"}, true}, duel,
                                       duel_event_of(&events, 0))
                    .text,
                "(3 traits: deals 1, poisons for 2, exposes for 2)");
}

TEST(a_feint_is_offered_only_against_a_guard_that_is_ready)
{
    int offered = 0, withheld = 0;
    struct player_spec human = HUMAN;
    ck_assert(player_spec_equip(&test_arena, &human, "brawler", &(struct error){0}));
    for (int seed = 0; seed < 200; seed++) {
        struct session *session = session_new(
            &(struct matchup){{&human, spec("rival")}, .rules = *default_rules(), .seed = seed});
        struct rng rng = {seed};
        for (struct duel_game *game = &session->duel; game->verdict == VERDICT_OPEN;) {
            const struct sign sign = sign_of(game, 1);
            if (sign.kind == SIGN_EXPECTS && duel_threat(&game->duel, 0)) {
                const bool is_ready = game->duel.fighter[1].block_wait == 0;
                ck_assert_int_eq(strstr(sign.detail, "feint") != NULL, is_ready);
                offered += is_ready;
                withheld += !is_ready;
            }
            const struct action_list choices = duel_choices(&game->duel.fighter[0]);
            duel_game_submit(game, 0, choices.action[rng_below(&rng, choices.count)]);
            duel_game_step(game);
        }
        session_free(session);
    }
    EXPECT(offered > 0 && withheld > 0);
}
