#include "ui/duel/gauges.h"

#include <math.h>

#include "play/coach/search.h"
#include "ui/duel/duel_words.h"

enum { MOST_PIPS = 4, FIGURE_COLUMNS = 9, DRAIN_BEGINS = TURN_IMPACT + 3, DRAIN_FRAMES = 9 };

static const struct shade SIDES[SEATS] = {{39, 33}, {208, 208}}, NEARLY_GONE = {196, 196},
                          DRAINING = {231, 226}, GONE = {238, 251}, PLATE = {234, 255},
                          ON_BAR = {16, 16}, ON_GONE = {252, 236};

/* Returns `width` columns, starting `from` columns in from the seat's edge of the row. */
static struct rect from_edge(struct rect row, int seat, int from, int width)
{
    return (struct rect){seat ? row.x + row.width - from - width : row.x + from, row.y, width,
                         row.height};
}

/* Returns the health that the bar shows while it is draining. */
static int lagging_health(const struct duel_anim *anim, int seat)
{
    const int now = anim_fighter(anim, seat)->hp;
    const int left = clamp_int(DRAIN_BEGINS + DRAIN_FRAMES - anim->frame, 0, DRAIN_FRAMES);
    return now + (anim->fighter[seat].hp - now) * left / DRAIN_FRAMES;
}

/* Rounds up, so that any health at all shows. */
static int columns_for(int health, const struct fighter *fighter, int width)
{
    return (health * width + fighter->max_hp - 1) / fighter->max_hp;
}

static void paint_part(const struct ui *ui, struct rect part, struct shade shade, struct shade ink)
{
    const struct rect middle = rect_row(part, part.height / 2);
    if (part.height > 1) {
        draw_fill(ui, rect_row(part, 0), STYLE_PLAIN, "▄");
        draw_fill(ui, rect_row(part, part.height - 1), STYLE_PLAIN, "▀");
        paint_letters(ui, part, shade);
    }
    paint_behind(ui, middle, shade);
    paint_letters(ui, middle, ink);
}

void gauges_draw_health(const struct ui *ui, struct rect area, struct shade sky,
                        const struct duel_anim *anim, int seat, const char *name)
{
    const struct fighter *fighter = anim_fighter(anim, seat);
    const int width = area.width / 2 - FIGURE_COLUMNS, lagging = lagging_health(anim, seat);
    const int full = columns_for(min_int(fighter->hp, lagging), fighter, width),
              fading = columns_for(max_int(fighter->hp, lagging), fighter, width);
    const bool low = 3 * fighter->hp <= fighter->max_hp;
    const struct rect row = rect_row(area, area.height / 2), bar = from_edge(row, seat, 0, width);
    const enum align outward = seat ? ALIGN_RIGHT : ALIGN_LEFT;
    const int style = low ? STYLE_HARM : style_of_side(seat);

    draw_aligned(ui, from_edge(row, seat, width + 1, FIGURE_COLUMNS - 2), outward,
                 low ? STYLE_HARM : STYLE_STRONG, "%d/%d", fighter->hp, fighter->max_hp);
    if (!ui->painted) {
        const int named = min_int(draw_width(name), width / 3) + 1, rest = width - named;
        draw_aligned(ui, from_edge(row, seat, 0, named - 1), outward, style, "%s", name);
        draw_fill(ui, from_edge(row, seat, named, rest), STYLE_FAINT, glyph(ui, "░", "."));
        draw_fill(ui, from_edge(row, seat, named, columns_for(lagging, fighter, rest)), style,
                  glyph(ui, "█", "#"));
        return;
    }
    draw_aligned(ui, rect_inset(bar, 1, 0), outward, STYLE_STRONG, "%s", name);
    paint_part(ui, from_edge(area, seat, 0, full), low ? NEARLY_GONE : SIDES[seat], ON_BAR);
    paint_part(ui, from_edge(area, seat, full, fading - full), DRAINING, ON_BAR);
    paint_part(ui, from_edge(area, seat, fading, width - fading), GONE, ON_GONE);
    paint_behind(ui, from_edge(row, seat, width, FIGURE_COLUMNS), sky);
    for (int y = 0; area.height > 1 && y < area.height; y += area.height - 1)
        paint_behind(ui, rect_row(area, y), sky);
}

struct label {
    int style;
    char text[40];
};

static struct label charge_label(const struct ui *ui, const struct fighter *fighter)
{
    const struct rules *rules = fighter->rules;
    const int charge = fighter->charge;
    struct label label = {charge ? STYLE_ENERGY : STYLE_PLAIN, "charge "};
    if (rules->charge_max > MOST_PIPS || rules->charge_max == 0)
        TEXT_APPEND(label.text, "%d", charge);
    for (int i = 0; i < rules->charge_max && rules->charge_max <= MOST_PIPS; i++)
        TEXT_APPEND(label.text, "%s", i < charge ? glyph(ui, "●", "*") : glyph(ui, "○", "-"));
    return label;
}

void gauges_draw_status(const struct ui *ui, struct rect row, const struct fighter *fighter,
                        int seat)
{
    struct label labels[2 + STATUS_COUNT] = {charge_label(ui, fighter), {STYLE_PLAIN, ""}};
    int count = 2;
    TEXT_FORMAT(labels[1].text, "heals %d", fighter->heals);
    for (enum status_id status = 0; status < STATUS_COUNT; status++) {
        if (statuses[status].kind != STATUS_COOLDOWN || !fighter->status[status])
            continue;
        labels[count].style = STYLE_GUARD;
        TEXT_FORMAT(labels[count].text, "%s", words_for_status(fighter, status).text);
        count++;
    }

    const int gap = count > 3 && row.width < 2 * 44 ? 1 : 2;
    for (int i = 0, used = 0; i < count; i++) {
        const int width = min_int(draw_width(labels[i].text), row.width / 2 - used);
        draw_text(ui, from_edge(row, seat, used, width), labels[i].style, "%s", labels[i].text);
        used += width > 0 ? width + gap : 0;
    }
}

void gauges_draw_badges(const struct ui *ui, struct rect area, const struct fighter *fighter,
                        int seat, const char *place, const struct tell *tell)
{
    struct label badges[3 + STATUS_COUNT] = {0};
    int count = 0;
    if (place) {
        badges[count].style = STYLE_STRONG;
        TEXT_FORMAT(badges[count].text, " %s ", place);
        count++;
    }
    if (fighter->stunned)
        badges[count++] = (struct label){STYLE_ENERGY | STYLE_INVERSE, " STUNNED "};
    for (enum status_id status = 0; status < STATUS_COUNT; status++) {
        if (status == STATUS_STUNNED || !statuses[status].state || !fighter->status[status])
            continue;
        badges[count].style = STYLE_MAGIC | STYLE_INVERSE;
        TEXT_FORMAT(badges[count].text, " %s %d ", statuses[status].state, fighter->status[status]);
        count++;
    }
    if (tell->meter != NO_METER) {
        badges[count++] = tell->wary ? (struct label){STYLE_MAGIC | STYLE_INVERSE, "   WARY   "}
                                     : (struct label){STYLE_PLAIN, " wariness "};
        badges[count] = (struct label){STYLE_MAGIC, " "};
        for (int i = 0; i < METER_MOST; i++)
            TEXT_APPEND(badges[count].text, "%s",
                        i < tell->meter ? glyph(ui, "■", "#") : glyph(ui, "□", "."));
        TEXT_APPEND(badges[count].text, "  %d/%d ", tell->meter, METER_MOST);
        count++;
    }
    for (int i = 0; i < count; i++) {
        const struct rect plate = from_edge(rect_row(area, i), seat, 0, draw_width(badges[i].text));
        draw_text(ui, plate, badges[i].style, "%s", badges[i].text);
        paint_behind(ui, plate, PLATE);
    }
}

static void draw_chance_bar(const struct ui *ui, struct rect row, const char *label, double chance)
{
    enum { LABEL_COLUMNS = 14, PERCENT_COLUMNS = 5, BAR_COLUMNS = 24 };
    const int percent = (int)lround(100 * chance), filled = (int)lround(BAR_COLUMNS * chance);
    row = rect_after(row, row.width - LABEL_COLUMNS - 2 * PERCENT_COLUMNS - BAR_COLUMNS);
    draw_fill(ui, rect_inset(row, -1, 0), STYLE_PLAIN, " ");
    draw_text(ui, row, STYLE_PLAIN, "%s", label);
    row = rect_after(row, LABEL_COLUMNS);
    draw_text(ui, row, STYLE_MINE, "%3d%%", percent);
    draw_aligned(ui, row, ALIGN_RIGHT, STYLE_THEIRS, "%d%%", 100 - percent);
    row = rect_inset(row, PERCENT_COLUMNS, 0);
    draw_fill(ui, row, STYLE_THEIRS, glyph(ui, "▒", "-"));
    draw_fill(ui, (struct rect){row.x, row.y, filled, 1}, STYLE_MINE, glyph(ui, "█", "#"));
}

void gauges_draw_chance(const struct ui *ui, struct rect row, const struct solving *solving,
                        const struct duel *duel, enum verdict verdict)
{
    struct advice advice;
    if (!solving && verdict == VERDICT_OPEN)
        draw_chance_bar(ui, row, "Chance, about", search_chance(duel));
    else if (solving && !solving_is_over(solving))
        draw_aligned(ui, row, ALIGN_RIGHT, STYLE_FAINT, " Chance to win: solving the duel... ");
    else if (solving && !solving_result(solving))
        draw_aligned(ui, row, ALIGN_RIGHT, STYLE_FAINT,
                     " Chance to win: too large a duel to solve ");
    else if (verdict != VERDICT_OPEN)
        draw_chance_bar(ui, row, "Chance to win",
                        verdict == VERDICT_DRAW ? 0.5 : verdict == VERDICT_SEAT_0);
    else if (solution_advise(solving_result(solving), duel->fighter, duel->first, &advice))
        draw_chance_bar(ui, row, "Chance to win", advice.best.value);
}
