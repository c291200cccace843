#include "content/config_edit.h"
#include "support/fixtures.h"

static const char *edited(const char *text, const char *value)
{
    struct config config;
    struct error error;
    const char *result = config_edit(&test_arena, "c.yaml", text, settings_find("chain.capacity"),
                                     value, &config, &error);
    return result ? result : "refused";
}

TEST(only_the_value_changes_however_it_was_written)
{
    ck_assert_str_eq(edited("", "8"), "chain.capacity: 8\n");
    ck_assert_str_eq(edited("chain:\n  length: 2\n", "8"),
                     "chain:\n  length: 2\nchain.capacity: 8\n");
    ck_assert_str_eq(edited("Chain:\n  CAPACITY: '12'  # mine\n", "8"),
                     "Chain:\n  CAPACITY: 8  # mine\n");
    ck_assert_str_eq(edited("\357\273\277chain: {capacity: 1, length: 2}", "8"),
                     "\357\273\277chain: {capacity: 8, length: 2}");
    ck_assert_str_eq(edited("brains: {veteran: {chain: {capacity: 1}}}\n", "8"),
                     "brains: {veteran: {chain: {capacity: 1}}}\nchain.capacity: 8\n");
    ck_assert_str_eq(edited("chain:\n  capacity: 3\n", NULL), "chain:\n  # capacity: 3\n");
}

TEST(an_edit_that_would_change_anything_else_is_refused)
{
    ck_assert_str_eq(edited("{rules: {hp: 9}}\n", "8"), "refused");
    ck_assert_str_eq(edited("chain: {capacity: 3, length: 2}\n", NULL), "refused");
    ck_assert_str_eq(edited("rules: {hp: &n 9}\nchain: {capacity: *n}\n", NULL), "refused");
    ck_assert_str_eq(edited("chain: {capacity: &n 9}\nrules: {hp: *n}\n", "8"), "refused");
    ck_assert_str_eq(edited("chain: [\n", "8"), "refused");
}
