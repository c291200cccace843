/* Directing squads: orders, formations, and taking one by hand. */
#include <string.h>

#include "ui/skirmish/prompts.h"

enum { MOST_STOPS = 64, HELD_RADIUS = 1 };

struct draft {
    struct directive directive;
    const struct squad *squad;
    struct formation formation; /* a copy, to show where the slots would fall */
    struct slot slots[SQUAD_MOST_MEMBERS];
};

static const struct army *army_of(const struct display *display)
{
    return display->vantage.army[display_side(display)];
}

static int next_squad(const struct army *army, int from, int step)
{
    const int count = army->squad_count;
    for (int i = 1; i <= count; i++)
        if (army->squads[(from + count + step * i) % count].formation.count > 0)
            return (from + count + step * i) % count;
    return from;
}

static int pick_squad(struct ui *ui, struct display *display, const char *title)
{
    static const struct hint hints[] = {{"1-9", "that squad", 0},
                                        {"arrows", "mark", 0},
                                        {"Enter", "choose", INPUT_ENTER},
                                        {"Esc", "cancel", INPUT_ESCAPE}};
    const struct army *army = army_of(display);
    const int pointed = display_map_unit_at(display, display->cursor), count = army->squad_count;
    int marked =
        pointed != NOBODY && display->vantage.view->units[pointed].side == display_side(display)
            ? membership_of(&army->membership, pointed)->squad
            : next_squad(army, count - 1, 1);
    display->panel = PANEL_SQUADS;
    for (;;) {
        display_prompt(display, title, hints, COUNT_OF(hints));
        display->picked_squad = marked;
        display->focus = army->squads[marked].middle;
        const int key = input_as_arrow(display_key(ui, display, FOREVER));
        const int picked = key == INPUT_ENTER         ? marked
                           : key >= '1' && key <= '9' ? key - '1'
                                                      : key - INPUT_ITEM;
        if (picked >= 0 && picked < count && army->squads[picked].formation.count > 0)
            return picked;
        if (input_is_back(key))
            return NOBODY;
        if (key == INPUT_UP || key == INPUT_DOWN || key == '\t')
            marked = next_squad(army, marked, key == INPUT_UP ? -1 : 1);
    }
}

static void show_slots(struct display *display, struct draft *draft, const struct shape *shape,
                       struct cell anchor, bool turned)
{
    const struct view *view = display->vantage.view;
    struct formation *formation = &draft->formation;
    *formation = draft->squad->formation;
    formation->slots =
        memcpy(draft->slots, formation->slots, (size_t)formation->count * sizeof *draft->slots);
    formation->shape = shape;
    formation->anchor = anchor;
    for (int i = 0; i < formation->count; i++)
        formation->slots[i].unit_at = view->units[formation->slots[i].unit].at;
    if (turned)
        formation_face(formation, anchor, army_of(display)->intel.enemy_home);
    formation_assign(formation);
    formation_place(formation, view->map);
    display->marks.slots = formation;
    display->picked_squad = draft->directive.squad;
}

/* Fills in the order for the cursor's cell. */
static bool preview_order(struct display *display, void *context)
{
    struct draft *draft = context;
    const struct view *view = display->vantage.view;
    const struct setup *setup = view->setup;
    struct order *order = &draft->directive.order;
    const int vehicle = order->vehicle, there = display_map_unit_at(display, display->cursor);
    *order = order_of(order->kind, area_around(display->cursor, HELD_RADIUS));
    order->vehicle = vehicle;
    for (int i = 0; i < setup->zone_count; i++) {
        if (setup_zone_matters(setup, i) &&
            cell_same(area_centre(setup->zones[i].area), display->cursor)) {
            order->zone = i;
            order->place = setup->zones[i].area;
        }
    }
    const char *squad = draft->squad->setup->name;
    const bool reachable = map_passable(view->map, display->cursor) &&
                           map_joined(view->map, display->cursor, draft->squad->middle);
    if (order->kind == ORDER_ATTACK && there != NOBODY &&
        view->units[there].side != display_side(display)) {
        order->quarry = there;
        TEXT_FORMAT(display->line, "%s will go for %s.", squad,
                    words_for_unit(&display->vantage, there).text);
        return true;
    }
    if (order->kind == ORDER_ATTACK) {
        TEXT_FORMAT(display->line,
                    "%s will attack the nearest enemy; with none in sight, look here first.",
                    squad);
        return true;
    }
    if (!reachable || (order->kind == ORDER_CAPTURE && order->zone < 0)) {
        TEXT_FORMAT(display->line, "%s",
                    reachable ? "That is not a post." : "They cannot get there.");
        return false;
    }
    show_slots(display, draft, draft->squad->formation.shape, display->cursor, true);
    if (order->kind == ORDER_FETCH)
        TEXT_FORMAT(display->line,
                    "%s will bring the wagon to you, wait for you to board, and drive here.",
                    squad);
    else
        TEXT_FORMAT(display->line, "%s will %s %s%s, %d cells off.", squad,
                    order->kind == ORDER_MOVE ? "move to" : order_names[order->kind],
                    order->zone >= 0 ? "the " : "",
                    order->zone >= 0 ? setup->zones[order->zone].name : "this ground",
                    cells_in(cell_distance(display->cursor, draft->squad->middle)));
    return true;
}

static bool suits(const struct display *display, enum order_kind kind, int vehicle)
{
    const struct unit_class *class = display->vantage.view->vehicles[vehicle].class;
    return kind == ORDER_MAN || (class->seats > 1 && class->move > 0);
}

static bool preview_vehicle(struct display *display, void *context)
{
    struct draft *draft = context;
    struct order *order = &draft->directive.order;
    for (int i = 0; i < display->vantage.view->setup->vehicle_count; i++) {
        if (suits(display, order->kind, i) &&
            cell_same(display->vantage.view->vehicles[i].at, display->cursor)) {
            order->vehicle = i;
            TEXT_FORMAT(display->line, "%s will man this %s.", draft->squad->setup->name,
                        display->vantage.view->vehicles[i].class->name);
            return true;
        }
    }
    return false;
}

/* Zones, vehicles or enemies, the nearest to the squad first. */
static int gather_stops(const struct display *display, const struct draft *draft, bool vehicles,
                        struct cell *stops)
{
    const struct view *view = display->vantage.view;
    const struct setup *setup = view->setup;
    const enum order_kind kind = draft->directive.order.kind;
    int count = 0;
    for (int i = 0; vehicles && i < setup->vehicle_count; i++)
        if (suits(display, kind, i))
            stops[count++] = view->vehicles[i].at;
    for (int id = 0; kind == ORDER_ATTACK && id < setup->unit_count && count < MOST_STOPS; id++)
        if (view->units[id].side != display_side(display) &&
            view->units[id].presence == UNIT_ON_FIELD)
            stops[count++] = view->units[id].at;
    for (int i = 0; !vehicles && kind != ORDER_ATTACK && i < setup->zone_count; i++)
        if (setup_zone_matters(setup, i))
            stops[count++] = area_centre(setup->zones[i].area);
    const struct cell from = draft->squad->middle;
    for (int i = 1; i < count; i++) {
        const struct cell stop = stops[i];
        int place = i;
        for (; place > 0 && cell_distance(stops[place - 1], from) > cell_distance(stop, from);
             place--)
            stops[place] = stops[place - 1];
        stops[place] = stop;
    }
    return count;
}

static bool aim_order(struct ui *ui, struct display *display, struct draft *draft)
{
    const enum order_kind kind = draft->directive.order.kind;
    struct cell stops[MOST_STOPS];
    display->cursor_moves = true;
    if (kind == ORDER_FOLLOW || kind == ORDER_RETREAT)
        return true;
    if (kind == ORDER_MAN || kind == ORDER_FETCH) {
        const int count = gather_stops(display, draft, true, stops);
        if (!prompt_cell(ui, display,
                         &(struct cell_prompt){"Which vehicle?", stops, count, false, 0,
                                               preview_vehicle, draft}))
            return false;
        if (kind == ORDER_MAN)
            return true;
    }
    const int count = gather_stops(display, draft, false, stops);
    const bool starts_on_stop = count > 0 && (kind == ORDER_ATTACK || kind == ORDER_FETCH);
    display_point(display, starts_on_stop         ? stops[0]
                           : kind == ORDER_ATTACK ? army_of(display)->intel.enemy_home
                                                  : draft->squad->middle);
    return prompt_cell(ui, display,
                       &(struct cell_prompt){kind == ORDER_ATTACK    ? "Attack whom?"
                                             : kind == ORDER_CAPTURE ? "Which post?"
                                                                     : "Where?",
                                             stops, count, kind != ORDER_CAPTURE, 0, preview_order,
                                             draft});
}

static bool is_offered(const struct display *display, struct draft *draft, enum order_kind kind)
{
    struct cell stops[MOST_STOPS];
    draft->directive.order.kind = kind;
    if ((kind == ORDER_FOLLOW || kind == ORDER_FETCH) &&
        display->vantage.view->force[display_side(display)].captain == NOBODY)
        return false;
    return (kind != ORDER_CAPTURE && kind != ORDER_MAN && kind != ORDER_FETCH) ||
           gather_stops(display, draft, kind != ORDER_CAPTURE, stops) > 0;
}

static bool choose_order(struct ui *ui, struct display *display, struct draft *draft)
{
    static const struct {
        struct hint hint;
        enum order_kind kind;
    } orders[] = {
        {{"m", "move", 'm'}, ORDER_MOVE},       {{"a", "attack", 'a'}, ORDER_ATTACK},
        {{"h", "hold", 'h'}, ORDER_HOLD},       {{"c", "capture", 'c'}, ORDER_CAPTURE},
        {{"v", "man", 'v'}, ORDER_MAN},         {{"f", "follow me", 'f'}, ORDER_FOLLOW},
        {{"r", "retreat", 'r'}, ORDER_RETREAT}, {{"w", "fetch me by wagon", 'w'}, ORDER_FETCH}};
    char title[100];
    TEXT_FORMAT(title, "Orders for %s", draft->squad->setup->name);
    for (;;) {
        display_prompt(display, title, NULL, 0);
        for (int i = 0; i < COUNT_OF(orders); i++)
            if (is_offered(display, draft, orders[i].kind))
                display->bar.hint[display->bar.count++] = orders[i].hint;
        display->bar.hint[display->bar.count++] = (struct hint){"Esc", "cancel", INPUT_ESCAPE};
        TEXT_FORMAT(
            display->line,
            "An order stands until you give another. On the way they fight what they meet.");
        display->picked_squad = draft->directive.squad;
        display->focus = draft->squad->middle;
        const int key = display_key(ui, display, FOREVER);
        if (input_is_back(key))
            return false;
        for (int i = 0; i < COUNT_OF(orders); i++) {
            if (key == orders[i].hint.key && is_offered(display, draft, orders[i].kind)) {
                draft->directive.order = order_of(orders[i].kind, (struct area){0});
                return aim_order(ui, display, draft);
            }
        }
    }
}

static bool choose_shape(struct ui *ui, struct display *display, struct draft *draft)
{
    static const char *const numbers[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9"};
    const struct armoury *armoury = &display->vantage.scenario->armoury;
    const struct formation *formation = &draft->squad->formation;
    char title[100];
    TEXT_FORMAT(title, "Formation for %s", draft->squad->setup->name);
    for (int marked = (int)(formation->shape - armoury->shapes);;) {
        const struct shape *shape = draft->directive.order.shape = &armoury->shapes[marked];
        display_prompt(display, title, NULL, 0);
        for (int i = 0; i < armoury->shape_count; i++)
            display->bar.hint[display->bar.count++] =
                (struct hint){numbers[i], armoury->shapes[i].name, '1' + i};
        display->bar.hint[display->bar.count++] = (struct hint){"Enter", "confirm", INPUT_ENTER};
        display->bar.hint[display->bar.count++] = (struct hint){"Esc", "cancel", INPUT_ESCAPE};
        TEXT_FORMAT(display->line, "%s: %s", shape->name, shape->about);
        show_slots(display, draft, shape, formation->anchor, false);
        display->focus = formation->anchor;

        const int key = input_as_arrow(display_key(ui, display, FOREVER));
        if (key == INPUT_ENTER || key == '1' + marked || input_is_back(key))
            return !input_is_back(key);
        if (key >= '1' && key < '1' + armoury->shape_count)
            marked = key - '1';
        if (key == INPUT_RIGHT || key == INPUT_DOWN || key == '\t' || key == INPUT_LEFT ||
            key == INPUT_UP)
            marked =
                (marked + (key == INPUT_LEFT || key == INPUT_UP ? armoury->shape_count - 1 : 1)) %
                armoury->shape_count;
    }
}

static void log_directive(struct display *display, const struct draft *draft)
{
    const struct directive *directive = &draft->directive;
    struct sentence line;
    TEXT_FORMAT(line.text, "%.40s: ", draft->squad->setup->name);
    if (directive->kind == DIRECT_ORDER)
        TEXT_APPEND(line.text, "%s.", order_names[directive->order.kind]);
    else if (directive->kind == DIRECT_SHAPE)
        TEXT_APPEND(line.text, "form a %.40s.", directive->order.shape->name);
    else
        TEXT_APPEND(line.text, "%s",
                    directive->on ? "you will move each unit yourself." : "back to its orders.");
    log_add(&display->log, display->vantage.view->round, STYLE_KEY, line.text);
}

bool prompt_squads(struct ui *ui, struct display *display, int key)
{
    const bool clicked = key >= INPUT_ITEM;
    if (key != 'o' && key != 'f' && key != 'c' && !clicked)
        return false;
    const struct cell cursor = display->cursor;
    display->cursor_moves = false;
    const int number = clicked ? key - INPUT_ITEM
                               : pick_squad(ui, display,
                                            key == 'o'   ? "Order which squad?"
                                            : key == 'f' ? "Re-form which squad?"
                                                         : "Take or give back which squad?");
    if (number != NOBODY) {
        const struct squad *squad = &army_of(display)->squads[number];
        const enum directive_kind kind = key == 'f'   ? DIRECT_SHAPE
                                         : key == 'c' ? DIRECT_BY_HAND
                                                      : DIRECT_ORDER;
        struct draft draft = {.directive = {kind, display_side(display), number, !squad->by_hand,
                                            order_of(ORDER_HOLD, (struct area){0})},
                              .squad = squad};
        if ((kind == DIRECT_BY_HAND ||
             (kind == DIRECT_SHAPE ? choose_shape : choose_order)(ui, display, &draft)) &&
            skirmish_game_direct(display->game, &draft.directive))
            log_directive(display, &draft);
    }
    display->marks = (struct map_marks){0};
    display->cursor_moves = true;
    display_point(display, cursor);
    return true;
}
