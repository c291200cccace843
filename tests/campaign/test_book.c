#include "support/runs_at.h"

static const char *refusal_of(const char *text)
{
    static struct error error;
    ck_assert_ptr_null(book_load_with(&test_arena, yaml(text), &error));
    return error.text;
}

TEST(the_shipped_book_is_sound_and_well_stocked)
{
    struct error error;
    const struct book *book = book_with(NULL);
    ck_assert_msg(book_check(book, &error), "%s", error.text);
    ck_assert_int_ge(book->reward_count, 20);
    ck_assert_int_ge(book->tier_count, 5);
}

TEST(a_users_file_adds_changes_and_strikes_out)
{
    const struct book *shipped = book_with(NULL);
    const struct book *book =
        book_with("rewards:\n"
                  "  Informer:\n"
                  "  mirror: {name: A glass}\n"
                  "  oil: {name: Oil, about: Slippery., kind: edge, does: {foe_hp: -1.5}}\n");
    ck_assert_int_eq(book->reward_count, shipped->reward_count);
    ck_assert_str_eq(book->rewards[0].twist.name, "A glass");
    ck_assert_str_eq(book->rewards[0].twist.about, shipped->rewards[1].twist.about);
    const struct terms *oil = &book->rewards[book->reward_count - 1].twist.does;
    ck_assert_int_eq(terms_for_each(oil, TERM_FOE_HP, 3), -4);
}

TEST(a_slip_is_found_as_the_book_is_read_and_its_place_is_named)
{
    static const char *const slips[][2] = {
        {"rewards: {ambush: {does: {foe_hpp: 1}}}", "1:27: unknown key 'foe_hpp'"},
        {"rewards: {x: {name: X, about: Y, does: {mend: 1}}}", "'kind'"},
        {"rewards: {ambush: {does: {foe: {lookahed: 1}}}}", "1:33: unknown key 'lookahed'"},
        {"rewards: {ambush: {does: {army: {tells: often}}}}", "often"},
        {"rewards: {ambush: {does: {plant: {press: dance}}}}", "1:42: unknown method 'dance'"},
        {"foes: {x: {name: x, about: y, habits: {pres: {stun: 1}}}}", "unknown task 'pres'"},
        {"foes: {x: {name: x, about: y, habits: {press: {stun: -1}}}}", "from 0 to 1000"},
        {"foes: {x: {name: x, about: y, habits: {press: {stun: 0}}}}", "methods with weights"},
        {"armies: {foot: {units: [dragon]}}", "unknown class 'dragon'"},
        {"armies: {foot: {objective: {mode: waltz}}}", "unknown mode 'waltz'"},
        {"acts: {Epilogue: [{fight: battle, ways: camp}]}", "the road ends with a battle"},
        {"acts: {Epilogue: [{ways: sea}]}", "unknown way 'sea'"},
        {"names: {soldiers: [Bartholomew the Unready]}", "1 to 20 letters"},
        {"company: {fewest: 12}", "fewest"},
    };
    for (int i = 0; i < COUNT_OF(slips); i++)
        EXPECT_TEXT(refusal_of(slips[i][0]), slips[i][1]);
}
