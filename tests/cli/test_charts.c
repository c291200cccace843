/* Charts, read back by an XML parser. */
#include "support/shell.h"

/* Where each "text" first stands, and the attributes of each "circle" and "line". */
static json_t *chart_of(const char *command)
{
    write_file(
        "read.py",
        "import json, sys, xml.etree.ElementTree as tree\n"
        "page = tree.parse(sys.stdin.buffer)\n"
        "each = lambda tag: page.iter('{http://www.w3.org/2000/svg}' + tag)\n"
        "spots = lambda tag: [{k: float(v) for k, v in e.items() if k[:2] in\n"
        "    ('cx', 'cy', 'x1', 'x2', 'y1', 'y2')} for e in each(tag)]\n"
        "texts = {e.text: {k: float(e.get(k)) for k in 'xy'} for e in list(each('text'))[::-1]}\n"
        "print(json.dumps(dict(text=texts, circle=spots('circle'), line=spots('line'))))\n");
    return json_from(arena_format(&test_arena, "%s --format svg | python3 read.py", command));
}

static const json_t *text_in(const json_t *chart, const char *text)
{
    const json_t *found = json_object_get(report_field(chart, "text"), text);
    ck_assert_msg(found, "the chart has no text '%s'", text);
    return found;
}

static bool has_upright_bar(const json_t *chart, const json_t *dot, double half_length)
{
    const json_t *lines = report_field(chart, "line");
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const json_t *line = json_array_get(lines, i);
        const double above = report_real(dot, "cy") - report_real(line, "y2");
        if (report_real(line, "x1") == report_real(dot, "cx") && above > half_length - 0.3 &&
            above < half_length + 0.3)
            return true;
    }
    return false;
}

TEST(a_sweep_s_dots_and_bars_stand_where_its_axes_say)
{
#define SWEEP "feint sweep chain.capacity=8,0,2 veteran veteran:lookahead=0 --games 100 --seed 1"
    const json_t *sweep = json_from(SWEEP " --format json"), *chart = chart_of(SWEEP);
    text_in(chart, "chain.capacity");
    const double half = report_real(text_in(chart, "50%"), "y") - 5;
    const double scale = (half - (report_real(text_in(chart, "60%"), "y") - 5)) / 0.1;
    static const int dot_of[] = {2, 0, 1};
    static const char *const ticks[] = {"8", "0", "2"};
    for (size_t i = 0; i < 3; i++) {
        const json_t *match = json_array_get(report_field(sweep, "matches"), i);
        const json_t *dot = json_array_get(report_field(chart, "circle"), (size_t)dot_of[i]);
        ck_assert_double_eq(report_real(dot, "cx"), report_real(text_in(chart, ticks[i]), "x"));
        ck_assert_double_eq_tol(report_real(dot, "cy"),
                                half - (report_real(match, "score") - 0.5) * scale, 0.5);
        ck_assert(has_upright_bar(chart, dot, report_real(match, "score_error") * scale));
    }
}

TEST(a_sweep_charts_each_opponent_and_the_share_that_was_recycled)
{
#define TWO "veteran Foe=recruit random --games 40 --seed 1"
    const json_t *sweep = json_from("feint sweep chain.capacity=0,1,8 " TWO " --format json"),
                 *chart = chart_of("feint sweep chain.capacity=0,1,8 " TWO);
    const json_t *alone = json_from(
        "feint sweep chain.capacity=0,1,8 veteran random --games 40 --seed 1 --format json");
    ck_assert_int_eq(report_count(sweep, "matches.5.turns"),
                     report_count(alone, "matches.2.turns"));
    text_in(chart, "Foe");
    text_in(chart, "random");
    const json_t *dots = report_field(chart, "circle");
    ck_assert_uint_eq(json_array_size(dots), 12);

    /* The second panel's dots rise from 0, which capacity 0 has, in proportion to the shares. */
    const double zero = report_real(dots, "6.cy");
    const double scale = (zero - report_real(dots, "8.cy")) /
                         report_real(sweep, "matches.2.players.0.recycled_share");
    ck_assert_double_gt(scale, 100);
    for (size_t i = 0; i < 6; i++) {
        const json_t *dot = json_array_get(dots, 6 + i);
        const json_t *match = json_array_get(report_field(sweep, "matches"), i);
        ck_assert_double_gt(report_real(dot, "cx"),
                            report_real(text_in(chart, "decisions recycled"), "x"));
        ck_assert_double_eq_tol(zero - report_real(dot, "cy"),
                                scale * report_real(match, "players.0.recycled_share"), 0.5);
    }
    ck_assert_uint_eq(
        json_array_size(report_field(chart_of("feint sweep tells=seen,off " TWO), "circle")), 8);
    EXPECT_TEXT(output_of("feint sweep chain.capacity=0,8 " TWO), "for veteran vs random");
    expect_refusal("feint sweep lookahead=0 veteran $(yes random | head -n 9)", "the limit is 8");
}

TEST(names_stay_text)
{
    output_of("echo 'extends: veteran' | tee \"<b>&'\\\".yaml\" >\"$(printf "
              "'a\\001\\357\\277\\277').yaml\"");
    const json_t *chart = chart_of("feint tournament ./*.yaml random --games 20 --seed 1");
    text_in(chart, "./<b>&'\".yaml");
    text_in(chart, "./a??.yaml");
    ck_assert_uint_eq(json_array_size(report_field(chart, "circle")), 3);
    text_in(chart_of("feint sweep tells=seen,off ./'<'* learner --games 2"),
            "Score of ./<b>&'\".yaml by tells");
}

TEST(results_with_no_spread_or_no_error_still_make_a_chart)
{
    static const char *const commands[] = {
        "feint sweep rules.hp=9 script:attack script:debuff --games 1",
        "feint sweep rules.hp=9,9 script:debuff script:debuff --games 4",
        "feint tournament script:attack script:debuff --games 1",
    };
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const char *text = output_of(arena_format(&test_arena, "%s --format svg", commands[i]));
        ck_assert(strstr(text, "<circle") && !strstr(text, "nan") && !strstr(text, "inf"));
    }
    expect_refusal("feint match veteran random --format svg", "unknown format");
}
