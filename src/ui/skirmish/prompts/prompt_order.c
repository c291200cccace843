/* Putting an order together: what, with which vehicle, and where. */
#include "ui/skirmish/prompts/draft.h"

enum { MOST_STOPS = 64, HELD_RADIUS = 1, SLIP_KEY = 's' };

_Static_assert((int)MOST_STOPS >= MOST_VEHICLES && (int)MOST_STOPS >= MOST_ZONES,
               "each vehicle and post is a stop");

static const struct {
    struct hint hint;
    enum order_kind kind;
} ORDERS[] = {{{"m", "move", 'm'}, ORDER_MOVE},
              {{"a", "attack", 'a'}, ORDER_ATTACK},
              {{"h", "hold", 'h'}, ORDER_HOLD},
              {{"c", "capture", 'c'}, ORDER_CAPTURE},
              {{"v", "man", 'v'}, ORDER_MAN},
              {{"f", "follow me", 'f'}, ORDER_FOLLOW},
              {{"s", "slip by", SLIP_KEY}, ORDER_RETREAT},
              {{"r", "retreat", 'r'}, ORDER_RETREAT},
              {{"w", "fetch me by wagon", 'w'}, ORDER_FETCH}};

/* Returns the vehicle on the cell if it suits the order, or NOBODY. */
static int vehicle_for(const struct view *view, enum order_kind kind, struct cell cell)
{
    const int found = view_vehicle_at(view, cell);
    const struct unit_class *class = found == NOBODY ? NULL : view->vehicles[found].class;
    return class && (kind == ORDER_MAN || (class->seats > 1 && class->move > 0)) ? found : NOBODY;
}

static int gather_vehicles(const struct display *display, enum order_kind kind, struct cell *stops)
{
    const int all = landmarks_list(&display->landmarks, LANDMARK_VEHICLE, stops, MOST_STOPS);
    int count = 0;
    for (int i = 0; i < all; i++)
        if (vehicle_for(display->viewpoint.view, kind, stops[i]) != NOBODY)
            stops[count++] = stops[i];
    return count;
}

static bool preview_vehicle(struct display *display, void *context)
{
    struct draft *draft = context;
    const struct view *view = display->viewpoint.view;
    draft->order.vehicle = vehicle_for(view, draft->order.kind, display->cursor);
    draft_show_squad(draft, display);
    if (draft->order.vehicle != NOBODY)
        TEXT_FORMAT(display->line, "%s will man this %s.", draft_name(draft),
                    view->vehicles[draft->order.vehicle].class->name);
    return draft->order.vehicle != NOBODY;
}

static void aim_at(struct order *order, const struct setup *setup, struct cell cell)
{
    order->place = area_around(cell, HELD_RADIUS);
    order->zone = -1;
    order->quarry = NOBODY;
    for (int i = 0; i < setup->zone_count; i++) {
        if (setup_zone_matters(setup, i) && cell_same(area_centre(setup->zones[i].area), cell)) {
            order->zone = i;
            order->place = setup->zones[i].area;
        }
    }
}

static void preview_attack(struct display *display, struct draft *draft)
{
    const int there = display_map_unit_at(display, display->cursor);
    if (there != NOBODY && display->viewpoint.view->units[there].side != display_side(display)) {
        draft->order.quarry = there;
        TEXT_APPEND(display->line, "go for %s.", words_for_unit(&display->viewpoint, there).text);
    } else {
        TEXT_APPEND(display->line, "attack the nearest enemy, or else look for one here.");
    }
}

static void preview_march(struct display *display, struct draft *draft)
{
    const enum order_kind kind = draft->order.kind;
    const int cells = cells_in(cell_distance(display->cursor, display->landmarks.origin));
    draft_show_order(draft, display);
    if (kind == ORDER_FETCH)
        TEXT_APPEND(display->line,
                    "bring the wagon to you, wait for you to board, and drive here.");
    else if (kind == ORDER_HOLD && cells == 0 && draft->order.zone < 0)
        TEXT_APPEND(display->line, "hold where they stand.");
    else
        TEXT_APPEND(display->line, "%s %s, %d cell%s off.",
                    kind == ORDER_MOVE      ? "move to"
                    : kind == ORDER_RETREAT ? "avoid any fight, and go to"
                                            : order_names[kind],
                    landmarks_name(&display->landmarks, display->cursor, "this ground").text, cells,
                    text_plural(cells));
}

static bool preview_place(struct display *display, void *context)
{
    struct draft *draft = context;
    const struct view *view = display->viewpoint.view;
    const bool attacks = draft->order.kind == ORDER_ATTACK;
    aim_at(&draft->order, view->setup, display->cursor);
    draft_show_squad(draft, display);
    const char *refusal = !attacks && !map_joined(view->map, display->cursor, draft_middle(draft))
                              ? "They cannot get there."
                          : draft->order.kind == ORDER_CAPTURE && draft->order.zone < 0
                              ? "That is not a post."
                              : NULL;
    if (refusal) {
        TEXT_FORMAT(display->line, "%s", refusal);
        return false;
    }
    TEXT_FORMAT(display->line, "%s will ", draft->squad == EVERY_SQUAD ? "All" : draft_name(draft));
    (attacks ? preview_attack : preview_march)(display, draft);
    return true;
}

/* Returns the first post that the player does not hold, or the first if all are held. */
static struct cell post_to_take(const struct view *view, const struct cell *posts, int count)
{
    for (int i = 0; i < count; i++) {
        struct order order;
        aim_at(&order, view->setup, posts[i]);
        if (order.zone >= 0 && view->holder[order.zone] != view->side)
            return posts[i];
    }
    return posts[0];
}

static enum reply choose_place(struct ui *ui, struct display *display, struct draft *draft)
{
    const enum order_kind kind = draft->order.kind;
    const unsigned wanted = kind == ORDER_ATTACK ? LANDMARK_ENEMY : LANDMARK_ZONE;
    const bool has_wanted = landmarks_exist(&display->landmarks, wanted);
    struct cell stops[MOST_STOPS];
    const int count = landmarks_list(&display->landmarks, has_wanted ? wanted : LANDMARK_PLACES,
                                     stops, MOST_STOPS);
    display_set_cursor(display,
                       has_wanted && (kind == ORDER_ATTACK || kind == ORDER_FETCH) ? stops[0]
                       : kind == ORDER_ATTACK  ? draft->army->intel.enemy_home
                       : kind == ORDER_CAPTURE ? post_to_take(display->viewpoint.view, stops, count)
                                               : draft_middle(draft));
    return prompt_cell(ui, display,
                       &(struct cell_prompt){kind == ORDER_ATTACK    ? "Attack whom?"
                                             : kind == ORDER_CAPTURE ? "Which post?"
                                                                     : "Where?",
                                             stops, count,
                                             kind == ORDER_CAPTURE ? CURSOR_STOPS : CURSOR_FAR,
                                             INPUT_ENTER, preview_place, draft});
}

static enum reply choose_vehicle(struct ui *ui, struct display *display, struct draft *draft)
{
    struct cell stops[MOST_STOPS];
    const int count = gather_vehicles(display, draft->order.kind, stops);
    const struct cell_prompt prompt = {"Which vehicle?", stops,           count, CURSOR_STOPS,
                                       INPUT_ENTER,      preview_vehicle, draft};
    for (;;) {
        enum reply reply = prompt_cell(ui, display, &prompt);
        if (reply != REPLY_CHOSEN || draft->order.kind == ORDER_MAN ||
            (reply = choose_place(ui, display, draft)) != REPLY_BACK)
            return reply;
        display_set_cursor(display, display->viewpoint.view->vehicles[draft->order.vehicle].at);
    }
}

static bool is_offered(const struct display *display, const struct draft *draft,
                       enum order_kind kind)
{
    const struct view *view = display->viewpoint.view;
    const int captain = view->force[view->side].captain;
    struct cell stops[MOST_STOPS];
    if ((kind == ORDER_FOLLOW || kind == ORDER_FETCH) &&
        (captain == NOBODY || view->units[captain].presence == UNIT_FALLEN))
        return false;
    if (kind == ORDER_MAN || kind == ORDER_FETCH)
        return draft->squad != EVERY_SQUAD && gather_vehicles(display, kind, stops) > 0;
    return kind != ORDER_CAPTURE || landmarks_exist(&display->landmarks, LANDMARK_ZONE);
}

static enum reply choose_kind(struct ui *ui, struct display *display, struct draft *draft)
{
    for (;;) {
        display_prompt(display, "Orders for ", NULL, 0);
        TEXT_APPEND(display->title, "%s", draft_name(draft));
        for (int i = 0; i < COUNT_OF(ORDERS); i++)
            if (is_offered(display, draft, ORDERS[i].kind))
                display_hint(display, ORDERS[i].hint.keys, ORDERS[i].hint.does, ORDERS[i].hint.key);
        display_hint(display, "Esc", "back", INPUT_ESCAPE);
        TEXT_FORMAT(display->line,
                    "They fight only what bars their way; on s or r, they go round even that.");
        draft_show_squad(draft, display);
        display->focus = draft_middle(draft);
        int key = display_wait(ui, display, FOREVER);
        /* Elsewhere this key shows the slots. */
        if (key != SLIP_KEY)
            key = display_handle(ui, display, key);
        if (reply_of(key) != REPLY_NONE)
            return reply_of(key);
        for (int i = 0; i < COUNT_OF(ORDERS); i++) {
            if (key == ORDERS[i].hint.key && is_offered(display, draft, ORDERS[i].kind)) {
                draft->order = order_of(
                    ORDERS[i].kind, key == SLIP_KEY ? area_around(draft_middle(draft), HELD_RADIUS)
                                                    : (struct area){0});
                return REPLY_CHOSEN;
            }
        }
    }
}

enum reply prompt_order(struct ui *ui, struct display *display, struct draft *draft)
{
    display->landmarks.origin = draft_middle(draft);
    for (;;) {
        enum reply reply = choose_kind(ui, display, draft);
        const enum order_kind kind = draft->order.kind;
        if (reply != REPLY_CHOSEN || kind == ORDER_FOLLOW ||
            (kind == ORDER_RETREAT && draft->order.place.width == 0))
            return reply;
        const bool needs_vehicle = kind == ORDER_MAN || kind == ORDER_FETCH;
        if ((reply = (needs_vehicle ? choose_vehicle : choose_place)(ui, display, draft)) !=
            REPLY_BACK)
            return reply;
    }
}
