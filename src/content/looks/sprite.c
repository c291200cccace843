#include "content/looks/sprite.h"

#include "content/looks/scenery.h"

enum { SICKLY = 97, SICKLY_PERCENT = 45 };

/* The poses come first, in their order. */
static const char *const keys[] = {"ready",   "charged", "guarding", "stunned",
                                   "weak",    "fallen",  "striking", "hit",
                                   "palette", "about",   "backdrop"};

/* How each pose is made from the first. */
static const struct bend {
    int crouch; /* rows lost */
    int lean;   /* columns by which the head comes forward */
} bends[STANCE_COUNT] = {
    [STANCE_CHARGED] = {1, 0}, [STANCE_GUARDING] = {2, -1}, [STANCE_STUNNED] = {1, -2},
    [STANCE_WEAK] = {2, 2},    [STANCE_STRIKING] = {1, 3},  [STANCE_HIT] = {0, -3},
};

/* A crouch drops rows at the knees and back. The upper half leans as one, to keep the face. */
static struct picture bent(const struct picture *upright, struct bend bend)
{
    const int margin = max_int(bend.lean, -bend.lean), half = (upright->height + 1) / 2;
    struct picture picture = {.width = upright->width + 2 * margin};
    for (int y = 0; y < upright->height; y++) {
        const int above_feet = upright->height - 1 - y;
        if (y >= half &&
            ((bend.crouch > 0 && above_feet == 2) || (bend.crouch > 1 && above_feet == 5)))
            continue;
        const int shift = margin + bend.lean * min_int(above_feet + 1, half) / half;
        for (int x = 0; x < upright->width; x++)
            picture.pixel[picture.height][x + shift] = upright->pixel[y][x];
        picture.height++;
    }
    return picture;
}

static int count_column(const struct picture *picture, int x)
{
    int count = 0;
    for (int y = 0; y < picture->height; y++)
        count += picture->pixel[y][x] != COLOUR_CLEAR;
    return count;
}

/* Returns the figure on its back. Thin columns behind it are cut, so it touches the ground. */
static struct picture toppled(const struct picture *upright)
{
    int fullest = 0, back = 0;
    for (int x = 0; x < upright->width; x++)
        fullest = max_int(fullest, count_column(upright, x));
    while (3 * count_column(upright, back) < 2 * fullest)
        back++;
    struct picture picture = {.width = upright->height, .height = upright->width - back};
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++)
            picture.pixel[y][x] = upright->pixel[x][upright->width - 1 - y];
    return picture;
}

static struct palette sickly(struct palette palette)
{
    for (int i = 0; i < PALETTE_SIZE; i++)
        if (palette.colour[i])
            palette.colour[i] = colour_blend(palette.colour[i], SICKLY, SICKLY_PERCENT);
    return palette;
}

static bool read_rows(const struct node *rows, const struct palette *palette,
                      struct picture *letters, struct error *error)
{
    return picture_read(rows, palette, (struct extent){SPRITE_MOST_COLUMNS, SPRITE_MOST_ROWS},
                        letters, error);
}

static bool make_pose(const struct picture *ready, struct palette palette, enum stance stance,
                      const struct node *own, struct picture *pose, struct error *error)
{
    struct picture letters;
    if (own && own->kind != NODE_MAP) {
        if (!read_rows(own, &palette, &letters, error))
            return false;
    } else {
        letters = stance == STANCE_FALLEN ? toppled(ready) : bent(ready, bends[stance]);
        palette = stance == STANCE_WEAK ? sickly(palette) : palette;
        if (!palette_read(own, &palette, error))
            return false;
    }
    *pose = picture_coloured(&letters, &palette);
    return true;
}

bool sprite_pose(const struct picture *ready, const struct palette *palette,
                 const struct node *changes, struct sprite *sprite, struct error *error)
{
    sprite->pose[STANCE_READY] = picture_coloured(ready, palette);
    for (enum stance stance = STANCE_READY + 1; stance < STANCE_COUNT; stance++)
        if (!make_pose(ready, *palette, stance, node_get(changes, keys[stance]),
                       &sprite->pose[stance], error))
            return false;
    return true;
}

bool sprite_read(const struct node *root, struct sprite *sprite, struct error *error)
{
    struct palette palette = {0};
    struct picture ready;
    const struct node *colours, *rows;
    const char *about, *backdrop = "";
    if (!node_has_only(root, NAMES(keys), error) ||
        !node_text(node_get(root, "about"), &about, error) ||
        !node_text(node_get(root, "backdrop"), &backdrop, error) ||
        !(colours = node_need(root, "palette", error)) || !palette_read(colours, &palette, error) ||
        !(rows = node_need(root, "ready", error)) || !read_rows(rows, &palette, &ready, error))
        return false;
    if (backdrop[0] && !backdrop_load(backdrop, &(struct backdrop){0}, error))
        return error_place(error, node_get(root, "backdrop")->place);
    TEXT_FORMAT(sprite->backdrop, "%s", backdrop);
    return sprite_pose(&ready, &palette, root, sprite, error);
}
