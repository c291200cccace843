#include "ui/skirmish/board/plain_board.h"

#include <ctype.h>
#include <string.h>

#include "ui/skirmish/board/board_words.h"

static const char HELP[] = "Type an action, and if you like a target's tag and 'from' a cell: "
                           "attack s1 from c3. Or: move c3, wait, options, look, rules, quit. "
                           "You are told what it would do, and yes does it.";

static void print_unit(FILE *out, const struct view *view, int id)
{
    const struct unit *unit = &view->units[id];
    const struct aim *aim = view_aim_of(view, id);
    struct sentence line =
        sentence_of("%s, %s, at %s: %d of %d", words_for_tag(view, id).text,
                    unit->class->given_name
                        ? sentence_of("%s the %s", unit->class->given_name, unit->class->name).text
                        : unit->class->name,
                    words_for_cell(unit->at).text, unit->fighter.hp, unit->fighter.max_hp);
    const struct sentence parts[] = {words_for_attack(view, id), words_for_condition_of(view, id),
                                     words_for_aims_on(view, unit->at)};
    for (int i = 0; i < COUNT_OF(parts); i++)
        TEXT_APPEND(line.text, "%s%s", parts[i].text[0] ? "; " : "", parts[i].text);
    for (int i = 0, count = 0; aim && i < aim->count; i++)
        if (map_passable(view->map, aim->cell[i]))
            TEXT_APPEND(line.text, "%s %s", count++ ? "" : "; aiming at",
                        words_for_cell(aim->cell[i]).text);
    text_line(out, "%s", line.text);
}

static void print_plays(FILE *out, const struct viewpoint *viewpoint)
{
    const struct view *view = viewpoint->view;
    const struct tree_spec *enemy = &viewpoint->scenario->tree_spec[!view->side];
    for (int squad = 0; viewpoint->warband[!view->side] && squad < enemy->squad_count; squad++) {
        const struct play play = warband_shown_play(viewpoint->warband[!view->side], squad);
        if (play.state == PLAY_NONE)
            continue;
        struct sentence line = sentence_of("%s: %s%s", enemy->squads[squad].name, play.name,
                                           play.is_habit ? ", by habit" : "");
        for (int i = 0; play.state != PLAY_BROKEN && i < play.turn_count; i++)
            TEXT_APPEND(line.text, "; %s%s", words_for_play_turn(view, &play, &play.turns[i]).text,
                        play.turns[i].is_done ? " (done)" : "");
        text_line(out, "%s%s%s", line.text, play.state == PLAY_BROKEN ? "; " : "",
                  play.state == PLAY_BROKEN ? words_for_broken_play(view, &play).text : "");
    }
}

static void print_ground(FILE *out, const struct view *view)
{
    const struct map *map = view->map;
    text_line(out, "The field runs from a1 in the north-west to %s.",
              words_for_cell((struct cell){map->width - 1, map->height - 1}).text);
    for (int kind = 1; kind < map->terrains.count; kind++) {
        struct sentence cells = {""};
        for (int i = 0; i < map_cells(map); i++)
            if (map->terrain[i] == kind)
                TEXT_APPEND(cells.text, " %s",
                            words_for_cell((struct cell){i % map->width, i / map->width}).text);
        if (cells.text[0])
            text_line(out, "%s:%s", map->terrains.kinds[kind].name, cells.text);
    }
    for (int i = 0; i < view->setup->zone_count; i++) {
        const struct area area = view->setup->zones[i].area;
        text_line(
            out, "%s: %s to %s", view->setup->zones[i].name,
            words_for_cell((struct cell){area.x, area.y}).text,
            words_for_cell((struct cell){area.x + area.width - 1, area.y + area.height - 1}).text);
    }
}

static void print_field(FILE *out, const struct viewpoint *viewpoint)
{
    const struct view *view = viewpoint->view;
    int order[ENCOUNTER_UNITS];
    struct sentence turns = {""};
    for (int id = 0; id < view->setup->unit_count; id++)
        if (view->units[id].presence == UNIT_ON_FIELD)
            print_unit(out, view, id);
    print_plays(out, viewpoint);
    for (int i = 0, count = view_turn_order(view, order); i < count; i++)
        TEXT_APPEND(turns.text, " %s", words_for_tag(view, order[i]).text);
    const struct sentence arrivals = words_for_arrivals(view);
    text_line(out, "Turns:%s.%s%s", turns.text, arrivals.text[0] ? " Coming in " : "",
              arrivals.text);
}

static void print_plan(FILE *out, const struct turn_plan *plan, struct preview *preview)
{
    bool is_bad;
    preview_update(preview, plan->view, &plan->command);
    text_line(out, "From %s: %s %s", words_for_cell(turn_plan_from(plan)).text,
              words_for_move(plan->view, preview).text,
              words_for_sequel(plan->view, preview, &is_bad).text);
}

static void print_options(FILE *out, struct turn_plan *plan, struct preview *preview)
{
    struct sentence cells = {""};
    for (enum verb verb = VERB_ATTACK; verb < VERB_WAIT; verb++) {
        turn_plan_begin(plan);
        if (!turn_plan_act(plan, verb, NOBODY))
            continue;
        const struct unit_command first = plan->command;
        const struct cell from = turn_plan_from(plan);
        do
            print_plan(out, plan, preview);
        while (turn_plan_cycle(plan, 1) &&
               !(cell_same(plan->command.aim, first.aim) && cell_same(turn_plan_from(plan), from)));
    }
    for (int i = 0; i < plan->reach.settled_count; i++) {
        const struct cell cell = plan->reach.settled[i];
        if (turn_plan_can_stand(plan, cell))
            TEXT_APPEND(cells.text, " %s%s", words_for_cell(cell).text,
                        view_aimed_damage(plan->view, cell) ? " (aimed at)" : "");
    }
    text_line(out, "It can move to:%s", cells.text);
    turn_plan_begin(plan);
}

static bool read_stand(struct turn_plan *plan, const char *word, struct error *error)
{
    if (!word || strlen(word) != 2 || !isalpha((unsigned char)word[0]) ||
        !isdigit((unsigned char)word[1]))
        return error_set(error, "Expected a cell, such as c3.");
    return turn_plan_stand(plan,
                           (struct cell){tolower((unsigned char)word[0]) - 'a', word[1] - '1'}) ||
           error_set(error, "It cannot move to %s.", word);
}

/* The action says which side is meant, so a tag's letter case does not matter. */
static int find_tagged(const struct view *view, int side, const char *tag)
{
    for (int id = view->force[side].first; id < view->force[side].first + view->force[side].count;
         id++)
        if (view->units[id].presence == UNIT_ON_FIELD &&
            text_same(words_for_tag(view, id).text, tag))
            return id;
    return NOBODY;
}

bool plain_board_read_plan(struct turn_plan *plan, const char *line, struct error *error)
{
    static const char SPACES[] = " \t\r\n,";
    const struct view *view = plan->view;
    char copy[100], *rest = copy;
    TEXT_FORMAT(copy, "%s", line);
    const char *first = strtok_r(rest, SPACES, &rest), *word = strtok_r(rest, SPACES, &rest);
    turn_plan_begin(plan);
    if (first && text_same(first, "move"))
        return read_stand(plan, word, error);
    const int found =
        !first ? -1
        : first[0] >= '1' && first[0] <= '6' && !first[1]
            ? first[0] - '1'
            : names_find((struct names){verb_names, VERB_WAIT + 1, sizeof *verb_names}, first);
    if (found < 0)
        return error_set(error, "%s", HELP);
    const enum verb verb = (enum verb)found;
    int target = NOBODY;
    if (word && !text_same(word, "from")) {
        if (!verb_has_target(verb) ||
            (target = find_tagged(view, verb_is_hostile(verb) ? !view->side : view->side, word)) ==
                NOBODY)
            return error_set(error, "'%.*s' is not the tag of a target for that.", CLIP(word, 20));
        word = strtok_r(rest, SPACES, &rest);
    }
    if (word &&
        !read_stand(plan, text_same(word, "from") ? strtok_r(rest, SPACES, &rest) : word, error))
        return false;
    if (!turn_plan_act(plan, verb, target))
        return error_set(error, "%s", words_for_refusal(view, verb).text);
    return !word || cell_same(turn_plan_from(plan), plan->stand) ||
           error_set(error, "It cannot do that from there.");
}

static bool take_turn(const struct viewpoint *viewpoint, struct turn_plan *plan,
                      struct preview *preview, FILE *in, FILE *out)
{
    char *line = NULL;
    size_t size = 0;
    bool is_planned = false, is_done = false;
    turn_plan_begin(plan);
    text_line(out, "Round %d. To act:", plan->view->round);
    print_unit(out, plan->view, plan->view->actor);
    while (!is_done && fputs(is_planned ? "Yes, or another plan? " : "> ", out) >= 0 &&
           fflush(out) == 0 && getline(&line, &size, in) >= 0) {
        const char *word = text_skip_bom(text_trim(line));
        struct error error;
        if (text_same(word, "quit") || text_same(word, "q"))
            break;
        is_done = is_planned && (text_same(word, "yes") || text_same(word, "y"));
        is_planned = false;
        if (is_done)
            continue;
        if (text_same(word, "look")) {
            print_ground(out, plan->view);
            print_field(out, viewpoint);
        } else if (text_same(word, "options")) {
            print_options(out, plan, preview);
        } else if (text_same(word, "rules")) {
            fputs(ENCOUNTER_RULES, out);
        } else if ((is_planned = plain_board_read_plan(plan, word, &error))) {
            print_plan(out, plan, preview);
        } else {
            text_line(out, "%s", error.text);
        }
    }
    free(line);
    return is_done;
}

bool plain_board_play(struct session *session, FILE *in, FILE *out)
{
    const struct viewpoint viewpoint = skirmish_game_viewpoint(session->skirmish);
    const struct view *view = viewpoint.view;
    struct preview preview = preview_new(view);
    struct turn_plan plan;
    struct error error;
    turn_plan_init(&plan, view);
    text_line(out, "%s. %s", viewpoint.scenario->name,
              words_for_objective(viewpoint.scenario).text);
    print_ground(out, view);
    text_line(out, "%s", HELP);
    int described = 0; /* the last round in which the field was */
    for (enum flow_step step; (step = flow_step(session, &error)) != FLOW_OVER;) {
        if (step == FLOW_SAVE_FAILED || step == FLOW_RESULT_LOST)
            text_line(out, "Not saved: %s", error.text);
        for (int i = 0; step == FLOW_EVENTS && i < view->event_count; i++) {
            const struct sentence words = words_for_board_event(view, &view->events[i]);
            if (words.text[0])
                text_line(out, "%s", words.text);
        }
        if (step != FLOW_NEEDS_COMMAND)
            continue;
        if (described < view->round)
            print_field(out, &viewpoint);
        described = view->round;
        if (!take_turn(&viewpoint, &plan, &preview, in, out))
            break;
        skirmish_game_submit(session->skirmish, &plan.command);
    }
    if (view->verdict != VERDICT_OPEN)
        text_line(out, "%s %s", (int)view->verdict == view->side ? "You win." : "You lose.",
                  words_for_ending(&viewpoint).text);
    turn_plan_free(&plan);
    preview_free(&preview);
    return flow_has_result(session);
}
