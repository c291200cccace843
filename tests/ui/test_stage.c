/* The duel's stage: what moves where, and what each choice is said to come to. */
#include "support/tty.h"
#include "ui/duel/result_words.h"
#include "ui/duel/scene.h"

enum { DISTANCE = 46 };

/* Of the round's turn by seat 0. */
static struct duel_scene shot_of(struct duel duel, enum action action, enum action reply, int frame)
{
    struct duel_anim instant = {
        ANIM_TURN, frame, {duel.fighter[0], duel.fighter[1]}, .guarding[1] = reply == ACTION_BLOCK};
    struct duel_events events;
    duel_play(&duel, (enum action[]){action, reply}, &events);
    instant.turn = &events.turn[events.turn[0].seat != 0];
    return scene_of(&instant, DISTANCE);
}

static int glove_at(int frame)
{
    return shot_of(position("", "", true), ACTION_ATTACK, ACTION_CHARGE, frame).glove[0].at.forward;
}

TEST(the_glove_draws_back_gathers_speed_and_comes_home)
{
    const int last = glove_at(TURN_IMPACT) - glove_at(TURN_IMPACT - 1);
    ck_assert_int_lt(glove_at(4), glove_at(0));
    ck_assert_int_gt(last, glove_at(7) - glove_at(6));
    ck_assert_int_gt(glove_at(TURN_IMPACT), DISTANCE * 3 / 4);
    ck_assert_int_eq(glove_at(TURN_FRAMES - 1), glove_at(0));
}

TEST(a_blow_drives_back_by_its_weight_and_a_parry_not_at_all)
{
    enum { AFTER = TURN_IMPACT + 6 };
    const struct duel light = position("", "", true), heavy = position("charge=2", "", true);
    const struct duel_scene jab = shot_of(light, ACTION_ATTACK, ACTION_CHARGE, AFTER),
                            swing = shot_of(heavy, ACTION_ATTACK, ACTION_CHARGE, AFTER),
                            parry = shot_of(light, ACTION_ATTACK, ACTION_BLOCK, AFTER);
    ck_assert_str_eq(jab.caption.text, "-4");
    ck_assert_str_eq(swing.caption.text, "-20");
    ck_assert_str_eq(parry.caption.text, "PARRY");
    ck_assert_int_lt(swing.figure[1].at.forward, jab.figure[1].at.forward);
    ck_assert_int_eq(parry.figure[1].at.forward, 0);
    ck_assert_int_eq(
        shot_of(position("", "hp=4", true), ACTION_ATTACK, ACTION_CHARGE, AFTER).figure[1].stance,
        STANCE_FALLEN);
}

TEST(a_pose_shows_the_state)
{
    static const struct {
        const char *state;
        enum stance stance;
    } poses[] = {{"", STANCE_READY},
                 {"charge=1", STANCE_CHARGED},
                 {"stunned=1", STANCE_STUNNED},
                 {"weak=2", STANCE_WEAK}};
    for (int i = 0; i < COUNT_OF(poses); i++) {
        const struct duel duel = position("", poses[i].state, true);
        const struct duel_anim rest = {.fighter = {duel.fighter[0], duel.fighter[1]}};
        ck_assert_int_eq(scene_of(&rest, DISTANCE).figure[1].stance, poses[i].stance);
    }
}

TEST(against_a_tell_each_action_has_its_exact_result)
{
    static const struct {
        const char *me, *foe;
        bool first;
        enum action action, reply;
        const char *says;
    } rounds[] = {{"", "charge=1", true, ACTION_ATTACK, ACTION_ATTACK, "4 damage -12 -4"},
                  {"", "charge=1", true, ACTION_BLOCK, ACTION_ATTACK, "parry, gain a charge 0 0"},
                  {"", "charge=1", true, ACTION_STUN, ACTION_ATTACK, "cancels its attack 0 0"},
                  {"", "charge=1", false, ACTION_STUN, ACTION_ATTACK, "it loses next round -12 0"},
                  {"hp=4", "", false, ACTION_HEAL, ACTION_ATTACK, "you fall first KO 0"},
                  {"", "hp=4", true, ACTION_ATTACK, ACTION_ATTACK, "4 damage: you win 0 KO"},
                  {"", "", true, ACTION_ATTACK, ACTION_BLOCK, "parried; it charges 0 0"},
                  {"", "", true, ACTION_CHARGE, ACTION_STUN, "charge knocked out stun 0"},
                  {"", "", false, ACTION_ATTACK, ACTION_DEBUFF, "2 damage weak -2"}};
    for (int i = 0; i < COUNT_OF(rounds); i++) {
        const struct duel duel = position(rounds[i].me, rounds[i].foe, rounds[i].first);
        const struct result result = words_for_result(&duel, rounds[i].action, rounds[i].reply);
        ck_assert_str_eq(arena_format(&test_arena, "%s %s %s", result.words.text,
                                      result.change[0].text, result.change[1].text),
                         rounds[i].says);
    }
}

#define DUEL "feint duel --vs ./jab.yaml --seed 1 --set ui.speed=off"
#define JABBER                                                              \
    "name: Jab\nchain: {after_use: keep}\nbehaviours: {name: b, want: t}\n" \
    "tasks: {t: [{method: m, do: attack}]}\n"

TEST(every_terminal_and_plain_text_have_the_same_facts)
{
    static const char *const terminals[] = {"", "TERM=xterm", "NO_COLOR=1", "TERM=vt100",
                                            "LC_ALL=C"},
                             *const facts[] = {"It will ATTACK", "block in 1", "stun in 1",
                                               "heals 2",        "4 damage",   "seen once"};
    write_file("jab.yaml", JABBER);
    const char *plain = output_of("printf '5\\n3\\nchains\\n' | " DUEL " --plain");
    for (int i = 0; i < COUNT_OF(terminals); i++) {
        struct tty *tty = tty_start(arena_format(&test_arena, "%s " DUEL, terminals[i]));
        tty_press(tty, "53", "round 3\n");
        tty_settle(tty);
        for (int fact = 0; fact < COUNT_OF(facts); fact++) {
            EXPECT_TEXT(tty->screen, facts[fact]);
            EXPECT_TEXT(plain, facts[fact]);
        }
        tty_type(tty, "q");
        ck_assert_int_eq(tty_finish(tty), 0);
    }
}

TEST(a_brain_brings_its_sprite_and_a_bad_one_stops_no_duel)
{
    write_file("jab.yaml", JABBER "look: ./slab.yaml\n");
    write_file("slab.yaml", "palette: {w: 231}\nready: |\n  wwwwwwwwwwww\n  wwwwwwwwwwww\n");
    struct tty *tty = tty_start("LC_ALL=C " DUEL);
    tty_await(tty, "@@@@@@@@@@@@");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);

    write_file("slab.yaml", "palette: {w: 231}\nready: |\n  ww\n  wx\n");
    tty = tty_start(DUEL);
    tty_await(tty, "slab.yaml:4:3:");
    tty_press(tty, "1", "round 2\n");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
    expect_refusal("feint check jab.yaml >/dev/null", "slab.yaml:4:3: 'x' is not in the palette");
}
