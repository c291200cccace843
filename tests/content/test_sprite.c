/* Sprites, and which one a brain gets. */
#include "content/looks/look.h"
#include "content/looks/scenery.h"
#include "support/fixtures.h"

#define SPRITES_AT ".local/share/feint/sprites/"
#define FROG "palette: {g: 71, w: 231}\nready: |\n  .gw\n  ggg\n"

static struct sprite sprite_of(const char *look)
{
    struct sprite sprite;
    struct error error;
    ck_assert_msg(look_load(look, &sprite, &error), "%s", error.text);
    return sprite;
}

static struct picture ready_pose_of(const char *player)
{
    struct sprite sprite;
    struct error error;
    ck_assert_msg(look_of_brain(spec(player)->brain, &sprite, &error), "%s", error.text);
    return sprite.pose[STANCE_READY];
}

static bool same(struct picture a, struct picture b)
{
    return a.width == b.width && a.height == b.height &&
           memcmp(a.pixel, b.pixel, sizeof a.pixel) == 0;
}

TEST(a_letter_is_a_pixel_however_the_file_was_typed)
{
    static const char *const spellings[] = {
        FROG, "\357\273\277Palette: {G: '#5faf5f', w: 231}\r\nready: |\r\n  .gW \r\n\r\n  GGG\r\n"};
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        const struct picture ready = sprite_of(write_file("./f.yaml", spellings[i])).pose[0];
        ck_assert(same(ready, (struct picture){3, 2, {{0, 71, 231}, {71, 71, 71}}}));
    }
}

TEST(a_pose_may_have_rows_or_colours_of_its_own)
{
    const struct sprite frog =
        sprite_of(write_file("./f.yaml", FROG "charged: {w: 196}\nguarding: |\n  ww\n"));
    ck_assert_int_eq(frog.pose[STANCE_CHARGED].pixel[0][2], 196);
    ck_assert(same(frog.pose[STANCE_GUARDING], (struct picture){2, 1, {{231, 231}}}));
}

TEST(a_bad_sprite_gets_its_file_line_and_cause_and_another_stands_in)
{
    static const char *const slips[][2] = {
        {FROG "  gxg\n", "f.yaml:5:3: 'x' is not in the palette"},
        {FROG "  ggggggggggggggggggggg\n", "f.yaml:5:3: this row is 21 wide"},
        {FROG "backdrop: march\n", "f.yaml:5:11: "},
        {FROG "stuned: {w: 16}\n", "f.yaml:5:1: "},
        {"ready: g\npalette:\n  g: #00ff00\n", "in quotes"},
        {"palette: {green: 71}\nready: g\n", "f.yaml:1:11: 'green' cannot have a colour"}};
    for (int i = 0; i < COUNT_OF(slips); i++) {
        struct sprite sprite;
        struct error error;
        ck_assert(!look_load(write_file("./f.yaml", slips[i][0]), &sprite, &error));
        EXPECT_TEXT(error.text, slips[i][1]);
        ck_assert(same(sprite.pose[0], sprite_of("default").pose[0]));
    }
}

TEST(a_brain_has_its_look_or_its_namesake_or_the_default)
{
    const struct picture frog = sprite_of(write_file(SPRITES_AT "frog.yaml", FROG)).pose[0];
    const char *plain = "behaviours: {name: b, want: t}\ntasks: {t: [{method: m, do: debuff}]}\n";
    write_file("art/toad.yaml", FROG);
    ck_assert(same(ready_pose_of(write_file("./frog.yaml", plain)), frog));
    ck_assert(same(ready_pose_of(write_file("./a.yaml", "extends: turtle\nlook: frog")), frog));
    ck_assert(
        same(ready_pose_of(write_file("art/b.yaml", "extends: turtle\nlook: ./toad.yaml")), frog));
    ck_assert(same(ready_pose_of(write_file("./c.yaml", plain)), sprite_of("default").pose[0]));
}

TEST(each_shipped_duellist_has_a_look_of_its_own_and_a_pose_for_each_state)
{
    static const char *const brains[] = {"recruit",  "hexer",  "turtle",    "berserker", "veteran",
                                         "champion", "master", "trickster", "rival"};
    for (int i = 0; i < COUNT_OF(brains); i++) {
        const struct sprite sprite = sprite_of(brains[i]);
        ck_assert_msg(same(ready_pose_of(brains[i]), sprite.pose[0]), "%s", brains[i]);
        for (int other = 0; other < i; other++)
            ck_assert(!same(sprite_of(brains[other]).pose[0], sprite.pose[0]));
        for (int a = 0; a < STANCE_COUNT; a++)
            for (int b = 0; b < a; b++)
                ck_assert_msg(!same(sprite.pose[a], sprite.pose[b]), "%s %d %d", brains[i], a, b);
    }
}

TEST(one_seed_gives_one_figure_and_the_next_another)
{
    for (int seed = 0; seed < 20; seed++) {
        const char *look = arena_format(&test_arena, "%d", seed),
                   *next = arena_format(&test_arena, "%d", seed + 1);
        const struct sprite sprite = sprite_of(look);
        ck_assert(same(sprite.pose[0], sprite_of(look).pose[0]));
        ck_assert(!same(sprite.pose[0], sprite_of(next).pose[0]));
        ck_assert(backdrop_load(sprite.backdrop, &(struct backdrop){0}, &(struct error){0}));
    }
}

TEST(rows_without_a_bar_are_refused)
{
    static const char *const slips[] = {"ready:\n  gg\n  gg\n", "ready: >\n  gg\n  gg\n",
                                        "ready: gg\n\n  gg\n"};
    for (int i = 0; i < COUNT_OF(slips); i++) {
        struct error error;
        write_file("f.yaml", arena_format(&test_arena, "palette: {g: 71}\n%s", slips[i]));
        ck_assert(!look_load("./f.yaml", &(struct sprite){0}, &error));
        EXPECT_TEXT(error.text, "these rows are run together; expected a '|'");
    }
}
