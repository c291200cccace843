#include "ui/duel/stage.h"

#include <assert.h>

#include "ui/duel/choreography.h"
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
    [TONE_HEX] = {225, 177, STYLE_HEX},
};

static_assert(2 * STAGE_ROWS == SPRITE_MOST_ROWS, "the tallest sprite just fits the stage");

struct stage {
    struct sprite sprite[SEATS];
    struct picture props[PROP_COUNT];
    struct backdrop backdrop; /* that of seat 1 */
};

struct set {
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

static void paint_backdrop(struct set *set)
{
    const struct backdrop *backdrop = &set->stage->backdrop;
    const struct picture *picture =
        set->ui->settings.theme == THEME_LIGHT ? &backdrop->light : &backdrop->dark;
    struct canvas *canvas = &set->canvas;
    canvas_fill(canvas, (struct rect){0, 0, canvas->width, canvas->height},
                shade_in(set->ui, stage_sky(set->stage)));
    for (int tile = -1; tile <= 1; tile++)
        canvas_stamp(canvas, picture,
                     (struct stamp){canvas->width / 2 + tile * picture->width * set->scale,
                                    canvas->height, set->scale, .mirrored = tile != 0});
}

/* On a light backdrop, anything pale needs an edge. */
static struct stamp stamp_at(const struct set *set, struct stage_mark at)
{
    const int from_middle = (at.forward - set->distance / 2) * set->scale;
    return (struct stamp){set->canvas.width / 2 + (at.seat ? -from_middle : from_middle),
                          set->ground - at.up * set->scale, set->scale, at.seat == 1,
                          .outline = !set->ui->painted                        ? COLOUR_CLEAR
                                     : set->ui->settings.theme == THEME_LIGHT ? OUTLINE
                                     : set->scale > 1                         ? COLOUR_BLACK
                                                                              : COLOUR_CLEAR};
}

static void put_figure(struct set *set, const struct performer *figure)
{
    const struct picture *pose = &set->stage->sprite[figure->at.seat].pose[figure->stance];
    if (figure->leaves_ghost) {
        struct stamp ghost = stamp_at(set, (struct stage_mark){.seat = figure->at.seat});
        ghost.flood = shade_in(set->ui, GHOST);
        ghost.outline = COLOUR_CLEAR;
        canvas_stamp(&set->canvas, pose, ghost);
    }
    struct stamp stamp = stamp_at(set, figure->at);
    stamp.flood = figure->flash;
    canvas_stamp(&set->canvas, pose, stamp);
}

static struct picture tipped_forward(const struct picture *upright)
{
    struct picture picture = {upright->height, min_int(upright->width, PICTURE_MOST_ROWS), {{0}}};
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++)
            picture.pixel[y][x] = upright->pixel[upright->height - 1 - x][y];
    return picture;
}

/* An edge would swamp what is a pixel or two thick. */
static void put_cue(struct set *set, const struct cue *cue)
{
    struct stamp stamp = stamp_at(set, cue->at);
    stamp.flood = cue->flash;
    if (set->scale == 1)
        stamp.outline = COLOUR_CLEAR;
    const struct picture *upright = &set->stage->props[cue->prop];
    const struct picture picture = cue->lying ? tipped_forward(upright) : *upright;
    canvas_stamp(&set->canvas, &picture, stamp);
}

static void put_caption(struct set *set, const struct caption *caption)
{
    const uint8_t shaded = set->ui->colour ? tones[caption->tone].shaded : COLOUR_WHITE;
    const struct picture words =
        lettering(caption->text, caption->shown,
                  set->ui->painted ? tones[caption->tone].lit : shaded, shaded);
    struct stamp stamp = stamp_at(set, caption->at);
    stamp.scale *= caption->size;
    stamp.mirrored = false;
    stamp.outline = COLOUR_CLEAR;
    /* Without paint, letters that begin in the middle of a cell are hard to read. */
    stamp.y -= set->ui->painted ? 0 : (stamp.y - words.height * stamp.scale) % 2;
    const struct rect letters = {stamp.x - words.width / 2 * stamp.scale,
                                 stamp.y - words.height * stamp.scale, words.width * stamp.scale,
                                 words.height * stamp.scale};
    const uint8_t plaque = set->ui->painted ? INK : COLOUR_CLEAR;
    canvas_fill(&set->canvas, rect_inset(letters, -set->scale, -set->scale), plaque);
    canvas_fill(&set->canvas, rect_inset(letters, -2 * set->scale, 0), plaque);
    canvas_stamp(&set->canvas, &words, stamp);
}

/* Pixels in ASCII are too coarse to spell with. */
static void write_caption(const struct set *set, const struct caption *caption)
{
    const struct stamp stamp = stamp_at(set, caption->at);
    const struct rect area = set->canvas.area;
    const int width = draw_width(caption->text) + 4;
    draw_text(set->ui,
              (struct rect){area.x + stamp.x - width / 2, area.y + stamp.y / 2 - 2, width, 1},
              (int)tones[caption->tone].style | STYLE_INVERSE, "  %s  ", caption->text);
}

void stage_draw(const struct ui *ui, struct rect area, int scale, const struct stage *stage,
                const struct instant *instant)
{
    struct set set = {ui, stage, canvas_new(area), scale,
                      .distance = min_int(area.width / scale * 3 / 10 * 2 - 2, WIDEST_APART)};
    const int headroom = set.canvas.height - SPRITE_MOST_ROWS * scale;
    set.ground = set.canvas.height - (ui->painted && headroom > 2 ? scale : 0);
    const struct shot shot = choreograph(instant, set.distance);
    if (ui->painted)
        paint_backdrop(&set);
    for (int seat = 0; seat < SEATS; seat++)
        put_figure(&set, &shot.figure[seat]);
    for (int i = 0; i < shot.cue_count; i++)
        put_cue(&set, &shot.cues[i]);
    /* A glove that is thrown passes in front of one that is held. */
    const int thrower = instant->moment == MOMENT_TURN ? instant->turn->seat : 0;
    put_cue(&set, &shot.glove[!thrower]);
    put_cue(&set, &shot.glove[thrower]);
    if (shot.caption.text[0] && ui->unicode)
        put_caption(&set, &shot.caption);
    canvas_finish(ui, &set.canvas);
    if (shot.caption.text[0] && !ui->unicode)
        write_caption(&set, &shot.caption);
}
