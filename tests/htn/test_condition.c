#include "htn/condition.h"
#include "support/test.h"

static const char *const moods[] = {"calm", "angry"};
static const struct fact facts[] = {
    {.name = "me.hp"}, {.name = "foe.hp"}, {"mood", "", moods, 2, false}};
static const struct vocabulary vocabulary = {"tester", facts, 3};

static int read_fact(const void *context, const void *state, int fact)
{
    (void)context;
    return ((const int *)state)[fact];
}

static bool holds(const char *text)
{
    static const int state[] = {5, 0, 1};
    struct condition condition;
    struct error error;
    ck_assert_msg(condition_compile(&condition, text, &vocabulary, &error), "%s", error.text);
    return condition_holds(&condition, &(struct world){.read = read_fact}, state);
}

static const char *complaint(const char *text)
{
    static struct error error;
    struct condition condition;
    ck_assert_msg(!condition_compile(&condition, text, &vocabulary, &error), "%s compiled", text);
    return error.text;
}

TEST(facts_compare_with_numbers_names_and_facts)
{
    ck_assert(holds("me.hp") && !holds("foe.hp") && holds("not foe.hp"));
    ck_assert(holds("me.hp == 5") && holds("me.hp>=5") && holds("me.hp <=5") && holds("me.hp> -1"));
    ck_assert(!holds("me.hp != 5") && !holds("me.hp < 5") && !holds("me.hp > 5"));
    ck_assert(holds("me.hp > foe.hp") && holds("NOT Me.HP < foe.hp"));
    ck_assert(holds("mood == angry") && !holds("mood == calm") && holds("foe.hp == false"));
}

TEST(a_bad_condition_says_what_was_expected)
{
    EXPECT_TEXT(complaint("me.hq > 1"), "did you mean 'me.hp'");
    EXPECT_TEXT(complaint("me.hp > foe.hq"), "did you mean 'foe.hp'");
    EXPECT_TEXT(complaint("mood == sad"), "expected calm or angry");
    EXPECT_TEXT(complaint("mood"), "mood == calm");
    EXPECT_TEXT(complaint("me.hp = 1"), "unknown comparison '='");
    EXPECT_TEXT(complaint("me.hp > 1.5"), "whole number");
    EXPECT_TEXT(complaint("me.hp > 1 and foe.hp > 1"), "list several");
    EXPECT_TEXT(complaint(""), "expected FACT");
}
