/*
 * Playing a step out. The battle has already changed, so sprites stand in for what is on its way or
 * gone. A round has a fixed time, shared among its turns, however many units there are.
 */
#include "ui/skirmish/display.h"

enum { LONGEST_TURN = 260, BEATS = 6 /* in the busiest turn */ };

static void add_sprite(struct battle_view *view, struct cell at, struct token token)
{
    if (view->scenery.count < MOST_SPRITES)
        view->scenery.sprite[view->scenery.count++] = (struct sprite){at, token};
}

/* Shows the sprites for so many beats, and keeps only the first few of them. */
static void beat(struct ui *ui, struct battle_view *view, int beats, int kept)
{
    const int turn = min_int(LONGEST_TURN, view->round_milliseconds /
                                               max_int(view->game->battle.queue_length, 1));
    if (!view->skipping) {
        battle_view_draw(ui, view);
        view->skipping = !terminal_frame(ui, turn * beats / BEATS);
    }
    view->scenery.count = kept;
}

static void show_move(struct ui *ui, struct battle_view *view, const struct event *event)
{
    struct leg half = event->path;
    half.count /= 2;
    view->scenery = (struct scenery){.hides = true, .hidden = event->unit};
    add_sprite(view, leg_end(&half, event->from), battle_map_token(ui, view, event->unit));
    beat(ui, view, 1, 0);
    view->scenery.hides = false;
}

static struct token missile(const struct ui *ui, const struct event *event)
{
    static const char *const arrows[][2] = {{"↑ ", "| "},  {"↗ ", "/ "}, {"─→", "->"},
                                            {"↘ ", "\\ "}, {"↓ ", "| "}, {"↙ ", "/ "},
                                            {"←─", "<-"},  {"↖ ", "\\ "}};
    const char *const *arrow = arrows[direction_towards(event->from, event->to)];
    struct token token = {"* ", event->deed == DEED_HEAL     ? STYLE_HEALTH
                                : event->deed == DEED_DEBUFF ? STYLE_HEX
                                                             : STYLE_ENERGY};
    if (event->deed == DEED_ATTACK)
        TEXT_FORMAT(token.text, "%s", glyph(ui, arrow[0], arrow[1]));
    return token;
}

static struct token impact(const struct event *event)
{
    struct token token = {"][", STYLE_GUARD | STYLE_INVERSE};
    if (event->outcome.effect == EFFECT_GUARDED)
        return token;
    if (event->deed == DEED_STUN || event->deed == DEED_DEBUFF)
        return event->deed == DEED_STUN ? (struct token){"zz", STYLE_ENERGY | STYLE_INVERSE}
                                        : (struct token){"vv", STYLE_HEX | STYLE_INVERSE};
    token.style = (event->deed == DEED_HEAL ? STYLE_HEALTH : STYLE_HARM) | STYLE_INVERSE;
    TEXT_FORMAT(token.text, "%2d", min_int(event->outcome.amount, 99));
    return token;
}

static void show_deed(struct ui *ui, struct battle_view *view, const struct event *event)
{
    struct token actor = battle_map_token(ui, view, event->unit);
    actor.style |= STYLE_INVERSE;
    if (viewer_sees(&view->game->battle, view->viewer, event->unit))
        add_sprite(view, event->from, actor);
    const int kept = view->scenery.count;
    if (!deed_is_aimed(event->deed) || event->deed >= DEED_BOARD) {
        beat(ui, view, 1, 0);
        return;
    }
    for (int third = 1; third <= 2 && !cell_within(event->from, event->to, 1); third++) {
        if (event->target != event->unit)
            add_sprite(view, event->to, battle_map_token(ui, view, event->target));
        add_sprite(view,
                   (struct cell){(event->from.x * (3 - third) + event->to.x * third + 1) / 3,
                                 (event->from.y * (3 - third) + event->to.y * third + 1) / 3},
                   missile(ui, event));
        beat(ui, view, 1, kept);
    }
    if (!deed_is_throw(event->deed))
        add_sprite(view, event->to, impact(event));
    beat(ui, view, 3, 0);
}

static void show_burst(struct ui *ui, struct battle_view *view, struct cell at)
{
    for (enum direction way = NORTH; way <= NORTH_WEST; way++)
        add_sprite(view, cell_step(at, way), (struct token){"**", STYLE_HARM | STYLE_INVERSE});
    add_sprite(view, at, (struct token){"**", STYLE_ENERGY | STYLE_INVERSE});
    beat(ui, view, BEATS, 0);
}

static bool is_witnessed(const struct battle_view *view, const struct event *event)
{
    const struct skirmish *battle = &view->game->battle;
    if (event->unit == NOBODY)
        return true;
    if (event->kind == EVENT_BURST)
        return battle_map_in_sight(view, event->to);
    if (viewer_sees(battle, view->viewer, event->unit))
        return true;
    const bool lands =
        event->kind == EVENT_FALL || event->kind == EVENT_BURN || deed_is_throw(event->deed);
    return (event->target != NOBODY && event->kind == EVENT_DEED &&
            battle->units[event->target].side == view->viewer) ||
           (lands && battle_map_in_sight(view, event->to));
}

/* A spectator may follow every turn. A player's view moves once a round at most, to the first blow.
 */
static void aim_camera(struct battle_view *view, const struct event *event)
{
    const bool is_blow = event->kind == EVENT_BURST || event->deed == DEED_ATTACK;
    if (view->follows && (event->kind == EVENT_DEED || is_blow)) {
        view->cursor = event->from;
        if (!area_holds(area_grown(battle_map_window(view), -1), event->from))
            view->focus = event->from;
    } else if (is_blow && view->viewer != NOBODY && !view->has_panned) {
        view->has_panned = true;
        view->focus = event->to;
    }
}

static void show_event(struct ui *ui, struct battle_view *view, const struct event *event)
{
    const struct skirmish *battle = &view->game->battle;
    const int side = event->unit == NOBODY ? 0 : battle->units[event->unit].side;
    const struct sentence line = words_for_event(view->game, view->viewer, event);
    if (line.text[0])
        log_add(&view->log, battle->round,
                event->kind != EVENT_DEED ? STYLE_STRONG
                : side                    ? STYLE_THEIRS
                                          : STYLE_MINE,
                line.text);
    if (event->deed == DEED_ATTACK && event->outcome.effect == EFFECT_DONE)
        view->harm[!side] += event->outcome.amount;
    view->harm[side] += event->kind == EVENT_BURN ? event->outcome.amount : 0;
    view->falls[side] += event->kind == EVENT_FALL;
    view->has_panned = view->has_panned && event->kind != EVENT_ROUND;

    aim_camera(view, event);
    const struct area window = battle_map_window(view);
    const bool in_view = area_holds(window, event->from) || area_holds(window, event->to) ||
                         !area_holds(window, view->focus);
    if (view->skipping || !in_view)
        return;
    if (event->kind == EVENT_MOVE) {
        show_move(ui, view, event);
    } else if (event->kind == EVENT_DEED && event->deed != DEED_WAIT) {
        show_deed(ui, view, event);
    } else if (event->kind == EVENT_BURST) {
        show_burst(ui, view, event->to);
    } else if (event->kind == EVENT_FALL) {
        add_sprite(view, event->to, (struct token){"><", STYLE_STRONG | STYLE_INVERSE});
        beat(ui, view, 3, 0);
    }
}

void battle_view_show_step(struct ui *ui, struct battle_view *view)
{
    const struct skirmish_game *game = view->game;
    view->skipping = view->skipping || ui->settings.speed == SPEED_OFF;
    for (int i = 0; i < game->battle.event_count; i++)
        if (is_witnessed(view, &game->battle.events[i]))
            show_event(ui, view, &game->battle.events[i]);
    for (int side = 0; side < SIDES; side++) {
        const struct army *army = &game->army[side];
        for (int i = 0; (view->viewer == NOBODY || view->viewer == side) && i < army->note_count;
             i++) {
            const struct sentence line = words_for_note(game, view->viewer, side, &army->notes[i]);
            if (line.text[0])
                log_add(&view->log, game->battle.round, STYLE_PLAIN, line.text);
        }
    }
}
