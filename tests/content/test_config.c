#include "support/fixtures.h"

static struct error error;

static struct config config_of(const char *text)
{
    struct config config = {0};
    ck_assert_msg(config_read(&test_arena, write_file("c.yaml", text), &config, &error), "%s",
                  error.text);
    return config;
}

static const char *complaint(const char *text)
{
    ck_assert_msg(
        !config_read(&test_arena, write_file("c.yaml", text), &(struct config){0}, &error),
        "%s passed", text);
    return error.text;
}

static int capacity_of(const char *player, const struct config *config)
{
    struct player_spec parsed;
    ck_assert_msg(player_spec_parse(&test_arena, player, config, &parsed, &error), "%s",
                  error.text);
    return parsed.settings.capacity;
}

TEST(each_layer_wins_over_the_one_before)
{
    struct config config = config_of("");
    ck_assert_int_eq(capacity_of("veteran", &config), 2);
    config = config_of("brains: {veteran: {chain: {capacity: 9}}}\nchain: {capacity: 8}");
    ck_assert_int_eq(capacity_of("recruit", &config), 8);
    ck_assert_int_eq(capacity_of("veteran", &config), 9);
    ck_assert(config_set(&test_arena, "chain.capacity=10", &config, &error));
    ck_assert_int_eq(capacity_of("veteran", &config), 10);
    ck_assert_int_eq(capacity_of("veteran:lookahead=0,chain.capacity=11", &config), 11);
    ck_assert_int_eq(capacity_of("veteran:stock", &config), 2);
    ck_assert_int_eq(capacity_of("veteran:chain.capacity=12,stock", &config), 12);
}

TEST(a_file_as_people_save_it_reads_like_a_clean_one)
{
    static const char *const forms[] = {
        "chain:\r\n  capacity: 7\r\n",
        "\357\273\277chain:\n  capacity: 7\n",
        "chain:  \n\n  capacity: 7  ",
        "CHAIN:\n  Capacity: '7'\n",
        "chain.capacity: 7\n",
        "---\n# caf\xc3\xa9\nchain: {capacity: \"7\"}\nrules:\n",
        "Brains:\n  VETERAN.chain.capacity: 7\n",
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        const struct config config = config_of(forms[i]);
        ck_assert_int_eq(capacity_of("Veteran", &config), 7);
    }
}

TEST(a_bad_setting_gives_its_place_and_what_was_expected)
{
    EXPECT_TEXT(complaint("chain:\n  capasity: 1"),
                "c.yaml:2:3: unknown setting 'chain.capasity' (did you mean 'chain.capacity'?)");
    EXPECT_TEXT(complaint("chain:\n  capacity: 257"),
                "c.yaml:2:13: chain.capacity is '257'; expected a whole number from 0 to 256");
    EXPECT_TEXT(complaint("chain: {capacity: 2.5}"), "whole number");
    EXPECT_TEXT(complaint("chain: {capacity: }"), "is empty");
    EXPECT_TEXT(complaint("chain: 4"), "expected a mapping");
    EXPECT_TEXT(complaint("chain: {after_use: spin}"), "expected rotate, drop or keep");
    EXPECT_TEXT(complaint("chain: {classes: [frist]}"), "did you mean 'first'");
    EXPECT_TEXT(complaint("chain: {length: 1}\nchain.length: 2"), "c.yaml:2:1: repeated key");
    EXPECT_TEXT(complaint("brains: {vetran: {lookahead: 1}}"), "did you mean 'veteran'");
    EXPECT_TEXT(complaint("brains: {veteran: {rules: {hp: 1}}}"), "cannot be set for one player");
    EXPECT_TEXT(complaint("- chain"), "expected a mapping");
}

TEST(a_merge_key_gives_one_brain_the_settings_of_another)
{
    const struct config config = config_of("brains:\n"
                                           "  veteran: &base\n"
                                           "    chain: {capacity: 7}\n"
                                           "  recruit:\n"
                                           "    <<: *base\n"
                                           "    lookahead: 1\n");
    ck_assert_int_eq(capacity_of("recruit", &config), 7);
    ck_assert_int_eq(config_winner(&config, settings_find("lookahead"), "recruit")->number, 1);
    ck_assert(!config_winner(&config, settings_find("lookahead"), "veteran"));
}

TEST(a_setting_that_is_given_twice_names_both_lines)
{
    EXPECT_TEXT(complaint("ui:\n  theme: dark\n\nui.theme: light\n"),
                "c.yaml:4:1: repeated key 'ui.theme' (it is on line 2 too)");
}
