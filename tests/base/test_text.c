#include <locale.h>

#include "base/error.h"
#include "support/test.h"

static const char *const colours[] = {"crimson", "green", "blue"};

TEST(names_match_in_any_case_and_misspellings_find_the_nearest)
{
    ck_assert_int_eq(names_find(NAMES(colours), "GREEN"), 1);
    ck_assert_int_eq(names_find(NAMES(colours), "gree"), -1);
    ck_assert_int_eq(names_nearest(NAMES(colours), "crimsen"), 0);
    ck_assert_int_eq(names_nearest(NAMES(colours), "yellowish"), -1);
}

TEST(an_unknown_name_says_what_was_expected_and_is_placed_once)
{
    struct error error;
    error_format_unknown(&error, "colour", "bleu", NAMES(colours));
    error_prefix(&error, (struct place){"a.yaml", 3, 7});
    error_prefix(&error, (struct place){"b.yaml", 1, 1});
    ck_assert_str_eq(error.text, "a.yaml:3:7: unknown colour 'bleu' (did you mean 'blue'?); "
                                 "expected crimson, green or blue");
}

TEST(control_codes_are_defused_and_accents_are_not)
{
    char text[] = "caf\xc3\xa9\033[2J\xc2\x9b\n";
    text_sanitize(text);
    ck_assert_str_eq(text, "caf\xc3\xa9?[2J???");
}

TEST(a_number_is_the_whole_text_or_nothing)
{
    int64_t integer;
    double real;
    ck_assert(text_to_integer("-012", &integer) && integer == -12);
    ck_assert(!text_to_integer("1.5", &integer) && !text_to_integer("", &integer));
    ck_assert(!text_to_integer("99999999999999999999", &integer));
    ck_assert(!text_to_real("nan", &real) && !text_to_real("0,5", &real));
}

TEST(text_is_clipped_by_columns_and_between_characters)
{
    char text[64];
    ck_assert_ptr_nonnull(setlocale(LC_CTYPE, "C.UTF-8"));
    TEXT_FORMAT(text, "%.*s|%.*s|%.*s", CLIP("Иван Грозный", 16), CLIP("Иван Грозный", 6),
                CLIP("武蔵坊", 5));
    ck_assert_str_eq(text, "Иван Грозный|Иван Г|武蔵");
    ck_assert_int_eq(columns_lacking("武蔵", 5), 1);
}

TEST(a_full_buffer_ends_with_a_whole_character)
{
    char text[6];
    TEXT_FORMAT(text, "%s", "Иван");
    ck_assert_str_eq(text, "Ив");
    TEXT_APPEND(text, "%s", "а");
    ck_assert_str_eq(text, "Ив");
    TEXT_FORMAT(text, "%s", "ab武蔵");
    ck_assert_str_eq(text, "ab武");
}
