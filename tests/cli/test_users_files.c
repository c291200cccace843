/* Whatever lies in the user's folders costs only itself, and says why. */
#include "support/shell.h"

#define BRAINS_AT ".local/share/feint/brains/"
#define SCENARIOS_AT ".local/share/feint/scenarios/"
#define FEW " --games 2 --seed 1 --jobs 1"

/* Each makes the file $f. */
static const struct {
    const char *make, *why;
} wrecks[] = {
    {": >$f", ":1:1: this "},
    {"printf 'name: Mine\\nweights: {hp' >$f", "expected valid YAML"},
    {"head -c 99 /dev/zero >$f", "expected text"},
    {"echo '- a list' >$f", "expected a mapping"},
    {"mkdir $f", "this is a folder"},
    {"mkfifo $f", "this is a pipe"},
    {"ln -s nowhere $f", "it is a link to nothing"},
    {"ln -s $PWD/$f $f", "symbolic link"},
};

static void wreck(int kind, const char *paths)
{
    const struct ran ran =
        shell("rm -rf .local; mkdir -p " BRAINS_AT " " SCENARIOS_AT "; for f in %s; do %s; done",
              paths, wrecks[kind].make);
    ck_assert_int_eq(ran.status, 0);
}

static const char *line_with(const char *text, const char *words)
{
    EXPECT_TEXT(text, words);
    const char *line = strstr(text, words);
    return arena_format(&test_arena, "%.*s", (int)strcspn(line, "\n"), line);
}

TEST(a_broken_file_is_listed_with_its_error_beside_all_the_rest)
{
    for (int kind = 0; kind < COUNT_OF(wrecks); kind++) {
        const char *why = wrecks[kind].why;
        wreck(kind, BRAINS_AT "mine.yaml " SCENARIOS_AT "field.yaml");
        const char *list = output_of("feint list"), *config = output_of("feint config");
        EXPECT_TEXT(list, "\n  veteran ");
        EXPECT_TEXT(list, "\n  ford ");
        EXPECT_TEXT(line_with(list, "brains/mine.yaml"), why);
        EXPECT_TEXT(line_with(list, "scenarios/field.yaml"), why);
        EXPECT_TEXT(config, "Brain veteran");
        EXPECT_TEXT(line_with(config, "brains/mine.yaml"), why);

        expect_refusal("feint check mine", why);
        expect_refusal("feint check " BRAINS_AT "*", why);
        expect_refusal("feint check field", why);
        expect_refusal("feint match mine recruit", why);
        expect_refusal("feint match mob mob --scenario " SCENARIOS_AT "*", why);
        write_file(BRAINS_AT "heir.yaml", "extends: mine");
        expect_refusal("feint check heir", "brains/mine.yaml");
        EXPECT_TEXT(line_with(output_of("feint list brains"), "heir.yaml"), "brains/mine.yaml");
    }
}

TEST(a_broken_file_that_hides_a_shipped_one_takes_no_other_with_it)
{
    for (int kind = 0; kind < COUNT_OF(wrecks); kind++) {
        wreck(kind, BRAINS_AT "commander.yaml " BRAINS_AT "recruit.yaml " BRAINS_AT
                              "veteran.yaml " SCENARIOS_AT "drill.yaml");
        EXPECT_TEXT(output_of("feint list brains"), "\n  champion ");
        output_of("feint plan champion && feint check mob ford drill:shipped");
        output_of("feint match mob commander:shipped --scenario drill:shipped" FEW);
        expect_refusal("feint match recruit random", "hides is 'recruit:shipped'");

        const struct ran duel = shell("feint duel --plain");
        ck_assert_int_eq(duel.status, 0);
        EXPECT_TEXT(duel.out, "Recruit");
        EXPECT_TEXT(line_with(duel.err, "the shipped recruit stands in"), wrecks[kind].why);
    }
}

TEST(a_folder_that_cannot_be_read_and_a_file_that_can_have_no_name_say_so)
{
    write_file(SCENARIOS_AT "../brains", "");
    EXPECT_TEXT(output_of("feint list"), "feint/brains: cannot open the folder");
    output_of("rm -r .local");
    write_file(BRAINS_AT "mine.yaml", "extends: recruit");
    write_file(BRAINS_AT "mine.yml", "extends: veteran");
    write_file(BRAINS_AT "Zo\xeb.yaml", "extends: veteran");
    const char *list = output_of("feint list brains");
    EXPECT_TEXT(list, "mine.yml: mine.yaml goes by the same name");
    EXPECT_TEXT(list, "its name is not UTF-8");
}

TEST(a_pipe_may_be_given_on_the_command_line_but_not_by_a_file)
{
    EXPECT_TEXT(output_of("echo 'extends: recruit' | feint check /dev/stdin"), "ok: brain");
    output_of("echo 'extends: recruit' | feint plan /dev/stdin");
    write_file("heir.yaml", "extends: ./pipe");
    expect_refusal("mkfifo pipe; feint check heir.yaml", "heir.yaml:1:10: ./pipe: this is a pipe");
}

TEST(a_brain_extends_the_shipped_one_that_it_hides)
{
    const uint64_t shipped = player_spec_fingerprint(spec("veteran")),
                   champion = player_spec_fingerprint(spec("champion"));
    write_file(BRAINS_AT "veteran.yaml", "extends: veteran\nchain: {capacity: 0}");
    ck_assert_int_eq(spec("veteran")->settings.capacity, 0);
    ck_assert_int_eq(spec("veteran")->brain->lineage.count, 2);
    ck_assert_int_eq(spec("./" BRAINS_AT "veteran.yaml")->brain->lineage.count, 2);
    ck_assert_int_eq(spec("veteran:stock")->settings.capacity, 0);
    ck_assert_uint_eq(player_spec_fingerprint(spec("veteran:shipped")), shipped);
    ck_assert_uint_eq(player_spec_fingerprint(spec("champion")), champion);

    ck_assert_int_eq(spec(write_file("a.yaml", "extends: veteran"))->settings.capacity, 0);
    ck_assert_int_eq(spec(write_file("b.yaml", "extends: veteran:shipped"))->settings.capacity, 2);
    ck_assert_int_eq(spec("veteran:lookahead=0,Shipped")->settings.capacity, 2);
    ck_assert_int_eq(spec("veteran:lookahead=0,Shipped")->settings.lookahead, 0);
}

TEST(a_change_is_measured_against_the_shipped_brain_wherever_it_was_made)
{
    const char *match = "feint match veteran veteran:shipped --games 400 --seed 1 --format json";
    write_file(BRAINS_AT "veteran.yaml", "extends: veteran\nchain: {capacity: 0}");
    const double score = report_real(json_from(match), "score");
    ck_assert_double_gt(score, 0.53);
    output_of("rm -r .local");
    write_file(".config/feint/config.yaml", "chain: {capacity: 0}");
    ck_assert_double_eq(report_real(json_from(match), "score"), score);

    write_file(BRAINS_AT "mine.yaml", "extends: veteran");
    expect_refusal("feint plan mine:shipped", "no brain called 'mine' is shipped");
    expect_refusal("feint plan " BRAINS_AT "mine.yaml:shipped",
                   "expected a name before ':shipped'");
}

TEST(every_brain_that_is_listed_can_be_named)
{
    write_file(BRAINS_AT "a.yaml", "extends: recruit\nname: Short");
    write_file(BRAINS_AT "a:b.yaml", "extends: recruit\nname: Long");
    ck_assert_str_eq(spec("a:b")->title, "Long");
    ck_assert_str_eq(spec("a:lookahead=1")->title, "Short");
    ck_assert_int_eq(spec("a:b:lookahead=1")->settings.lookahead, 1);
    ck_assert_str_eq(spec(BRAINS_AT "a:b.yaml")->title, "Long");
    ck_assert_str_eq(spec(BRAINS_AT "a:b.yaml:stock")->title, "Long");

    write_file(BRAINS_AT "v1.2.yaml", "extends: recruit");
    EXPECT_TEXT(output_of("feint plan v1.2 --set brains.v1.2.chain.length=7"), "chain.length=7");

    write_file(BRAINS_AT "random.yaml", "extends: recruit");
    EXPECT_TEXT(line_with(output_of("feint list brains"), "give its path"),
                BRAINS_AT "random.yaml");
}

TEST(a_broken_config_stops_only_the_commands_that_it_would_have_swayed)
{
    write_file(".config/feint/config.yaml", "rules: {hp: 5}\nui: {theme: drak}");
    expect_refusal("feint match random random", "config.yaml:2:13: unknown ui.theme 'drak'");
    expect_refusal("feint list --config .config/feint/config.yaml", "drak");
    const struct ran ran = shell("feint list brains && feint --plain");
    ck_assert_int_eq(ran.status, 0);
    EXPECT_TEXT(ran.out, "You: health 24 of 24,");
    EXPECT_TEXT(line_with(ran.err, "going on without the config"), "config.yaml:2:13: ");

    expect_refusal("feint review random random", "drak");
    output_of("feint --no-config match random random --games 1 --record . "
              "--set rules.hp=4,rules.heals=0");
    EXPECT_TEXT(shell("feint review game-000000.feint && echo fine >&2").err, "fine");
}

TEST(a_list_lines_up_names_in_any_script_and_names_broken_judges)
{
    write_file(BRAINS_AT "борис.yaml", "extends: recruit\nabout: Here.");
    write_file(BRAINS_AT "武士.yaml", "extends: recruit\nabout: Here.");
    write_file(".local/share/feint/judges/torn.yaml", "rules: [");
    const char *listed = output_of("feint list brains");
    EXPECT_TEXT(listed, "\n  recruit      Answers");
    EXPECT_TEXT(listed, "\n  борис        Here.");
    EXPECT_TEXT(listed, "\n  武士         Here.");
    EXPECT_TEXT(listed, "torn.yaml is broken: ");
    EXPECT_TEXT(output_of("LC_ALL=C feint list brains"), "\n  борис        Here.");
}

TEST(what_is_no_file_neither_hangs_a_command_nor_is_replaced)
{
    output_of("mkdir -p .config/feint; mkfifo .config/feint/config.yaml");
    struct ran ran = shell("feint match random random" FEW);
    ck_assert_int_eq(ran.status, 0);
    EXPECT_TEXT(ran.err, "config.yaml: this is a pipe");

    ran = shell("ln -sf nowhere .config/feint/config.yaml; feint config && feint config --init");
    ck_assert_int_eq(ran.status, 1);
    EXPECT_TEXT(ran.err, "it is a link to nothing");
    output_of("test -L .config/feint/config.yaml");

    const char *solve = "feint solve --no-config --set rules.hp=2 --format json";
    const double value = report_real(json_from(solve), "value_if_first");
    output_of("f=$(ls .cache/feint/*); rm $f; mkfifo $f");
    ck_assert_double_eq(report_real(json_from(solve), "value_if_first"), value);
}

TEST(every_shipped_file_passes_its_check)
{
    output_of("find \"$SOURCE\"/data -name '*.yaml' -exec feint check {} + >said");
    EXPECT_TEXT(output_of("grep armoury.yaml said"), "ok: armoury");
    EXPECT_TEXT(output_of("grep fields.yaml said"), "ok: fields");
    expect_refusal(
        "sed 's/^    aaa/    0aa/' \"$SOURCE\"/data/art/backdrops.yaml >b.yaml; feint check b.yaml",
        "not in the palette");
    expect_refusal(
        "sed 's/^  .yy..w/  .0y..w/' \"$SOURCE\"/data/art/figures.yaml >f.yaml; feint check f.yaml",
        "not in the palette");
}

#define ARMOURY ".local/share/feint/armoury.yaml"

TEST(a_users_armoury_and_fields_amend_the_shipped_ones)
{
    write_file(
        ARMOURY,
        "classes:\n  soldier: {hp: 77}\n  pikeman: {about: Long reach., range: 2}\nformations:\n");
    write_file(".local/share/feint/fields.yaml", "names: [Zed]\nlands: {woods: }");
    output_of("feint check .local/share/feint/*.yaml");
    EXPECT_TEXT(output_of("feint list classes"), "Long reach.");
    EXPECT_TEXT(output_of("feint generate"), "Zed ");
    expect_refusal("feint generate woods", "unknown kind of field");
#define HAS_77(scenario)                                                             \
    (shell("rm -rf r; feint match mob mob --games 1 --record r --scenario " scenario \
           " && grep -q '\"hp\": \"77\"' r/*")                                       \
         .status == 0)
    EXPECT(HAS_77("drill") && HAS_77("generated") && !HAS_77("drill:shipped"));

    write_file(ARMOURY, "classes: {soldier: }");
    expect_refusal("feint check " ARMOURY, "unknown class 'soldier'");
    write_file(ARMOURY, "classes: {soldier: {hpp: 1}}");
    expect_refusal("feint match mob mob --scenario drill", "armoury.yaml:1:21: unknown key 'hpp'");
    EXPECT_TEXT(output_of("feint list scenarios"), "armoury.yaml is broken");
}

TEST(check_says_what_is_struck_out_and_which_file_will_not_be_read)
{
    write_file(".local/share/feint/Campaign.yml", "tiers:\n  5:\n#    name: Hard");
    EXPECT_TEXT(shell("feint check .local/share/feint/*").err,
                "Campaign.yml:2:3: note: '5' is struck out of tiers");
    expect_refusal("feint campaign --auto --tier 5", "from 1 to 4");
    write_file(".local/share/feint/armory.yaml", "classes: {pikeman: {}}");
    EXPECT_TEXT(shell("feint check .local/share/feint/armory.yaml").err,
                "expected the name armoury.yaml");
}

TEST(fields_that_pass_their_check_are_made_from_every_seed)
{
    write_file(".local/share/feint/fields.yaml",
               "names: ['[Old] #2']\npieces: {ford: "
               "\"~~~~~~~~~\\n~~~...~~~\\n~~~...~~~\\n~~~...~~~\\n~~~~~~~~~\\n\"}");
    output_of("feint check .local/share/feint/fields.yaml && for i in $(seq 20); do feint generate "
              "--seed $i >f.yaml || exit 1; done");
    EXPECT_TEXT(output_of("feint check f.yaml"), "scenario '[Old] #2 ");
}
