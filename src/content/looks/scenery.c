#include "content/looks/scenery.h"

#include "content/paths.h"
#include "content/yaml/document.h"

static bool read_picture(const struct node *map, const char *rows_key, const char *palette_key,
                         struct picture *picture, struct error *error)
{
    const struct node *rows = node_need(map, rows_key, error);
    const struct extent most = {PICTURE_MOST_COLUMNS, PICTURE_MOST_ROWS};
    struct palette palette = {0};
    if (!rows || !palette_read(node_get(map, palette_key), &palette, error) ||
        !picture_read(rows, &palette, most, picture, error))
        return false;
    *picture = picture_coloured(picture, &palette);
    return true;
}

bool props_read(const struct node *root, struct picture props[PROP_COUNT], struct error *error)
{
    static const char *const names[PROP_COUNT] = {
        "glove",  "charged glove", "great glove", "streak", "shield", "burst",
        "embers", "star",          "spark",       "cross",  "curse",  "dust",
        "eye",    "dagger",        "jewel",       "banner", "buckler"};
    for (int i = 0; i < PROP_COUNT; i++)
        if (!read_picture(root, names[i], "palette", &props[i], error))
            return false;
    return true;
}

bool props_load(struct picture props[PROP_COUNT], struct error *error)
{
    struct arena arena = {0};
    const struct node *root = document_read(&arena, paths_shipped(&arena, "art/props.yaml"), error);
    const bool ok = root && props_read(root, props, error);
    arena_free(&arena);
    return ok;
}

static const char *const SIDE_PALETTES[] = {"first palette", "second palette"};

const struct node *figures_load(struct arena *arena)
{
    return document_read(arena, paths_shipped(arena, "art/figures.yaml"), &(struct error){0});
}

bool figure_read(const struct node *root, const char *name, int side, struct picture *figure,
                 struct error *error)
{
    return root && read_picture(root, name, SIDE_PALETTES[side], figure, error);
}

bool figures_check(const struct node *root, struct error *error)
{
    for (int i = 0; i < root->count; i++)
        for (int side = 0; root->items[i].kind != NODE_MAP && side < COUNT_OF(SIDE_PALETTES);
             side++)
            if (!figure_read(root, root->items[i].name, side, &(struct picture){0}, error))
                return false;
    return true;
}

bool logo_read(const struct node *root, struct picture *logo, struct error *error)
{
    return read_picture(root, "logo", "palette", logo, error);
}

bool backdrop_read(const struct node *root, const char *name, struct backdrop *backdrop,
                   struct error *error)
{
    if (root->kind != NODE_MAP || root->count == 0)
        return node_expected(root, "a mapping of backdrops", error);
    const struct node *found = name[0] ? node_get(root, name) : &root->items[0];
    if (!found)
        return error_unknown(error, "backdrop", name, NAMES_IN(root->items, root->count));
    return read_picture(found, "rows", "dark", &backdrop->dark, error) &&
           read_picture(found, "rows", "light", &backdrop->light, error);
}

bool backdrop_load(const char *name, struct backdrop *backdrop, struct error *error)
{
    struct arena arena = {0};
    const struct node *root =
        document_read(&arena, paths_shipped(&arena, "art/backdrops.yaml"), error);
    const bool ok = root && backdrop_read(root, name, backdrop, error);
    arena_free(&arena);
    return ok;
}
