#include "ui/duel/stage.h"

#include <assert.h>

#include "ui/duel/scene.h"
#include "ui/term/canvas.h"
#include "ui/term/draw.h"
#include "ui/widgets/lettering.h"
#include "ui/widgets/portrait.h"

enum { WIDEST_APART = 56, INK = 16, OUTLINE = 238 };

static const struct shade GHOST = {67, 111}, PLAIN_SKY = {233, 255};

static const struct {
    uint8_t lit, shaded;
    enum style style;
} tones[] = {
    [TONE_HARM] = {231, 210, STYLE_HARM},     [TONE_HEALTH] = {194, 84, STYLE_HEALTH},
    [TONE_ENERGY] = {227, 214, STYLE_ENERGY}, [TONE_GUARD] = {195, 87, STYLE_GUARD},
    [TONE_MAGIC] = {225, 177, STYLE_MAGIC},
};

static_assert(2 * STAGE_ROWS == SPRITE_MOST_ROWS, "the tallest sprite just fits the stage");

struct stage {
    struct sprite sprite[SEATS];
    struct picture props[PROP_COUNT];
    struct backdrop backdrop; /* that of seat 1 */
};

struct stage_canvas {
    const struct ui *ui;
    const struct stage *stage;
    struct canvas canvas;
    int scale;
    int distance; /* between the seats, in a sprite's pixels */
    int ground;   /* the row of pixels just below their feet */
};

struct stage *stage_new(const struct player_spec *const spec[SEATS], struct error *trouble)
{
    struct stage *stage = NEW(struct stage, 1);
    struct error error;
    *trouble = (struct error){0};
    for (int seat = 0; seat < SEATS; seat++)
        if (!sprite_of_player_spec(spec[seat], &stage->sprite[seat], &error))
            error_format(trouble, "A sprite cannot be shown. %s", error.text);
    if (!props_load(stage->props, &error) ||
        !backdrop_load(stage->sprite[1].backdrop, &stage->backdrop, &error))
        error_format(trouble, "The scenery cannot be shown. %s", error.text);
    return stage;
}

struct shade stage_sky(const struct stage *stage)
{
    const struct shade sky = {stage->backdrop.dark.pixel[0][0], stage->backdrop.light.pixel[0][0]};
    return sky.dark && sky.light ? sky : PLAIN_SKY;
}

static void paint_backdrop(struct stage_canvas *target)
{
    const struct backdrop *backdrop = &target->stage->backdrop;
    const struct picture *picture =
        target->ui->settings.theme == THEME_LIGHT ? &backdrop->light : &backdrop->dark;
    struct canvas *canvas = &target->canvas;
    canvas_fill(canvas, (struct rect){0, 0, canvas->width, canvas->height},
                shade_in(target->ui, stage_sky(target->stage)));
    for (int tile = -1; tile <= 1; tile++)
        canvas_stamp(canvas, picture,
                     (struct stamp){canvas->width / 2 + tile * picture->width * target->scale,
                                    canvas->height, target->scale, .mirrored = tile != 0});
}

/* On a light backdrop, pale pictures need an outline. */
static struct stamp stamp_at(const struct stage_canvas *target, struct stage_pos at)
{
    const int from_middle = (at.forward - target->distance / 2) * target->scale;
    return (struct stamp){target->canvas.width / 2 + (at.seat ? -from_middle : from_middle),
                          target->ground - at.up * target->scale, target->scale, at.seat == 1,
                          .outline = !target->ui->painted                        ? COLOUR_CLEAR
                                     : target->ui->settings.theme == THEME_LIGHT ? OUTLINE
                                     : target->scale > 1                         ? COLOUR_BLACK
                                                                                 : COLOUR_CLEAR};
}

static void put_figure(struct stage_canvas *target, const struct stage_figure *figure)
{
    const struct picture *pose = &target->stage->sprite[figure->at.seat].pose[figure->stance];
    if (figure->leaves_ghost) {
        struct stamp ghost = stamp_at(target, (struct stage_pos){.seat = figure->at.seat});
        ghost.flood = shade_in(target->ui, GHOST);
        ghost.outline = COLOUR_CLEAR;
        canvas_stamp(&target->canvas, pose, ghost);
    }
    struct stamp stamp = stamp_at(target, figure->at);
    stamp.flood = figure->flash;
    canvas_stamp(&target->canvas, pose, stamp);
}

static struct picture tipped_forward(const struct picture *upright)
{
    struct picture picture = {upright->height, min_int(upright->width, PICTURE_MOST_ROWS), {{0}}};
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++)
            picture.pixel[y][x] = upright->pixel[upright->height - 1 - x][y];
    return picture;
}

/* At scale 1 a prop has no outline, which would swamp anything a pixel or two thick. */
static void put_prop(struct stage_canvas *target, const struct placed_prop *placed)
{
    struct stamp stamp = stamp_at(target, placed->at);
    stamp.flood = placed->flash;
    if (target->scale == 1)
        stamp.outline = COLOUR_CLEAR;
    const struct picture *upright = &target->stage->props[placed->prop];
    const struct picture picture = placed->lying ? tipped_forward(upright) : *upright;
    canvas_stamp(&target->canvas, &picture, stamp);
}

static void put_caption(struct stage_canvas *target, const struct caption *caption)
{
    const uint8_t shaded = target->ui->colour ? tones[caption->tone].shaded : COLOUR_WHITE;
    const struct picture words =
        lettering(caption->text, caption->shown,
                  target->ui->painted ? tones[caption->tone].lit : shaded, shaded);
    struct stamp stamp = stamp_at(target, caption->at);
    stamp.scale *= caption->size;
    stamp.mirrored = false;
    stamp.outline = COLOUR_CLEAR;
    /* Without paint, letters that begin in the middle of a cell are hard to read. */
    stamp.y -= target->ui->painted ? 0 : (stamp.y - words.height * stamp.scale) % 2;
    const struct rect letters = {stamp.x - words.width / 2 * stamp.scale,
                                 stamp.y - words.height * stamp.scale, words.width * stamp.scale,
                                 words.height * stamp.scale};
    const uint8_t plaque = target->ui->painted ? INK : COLOUR_CLEAR;
    canvas_fill(&target->canvas, rect_inset(letters, -target->scale, -target->scale), plaque);
    canvas_fill(&target->canvas, rect_inset(letters, -2 * target->scale, 0), plaque);
    canvas_stamp(&target->canvas, &words, stamp);
}

/* Writes the caption as text, since ASCII pixels are too coarse for lettering. */
static void write_caption(const struct stage_canvas *target, const struct caption *caption)
{
    const struct stamp stamp = stamp_at(target, caption->at);
    const struct rect area = target->canvas.area;
    const int width = draw_width(caption->text) + 4;
    draw_text(target->ui,
              (struct rect){area.x + stamp.x - width / 2, area.y + stamp.y / 2 - 2, width, 1},
              (int)tones[caption->tone].style | STYLE_INVERSE, "  %s  ", caption->text);
}

void stage_draw(const struct ui *ui, struct rect area, int scale, const struct stage *stage,
                const struct duel_anim *anim)
{
    struct stage_canvas target = {ui, stage, canvas_new(area), scale,
                                  .distance =
                                      min_int(area.width / scale * 3 / 10 * 2 - 2, WIDEST_APART)};
    const int headroom = target.canvas.height - SPRITE_MOST_ROWS * scale;
    target.ground = target.canvas.height - (ui->painted && headroom > 2 ? scale : 0);
    const struct duel_scene scene = scene_of(anim, target.distance);
    if (ui->painted)
        paint_backdrop(&target);
    for (int seat = 0; seat < SEATS; seat++)
        put_figure(&target, &scene.figure[seat]);
    for (int i = 0; i < scene.prop_count; i++)
        put_prop(&target, &scene.props[i]);
    /* A glove that is thrown passes in front of one that is held. */
    const int thrower = anim->phase == ANIM_TURN ? anim->turn->seat : 0;
    put_prop(&target, &scene.glove[!thrower]);
    put_prop(&target, &scene.glove[thrower]);
    if (scene.caption.text[0] && ui->unicode)
        put_caption(&target, &scene.caption);
    canvas_finish(ui, &target.canvas);
    if (scene.caption.text[0] && !ui->unicode)
        write_caption(&target, &scene.caption);
}
