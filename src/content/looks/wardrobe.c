#include "content/looks/wardrobe.h"

#include "base/rng.h"

/* Returns a random item of the list, or NULL if it is empty. */
static const struct node *choose(const struct node *choices, struct rng *rng, struct error *error)
{
    const struct node_list list = node_as_list(choices);
    if (list.count > 0)
        return &list.items[rng_below(rng, list.count)];
    node_format_expected(choices, "a list to choose from", error);
    return NULL;
}

static bool add_layer(const struct node *layer, const struct palette *palette, struct rng *rng,
                      struct picture *figure, struct error *error)
{
    const struct node *parts = node_need(layer, "parts", error);
    const struct node *rows = parts ? choose(parts, rng, error) : NULL;
    struct picture part;
    int top = 0;
    if (!rows || !node_int(node_get(layer, "top"), 0, SPRITE_MOST_ROWS - 1, &top, error) ||
        !picture_read(rows, palette, (struct extent){SPRITE_MOST_COLUMNS, SPRITE_MOST_ROWS - top},
                      &part, error))
        return false;
    figure->width = max_int(figure->width, part.width);
    for (int y = 0; y < part.height; y++)
        for (int x = 0; x < part.width; x++)
            if (part.pixel[y][x])
                figure->pixel[top + y][x] = part.pixel[y][x];
    return true;
}

bool wardrobe_make_sprite(const struct node *root, uint64_t seed, struct sprite *sprite,
                          struct error *error)
{
    const struct node *palettes = node_need(root, "palettes", error),
                      *layers = node_need(root, "layers", error),
                      *backdrops = node_need(root, "backdrops", error);
    if (!palettes || !layers || !backdrops)
        return false;
    struct rng rng = {rng_mix(seed)};
    struct palette palette = {0};
    struct picture figure = {.height = SPRITE_MOST_ROWS};
    for (int i = 0; i < palettes->count; i++) {
        const struct node *colours = choose(&palettes->items[i], &rng, error);
        if (!colours || !palette_read(colours, &palette, error))
            return false;
    }
    for (int i = 0; i < layers->count; i++)
        if (!add_layer(&layers->items[i], &palette, &rng, &figure, error))
            return false;
    const struct node *backdrop = choose(backdrops, &rng, error);
    const char *name = "";
    if (!backdrop || !node_text(backdrop, &name, error))
        return false;
    TEXT_FORMAT(sprite->backdrop, "%s", name);
    return sprite_pose(&figure, &palette, node_get(root, "poses"), sprite, error);
}
