/* Tournaments of bots that misbehave; players' names; and recordings. */
#include "support/shell.h"

/* The flaky one exits, unasked, in each game whose seed ends in 0, 1 or 2. */
static void write_bots(void)
{
    write_file("steady",
               "while read -r line; do case $line in *'\"turn\"'*) echo attack;; esac; done");
    write_file(
        "flaky",
        "while read -r line; do case $line in\n"
        "*[012]', \"rules\": {\"hp'*'\"fighters\"'*) printf 'oh \\033[2J\\377\\n' >&2; exit 3;;\n"
        "*'\"turn\"'*) echo attack;; esac; done");
}

#define SOUND "feint tournament 'Ada=exec:sh steady' recruit 'Flaky=exec:sh flaky'"
#define UNSOUND " 'Mute=exec:cat >/dev/null' Absent=exec:./absent 'Flood=exec:yes attack'"
#define OPTIONS " --games 20 --seed 3 --bot-timeout 400"

static json_t *named(const json_t *tournament, const char *name)
{
    const json_t *players = report_field(tournament, "players");
    for (size_t i = 0; i < json_array_size(players); i++)
        if (text_same(report_text(json_array_get(players, i), "name"), name))
            return json_array_get(players, i);
    ck_abort_msg("no player is named %s", name);
    return NULL;
}

TEST(bots_that_cannot_play_are_listed_and_the_rest_are_ranked_as_they_would_be_alone)
{
    write_bots();
    const struct ran ran = shell(SOUND UNSOUND OPTIONS " --format json >report");
    ck_assert_int_eq(ran.status, 1);
    EXPECT_TEXT(ran.err, "Absent is not ranked: cannot start: it exited with status 127");
    const json_t *all = json_from("cat report"),
                 *alone = json_from(SOUND OPTIONS " --format json --jobs 1");
    static const char *const ranked[] = {"Ada", "recruit", "Flaky"}, *const keys[] = {
                                                                         "rank", "elo", "games",
                                                                         "forfeits",
                                                                         "first_forfeit"};
    for (int i = 0; i < COUNT_OF(ranked); i++)
        for (int key = 0; key < COUNT_OF(keys); key++)
            ck_assert(json_equal(report_field(named(all, ranked[i]), keys[key]),
                                 report_field(named(alone, ranked[i]), keys[key])));
    ck_assert_uint_eq(json_array_size(report_field(all, "matches")), 3);
    ck_assert_int_eq(report_count(named(all, "Flaky"), "games"), 40);
    ck_assert_int_gt(report_count(named(all, "Flaky"), "forfeit_reasons.exit"), 4);
    ck_assert_str_eq(report_text(named(all, "Absent"), "status"), "cannot start");
    ck_assert_str_eq(report_text(named(all, "Mute"), "status"), "dropped");
    ck_assert_int_eq(report_count(named(all, "Mute"), "forfeits"), 3);
    EXPECT_TEXT(report_text(named(all, "Mute"), "first_forfeit.why"), "flushed");
    EXPECT_TEXT(report_text(named(all, "Flood"), "first_forfeit.why"), "flood");
    ck_assert(json_is_null(report_field(named(all, "Flood"), "rank")));
}

TEST(every_format_has_the_forfeits_and_their_reasons)
{
    static const char *const formats[] = {"text", "json", "csv", "svg"};
    write_bots();
    for (int i = 0; i < COUNT_OF(formats); i++) {
        const char *out = output_of(
            arena_format(&test_arena, SOUND " Babble=exec:yes" OPTIONS " --format %s", formats[i]));
        EXPECT_TEXT(out, "forfeits");
        EXPECT_TEXT(out, "it exited with status 3");
        EXPECT_TEXT(out, "dropped");
        EXPECT_TEXT(out, "flood of lines");
        ck_assert(!strpbrk(out, "\033\377"));
    }
    ck_assert_str_eq(output_of(SOUND " Babble=exec:yes" OPTIONS
                                     " --format csv | python3 -c 'import csv, sys\n"
                                     "print({len(row) for row in csv.reader(sys.stdin)})'"),
                     "{21}\n");
}

TEST(a_bot_that_hangs_later_is_dropped_and_its_games_do_not_count)
{
    write_bots();
    const json_t *report = json_from(
        "feint tournament recruit random 'Late=exec:test -e ran && exec sleep 100; touch ran; sh "
        "steady' --games 200 --seed 1 --jobs 1 --bot-timeout 150 --format json");
    ck_assert_str_eq(report_text(named(report, "Late"), "status"), "dropped");
    ck_assert_int_eq(report_count(named(report, "Late"), "forfeits"), 6);
    ck_assert_int_eq(report_count(named(report, "random"), "games"), 200);
}

TEST(a_tournament_with_nobody_to_rank_still_reports)
{
    static const char *const formats[] = {"text", "json", "csv", "svg"};
    for (int i = 0; i < COUNT_OF(formats); i++) {
        const struct ran ran =
            shell("feint tournament exec:false exec:true --format %s", formats[i]);
        ck_assert_int_eq(ran.status, 1);
        EXPECT_TEXT(ran.out, "cannot start");
        ck_assert(!strstr(ran.out, "nan"));
    }
}

TEST(a_tournament_records_each_match_in_a_folder_of_its_own)
{
    write_bots();
    output_of("feint tournament 'Иван Г.=veteran' '..=random' 'Flaky=exec:sh flaky' --games 6 "
              "--seed 3 --record games");
    ck_assert_str_eq(output_of("ls games"),
                     "1-Иван_Г_-vs-2-__\n1-Иван_Г_-vs-3-Flaky\n2-__-vs-3-Flaky\n");
    ck_assert_str_eq(
        output_of("for f in games/*/*; do feint replay --verify $f; done | grep -c ': ok: .* won'"),
        "18\n");
    expect_refusal("feint tournament random random --record ''", "--record is empty");
}

TEST(a_name_changes_nothing_else_and_a_path_may_hold_an_equals_sign)
{
#define REST " recruit --games 20 --seed 1 --format json"
    const json_t *plain = json_from("feint match veteran:lookahead=0,fighter=adept" REST),
                 *with_name =
                     json_from("feint match 'My bot = veteran:lookahead=0,fighter=adept'" REST);
    ck_assert_str_eq(report_text(with_name, "players.0.name"), "My bot");
    ck_assert_str_eq(report_text(with_name, "players.0.fingerprint"),
                     report_text(plain, "players.0.fingerprint"));
    ck_assert_int_eq(report_count(with_name, "turns"), report_count(plain, "turns"));
    write_file("a=b.yaml", "extends: veteran");
    ck_assert_str_eq(report_text(json_from("feint match a=b.yaml" REST), "players.0.name"),
                     "a=b.yaml");
    ck_assert_str_eq(report_text(json_from("feint match X=./a=b.yaml" REST), "players.0.name"),
                     "X");
    expect_refusal("feint match Ada= random", "expected NAME=PLAYER");
}

TEST(merged_shards_keep_the_earliest_forfeit)
{
#define FLAKY "feint match 'exec:sh flaky' random --games 40 --seed 3 --format json"
    write_bots();
    expect_same_results(FLAKY, "(" FLAKY " --shard 2/2; " FLAKY
                               " --shard 1/2) | feint merge - --format json");
}
