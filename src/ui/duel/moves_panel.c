#include "ui/duel/moves_panel.h"

#include "ui/duel/duel_layout.h"
#include "ui/term/paint.h"

enum { NAME_AT = 2, WORDS_AT = 9, WORDS_END = 33, CHANGE_COLUMNS = 5 };

static const struct shade CURRENT = {237, 254};

static bool is_open(const struct moves *moves, enum action action)
{
    return !moves->duel->fighter[0].stunned &&
           duel_refusal(&moves->duel->fighter[0], action) == REFUSAL_NONE;
}

static int style_of(enum change_kind kind)
{
    return kind == CHANGE_GOOD ? STYLE_HEALTH : kind == CHANGE_BAD ? STYLE_HARM : STYLE_FAINT;
}

static struct rect change_column(struct rect row, int seat)
{
    return (struct rect){row.x + row.width - (SEATS - seat) * CHANGE_COLUMNS + !seat, row.y,
                         CHANGE_COLUMNS, 1};
}

static struct rect reply_column(struct rect row, int index)
{
    const int width = (row.width - WORDS_END) / ACTION_COUNT;
    return (struct rect){row.x + row.width - (ACTION_COUNT - index) * width, row.y, width, 1};
}

static void draw_changes(const struct ui *ui, struct rect row, const struct result *result,
                         bool faint)
{
    for (int seat = SEATS - 1; seat >= 0; seat--)
        draw_aligned(ui, change_column(row, seat), ALIGN_RIGHT,
                     faint ? STYLE_FAINT : style_of(result->change[seat].kind), "%s",
                     result->change[seat].text);
}

static void draw_replies(const struct ui *ui, struct rect row, const struct moves *moves,
                         enum action action)
{
    const struct action_list replies = duel_choices(&moves->duel->fighter[1]);
    for (int i = 0; i < replies.count; i++) {
        const enum action reply = replies.action[i];
        const bool told = moves->foe.known && reply == moves->foe.reply;
        const struct exchange exchange = words_for_exchange(moves->duel, action, reply);
        const struct rect cell = reply_column(row, reply == ACTION_NONE ? 0 : (int)reply);
        const bool idle =
            moves->chosen || exchange.harmless || (moves->foe.known && !moves->foe.doubtful);
        if (told) {
            const struct result result = words_for_result(moves->duel, action, reply);
            draw_aligned(ui, cell, ALIGN_RIGHT, STYLE_KEY, "%s/%s", result.change[0].text,
                         result.change[1].text);
        } else {
            draw_aligned(ui, cell, ALIGN_RIGHT, idle ? STYLE_FAINT : STYLE_PLAIN, "%s",
                         exchange.words.text);
        }
    }
}

static void draw_table_edges(const struct ui *ui, struct rect area, const struct moves *moves)
{
    const struct action_list replies = duel_choices(&moves->duel->fighter[1]);
    const struct rect above = rect_row(area, -1);
    draw_fill(ui, rect_after(above, WORDS_END - 11), STYLE_PLAIN, " ");
    draw_text(ui, rect_after(above, WORDS_END - 10), STYLE_FAINT, "its reply:");
    for (int i = 0; i < replies.count; i++) {
        const enum action reply = replies.action[i];
        const bool told = moves->foe.known && reply == moves->foe.reply;
        draw_aligned(ui, reply_column(above, reply == ACTION_NONE ? 0 : (int)reply), ALIGN_RIGHT,
                     told ? STYLE_KEY : STYLE_PLAIN, "%s%s",
                     reply == ACTION_NONE ? "stunned"
                     : told               ? action_capitals[reply]
                                          : action_names[reply],
                     told && moves->foe.doubtful ? "?" : "");
    }
    draw_aligned(ui, rect_row(area, ACTION_COUNT), ALIGN_RIGHT, STYLE_FAINT,
                 "%syour/its health; * you lose the turn",
                 moves->foe.doubtful ? "the words hold only if the tell is true; " : "");
}

static void draw_move(struct ui *ui, struct rect row, const struct moves *moves, enum action action,
                      bool has_table)
{
    const bool current = action == moves->current, open = is_open(moves, action),
               lit = open && (!moves->chosen || current);
    draw_text(ui, rect_after(row, -1), lit ? STYLE_KEY : STYLE_FAINT, "%s%s",
              current ? glyph(ui, "►", ">") : " ", key_label_of('1' + (int)action).text);
    draw_text(ui, rect_after(row, NAME_AT),
              (lit ? STYLE_STRONG : STYLE_FAINT) | (current && !ui->painted ? STYLE_INVERSE : 0),
              "%-6s", action_titles[action]);
    struct sentence words = {""};
    if (open && moves->foe.known) {
        const struct result result = words_for_result(moves->duel, action, moves->foe.reply);
        words = result.words;
        if (!has_table)
            draw_changes(ui, row, &result, !lit);
    } else if (!moves->duel->fighter[0].stunned) {
        words = words_for_preview(moves->duel, action);
    }
    draw_text(ui, rect_after(row, WORDS_AT), lit ? STYLE_PLAIN : STYLE_FAINT, "%s", words.text);
    if (open && has_table)
        draw_replies(ui, row, moves, action);
    if (current)
        paint_behind(ui, (struct rect){row.x - 1, row.y, row.width + 1, 1}, CURRENT);
    if (current && !moves->chosen)
        draw_cursor(row.x - 1, row.y);
    draw_hotspot(ui, row, '1' + (int)action);
}

void moves_draw(struct ui *ui, struct rect area, const struct moves *moves, bool has_table)
{
    const struct rect above = rect_row(area, -1);
    duel_rule_above(ui, area, moves->chosen ? "Your choice" : "Your move");
    if (has_table)
        draw_table_edges(ui, area, moves);
    else if (moves->foe.known)
        draw_aligned(ui, above, ALIGN_RIGHT, moves->foe.doubtful ? STYLE_MAGIC : STYLE_PLAIN,
                     " %syou  it", moves->foe.doubtful ? "if it is no bluff: " : "");
    for (enum action action = 0; action < ACTION_NONE; action++)
        draw_move(ui, rect_row(area, (int)action), moves, action, has_table);
}

bool moves_need_forecast(const struct moves *moves)
{
    return !moves->chosen && is_open(moves, moves->current) &&
           (!moves->foe.known || moves->foe.doubtful);
}

void moves_draw_forecast(const struct ui *ui, struct rect row, const struct moves *moves)
{
    const struct replies forecast = words_for_forecast(moves->duel, moves->current);
    int width = 0;
    for (int i = 0; i < forecast.count; i++)
        width += draw_width(forecast.cases[i].text) + 2;
    duel_rule_above(ui, row, "");
    draw_text(ui, rect_row(row, -1), STYLE_PLAIN, " If you %s: your/its health, by its reply%s ",
              action_names[moves->current], forecast.cancelled ? " (* you lose the turn)" : "");
    const int gap = width - 2 <= row.width ? 2 : 1;
    for (int i = 0; i < forecast.count; i++)
        row = rect_after(row, gap + draw_text(ui, row, STYLE_GUARD, "%s", forecast.cases[i].text));
}
