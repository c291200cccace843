/* The manual, held to the program's own tables, and its examples run as they are written. */
#include "army/commander/commander_facts.h"
#include "army/unit/unit_mind.h"
#include "campaign/campaign.h"
#include "cli/options.h"
#include "duellist/duellist.h"
#include "support/shell.h"

/* As it is read, on one line. */
static const char *page(const char *names)
{
    return output_of(arena_format(
        &test_arena,
        "cd \"$SOURCE\"/man && mandoc -T ascii -O width=900 %s | sed 's/.\b//g' | tr '\\n' ' '",
        names));
}

static void expect_word(const char *text, const char *word)
{
    for (const char *at = text; (at = strstr(at, word)); at++)
        if (at > text && at[-1] == ' ' && strchr(" ,.", at[strlen(word)]))
            return;
    ck_abort_msg("the manual does not mention %s", word);
}

TEST(the_pages_pass_lint)
{
    ck_assert_str_eq(output_of("mandoc -T lint \"$SOURCE\"/man/*.[56]"), "");
}

TEST(every_option_and_command_is_in_the_manual_and_can_be_completed)
{
    const char *manual = page("feint.6 feint-lab.6 feint-campaign.6"),
               *completion = read_file(SOURCE_DIR "/data/completion/feint");
    for (int i = 0; i < OPTION_COUNT; i++)
        expect_word(manual, arena_format(&test_arena, "--%s", options_table[i].name));
    char *rest = arena_copy(
        &test_arena,
        output_of("feint --help | sed -n '/(none)/,/^$/s/^  \\([a-z][a-z]*\\) .*/\\1/p'"));
    int commands = 0;
    for (const char *name; (name = strtok_r(rest, "\n", &rest)); commands++) {
        expect_word(manual, name);
        EXPECT_TEXT(strstr(completion, "commands=("), name);
    }
    ck_assert_int_gt(commands, 10);
}

TEST(every_setting_is_there_with_its_range_and_default)
{
    const char *manual = page("feint-config.5");
    const struct settings usual = settings_default();
    for (const struct setting *setting = settings_table; setting < settings_table + settings_count;
         setting++)
        EXPECT_TEXT(manual,
                    arena_format(&test_arena, " %s (%s; default %s)", setting->name,
                                 setting_range(setting).text, setting_value(setting, &usual).text));
}

TEST(every_command_that_can_be_bound_is_there_with_its_key)
{
    const char *manual =
        output_of("tr -s ' ' <\"$SOURCE\"/man/feint-config.5 | sed 's/\\\\[&]//; s/\\\\-/-/'");
    for (int i = 0; i < key_command_count; i++)
        EXPECT_TEXT(manual, arena_format(&test_arena, "\n%s %s %s\n", key_commands[i].name,
                                         keymap_keys(&(struct keymap){0}, i).keys[0].name,
                                         key_commands[i].help));
}

TEST(every_fact_and_order_is_there)
{
    static const char *const any_zone[] = {"ZONE"};
    const struct vocabulary *const vocabularies[] = {
        duel_language.vocabulary, unit_language.vocabulary,
        commander_vocabulary(&test_arena, NAMES(any_zone), (struct names){0})};
    const char *brains = page("feint-brain.5"), *scenarios = page("feint-scenario.5");
    for (int i = 0; i < COUNT_OF(vocabularies); i++)
        for (int fact = 0; fact < vocabularies[i]->count; fact++)
            expect_word(i < 2 ? brains : scenarios, vocabularies[i]->facts[fact].name);
    for (int i = 0; i < ORDER_KINDS; i++)
        expect_word(scenarios, order_names[i]);
}

TEST(every_key_and_term_of_the_campaign_is_there)
{
    const char *manual = page("feint-campaign.6");
    for (int i = 0; i < TERMS; i++)
        expect_word(manual, term_names[i]);
    for (int i = 0; i < campaign_keys().count; i++)
        expect_word(manual, names_at(campaign_keys(), i));
}

TEST(the_example_files_in_the_manual_are_sound)
{
#define FIRST_EXAMPLE(name)                                                       \
    "sed -n '/^.EX/,/^.EE/{/^.EX/d;/^.EE/q;s/\\\\-/-/g;p}' \"$SOURCE\"/man/" name \
    " >x.yaml && feint check x.yaml"
    EXPECT_TEXT(output_of(FIRST_EXAMPLE("feint-brain.5")), "ok: brain");
    EXPECT_TEXT(output_of(FIRST_EXAMPLE("feint-scenario.5")), "ok: scenario");
    EXPECT_TEXT(output_of(FIRST_EXAMPLE("feint-sprite.5")), "ok: sprite");
}

/* Runs, in order, the commands that `listing` prints one to a line. Returns how many there were. */
static int run_each(const char *listing)
{
    char *rest = arena_copy(&test_arena, output_of(listing));
    int count = 0;
    for (const char *command; (command = strtok_r(rest, "\n", &rest)); count++)
        ck_assert_str_ne(output_of(command), "");
    return count;
}

/* Those that need no terminal are marked with a prompt. They are run beside the data. */
TEST(the_readme_s_commands_run_as_written)
{
    output_of("ln -s \"$SOURCE\"/data .");
    ck_assert_int_ge(run_each("sed -n 's/^    \\$ //p' \"$SOURCE\"/README"), 6);
}

TEST(the_lab_s_everyday_commands_run_as_written)
{
    ck_assert_int_ge(run_each("sed -n '/^.SS Everyday/,/^.fi/{s/\\\\-/-/g;/^feint /p}' "
                              "\"$SOURCE\"/man/feint-lab.6"),
                     8);
}

TEST(the_recipe_for_shards_plays_those_that_are_lost_and_no_others)
{
    output_of("sed -n '/^for i in/,/^\\.fi/p' \"$SOURCE\"/man/feint-lab.6 |"
              "sed '$d; s/\\\\-/-/g; s/\\\\e/\\\\/; s/400000/40/' | sed \"s/.(aq/'/g\" >recipe");
    EXPECT_TEXT(output_of("sh -e recipe"), "40 games");
    output_of("ln shard1.json.out kept; touch -t 200001010000 kept; rm shard2.json.out\n"
              "sed -i 's/\"interrupted\": false/\"interrupted\": true/' shard3.json.out\n"
              ": >shard4.json.out");
    EXPECT_TEXT(output_of("sh -e recipe"), "40 games");
    ck_assert_str_eq(output_of("find shard?.json.out -mtime +1"), "shard1.json.out\n");
}
