#include "content/yaml/document.h"
#include "support/fixtures.h"

static const char *complaint(const char *text)
{
    static struct error error;
    ck_assert_msg(!document_read(&test_arena, write_file("f", text), &error), "%.200s parsed",
                  text);
    return error.text;
}

static const char *repeated(const char *text, int times)
{
    const size_t length = strlen(text);
    char *all = ARENA_NEW(&test_arena, char, length *times + 1);
    for (int i = 0; i < times; i++)
        text_format(all + length * i, length + 1, "%s", text);
    return all;
}

TEST(nodes_know_their_place)
{
    const struct node *item = &node_get(yaml("a: 1\nB:\n  - x\n  - y\n"), "b")->items[1];
    ck_assert_str_eq(item->text, "y");
    ck_assert_int_eq(item->place.line, 4);
    ck_assert_int_eq(item->place.column, 5);
}

TEST(an_alias_stands_for_its_anchor)
{
    ck_assert_str_eq(node_get(yaml("a: &x [p, q]\nb: *x"), "b")->items[1].text, "q");
}

TEST(what_would_mislead_is_refused)
{
    EXPECT_TEXT(complaint("a: 1\nA: 2"), "f:2:1: repeated key 'A'");
    EXPECT_TEXT(complaint("when: [! foe.stunned]"), "f:1:8: '!' starts a YAML tag");
    EXPECT_TEXT(complaint("a: &x [*x]"), "refers to itself");
    EXPECT_TEXT(complaint("a:\n\tb: 1"),
                "f:2:1: found character that cannot start any token while scanning for the next "
                "token; expected valid YAML, indented with spaces");
    EXPECT_TEXT(complaint("a: 1\nb: caf\xe9 au lait"), "f:2:");
    EXPECT_TEXT(complaint("a: 1\n---\nb: 1"), "second document");
    EXPECT_TEXT(complaint("a: [1"), "expected valid YAML");
    EXPECT_TEXT(complaint("a: \"x\\0y\""), "NUL");
}

TEST(what_would_exhaust_is_refused)
{
    yaml(arena_format(&test_arena, "%s%s", repeated("[", 32), repeated("]", 32)));
    EXPECT_TEXT(complaint(repeated("[", 33)), "the limit is 32");
    EXPECT_TEXT(complaint(repeated("# padding\n", 420000)), "4 MiB");

    const char *laughs = "a0: &a0 [x, x, x, x, x, x, x, x]\n";
    for (int i = 1; i < 12; i++)
        laughs = arena_format(&test_arena, "%sa%d: &a%d [%s]\n", laughs, i, i,
                              repeated(arena_format(&test_arena, "*a%d,", i - 1), 8));
    EXPECT_TEXT(complaint(laughs), "too many values");
}

TEST(the_error_is_the_library_s_whatever_else_the_file_holds)
{
    EXPECT_TEXT(complaint("# note:\302\240this\na: [1\nb: 2\n"),
                "f:3:2: did not find expected ',' or ']' while parsing a flow sequence");
    EXPECT_TEXT(complaint("```yaml\na: 1\n```\n"), "f:1:1: found character that cannot start");
    EXPECT_TEXT(complaint("about: Tip: it stuns\n"), "f:1:11: mapping values are not allowed");
}

static const char *spelt(const struct node *map)
{
    const char *text = "";
    for (int i = 0; i < map->count; i++)
        text = arena_format(&test_arena, "%s%s=%s ", text, map->items[i].name, map->items[i].text);
    return text;
}

static const char *merged(const char *map)
{
    return spelt(
        node_get(yaml(arena_format(&test_arena,
                                   "x: &x {a: 1, b: 1}\ny: &y {<<: *x, b: 2, c: 2}\nz: %s", map)),
                 "z"));
}

TEST(a_merge_key_brings_in_what_the_mapping_does_not_say_itself)
{
    ck_assert_str_eq(merged("{<<: *x}"), "a=1 b=1 ");
    ck_assert_str_eq(merged("{A: 0, <<: *x, d: 0}"), "A=0 b=1 d=0 ");
    ck_assert_str_eq(merged("{<<: *y, a: 0}"), "b=2 c=2 a=0 ");
    ck_assert_str_eq(merged("{<<: [*x, *y]}"), "a=1 b=1 c=2 ");
    ck_assert_str_eq(merged("{<<: [*y, *x]}"), "a=1 b=2 c=2 ");
    ck_assert_str_eq(merged("{<<: {e: 3}}"), "e=3 ");
    ck_assert_str_eq(merged("{'<<': 4}"), "<<=4 ");
}

TEST(a_merge_key_that_cannot_merge_is_refused_at_its_own_line)
{
    EXPECT_TEXT(complaint("a: &a 1\nb:\n  <<: *a"), "f:3:3: '<<' has no mapping");
    EXPECT_TEXT(complaint("a: &a {}\nb:\n  <<: *a\n  <<: *a"),
                "f:4:3: repeated key '<<' (it is on line 3 too)");
    const char *full = "a: &a\n";
    for (int i = 0; i < DOCUMENT_MOST_KEYS; i++)
        full = arena_format(&test_arena, "%s  k%d: 0\n", full, i);
    yaml(arena_format(&test_arena, "%sb: {<<: *a, k0: 1}", full));
    EXPECT_TEXT(complaint(arena_format(&test_arena, "%sb: {<<: *a, more: 1}", full)),
                "f:1026:5: too many keys");
}
