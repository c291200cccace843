#include "content/document.h"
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
    EXPECT_TEXT(complaint("a:\n\tb: 1"), "f:2:1: a tab is used for indentation");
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

TEST(what_comes_with_pasted_text_is_named)
{
    EXPECT_TEXT(complaint("```yaml\na: 1\n```\n"), "f:1:1: this is a Markdown fence");
    EXPECT_TEXT(complaint("a:\302\2401\nb: 2\n"), "f:1:3: a no-break space");
    EXPECT_TEXT(complaint("about: Tip: it stuns\n"), "expected quotes");
}
