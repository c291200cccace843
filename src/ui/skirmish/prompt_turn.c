/*
 * A unit's turn. The cursor on a cell that it can reach is the plan to move there; nothing is sent
 * to the game until it acts, so a move can be taken back, unless it shows a new enemy.
 */
#include "ui/skirmish/prompts.h"

struct turn {
    struct unit_command command;
    bool pinned; /* the move stands, wherever the cursor goes */
    struct aims aims;
    struct sentence notice; /* until the next key */
};

enum answer { UNANSWERED, ANSWERED, LEAVES };

static const struct unit *actor_of(const struct battle_view *view)
{
    return &view->game->battle.units[view->game->battle.actor];
}

static struct cell end_of(const struct battle_view *view, const struct unit_command *command)
{
    return leg_end(&command->path, actor_of(view)->at);
}

static void add_risk(struct battle_view *view, struct cell cell)
{
    const int threat = view->forecast.threat[map_index(view->game->battle.map, cell)];
    if (threat > 0)
        TEXT_APPEND(view->line, " Risk there: up to %d.", threat);
}

static bool preview_deed(struct battle_view *view, void *context)
{
    struct turn *turn = context;
    struct unit_command *command = &turn->command;
    command->aim = view->cursor;
    for (int i = 0; !deed_is_throw(command->deed) && i < turn->aims.count; i++)
        if (cell_same(turn->aims.command[i].aim, view->cursor))
            *command = turn->aims.command[i];
    view->marks =
        (struct map_marks){.plan = *command, .planned_move_is_made = true, .aims = &turn->aims};
    if (deed_is_throw(command->deed))
        view->marks.area = area_around(view->cursor, BLAST_RADIUS);
    TEXT_FORMAT(view->line, "%s", words_for_command(view->game, command).text);
    add_risk(view, end_of(view, command));
    return skirmish_allows(&view->game->battle, command);
}

/* A guard starts out facing the nearest enemy in sight. */
static struct cell first_facing(const struct battle_view *view, struct cell from)
{
    const struct skirmish *battle = &view->game->battle;
    enum direction way = actor_of(view)->facing;
    for (int id = 0, least = INT_MAX; id < battle->setup->unit_count; id++) {
        const struct unit *unit = &battle->units[id];
        if (unit->side != view->viewer && unit->seen && cell_distance(from, unit->at) < least) {
            least = cell_distance(from, unit->at);
            way = direction_towards(from, unit->at);
        }
    }
    return cell_step(from, way);
}

static bool choose_aim(struct ui *ui, struct battle_view *view, struct turn *turn, int key)
{
    const struct skirmish *battle = &view->game->battle;
    const enum deed deed = turn->command.deed;
    const bool is_free = deed == DEED_BLOCK || deed_is_throw(deed);
    struct cell stops[MOST_AIMS] = {first_facing(view, end_of(view, &turn->command))};
    /* With nobody to throw at, the aim starts clear of the thrower. */
    for (int i = 0; deed_is_throw(deed) && i <= BLAST_RADIUS + 1; i++)
        stops[0] = cell_step(stops[0], actor_of(view)->facing);
    turn->aims.count = 0;
    if (deed != DEED_BLOCK)
        forecast_aims(&view->forecast, deed, &turn->command.path,
                      !is_free && turn->command.path.count == 0, &turn->aims);
    for (int i = 0; i < turn->aims.count; i++)
        stops[i] = turn->aims.command[i].aim;
    if (turn->aims.count == 0 && !is_free) {
        turn->notice = words_for_obstacle(
            battle, deed, deed == DEED_HEAL ? OBSTACLE_FIGHTER : OBSTACLE_NO_TARGET);
        return false;
    }
    char title[60];
    TEXT_FORMAT(title, deed == DEED_BLOCK ? "Face the %s which way?" : "Aim the %s",
                deed_names[deed]);
    if (deed == DEED_BOARD || deed == DEED_LEAVE)
        TEXT_FORMAT(title, "%s", deed == DEED_BOARD ? "Board which?" : "Step off where?");
    return prompt_cell(ui, view,
                       &(struct cell_prompt){title, stops, max_int(turn->aims.count, 1), is_free,
                                             key, preview_deed, turn});
}

static enum answer do_deed(struct ui *ui, struct battle_view *view, struct turn *turn,
                           enum deed deed, int key)
{
    const struct skirmish *battle = &view->game->battle;
    const struct unit_command before = turn->command;
    const enum obstacle obstacle = unit_readiness(battle, actor_of(view), deed);
    turn->command.deed = deed;
    turn->command.aim = end_of(view, &turn->command);
    if (obstacle != OBSTACLE_NONE)
        turn->notice = words_for_obstacle(battle, deed, obstacle);
    else if ((deed == DEED_WAIT || deed == DEED_CHARGE || choose_aim(ui, view, turn, key)) &&
             skirmish_game_submit(view->game, &turn->command))
        return ANSWERED;
    turn->command = before;
    return UNANSWERED;
}

/* Enter means the obvious thing for what is under the cursor. */
static enum answer do_obvious(struct ui *ui, struct battle_view *view, struct turn *turn)
{
    const struct skirmish *battle = &view->game->battle;
    const int there = battle_map_unit_at(view, view->cursor);
    if (there != NOBODY && battle->units[there].side != view->viewer)
        return do_deed(ui, view, turn, DEED_ATTACK, '1');
    if (battle_map_in_sight(view, view->cursor) &&
        skirmish_vehicle_at(battle, view->cursor) != NOBODY && actor_of(view)->vehicle == NOBODY)
        return do_deed(ui, view, turn, DEED_BOARD, 'v');
    if (!forecast_path(&view->forecast, view->cursor, &turn->command.path) ||
        turn->command.path.count == 0) {
        TEXT_FORMAT(turn->notice.text,
                    "Choose a marked cell or an enemy, or an action. Space ends the turn.");
        return UNANSWERED;
    }
    turn->pinned = true;
    if (!forecast_reveals(&view->forecast, &turn->command.path))
        return UNANSWERED;
    turn->command.moves_only = true;
    return skirmish_game_submit(view->game, &turn->command) ? ANSWERED : UNANSWERED;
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

static void describe_news(struct battle_view *view)
{
    if (view->harm[0] + view->harm[1] > 0)
        TEXT_FORMAT(view->line,
                    "Meanwhile you dealt %d and took %d; %d of theirs fell, and %d of yours.",
                    view->harm[1], view->harm[0], view->falls[1], view->falls[0]);
}

static void present_turn(struct battle_view *view, struct turn *turn)
{
    static const char *const numbers[] = {"1", "2", "3", "4", "5", "6"};
    const struct skirmish *battle = &view->game->battle;
    const struct unit *actor = actor_of(view);
    struct sentence title = words_for_unit(view->game, view->viewer, battle->actor);
    title.text[0] = 'Y';
    TEXT_APPEND(title.text, "%s",
                actor->presence == UNIT_RIDING      ? " is riding"
                : turn->pinned || battle->has_moved ? ": act"
                                                    : ": move, then act");
    battle_view_prompt(view, title.text, NULL, 0);
    for (int action = 0; action < ACTION_COUNT; action++)
        if (unit_readiness(battle, actor, (enum deed)action) == OBSTACLE_NONE)
            add_hint(&view->bar, numbers[action], action_names[action], '1' + action);
    if (actor->firepots > 0)
        add_hint(&view->bar, "7", "firepot", '7');
    if (actor->smokes > 0)
        add_hint(&view->bar, "8", "smoke", '8');
    forecast_aims(&view->forecast, DEED_BOARD, &(struct leg){0}, true, &turn->aims);
    if (actor->vehicle != NOBODY || turn->aims.count > 0)
        add_hint(&view->bar, "v", actor->vehicle != NOBODY ? "step off" : "board", 'v');
    add_hint(&view->bar, "Space", "done", ' ');
    add_general_hints(&view->bar);

    if (!turn->pinned && !forecast_path(&view->forecast, view->cursor, &turn->command.path))
        turn->command.path.count = 0;
    view->marks = (struct map_marks){
        .reach = true, .plan = turn->command, .planned_move_is_made = turn->pinned};
    if (turn->command.path.count > 0) {
        const bool trades = !unit_may_stand(battle, battle->actor, end_of(view, &turn->command));
        TEXT_FORMAT(view->line, "%s",
                    turn->pinned ? "Moved; Esc takes it back."
                    : trades     ? "Trade places, then act."
                                 : "Move here, then act.");
        add_risk(view, end_of(view, &turn->command));
    } else {
        describe_news(view);
    }
    if (turn->notice.text[0])
        TEXT_FORMAT(view->line, "%s", turn->notice.text);
}

static enum answer take_general_key(struct ui *ui, struct battle_view *view, int key)
{
    if (key == 'A') {
        skirmish_game_direct(
            view->game,
            &(struct directive){.kind = DIRECT_DELEGATE, .side = view->viewer, .on = true});
        return ANSWERED;
    }
    if (input_is_back(key) && key != INPUT_ESCAPE)
        return LEAVES;
    const int actor = view->game->battle.actor;
    /* The unit in hand may just have been given back. */
    return prompt_squads(ui, view, key) && actor != NOBODY &&
                   !army_is_by_hand(&view->game->army[view->viewer], actor)
               ? ANSWERED
               : UNANSWERED;
}

static enum answer take_turn_key(struct ui *ui, struct battle_view *view, struct turn *turn,
                                 int key)
{
    if (key >= '1' && key <= '6')
        return do_deed(ui, view, turn, (enum deed)(key - '1'), key);
    switch (key) {
    case '7':
    case '8':
        return do_deed(ui, view, turn, key == '7' ? DEED_FIREPOT : DEED_SMOKE, key);
    case 'v':
        return do_deed(ui, view, turn, actor_of(view)->vehicle == NOBODY ? DEED_BOARD : DEED_LEAVE,
                       key);
    case ' ':
    case '.':
        return do_deed(ui, view, turn, DEED_WAIT, key);
    case INPUT_ENTER:
        return do_obvious(ui, view, turn);
    case INPUT_ESCAPE:
    case INPUT_BACKSPACE:
        turn->pinned = false;
        battle_view_point(view, actor_of(view)->at);
        return UNANSWERED;
    default:
        return take_general_key(ui, view, key);
    }
}

static enum answer ask_unit(struct ui *ui, struct battle_view *view)
{
    struct turn turn = {0};
    forecast_reach(&view->forecast);
    battle_view_point(view, actor_of(view)->at);
    enum answer answer = UNANSWERED;
    while (answer == UNANSWERED) {
        if (!view->shows_threat)
            forecast_threat(&view->forecast, view->viewer,
                            area_around(actor_of(view)->at, MOST_MOVE));
        present_turn(view, &turn);
        const int key = battle_view_key(ui, view, FOREVER);
        turn.notice.text[0] = '\0';
        answer = take_turn_key(ui, view, &turn, key);
    }
    return answer;
}

static enum answer ask_orders(struct ui *ui, struct battle_view *view)
{
    enum answer answer = UNANSWERED;
    while (answer == UNANSWERED) {
        battle_view_prompt(view, "Your orders", &(struct hint){"Space", "go on", ' '}, 1);
        add_general_hints(&view->bar);
        describe_news(view);
        const int key = battle_view_key(ui, view, FOREVER);
        if (key == ' ' || key == '.')
            return skirmish_game_direct(view->game, &(struct directive){.kind = DIRECT_PROCEED,
                                                                        .side = view->viewer})
                       ? ANSWERED
                       : LEAVES;
        answer = take_general_key(ui, view, key);
    }
    return answer;
}

bool prompt_turn(struct ui *ui, struct battle_view *view)
{
    view->cursor_shown = view->cursor_moves = true;
    const enum answer answer = view->game->wants_orders ? ask_orders(ui, view) : ask_unit(ui, view);
    view->cursor_shown = view->cursor_moves = view->skipping = false;
    battle_view_forget_news(view);
    return answer == ANSWERED;
}
