/* Keys that are bound in the config: reading them, translating them, and naming them on screen. */
#include <locale.h>

#include "content/config.h"
#include "support/tty.h"
#include "ui/term/bindings.h"
#include "ui/term/key_labels.h"
#include "ui/term/keys.h"

static const char CYRILLIC[] =
    "keys: {attack: а, charge: з, block: б, heal: л, stun: о, debuff: д, help: п, quit: й,\n"
    "  confirm: в, back: н, proceed: ж, next: т, hint: с, again: р, chains: ц, log: Ш,\n"
    "  left: ф, down: ы, up: у, right: к}\n";

static void use_keys(const char *text)
{
    struct config config = {0};
    struct error error;
    ck_assert_msg(config_from_node(&test_arena, yaml(text), &config, &error), "%s", error.text);
    bindings_use(&config.keys);
    key_labels_forget();
}

TEST(a_character_stands_for_the_usual_key_of_its_command)
{
    static const struct {
        uint32_t typed;
        int key;
    } cases[] = {{L'а', '1'},        {L'А', '1'},        {L'ш', 'L'},         {L'в', INPUT_ENTER},
                 {L'т', '\t'},       {L'ж', ' '},        {L'ф', INPUT_LEFT},  {L'с', 'h'},
                 {'1', INPUT_OTHER}, {'Q', INPUT_OTHER}, {L'я', INPUT_OTHER}, {'h', INPUT_OTHER},
                 {'m', 'm'},         {'M', 'm'},         {'T', 'T'},          {'X', 'x'}};
    setlocale(LC_CTYPE, "C.UTF-8");
    use_keys(CYRILLIC);
    for (int i = 0; i < COUNT_OF(cases); i++)
        ck_assert_msg(bindings_translate(cases[i].typed) == cases[i].key, "case %d", i);

    use_keys(
        "keys: {attack: [x, 1], quit: 2, charge: q, hint: ü, undo: 𝔲, proceed: é, heal: space}");
    ck_assert(bindings_translate('x') == '1' && bindings_translate('1') == '1');
    ck_assert(bindings_translate('2') == 'q' && bindings_translate('q') == '2');
    ck_assert(bindings_translate(L'𝔲') == 'u' && bindings_translate(' ') == '4');
    /* The letters of directions no longer give a hint, or take a move back. */
    ck_assert(bindings_translate('h') == INPUT_LEFT && bindings_translate('u') == INPUT_PAGE_UP);
}

TEST(every_command_can_be_bound_and_no_two_do_the_same)
{
    int keys[MOST_KEY_COMMANDS];
    for (int i = 0; i < key_command_count; i++) {
        use_keys(arena_format(&test_arena, "keys.%s: '&'", key_commands[i].name));
        keys[i] = bindings_translate('&');
        ck_assert(keys[i] != '&' && keys[i] != INPUT_OTHER);
        for (int other = 0; other < i; other++)
            EXPECT(keys[other] != keys[i]);
    }
}

TEST(where_a_key_cannot_be_typed_the_usual_one_stays)
{
    setlocale(LC_CTYPE, "C");
    use_keys(CYRILLIC);
    ck_assert_int_eq(bindings_translate('q'), 'q');
    ck_assert_str_eq(key_label("q").text, "q");
}

TEST(labels_name_the_keys_in_force)
{
    static const char *const cases[][2] = {{"1-6", "азблод"},
                                           {"1 to 3", "а з б"},
                                           {"5-8", "од78"},
                                           {"arrows", "фыук"},
                                           {"h", "с"},
                                           {"h l", "ф к"},
                                           {"↑↓", "уы"},
                                           {"Enter", "в"},
                                           {"Space", "ж"},
                                           {"Tab, e", "т, e"},
                                           {"c, f, L", "ц, f, Ш"},
                                           {", 0", ", 0"},
                                           {"any key", "any key"}};
    setlocale(LC_CTYPE, "C.UTF-8");
    for (int i = 0; i < COUNT_OF(cases); i++)
        ck_assert_str_eq(key_label(cases[i][0]).text, cases[i][0]);
    use_keys(CYRILLIC);
    for (int i = 0; i < COUNT_OF(cases); i++)
        ck_assert_str_eq(key_label(cases[i][0]).text, cases[i][1]);
    ck_assert_str_eq(keyed("A q is {q}, and {Esc}."), "A q is й, and н.");
    use_keys("keys: {rewind: x}");
    ck_assert_str_eq(key_label(", 0").text, "x 0");
    ck_assert_str_eq(key_label("c, f").text, "c, f");
}

TEST(a_clash_or_a_bad_key_is_an_error_that_names_its_commands)
{
    static const char *const cases[][2] = {
        {"keys:\n  attack: ф\n  block: ф", "c.yaml:2:3: keys.attack and keys.block both have 'ф'"},
        {"keys: {attack: q}", "keys.attack and keys.quit both have 'q', the second by default"},
        {"keys: {attack: h, hint: x}", "keys.attack and keys.left both have 'h'"},
        {"keys: {attack: enter}", "keys.attack and keys.confirm both have Enter"},
        {"keys: {attack: fire}", "expected one character"},
        {"keys: {attack: \"\\e\"}", "expected one character"},
        {"keys: {attack: }", "keys.attack has no key"},
        {"keys: {attack: a b c d e}", "the limit is 4"},
        {"keys: {atack: x}", "did you mean 'attack'"},
        {"keys: x", "c.yaml:1:"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_file("c.yaml", cases[i][0]);
        expect_refusal("feint config --config c.yaml", cases[i][1]);
    }
    expect_refusal("feint config --set keys.quit=1", "keys.quit and keys.attack");
    EXPECT_TEXT(output_of("feint config --set keys.quit=1 --set KEYS.Attack=q,ф"),
                "keys.attack          q ф      --set");
}

TEST(a_duel_is_played_with_cyrillic_letters_alone)
{
    write_file("c.yaml", CYRILLIC);
    struct tty *tty = tty_start("feint duel --vs script:debuff --seed 1 --config c.yaml --set "
                                "ui.speed=off --set rules.hp=8 --set rules.weak_percent=100");
    tty_await(tty, "азблод act  фыук preview  с hint  ц chains  Ш log  п help  й quit");
    tty_await(tty, "з Charge");
    tty_press(tty, "1", "Feint has no such key. п lists");
    tty_press(tty, "п", "How to duel");
    for (int i = 0; i < 150; i++)
        tty_type(tty, "ы");
    tty_await(tty, "а з б л о д, or a click");
    tty_await(tty, "arrows, ы у; в");
    tty_press(tty, "н", "round 1");
    tty_press(tty, "ыв", "You charge");
    tty_press(tty, "А", "Press р for a rematch");
    tty_press(tty, "р", "duel 2");
    tty_type(tty, "й");
    ck_assert_int_eq(tty_finish(tty), 0);
}

TEST(a_battle_is_played_with_cyrillic_letters_alone)
{
    write_file("c.yaml", CYRILLIC);
    write_file("field.yaml", "size: [9, 3]\nclasses: {straw: {sign: w, hp: 1, move: 0}}\nsides:\n"
                             "- squads: {name: A, at: [1, 1], units: {captain: 1}}\n"
                             "- squads: {name: B, at: [3, 1], units: {straw: 1}}\n");
    struct tty *tty =
        tty_start("feint skirmish ./field.yaml --seed 1 --config c.yaml --set ui.speed=off");
    tty_await(tty, "т enemy");
    tty_press(tty, "кв", "Act, or в to look about first; н takes it back.");
    tty_press(tty, "а", "в confirm");
    tty_press(tty, "в", "VICTORY");
    tty_type(tty, "й");
    ck_assert_int_eq(tty_finish(tty), 0);
}

TEST(an_encounter_is_played_with_cyrillic_letters_alone)
{
    write_file("c.yaml", CYRILLIC);
    write_file(
        "yard.yaml",
        "encounter: on\nsize: [7, 3]\nsides:\n- squads: {name: A, units: [{class: captain, at: [1, "
        "1], own: {speed: 9}}]}\n"
        "- squads: {name: B, units: [{class: bowman, at: [3, 1], wounds: 5, own: {speed: 0}}]}\n");
    struct tty *tty =
        tty_start("feint skirmish ./yard.yaml --seed 1 --config c.yaml --set ui.speed=off");
    tty_await(tty, "а attack  з charge  о stun  т next  в do it");
    tty_press(tty, "в", "ж lets the turn go by");
    tty_press(tty, "к", "Move, and do nothing more");
    tty_press(tty, "а", "That wins the battle");
    tty_press(tty, "в", "You win");
    tty_press(tty, "в", "VICTORY");
    tty_type(tty, "й");
    ck_assert_int_eq(tty_finish(tty), 0);
}
