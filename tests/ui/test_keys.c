/* The decoder of keys, with no terminal. */
#include <locale.h>

#include "support/sequences.h"
#include "ui/term/keys.h"

/* In the bytes of a case: a silence that outlasts the decoder's patience. */
#define SILENCE "\001"

static const struct key_code CODES[] = {{"\033OA", INPUT_UP},    {"\033[4~", INPUT_END},
                                        {"\033[3$", INPUT_NONE}, {"\033?q", INPUT_HOME},
                                        {"\002@\r", INPUT_NONE}, {"\013", INPUT_UP}};

static struct keys decoder(enum mouse_reports mouse)
{
    return (struct keys){.keyboard = {CODES, COUNT_OF(CODES), mouse}};
}

static const char *name_of(const struct keys *keys, int key)
{
    switch (key) {
    case INPUT_NONE:
        return "";
    case INPUT_ESCAPE:
        return "<esc>";
    case INPUT_UP:
        return "<up>";
    case INPUT_DOWN:
        return "<down>";
    case INPUT_HOME:
        return "<home>";
    case INPUT_END:
        return "<end>";
    case INPUT_OTHER:
        return "<other>";
    case INPUT_CLICK:
        return arena_format(&test_arena, "<%d,%d>", keys->x, keys->y);
    default:
        return arena_format(&test_arena, key < INPUT_TIMEOUT ? "%c" : "<%d>", key);
    }
}

static void expect_keys(enum mouse_reports mouse, const char *bytes, const char *expected)
{
    struct keys keys = decoder(mouse);
    char got[256] = "";
    for (const char *at = bytes; *at; at++) {
        const int key =
            *at == SILENCE[0] ? keys_expire(&keys) : keys_take(&keys, (unsigned char)*at);
        TEXT_APPEND(got, "%s", name_of(&keys, key));
    }
    char shown[256];
    TEXT_FORMAT(shown, "%s", bytes);
    text_sanitize(shown);
    ck_assert_msg(strcmp(got, expected) == 0, "%s gave \"%s\", not \"%s\"", shown, got, expected);
}

#define EXPECT_KEYS(bytes, expected) expect_keys(MOUSE_NONE, bytes, expected)

TEST(a_known_sequence_is_its_key_and_any_other_is_dropped_whole)
{
    EXPECT_KEYS("a\033OA\033[4~\033[Bb\r", "a<up><end><down>b\n");
    EXPECT_KEYS("\033[1;5C\033[1~\033[5~\033O5Az", "z");
    EXPECT_KEYS("\033[?2004;1$y\033[12;40R\033[I\033(B\033Nq\033[[Az", "z");
    EXPECT_KEYS("\033[1;\033OAz", "<up>z");
    EXPECT_KEYS("\033[[z", "z");
}

TEST(the_description_says_where_an_odd_terminals_keys_end)
{
    EXPECT_KEYS("\033?q\013\002@\rz", "<home><up>z");
    EXPECT_KEYS("\033[3$pz", "z");
    struct keys keys = decoder(MOUSE_NONE);
    for (const char *at = "\033[3$"; *at; at++)
        keys_take(&keys, (unsigned char)*at);
    ck_assert_int_eq(keys_timeout(&keys), KEYS_ESCAPE_MILLISECONDS);
}

TEST(esc_is_a_key_only_when_a_silence_follows)
{
    EXPECT_KEYS("\033" SILENCE "1", "<esc>1");
    EXPECT_KEYS("\033\033" SILENCE SILENCE "1", "<esc><esc>1");
    EXPECT_KEYS("\033\033\033" SILENCE SILENCE, "<esc><esc><esc>");
    EXPECT_KEYS("\0331\033q\033\r\033é\033\033OAz", "z");
}

TEST(a_sequence_whose_esc_came_early_is_still_one_key)
{
    EXPECT_KEYS("\033" SILENCE "[1;5Az", "<esc>z");
    EXPECT_KEYS("\033" SILENCE "OAz", "<esc>z");
    EXPECT_KEYS("\033" SILENCE "]11;rgb:12/34/56\az", "<esc>z");
    EXPECT_KEYS("\033" SILENCE "[200~12\033[201~z", "<esc>z");
    EXPECT_KEYS("\033" SILENCE SILENCE "[", "<esc>[");
}

TEST(what_never_ends_is_forgotten_after_a_silence)
{
    EXPECT_KEYS("\033[" SILENCE "a\033]" SILENCE "b\033[1;" SILENCE "c", "abc");
    EXPECT_KEYS("\033[200~12" SILENCE "a\033P1\033" SILENCE "b\303" SILENCE "c", "abc");
}

TEST(a_character_of_several_bytes_is_one_key_and_an_8_bit_control_opens_a_sequence)
{
    EXPECT_KEYS("Л✓z", "<other><other>z");
    EXPECT_KEYS("\351z", "z");
    EXPECT_KEYS("\2331;5C\302\2335~\217P\2201$r2\234\233Bz", "<down>z");
    setlocale(LC_CTYPE, "C");
    EXPECT_KEYS("\2331;5C\033]l✓12\033\\z", "z");
}

TEST(only_a_press_in_the_described_form_is_a_click)
{
    expect_keys(MOUSE_BYTES, "\033[M 12\033[M#12\033[M@12\033[Ma!!\033[<0;1;2Mz", "<16,17><down>z");
    expect_keys(MOUSE_BYTES, "\033[M \377\233", "<222,122>");
    expect_keys(MOUSE_DECIMAL, "\033[<0;300;2M\033[<0;300;2m\033[<32;1;2M\033[<2;1;1M\033[M 12z",
                "<299,1><esc>z");
    expect_keys(MOUSE_DECIMAL, "\033[<0;1M\033[<0;1;2;3M\033[<0;0;0M\033[<0;4294967297;1Mz", "z");
    expect_keys(MOUSE_NONE, "\033[M 12\033[<0;1;2Mz", "z");
}

TEST(length_is_no_limit)
{
    static const char *const brackets[][2] = {
        {"\033[", "A"}, {"\033]", "\a"}, {"\033_", "\033\\"}, {"\033[200~", "\033[201~"}};
    for (int i = 0; i < COUNT_OF(brackets); i++)
        EXPECT_KEYS(arena_format(&test_arena, "%s%0100000d%sz", brackets[i][0], 1, brackets[i][1]),
                    "z");
}

TEST(a_stray_sequence_gives_no_key_and_costs_the_next_key_nothing)
{
    struct rng rng = {11};
    struct keys keys = {.keyboard.mouse = MOUSE_DECIMAL};
    for (int i = 0; i < test_size(20000, 500000); i++) {
        for (const char *at = stray_sequence(&rng); *at; at++)
            EXPECT(keys_take(&keys, (unsigned char)*at) == INPUT_NONE);
        EXPECT(keys_timeout(&keys) == FOREVER && keys_take(&keys, '1') == '1');
    }
}
