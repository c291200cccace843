/* Directing squads: choosing the squad, and sending it the finished order. */
#include "ui/skirmish/prompts/draft.h"

static int next_squad(const struct army *army, int from, int step)
{
    const int count = army->squad_count;
    for (int i = 1; i <= count; i++)
        if (army->squads[(from + count + step * i) % count].formation.count > 0)
            return (from + count + step * i) % count;
    return from;
}

/* Returns the squad under the cursor, or else the first. */
static int likeliest_squad(const struct display *display, const struct army *army)
{
    const int pointed = display_map_unit_at(display, display->cursor);
    return pointed != NOBODY &&
                   display->viewpoint.view->units[pointed].side == display_side(display)
               ? membership_of(&army->membership, pointed)->squad
               : next_squad(army, army->squad_count - 1, 1);
}

/* Starts at draft->squad, and stores the choice there. */
static enum reply choose_squad(struct ui *ui, struct display *display, struct draft *draft,
                               enum directive_kind kind)
{
    static const char *const titles[] = {[DIRECT_ORDER] = "Order which squad?",
                                         [DIRECT_SHAPE] = "Re-form which squad?",
                                         [DIRECT_BY_HAND] = "Take or give back which squad?"};
    static const struct hint hints[] = {{"1-9", "that squad", 0},
                                        {"0", "all of them", EVERY_SQUAD_KEY},
                                        {"arrows", "mark", 0},
                                        {"Enter", "choose", INPUT_ENTER},
                                        {"Esc", "back", INPUT_ESCAPE}};
    const struct army *army = draft->army;
    display->panel = PANEL_SQUADS;
    for (int marked = draft->squad == EVERY_SQUAD ? likeliest_squad(display, army) : draft->squad;
         ;) {
        display_prompt(display, titles[kind], hints, COUNT_OF(hints));
        display->picked_squad = marked;
        display->focus = army->squads[marked].middle;
        const int key = input_as_arrow(display_key(ui, display, FOREVER));
        const int picked = key == INPUT_ENTER         ? marked
                           : key >= '1' && key <= '9' ? key - '1'
                                                      : key - INPUT_ITEM;
        if (key == EVERY_SQUAD_KEY || (picked >= 0 && picked < army->squad_count &&
                                       army->squads[picked].formation.count > 0)) {
            draft->squad = key == EVERY_SQUAD_KEY ? EVERY_SQUAD : picked;
            return REPLY_CHOSEN;
        }
        if (reply_of(key) != REPLY_NONE)
            return reply_of(key);
        if (key == INPUT_UP || key == INPUT_DOWN || key == '\t')
            marked = next_squad(army, marked, key == INPUT_UP ? -1 : 1);
    }
}

static enum reply compose(struct ui *ui, struct display *display, struct draft *draft,
                          enum directive_kind kind)
{
    for (;;) {
        enum reply reply = choose_squad(ui, display, draft, kind);
        if (reply != REPLY_CHOSEN || kind == DIRECT_BY_HAND)
            return reply;
        if ((reply = (kind == DIRECT_SHAPE ? prompt_shape : prompt_order)(ui, display, draft)) !=
            REPLY_BACK)
            return reply;
    }
}

static void log_directive(struct display *display, const struct draft *draft,
                          const struct directive *directive)
{
    struct sentence line =
        sentence_of("%.*s: ", CLIP(draft->squad == EVERY_SQUAD ? "All" : draft_name(draft), 40));
    if (directive->kind == DIRECT_ORDER)
        TEXT_APPEND(line.text, "%s.",
                    words_for_order(directive->order.kind, directive->order.place.width > 0));
    else if (directive->kind == DIRECT_SHAPE)
        TEXT_APPEND(line.text, "form a %.*s.", CLIP(directive->order.shape->name, 40));
    else
        TEXT_APPEND(line.text, "%s",
                    directive->on ? "you will move each unit yourself." : "back to its orders.");
    log_add(&display->log, display->viewpoint.view->round, STYLE_KEY, line.text);
}

static bool has_any_by_hand(const struct draft *draft)
{
    for (const struct squad *squad = NULL; (squad = draft_next_squad(draft, squad));)
        if (squad->by_hand)
            return true;
    return false;
}

/* Works out every squad's directive before sending any, since sending moves squads' middles. */
static void send(struct display *display, const struct draft *draft, enum directive_kind kind)
{
    struct directive parts[MOST_SQUADS];
    const bool takes = !has_any_by_hand(draft);
    int count = 0;
    for (const struct squad *squad = NULL; (squad = draft_next_squad(draft, squad));)
        parts[count++] =
            (struct directive){kind, display_side(display), squad->number, takes,
                               kind == DIRECT_ORDER ? draft_order_for(draft, squad) : draft->order};
    const int reported = draft->army->reports.count;
    bool is_given = false;
    for (int i = 0; i < count; i++)
        is_given = skirmish_game_direct(display->game, &parts[i]) || is_given;
    if (is_given)
        log_directive(display, draft, &parts[0]);
    display_log_reports(display, display_side(display), reported);
}

bool prompt_squads(struct ui *ui, struct display *display, int key)
{
    const bool names_squad = key >= INPUT_ITEM || key == EVERY_SQUAD_KEY;
    if (key != 'o' && key != 'f' && key != 'c' && !names_squad)
        return false;
    const struct army *army = display->viewpoint.army[display_side(display)];
    const enum directive_kind kind = key == 'f'   ? DIRECT_SHAPE
                                     : key == 'c' ? DIRECT_BY_HAND
                                                  : DIRECT_ORDER;
    const struct cell cursor = display->cursor, origin = display->landmarks.origin;
    struct draft draft = {army,
                          key == EVERY_SQUAD_KEY ? EVERY_SQUAD
                          : names_squad          ? key - INPUT_ITEM
                                                 : likeliest_squad(display, army),
                          .order = order_of(ORDER_HOLD, (struct area){0})};
    if (!draft_next_squad(&draft, NULL))
        return true;
    display->cursor_moves = false;
    if ((names_squad ? prompt_order(ui, display, &draft) : compose(ui, display, &draft, kind)) ==
        REPLY_CHOSEN)
        send(display, &draft, kind);
    free(draft.shown.slots);
    display->marks = (struct map_marks){0};
    display->cursor_moves = true;
    display->landmarks.origin = origin;
    display_set_cursor(display, cursor);
    return true;
}
