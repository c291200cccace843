/*
 * A unit's turn. The cursor on a cell that it can reach is the plan to move there; nothing is sent
 * to the game until it acts, so a move can be taken back, and shows nothing new. A player who wants
 * to look first says so, and then the move is made for good.
 */
#include "ui/skirmish/prompts.h"
#include "ui/skirmish/tells.h"

struct turn {
    struct unit_command command;
    bool pinned; /* the move stands, wherever the cursor goes */
    struct aims aims;
    struct sentence notice; /* until the next key */
};

enum answer { UNANSWERED, ANSWERED, LEAVES };

static const struct unit *actor_of(const struct display *display)
{
    return &display->vantage.view->units[display->vantage.view->actor];
}

static struct cell end_of(const struct display *display, const struct unit_command *command)
{
    return path_end(&command->path, actor_of(display)->at);
}

static void add_risk(struct display *display, struct cell cell)
{
    const struct view *view = display->vantage.view;
    const int threat = display->forecast.threat[map_index(view->map, cell)];
    const bool is_named = peril_to(view, view->actor).count > 0;
    const int told = is_named ? forecast_told(&display->forecast, cell) : 0;
    struct sentence risk = {""};
    if (told > 0)
        TEXT_FORMAT(risk.text, " Risk: %d by tell, %d in all.", told, threat);
    else if (is_named && threat > 0)
        TEXT_FORMAT(risk.text, " Tell dodged; risk up to %d.", threat);
    else if (is_named)
        TEXT_FORMAT(risk.text, " That dodges the tell.");
    else if (threat > 0)
        TEXT_FORMAT(risk.text, " Risk there: up to %d.", threat);
    if (draw_width(display->line) + draw_width(risk.text) >= LEAST_COLUMNS)
        TEXT_FORMAT(risk.text, " Risk %d.", threat);
    TEXT_APPEND(display->line, "%s", risk.text);
}

static bool preview_deed(struct display *display, void *context)
{
    struct turn *turn = context;
    struct unit_command *command = &turn->command;
    command->aim = display->cursor;
    for (int i = 0; !deed_is_throw(command->deed) && i < turn->aims.count; i++)
        if (cell_same(turn->aims.command[i].aim, display->cursor))
            *command = turn->aims.command[i];
    display->marks =
        (struct map_marks){.plan = *command, .planned_move_is_made = true, .aims = &turn->aims};
    if (deed_is_throw(command->deed))
        display->marks.area = area_around(display->cursor, BLAST_RADIUS);
    TEXT_FORMAT(display->line, "%s", words_for_command(&display->vantage, command).text);
    add_risk(display, end_of(display, command));
    return unit_may_do(display->vantage.view, command);
}

/* A guard starts out facing the nearest enemy in sight. */
static struct cell first_facing(const struct display *display, struct cell from)
{
    const struct view *view = display->vantage.view;
    enum direction way = actor_of(display)->facing;
    for (int id = 0, least = INT_MAX; id < view->setup->unit_count; id++) {
        const struct unit *unit = &view->units[id];
        if (unit->side != display_side(display) && unit->presence == UNIT_ON_FIELD &&
            cell_distance(from, unit->at) < least) {
            least = cell_distance(from, unit->at);
            way = direction_towards(from, unit->at);
        }
    }
    return cell_step(from, way);
}

static bool choose_aim(struct ui *ui, struct display *display, struct turn *turn, int key)
{
    const struct view *view = display->vantage.view;
    const enum deed deed = turn->command.deed;
    const bool is_free = deed == DEED_BLOCK || deed_is_throw(deed);
    struct cell stops[MOST_AIMS] = {first_facing(display, end_of(display, &turn->command))};
    /* With nobody to throw at, the aim starts clear of the thrower. */
    for (int i = 0; deed_is_throw(deed) && i <= BLAST_RADIUS + 1; i++)
        stops[0] = cell_step(stops[0], actor_of(display)->facing);
    turn->aims.count = 0;
    if (deed != DEED_BLOCK)
        forecast_aims(&display->forecast, deed, &turn->command.path,
                      !is_free && turn->command.path.count == 0, &turn->aims);
    for (int i = 0; i < turn->aims.count; i++)
        stops[i] = turn->aims.command[i].aim;
    if (turn->aims.count == 0 && !is_free) {
        turn->notice = words_for_obstacle(
            view, deed, deed == DEED_HEAL ? OBSTACLE_FIGHTER : OBSTACLE_NO_TARGET);
        return false;
    }
    char title[60];
    TEXT_FORMAT(title, deed == DEED_BLOCK ? "Face the %s which way?" : "Aim the %s",
                deed_names[deed]);
    if (deed == DEED_BOARD || deed == DEED_LEAVE)
        TEXT_FORMAT(title, "%s", deed == DEED_BOARD ? "Board which?" : "Step off where?");
    return prompt_cell(ui, display,
                       &(struct cell_prompt){title, stops, max_int(turn->aims.count, 1), is_free,
                                             key, preview_deed, turn});
}

static enum answer do_deed(struct ui *ui, struct display *display, struct turn *turn,
                           enum deed deed, int key)
{
    const struct view *view = display->vantage.view;
    const struct unit_command before = turn->command;
    const enum obstacle obstacle = unit_readiness(view, actor_of(display), deed);
    const struct squad *squad =
        army_squad_of(display->vantage.army[display_side(display)], view->actor);
    turn->command.deed = deed;
    /* It keeps its rank like the rest of its squad; the player says which way a guard faces. */
    turn->command.dresses = !squad->intent.loose && deed != DEED_BLOCK;
    turn->command.front = squad->formation.facing;
    turn->command.aim = end_of(display, &turn->command);
    if (obstacle != OBSTACLE_NONE)
        turn->notice = words_for_obstacle(view, deed, obstacle);
    else if ((deed == DEED_WAIT || deed == DEED_CHARGE || choose_aim(ui, display, turn, key)) &&
             skirmish_game_submit(display->game, &turn->command))
        return ANSWERED;
    turn->command = before;
    return UNANSWERED;
}

/* Enter means the obvious thing for what is under the cursor. */
static enum answer do_obvious(struct ui *ui, struct display *display, struct turn *turn)
{
    const struct view *view = display->vantage.view;
    const int there = display_map_unit_at(display, display->cursor);
    if (there != NOBODY && view->units[there].side != display_side(display))
        return do_deed(ui, display, turn, DEED_ATTACK, '1');
    if (view_vehicle_at(view, display->cursor) != NOBODY && actor_of(display)->vehicle == NOBODY)
        return do_deed(ui, display, turn, DEED_BOARD, 'v');
    const bool is_second =
        turn->pinned && cell_same(display->cursor, end_of(display, &turn->command));
    if (!forecast_path(&display->forecast, display->cursor, &turn->command.path) ||
        turn->command.path.count == 0) {
        TEXT_FORMAT(turn->notice.text,
                    "Choose a marked cell or an enemy, or an action. Space ends the turn.");
        return UNANSWERED;
    }
    turn->pinned = true;
    if (!is_second)
        return UNANSWERED;
    turn->command.moves_only = true;
    return skirmish_game_submit(display->game, &turn->command) ? ANSWERED : UNANSWERED;
}

static void add_hint(struct bar *bar, const char *keys, const char *does, int key)
{
    bar->hint[bar->count++] = (struct hint){keys, does, key};
}

static void add_general_hints(struct bar *bar)
{
    add_hint(bar, "o", "order", 'o');
    add_hint(bar, "f", "formation", 'f');
    add_hint(bar, "c", "by hand", 'c');
    add_hint(bar, "A", "auto", 'A');
    add_hint(bar, "q", "quit", 'q');
}

static void describe_news(struct display *display)
{
    if (display->harm[0] + display->harm[1] > 0)
        TEXT_FORMAT(display->line,
                    "Meanwhile you dealt %d and took %d; %d of theirs fell, and %d of yours.",
                    display->harm[1], display->harm[0], display->falls[1], display->falls[0]);
}

static void present_turn(struct display *display, struct turn *turn)
{
    static const char *const numbers[] = {"1", "2", "3", "4", "5", "6"};
    const struct view *view = display->vantage.view;
    const struct unit *actor = actor_of(display);
    struct sentence title = words_for_unit(&display->vantage, view->actor);
    title.text[0] = 'Y';
    TEXT_APPEND(title.text, "%s",
                actor->presence == UNIT_RIDING    ? " is riding"
                : turn->pinned || view->has_moved ? ": act"
                                                  : ": move, then act");
    display_prompt(display, title.text, NULL, 0);
    for (int action = 0; action < ACTION_COUNT; action++)
        if (unit_readiness(view, actor, (enum deed)action) == OBSTACLE_NONE)
            add_hint(&display->bar, numbers[action], action_names[action], '1' + action);
    if (actor->firepots > 0)
        add_hint(&display->bar, "7", "firepot", '7');
    if (actor->smokes > 0)
        add_hint(&display->bar, "8", "smoke", '8');
    forecast_aims(&display->forecast, DEED_BOARD, &(struct path){0}, true, &turn->aims);
    if (actor->vehicle != NOBODY || turn->aims.count > 0)
        add_hint(&display->bar, "v", actor->vehicle != NOBODY ? "step off" : "board", 'v');
    add_hint(&display->bar, "Space", "done", ' ');
    add_general_hints(&display->bar);

    if (!turn->pinned && !forecast_path(&display->forecast, display->cursor, &turn->command.path))
        turn->command.path.count = 0;
    display->marks = (struct map_marks){
        .reach = true, .plan = turn->command, .planned_move_is_made = turn->pinned};
    if (turn->command.path.count > 0) {
        const bool trades = !unit_may_stand(view, view->actor, end_of(display, &turn->command));
        TEXT_FORMAT(display->line, "%s",
                    turn->pinned ? "Act, or Enter to look about first; Esc takes it back."
                    : trades     ? "Trade places, then act."
                                 : "Move here, then act.");
        add_risk(display, end_of(display, &turn->command));
    } else {
        describe_news(display);
    }
    if (turn->notice.text[0])
        TEXT_FORMAT(display->line, "%s", turn->notice.text);
}

static enum answer take_general_key(struct ui *ui, struct display *display, int key)
{
    if (key == 'A') {
        skirmish_game_direct(display->game, &(struct directive){.kind = DIRECT_DELEGATE,
                                                                .side = display_side(display),
                                                                .on = true});
        return ANSWERED;
    }
    if (input_is_back(key) && key != INPUT_ESCAPE)
        return LEAVES;
    const int actor = display->vantage.view->actor;
    /* The unit in hand may just have been given back. */
    return prompt_squads(ui, display, key) && actor != NOBODY &&
                   !army_is_by_hand(display->vantage.army[display_side(display)], actor)
               ? ANSWERED
               : UNANSWERED;
}

static enum answer take_turn_key(struct ui *ui, struct display *display, struct turn *turn, int key)
{
    if (key >= '1' && key <= '6')
        return do_deed(ui, display, turn, (enum deed)(key - '1'), key);
    switch (key) {
    case '7':
    case '8':
        return do_deed(ui, display, turn, key == '7' ? DEED_FIREPOT : DEED_SMOKE, key);
    case 'v':
        return do_deed(ui, display, turn,
                       actor_of(display)->vehicle == NOBODY ? DEED_BOARD : DEED_LEAVE, key);
    case ' ':
    case '.':
        return do_deed(ui, display, turn, DEED_WAIT, key);
    case INPUT_ENTER:
        return do_obvious(ui, display, turn);
    case INPUT_ESCAPE:
    case INPUT_BACKSPACE:
        turn->pinned = false;
        display_point(display, actor_of(display)->at);
        return UNANSWERED;
    default:
        return take_general_key(ui, display, key);
    }
}

static enum answer ask_unit(struct ui *ui, struct display *display)
{
    struct turn turn = {0};
    forecast_reach(&display->forecast);
    display_point(display, actor_of(display)->at);
    enum answer answer = UNANSWERED;
    while (answer == UNANSWERED) {
        if (!display->shows_threat)
            forecast_threat(&display->forecast, display_side(display),
                            area_around(actor_of(display)->at, MOST_MOVE));
        present_turn(display, &turn);
        const int key = display_key(ui, display, FOREVER);
        turn.notice.text[0] = '\0';
        answer = take_turn_key(ui, display, &turn, key);
    }
    return answer;
}

static enum answer ask_orders(struct ui *ui, struct display *display)
{
    enum answer answer = UNANSWERED;
    while (answer == UNANSWERED) {
        display_prompt(display, "Your orders", &(struct hint){"Space", "go on", ' '}, 1);
        add_general_hints(&display->bar);
        describe_news(display);
        const int key = display_key(ui, display, FOREVER);
        if (key == ' ' || key == '.')
            return skirmish_game_direct(
                       display->game,
                       &(struct directive){.kind = DIRECT_PROCEED, .side = display_side(display)})
                       ? ANSWERED
                       : LEAVES;
        answer = take_general_key(ui, display, key);
    }
    return answer;
}

bool prompt_turn(struct ui *ui, struct display *display)
{
    display->cursor_shown = display->cursor_moves = true;
    const enum answer answer =
        skirmish_game_wants_orders(display->game) ? ask_orders(ui, display) : ask_unit(ui, display);
    display->cursor_shown = display->cursor_moves = display->skipping = false;
    display_forget_news(display);
    return answer == ANSWERED;
}
