/* Each limit that the manual states: input at the limit is taken, and one more is refused. */
#include "support/shell.h"

#define BRAIN "behaviours: [{name: b, want: t}]\n"
#define TASK "t: [{do: attack, method: m}]"
#define SQUAD "{name: S, at: [2, 2], units: {soldier: 1}}"
#define MIRROR ", {name: E, mirror: true}]\n"
#define FIELD "size: [300, 40]\nsides: [{name: W, squads: [" SQUAD "]}" MIRROR
#define SIDE "size: [300, 40]\nsides: [{name: W, "

/* A file of a head, so many pieces, and a tail. In a piece, `#` is its number. */
struct limit {
    const char *head, *piece, *tail;
    int most;
    const char *refusal;
};

static struct ran check_with(const struct limit *limit, int pieces)
{
    FILE *file = fopen("file.yaml", "w");
    fputs(limit->head, file);
    for (int i = 0; i < pieces; i++) {
        for (const char *letter = limit->piece; *letter; letter++)
            if (*letter == '#')
                fprintf(file, "%d", i);
            else
                fputc(*letter, file);
    }
    fputs(limit->tail, file);
    fclose(file);
    return shell("feint check file.yaml");
}

static void expect_refused_past(const struct limit *limit)
{
    const struct ran ran = check_with(limit, limit->most + 1);
    ck_assert_int_eq(ran.status, 2);
    EXPECT_TEXT(ran.err, limit->refusal);
}

TEST(brains_and_scenarios_hold_what_the_manual_says)
{
    static const struct limit limits[] = {
        {"", "\n", "", 4 << 20, "4 MiB"},
        {"tasks: {" TASK "}\nbehaviours: [", "{name: b#, want: t},", "]", 128, "128"},
        {BRAIN "tasks: {" TASK, ", t#: [{do: attack, method: m}]", "}", 127, "128"},
        {BRAIN "tasks: {t: [", "{do: attack, method: m#},", "]}", 16, "16"},
        {BRAIN "tasks: {t: &m [{do: stun, method: a}, {do: stun, method: b}, {do: stun, method: "
               "c}, {do: stun, method: d}, {do: stun, method: e}, {do: stun, method: f}, {do: "
               "stun, method: g}, {do: stun, method: h}]",
         ", t#: *m", "}", 63, "512"},
        {FIELD "ground: [", "{rough: [9, 9]},", "]", 1024, "1024"},
        {FIELD "zones: {", "z#: [#, 9],", "}", 32, "32"},
        {FIELD "vehicles: [", "{class: wagon, at: [#, 9]},", "]", 64, "64"},
        {SIDE "squads: [", "{name: S#, at: [#, 2], units: {soldier: 1}},", "]}" MIRROR, 128, "128"},
        {"size: [600, 9]\nsides: [{name: W, squads: [{name: S, units: [",
         "{class: soldier, at: [#, 2]},", "]}]}" MIRROR, 256, "256"},
        {SIDE "squads: [" SQUAD "], phases: {", "p#: [round > #],", "}}" MIRROR, 15, "15"},
        {SIDE "squads: [" SQUAD "], tasks: [", "{name: t#, order: hold},", "]}" MIRROR, 127, "127"},
    };
    for (int i = 0; i < COUNT_OF(limits); i++) {
        const struct ran ran = check_with(&limits[i], limits[i].most);
        ck_assert_msg(ran.status == 0, "%s: %.500s", limits[i].piece, ran.err);
        expect_refused_past(&limits[i]);
    }
}

TEST(the_shipped_classes_and_formations_count_towards_the_limits)
{
    const struct limit limits[] = {
        {FIELD "classes: {", "c#: {sign: c},", "}",
         64 - (int)strtol(output_of("feint list classes | sed '/^$/q' | grep -c '^  [a-z]'"), NULL,
                          10),
         "64"},
        {FIELD "formations: {", "f#: {stiffness: 1},", "}",
         9 - (int)strtol(output_of("feint list formations | grep -c '^  [a-z]'"), NULL, 10), "9"},
    };
    for (int i = 0; i < COUNT_OF(limits); i++) {
        const struct ran ran = check_with(&limits[i], limits[i].most);
        ck_assert_msg(ran.status == 0, "%s: %.500s", limits[i].piece, ran.err);
        expect_refused_past(&limits[i]);
    }
}

/* Nothing that means anything is this big, so at the limit it is refused for some other cause. */
TEST(a_data_file_holds_what_the_manual_says)
{
    static const struct limit limits[] = {
        {"[", "1,", "]", 500000 - 1, "the limit is 500000"},
        {"", "k#: 1\n", "", 1024, "the limit is 1024"},
        {"[", "&a# 1,", "]", 256, "the limit is 256"},
        {"", "- ", "1", 32, "the limit is 32"},
    };
    for (int i = 0; i < COUNT_OF(limits); i++) {
        ck_assert(!strstr(check_with(&limits[i], limits[i].most).err, "the limit"));
        expect_refused_past(&limits[i]);
    }
}

TEST(a_battle_holds_20000_units_on_1024_by_1024_cells)
{
    write_file("most.yaml", "size: [1024, 1024]\n"
                            "sides:\n"
                            "  - name: W\n"
                            "    squads:\n"
                            "      - {name: S, at: [30, 12], copies: 40, step: [0, 25],\n"
                            "         formation: box, units: {soldier: 250}}\n"
                            "  - {name: E, mirror: true}\n");
    EXPECT_TEXT(output_of("feint check most.yaml"), "1024 by 1024, 10000 units against 10000");
    expect_refusal("sed s/250/251/ most.yaml >more.yaml; feint check more.yaml", "20,000");
    expect_refusal("sed s/1024/1025/ most.yaml >more.yaml; feint check more.yaml", "1024");
}

TEST(the_lab_holds_what_the_manual_says)
{
    output_of("feint sweep rules.hp=$(seq -s, 256) random random --games 1");
    expect_refusal("feint sweep rules.hp=$(seq -s, 257) random random", "the limit is 256");
    output_of("printf 'extends: veteran\\nbehaviours:\\n' >b.yaml; "
              "seq -f '- {name: b%g, want: press}' 101 >>b.yaml");
#define TUNE(n) \
    "feint tune b.yaml $(seq -f behaviours.b%g.weight=1..9 " n ") --vs random --games 200 --out t"
    output_of(TUNE("100"));
    expect_refusal(TUNE("101"), "the limit is 100");
    output_of("feint tournament $(yes random | head -n 64) --games 1 --jobs 1");
    expect_refusal("feint tournament $(yes random | head -n 65)", "the limit is 64");
    output_of("feint match random random --jobs 1024 --seed 9223372036854775807 --games 2");
    expect_refusal("feint match random random --jobs 1025", "1 to 1024");
}

TEST(a_bot_may_send_a_line_of_4_kib)
{
    for (int past = 0; past <= 1; past++) {
        const json_t *report = json_from(arena_format(
            &test_arena,
            "feint match 'exec:printf \"%%%ds\\n\" attack; cat >/dev/null' random --games 1 "
            "--set rules.round_limit=1 --bot-timeout 20000 --format json",
            4096 + past));
        ck_assert_int_eq(report_count(report, "players.0.forfeit_reasons.long_line"), past);
    }
}

TEST(a_file_with_keys_holds_20000_numbers_and_mappings)
{
    struct node *items = ARENA_NEW(&test_arena, struct node, 20000);
    for (int i = 0; i < 20000; i++)
        items[i] = (struct node){NODE_TEXT, .text = "1"};
    struct node list = {NODE_LIST, 20000 - 1, items, .name = "list"};
    const struct node root = {NODE_MAP, 1, &list, .place.file = "file"};
    struct numbers numbers;
    struct error error;
    ck_assert(numbers_find(&test_arena, &root, &numbers, &error));
    list.count++;
    ck_assert(!numbers_find(&test_arena, &root, &numbers, &error));
    EXPECT_TEXT(error.text, "the limit is 20000");
}
