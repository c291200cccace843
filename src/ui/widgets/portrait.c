#include "ui/widgets/portrait.h"

#include "ui/term/canvas.h"

enum { OUTLINE = 237 };

bool sprite_of_player_spec(const struct player_spec *spec, struct sprite *sprite,
                           struct error *error)
{
    if (spec->kind == PLAYER_BRAIN)
        return look_of_brain(spec->brain, sprite, error);
    return look_load(spec->kind == PLAYER_HUMAN ? "player" : "machine", sprite, error);
}

uint8_t portrait_outline(const struct ui *ui)
{
    return ui->painted && ui->settings.theme == THEME_LIGHT ? OUTLINE : COLOUR_CLEAR;
}

void portrait_draw(const struct ui *ui, struct rect area, const struct picture *pose,
                   bool faces_left)
{
    struct canvas canvas = canvas_new(area);
    const int scale =
        max_int(1, min_int(area.width / PORTRAIT_COLUMNS, area.height / PORTRAIT_ROWS));
    const int tallest = SPRITE_MOST_ROWS * scale;
    const int feet = canvas.height >= tallest ? (canvas.height + tallest) / 2
                                              : max_int(canvas.height, pose->height);
    canvas_stamp(
        &canvas, pose,
        (struct stamp){canvas.width / 2, feet, scale, faces_left, .outline = portrait_outline(ui)});
    canvas_finish(ui, &canvas);
}

void portrait_of_player_spec(const struct ui *ui, struct rect area, const struct player_spec *spec,
                             enum stance stance)
{
    struct sprite sprite;
    sprite_of_player_spec(spec, &sprite, &(struct error){0});
    portrait_draw(ui, area, &sprite.pose[stance], spec->kind != PLAYER_HUMAN);
}
