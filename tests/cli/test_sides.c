/* A skirmish's results by side and by ending, and the tasks that were never used. */
#include "support/shell.h"

#define MATCH "feint match commander commander --scenario ./s.yaml --seed 1 "

/* The Few cannot last, and never see round 50. */
static void write_lopsided(void)
{
    write_file("s.yaml", "size: [12, 5]\n"
                         "sides:\n"
                         "- name: Few\n"
                         "  squads: [{name: A, at: [1, 2], units: {archer: 1}}]\n"
                         "  tasks:\n"
                         "  - {name: late, when: round > 50, order: retreat}\n"
                         "  - {name: both, tasks: [{name: stand, order: hold}]}\n"
                         "- {name: Many, squads: [{name: B, at: [9, 2], units: {soldier: 6}}]}\n");
}

TEST(a_lopsided_scenario_is_called_so_in_every_format)
{
    write_lopsided();
    const char *text = output_of(MATCH "--games 40");
    EXPECT_TEXT(text, "Few won 0, Many 40\nEndings: broken 40\n");
    EXPECT_TEXT(text, "The scenario is lopsided: Many won 100.0%");
    ck_assert(!strstr(text, "equally well"));

    const json_t *report = json_from(MATCH "--games 40 --format json");
    ck_assert(json_equal(report_field(report, "sides"),
                         json_kept(json_pack("[{ss si} {ss si}]", "name", "Few", "wins", 0, "name",
                                             "Many", "wins", 40))));
    ck_assert_int_eq(report_count(report, "endings.broken"), 40);
    ck_assert(json_is_true(report_field(report, "lopsided")));
    EXPECT_TEXT(output_of(MATCH "--games 40 --format csv"), ",Few,0,Many,40,40,0,");
}

TEST(neither_a_few_games_nor_a_stronger_player_nor_a_duel_is_lopsided)
{
    write_lopsided();
    ck_assert(!strstr(output_of(MATCH "--games 8"), "lopsided"));
    ck_assert(!strstr(output_of("feint match commander random --scenario ford --seed 1 --games 20"),
                      "lopsided"));
    ck_assert(
        !report_field(json_from("feint match recruit recruit --games 2 --format json"), "sides"));
}

TEST(never_used_covers_the_tasks_of_the_sides_that_a_player_had)
{
    write_lopsided();
    const json_t *pair = json_from(MATCH "--games 2 --format json");
    ck_assert(json_equal(
        report_field(pair, "players.1.uses.tasks"),
        json_kept(json_pack("{si si si}", "Few/late", 0, "Few/both", 1, "Few/both/stand", 1))));
    EXPECT_TEXT(output_of(MATCH "--games 2"), "Few/late");

    const json_t *one = json_from(MATCH "--game 1 --format json");
    ck_assert_int_eq(json_array_size(report_field(one, "players.0.unused.tasks")), 0);
    ck_assert_int_eq(json_array_size(report_field(one, "players.1.unused.tasks")), 1);
}

static json_t *untimed(const char *command)
{
    json_t *report = json_from(command);
    json_object_del(report, "timing");
    return report;
}

TEST(shards_add_up_by_side_and_those_of_another_version_are_refused)
{
    write_lopsided();
    output_of("for i in 1 2; do " MATCH "--games 20 --format json --shard $i/2 >$i; done");
    ck_assert(json_equal(untimed("feint merge 1 2 --format json"),
                         untimed(MATCH "--games 20 --format json")));

    ck_assert_str_eq(output_of("feint --version"), "feint 2.0\n");
    output_of("sed 's/\"2.0\"/\"1.0\"/' 2 >old");
    expect_refusal("feint merge 1 old", "this shard is from Feint 1.0; expected one from 2.0");
    expect_refusal("feint merge old 1", "this shard is from Feint 1.0");
}
