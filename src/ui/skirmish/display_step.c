/*
 * Playing a step out. The battle has already changed, so sprites stand in for what is on its way or
 * gone. A round has a fixed time, shared among its turns, however many units there are.
 */
#include "ui/skirmish/display.h"

enum { LONGEST_TURN = 260, BEATS = 6 /* in the busiest turn */ };

static void add_sprite(struct display *display, struct cell at, struct token token)
{
    if (display->scenery.count < MOST_SPRITES)
        display->scenery.sprite[display->scenery.count++] = (struct sprite){at, token};
}

static int count_in_view(const struct view *view)
{
    int count = 0;
    for (int id = 0; id < view->setup->unit_count; id++)
        count += unit_is_present(&view->units[id]);
    return count;
}

/* Shows the sprites for so many beats, and keeps only the first few of them. */
static void beat(struct ui *ui, struct display *display, int beats, int kept)
{
    if (!display->skipping) {
        const int turn =
            min_int(LONGEST_TURN,
                    display->round_milliseconds / max_int(count_in_view(display->vantage.view), 1));
        display_draw(ui, display);
        display->skipping = !terminal_frame(ui, turn * beats / BEATS);
    }
    display->scenery.count = kept;
}

static void show_move(struct ui *ui, struct display *display, const struct event *event)
{
    struct path half = event->path;
    half.count /= 2;
    display->scenery = (struct scenery){.hides = true, .hidden = event->unit};
    add_sprite(display, path_end(&half, event->from), display_map_token(ui, display, event->unit));
    beat(ui, display, 1, 0);
    display->scenery.hides = false;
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

static void show_deed(struct ui *ui, struct display *display, const struct event *event)
{
    if (event->unit != NOBODY) {
        struct token actor = display_map_token(ui, display, event->unit);
        actor.style |= STYLE_INVERSE;
        add_sprite(display, event->from, actor);
    }
    const int kept = display->scenery.count;
    const struct cell struck =
        event->intercepted ? display->vantage.view->units[event->target].at : event->to;
    if (!deed_is_aimed(event->deed) || event->deed >= DEED_BOARD) {
        beat(ui, display, 1, 0);
        return;
    }
    for (int third = 1; third <= 2 && !cell_within(event->from, event->to, 1); third++) {
        if (event->target != event->unit)
            add_sprite(display, struck, display_map_token(ui, display, event->target));
        add_sprite(display,
                   (struct cell){(event->from.x * (3 - third) + event->to.x * third + 1) / 3,
                                 (event->from.y * (3 - third) + event->to.y * third + 1) / 3},
                   missile(ui, event));
        beat(ui, display, 1, kept);
    }
    if (!deed_is_throw(event->deed))
        add_sprite(display, struck, impact(event));
    beat(ui, display, 3, 0);
}

static void show_burst(struct ui *ui, struct display *display, struct cell at)
{
    for (enum direction way = NORTH; way <= NORTH_WEST; way++)
        add_sprite(display, cell_step(at, way), (struct token){"**", STYLE_HARM | STYLE_INVERSE});
    add_sprite(display, at, (struct token){"**", STYLE_ENERGY | STYLE_INVERSE});
    beat(ui, display, BEATS, 0);
}

/* A spectator may follow every turn. A player's view moves once a round at most, to the first blow.
 */
static void aim_camera(struct display *display, const struct event *event)
{
    const bool is_blow = event->kind == EVENT_BURST || event->deed == DEED_ATTACK;
    if (display->follows && (event->kind == EVENT_DEED || is_blow)) {
        display->cursor = event->from;
        if (!area_holds(area_grown(display_map_window(display), -1), event->from))
            display->focus = event->from;
    } else if (is_blow && display_side(display) != NOBODY && !display->has_panned) {
        display->has_panned = true;
        display->focus = event->to;
    }
}

static void show_event(struct ui *ui, struct display *display, const struct event *event)
{
    const struct view *view = display->vantage.view;
    /* Whoever is unseen is an enemy. */
    const int side = event->unit == NOBODY ? !view->side : view->units[event->unit].side;
    const struct sentence line = words_for_event(&display->vantage, event);
    if (line.text[0])
        log_add(&display->log, view->round,
                event->kind != EVENT_DEED ? STYLE_STRONG
                : side                    ? STYLE_THEIRS
                                          : STYLE_MINE,
                line.text);
    if (event->deed == DEED_ATTACK && event->outcome.effect == EFFECT_DONE)
        display->harm[!side] += event->outcome.amount;
    display->harm[side] += event->kind == EVENT_BURN ? event->outcome.amount : 0;
    display->falls[side] += event->kind == EVENT_FALL;
    display->has_panned = display->has_panned && event->kind != EVENT_ROUND;

    aim_camera(display, event);
    const struct area window = display_map_window(display);
    const bool in_view = area_holds(window, event->from) || area_holds(window, event->to) ||
                         !area_holds(window, display->focus);
    if (display->skipping || !in_view)
        return;
    if (event->kind == EVENT_MOVE) {
        show_move(ui, display, event);
    } else if (event->kind == EVENT_DEED && event->deed != DEED_WAIT) {
        show_deed(ui, display, event);
    } else if (event->kind == EVENT_BURST) {
        show_burst(ui, display, event->to);
    } else if (event->kind == EVENT_FALL) {
        add_sprite(display, event->to, (struct token){"><", STYLE_STRONG | STYLE_INVERSE});
        beat(ui, display, 3, 0);
    }
}

/* A bot that could not start closes every screen. */
static void note_forfeit(struct ui *ui, struct display *display)
{
    const struct player *player = skirmish_game_forfeiter(display->game);
    if (!player)
        return;
    if (!bot_could_start(player->bot, &ui->failure))
        ui->closed = true;
    struct sentence why;
    TEXT_FORMAT(why.text, "The bot forfeits: %.170s",
                player->bot ? player->bot->complaint.text : "it broke the protocol");
    log_add(&display->log, display->vantage.view->round, STYLE_STRONG, why.text);
}

void display_show_step(struct ui *ui, struct display *display)
{
    display->skipping = display->skipping || ui->settings.speed == SPEED_OFF;
    for (int i = 0; i < display->vantage.view->event_count; i++)
        show_event(ui, display, &display->vantage.view->events[i]);
    for (int side = 0; side < SIDES; side++) {
        const struct army *army = display->vantage.army[side];
        for (int i = 0; army && i < army->reports.count; i++) {
            const struct sentence line =
                words_for_report(&display->vantage, side, &army->reports.items[i]);
            if (line.text[0])
                log_add(&display->log, display->vantage.view->round, STYLE_PLAIN, line.text);
        }
    }
    display_log_reading(display);
    note_forfeit(ui, display);
}
