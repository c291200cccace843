#include "content/scenario/terrain_file.h"

#include <ctype.h>
#include <string.h>

#include "content/looks/picture.h"

static bool read_colours(const struct node *map, const char *key, uint8_t pair[2],
                         struct error *error)
{
    const struct node *node = node_get(map, key);
    const struct node_list list = node_as_list(node);
    if (list.count == 0)
        return true;
    if (list.count > 2)
        return node_expected(node, "a colour, or one for each theme", error);
    return colour_read(&list.items[0], &pair[0], error) &&
           colour_read(&list.items[list.count - 1], &pair[1], error);
}

static bool read_look(const struct node *map, struct terrain_look *look, struct error *error)
{
    static const char *const keys[] = {"texture", "tint",      "ink",      "paper",
                                       "fog_ink", "fog_paper", "miniature"};
    static const char *const tints[] = {"grey", "green", "blue"};
    int tint = TINT_GREY;
    const bool ok = node_has_only(map, NAMES(keys), error) &&
                    node_text(node_get(map, "texture"), &look->texture, error) &&
                    node_choice(node_get(map, "tint"), "tint", NAMES(tints), &tint, error) &&
                    read_colours(map, "ink", look->ink, error) &&
                    read_colours(map, "paper", look->paper, error) &&
                    read_colours(map, "fog_ink", look->fog_ink, error) &&
                    read_colours(map, "fog_paper", look->fog_paper, error);
    look->tint = (enum tint)tint;
    memcpy(look->miniature, look->paper, sizeof look->miniature);
    return ok && read_colours(map, "miniature", look->miniature, error);
}

bool terrain_read(const struct node *node, struct terrain *terrain, struct error *error)
{
    static const char *const keys[] = {"sign", "about", "passable", "blocks_sight",
                                       "slow", "cover", "look"};
    const char *sign = "";
    if (!node_has_only(node, NAMES(keys), error) || !node_need(node, "sign", error) ||
        !node_text(node_get(node, "sign"), &sign, error))
        return false;
    if (strlen(sign) != 1 || sign[0] > '~' || !ispunct((unsigned char)sign[0]))
        return node_expected(node_get(node, "sign"), "one ASCII symbol, in quotes", error);

    *terrain = (struct terrain){node->name, node->name, sign[0], .passable = true,
                                .look = {sign, .ink = {250, 240}, .paper = {238, 252},
                                         .fog_ink = {238, 246}, .fog_paper = {233, 252}}};
    return node_text(node_get(node, "about"), &terrain->about, error) &&
           node_bool(node_get(node, "passable"), &terrain->passable, error) &&
           node_bool(node_get(node, "blocks_sight"), &terrain->blocks_sight, error) &&
           node_bool(node_get(node, "slow"), &terrain->slow, error) &&
           node_int(node_get(node, "cover"), 0, 100, &terrain->cover, error) &&
           read_look(node_get(node, "look"), &terrain->look, error);
}
