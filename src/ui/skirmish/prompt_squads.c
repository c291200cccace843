/* Directing squads: orders, formations, and taking one by hand. */
#include <string.h>

#include "ui/skirmish/prompts.h"

enum { MOST_STOPS = 64, HELD_RADIUS = 1 };

struct draft {
    struct directive directive;
    const struct squad *squad;
    struct formation formation; /* a copy, to show where the slots would fall */
    struct member members[SQUAD_MOST_MEMBERS];
};

static struct army *army_of(const struct battle_view *view)
{
    return &view->game->army[view->viewer];
}

static int next_squad(const struct army *army, int from, int step)
{
    const int count = army->kit.doctrine->squad_count;
    for (int i = 1; i <= count; i++)
        if (army->squads[(from + count + step * i) % count].formation.count > 0)
            return (from + count + step * i) % count;
    return from;
}

static int pick_squad(struct ui *ui, struct battle_view *view, const char *title)
{
    static const struct hint hints[] = {{"1-9", "that squad", 0},
                                        {"arrows", "mark", 0},
                                        {"Enter", "choose", INPUT_ENTER},
                                        {"Esc", "cancel", INPUT_ESCAPE}};
    const struct army *army = army_of(view);
    const int pointed = battle_map_unit_at(view, view->cursor),
              count = army->kit.doctrine->squad_count;
    int marked = pointed != NOBODY && view->game->battle.units[pointed].side == view->viewer
                     ? army_soldier(army, pointed)->squad
                     : next_squad(army, count - 1, 1);
    view->panel = PANEL_SQUADS;
    for (;;) {
        battle_view_prompt(view, title, hints, COUNT_OF(hints));
        view->picked_squad = marked;
        view->focus = army->squads[marked].middle;
        const int key = input_as_arrow(battle_view_key(ui, view, FOREVER));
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

static void show_slots(struct battle_view *view, struct draft *draft, const struct shape *shape,
                       struct cell anchor, bool turned)
{
    const struct skirmish *battle = &view->game->battle;
    struct formation *formation = &draft->formation;
    *formation = draft->squad->formation;
    formation->members = memcpy(draft->members, formation->members,
                                (size_t)formation->count * sizeof *draft->members);
    formation->shape = shape;
    formation->anchor = anchor;
    for (int i = 0; i < formation->count; i++)
        formation->members[i].at = battle->units[formation->members[i].id].at;
    if (turned)
        formation_face(formation, anchor, army_of(view)->kit.enemy_home);
    formation_deal(formation);
    formation_place(formation, battle->map);
    view->marks.slots = formation;
    view->picked_squad = draft->directive.squad;
}

/* Fills in the order for the cursor's cell. */
static bool preview_order(struct battle_view *view, void *context)
{
    struct draft *draft = context;
    const struct skirmish *battle = &view->game->battle;
    const struct setup *setup = battle->setup;
    struct order *order = &draft->directive.order;
    const int vehicle = order->vehicle, there = battle_map_unit_at(view, view->cursor);
    *order = order_of(order->kind, area_around(view->cursor, HELD_RADIUS));
    order->vehicle = vehicle;
    for (int i = 0; i < setup->zone_count; i++) {
        if (setup_zone_matters(setup, i) &&
            cell_same(area_centre(setup->zones[i].area), view->cursor)) {
            order->zone = i;
            order->place = setup->zones[i].area;
        }
    }
    const char *squad = draft->squad->setup->name;
    const bool reachable = map_passable(battle->map, view->cursor) &&
                           map_joined(battle->map, view->cursor, draft->squad->middle);
    if (order->kind == ORDER_ATTACK && there != NOBODY &&
        battle->units[there].side != view->viewer) {
        order->quarry = there;
        TEXT_FORMAT(view->line, "%s will go for %s.", squad,
                    words_for_unit(view->game, view->viewer, there).text);
        return true;
    }
    if (order->kind == ORDER_ATTACK) {
        TEXT_FORMAT(view->line,
                    "%s will attack the nearest enemy; with none in sight, look here first.",
                    squad);
        return true;
    }
    if (!reachable || (order->kind == ORDER_CAPTURE && order->zone < 0)) {
        TEXT_FORMAT(view->line, "%s", reachable ? "That is not a post." : "They cannot get there.");
        return false;
    }
    show_slots(view, draft, draft->squad->formation.shape, view->cursor, true);
    if (order->kind == ORDER_FETCH)
        TEXT_FORMAT(view->line,
                    "%s will bring the wagon to you, wait for you to board, and drive here.",
                    squad);
    else
        TEXT_FORMAT(view->line, "%s will %s %s%s, %d cells off.", squad,
                    order->kind == ORDER_MOVE ? "move to" : order_names[order->kind],
                    order->zone >= 0 ? "the " : "",
                    order->zone >= 0 ? setup->zones[order->zone].name : "this ground",
                    cells_in(cell_distance(view->cursor, draft->squad->middle)));
    return true;
}

static bool suits(const struct battle_view *view, enum order_kind kind, int vehicle)
{
    const struct unit_class *class = view->game->battle.vehicles[vehicle].class;
    return kind == ORDER_MAN || (class->seats > 1 && class->move > 0);
}

static bool preview_vehicle(struct battle_view *view, void *context)
{
    struct draft *draft = context;
    struct order *order = &draft->directive.order;
    for (int i = 0; i < view->game->battle.setup->vehicle_count; i++) {
        if (suits(view, order->kind, i) &&
            cell_same(battle_map_vehicle_place(view, i), view->cursor)) {
            order->vehicle = i;
            TEXT_FORMAT(view->line, "%s will man this %s.", draft->squad->setup->name,
                        view->game->battle.vehicles[i].class->name);
            return true;
        }
    }
    return false;
}

/* Zones, vehicles or enemies, the nearest to the squad first. */
static int gather_stops(const struct battle_view *view, const struct draft *draft, bool vehicles,
                        struct cell *stops)
{
    const struct skirmish *battle = &view->game->battle;
    const struct setup *setup = battle->setup;
    const enum order_kind kind = draft->directive.order.kind;
    int count = 0;
    for (int i = 0; vehicles && i < setup->vehicle_count; i++)
        if (suits(view, kind, i))
            stops[count++] = battle_map_vehicle_place(view, i);
    for (int id = 0; kind == ORDER_ATTACK && id < setup->unit_count && count < MOST_STOPS; id++)
        if (battle->units[id].side != view->viewer && battle->units[id].seen)
            stops[count++] = battle->units[id].at;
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

static bool aim_order(struct ui *ui, struct battle_view *view, struct draft *draft)
{
    const enum order_kind kind = draft->directive.order.kind;
    struct cell stops[MOST_STOPS];
    view->cursor_moves = true;
    if (kind == ORDER_FOLLOW || kind == ORDER_RETREAT)
        return true;
    if (kind == ORDER_MAN || kind == ORDER_FETCH) {
        const int count = gather_stops(view, draft, true, stops);
        if (!prompt_cell(ui, view,
                         &(struct cell_prompt){"Which vehicle?", stops, count, false, 0,
                                               preview_vehicle, draft}))
            return false;
        if (kind == ORDER_MAN)
            return true;
    }
    const int count = gather_stops(view, draft, false, stops);
    const bool starts_on_stop = count > 0 && (kind == ORDER_ATTACK || kind == ORDER_FETCH);
    battle_view_point(view, starts_on_stop         ? stops[0]
                            : kind == ORDER_ATTACK ? army_of(view)->kit.enemy_home
                                                   : draft->squad->middle);
    return prompt_cell(ui, view,
                       &(struct cell_prompt){kind == ORDER_ATTACK    ? "Attack whom?"
                                             : kind == ORDER_CAPTURE ? "Which post?"
                                                                     : "Where?",
                                             stops, count, kind != ORDER_CAPTURE, 0, preview_order,
                                             draft});
}

static bool is_offered(const struct battle_view *view, struct draft *draft, enum order_kind kind)
{
    struct cell stops[MOST_STOPS];
    draft->directive.order.kind = kind;
    if ((kind == ORDER_FOLLOW || kind == ORDER_FETCH) &&
        view->game->battle.side[view->viewer].captain == NOBODY)
        return false;
    return (kind != ORDER_CAPTURE && kind != ORDER_MAN && kind != ORDER_FETCH) ||
           gather_stops(view, draft, kind != ORDER_CAPTURE, stops) > 0;
}

static bool choose_order(struct ui *ui, struct battle_view *view, struct draft *draft)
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
        battle_view_prompt(view, title, NULL, 0);
        for (int i = 0; i < COUNT_OF(orders); i++)
            if (is_offered(view, draft, orders[i].kind))
                view->bar.hint[view->bar.count++] = orders[i].hint;
        view->bar.hint[view->bar.count++] = (struct hint){"Esc", "cancel", INPUT_ESCAPE};
        TEXT_FORMAT(
            view->line,
            "An order stands until you give another. On the way they fight what they meet.");
        view->picked_squad = draft->directive.squad;
        view->focus = draft->squad->middle;
        const int key = battle_view_key(ui, view, FOREVER);
        if (input_is_back(key))
            return false;
        for (int i = 0; i < COUNT_OF(orders); i++) {
            if (key == orders[i].hint.key && is_offered(view, draft, orders[i].kind)) {
                draft->directive.order = order_of(orders[i].kind, (struct area){0});
                return aim_order(ui, view, draft);
            }
        }
    }
}

static bool choose_shape(struct ui *ui, struct battle_view *view, struct draft *draft)
{
    static const char *const numbers[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9"};
    const struct armoury *armoury = &view->game->scenario->armoury;
    const struct formation *formation = &draft->squad->formation;
    char title[100];
    TEXT_FORMAT(title, "Formation for %s", draft->squad->setup->name);
    for (int marked = (int)(formation->shape - armoury->shapes);;) {
        const struct shape *shape = draft->directive.order.shape = &armoury->shapes[marked];
        battle_view_prompt(view, title, NULL, 0);
        for (int i = 0; i < armoury->shape_count; i++)
            view->bar.hint[view->bar.count++] =
                (struct hint){numbers[i], armoury->shapes[i].name, '1' + i};
        view->bar.hint[view->bar.count++] = (struct hint){"Enter", "confirm", INPUT_ENTER};
        view->bar.hint[view->bar.count++] = (struct hint){"Esc", "cancel", INPUT_ESCAPE};
        TEXT_FORMAT(view->line, "%s: %s", shape->name, shape->about);
        show_slots(view, draft, shape, formation->anchor, false);
        view->focus = formation->anchor;

        const int key = input_as_arrow(battle_view_key(ui, view, FOREVER));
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

static void log_directive(struct battle_view *view, const struct draft *draft)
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
    log_add(&view->log, view->game->battle.round, STYLE_KEY, line.text);
}

bool prompt_squads(struct ui *ui, struct battle_view *view, int key)
{
    const bool clicked = key >= INPUT_ITEM;
    if (key != 'o' && key != 'f' && key != 'c' && !clicked)
        return false;
    const struct cell cursor = view->cursor;
    view->cursor_moves = false;
    const int number = clicked ? key - INPUT_ITEM
                               : pick_squad(ui, view,
                                            key == 'o'   ? "Order which squad?"
                                            : key == 'f' ? "Re-form which squad?"
                                                         : "Take or give back which squad?");
    if (number != NOBODY) {
        const struct squad *squad = &army_of(view)->squads[number];
        const enum directive_kind kind = key == 'f'   ? DIRECT_SHAPE
                                         : key == 'c' ? DIRECT_BY_HAND
                                                      : DIRECT_ORDER;
        struct draft draft = {.directive = {kind, view->viewer, number, !squad->by_hand,
                                            order_of(ORDER_HOLD, (struct area){0})},
                              .squad = squad};
        if ((kind == DIRECT_BY_HAND ||
             (kind == DIRECT_SHAPE ? choose_shape : choose_order)(ui, view, &draft)) &&
            skirmish_game_direct(view->game, &draft.directive))
            log_directive(view, &draft);
    }
    view->marks = (struct map_marks){0};
    view->cursor_moves = true;
    battle_view_point(view, cursor);
    return true;
}
