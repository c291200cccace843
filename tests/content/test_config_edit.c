#include "content/config_edit.h"
#include "content/paths.h"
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

TEST(a_line_that_is_commented_out_is_the_one_used)
{
    ck_assert_str_eq(edited("# chain:\r\n#   capacity: 4    # few\r\n#   length: 3\r\n", "16"),
                     "chain:\r\n  capacity: 16   # few\r\n#   length: 3\r\n");
    ck_assert_str_eq(edited("chain:\n  length: 2\n  # capacity: 3\n", "8"),
                     "chain:\n  length: 2\n  capacity: 8\n");
    ck_assert_str_eq(edited("#chain.capacity: 3\n", "8"), "chain.capacity: 8\n");
    ck_assert_str_eq(edited("# brains:\n#   mob:\n#     chain:\n#       capacity: 3\n", "8"),
                     "# brains:\n#   mob:\n#     chain:\n#       capacity: 3\nchain.capacity: 8\n");
    ck_assert_str_eq(edited("chain: {length: 2}\n# chain:\n#   capacity: 3\n", "8"),
                     "chain: {length: 2}\n# chain:\n#   capacity: 3\nchain.capacity: 8\n");
}

static int count_lines(const char *text)
{
    int lines = 0;
    for (; *text; text++)
        lines += *text == '\n';
    return lines;
}

TEST(every_setting_uses_its_line_of_the_example_config)
{
    const char *example = read_file(paths_shipped(&test_arena, "config.yaml")), *text = example;
    const struct settings usual = settings_default();
    for (int i = 0; i < settings_count; i++) {
        const struct setting *setting = &settings_table[i];
        struct config config;
        struct error error;
        text = config_edit(&test_arena, "c.yaml", text, setting,
                           setting_value(setting, &usual).text, &config, &error);
        ck_assert_msg(text, "%s", error.text);
        ck_assert_msg(count_lines(text) == count_lines(example), "%s was added", setting->name);
        ck_assert_int_eq(config.file.count, i + 1);
    }
}
