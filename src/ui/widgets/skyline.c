#include "ui/widgets/skyline.h"

#include "base/rng.h"
#include "ui/term/paint.h"

enum { PIXELS_TO_A_STAR = 90, LEAST_STARRY_SKY = 12 };

/* From the top down: dusk in the dark theme, and dawn in the light one. */
static const struct shade SKY[] = {{17, 153}, {17, 153}, {17, 153},  {18, 189}, {18, 189},
                                   {54, 225}, {96, 224}, {132, 223}, {174, 222}};
static const struct shade STAR = {146, 231}, FAR_HILLS = {60, 182}, NEAR_HILLS = {236, 146},
                          TURF = {94, 144}, EARTH = {58, 101};

/* Returns the height at x of a ridge whose peaks are `span` apart and at most `tallest`. */
static int ridge_at(int x, int span, int tallest)
{
    int peak[2];
    for (int i = 0; i < COUNT_OF(peak); i++)
        peak[i] = (int)(rng_mix((uint64_t)span << 16 | (unsigned)(x / span + i)) %
                        (unsigned)(tallest + 1));
    return (peak[0] * (span - x % span) + peak[1] * (x % span) + span / 2) / span;
}

static struct shade shade_at(int x, int y, int horizon)
{
    const int above = horizon - y;
    if (above <= 0)
        return above == 0 ? TURF : EARTH;
    if (above <= 1 + ridge_at(x, 7 + horizon / 4, horizon / 6))
        return NEAR_HILLS;
    if (above <= 1 + ridge_at(x, 5 + horizon / 3, horizon / 3))
        return FAR_HILLS;
    const bool starry = horizon >= LEAST_STARRY_SKY && y < horizon / 2;
    return starry && rng_mix((uint64_t)(x + 1) << 16 | (uint64_t)y) % PIXELS_TO_A_STAR == 0
               ? STAR
               : SKY[y * COUNT_OF(SKY) / horizon];
}

void skyline_paint(const struct ui *ui, struct canvas *canvas, int ground)
{
    for (int y = 0; ui->painted && y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            canvas_fill(canvas, (struct rect){x, y, 1, 1},
                        shade_in(ui, shade_at(x, y, canvas->height - ground)));
}
