#include "lab/report/sides.h"

#include <math.h>

#include "army/commander/task_tree.h"

static const double LOPSIDED_SHARE = 2.0 / 3, STANDARD_ERRORS = 2.58;

static void add_task_uses(json_t *uses, const struct tree_spec *tree_spec, const int64_t *counts)
{
    struct arena arena = {0};
    const char *paths[MOST_SQUAD_TASKS] = {tree_spec->name};
    for (int i = ROOT_TASK + 1; i < tree_spec->task_count; i++) {
        const struct squad_task *task = &tree_spec->tasks[i];
        paths[i] = arena_format(&arena, "%s/%s", paths[task->parent], task->name);
        /* Nothing stops two tasks from having one name. */
        const json_int_t before = json_integer_value(json_object_get(uses, paths[i]));
        json_object_set_new(uses, paths[i], json_integer(before + counts[i]));
    }
    arena_free(&arena);
}

/* In a match of one game a player has only one side's tasks to use. */
static json_t *task_uses(const struct match *match, const struct match_tally *tally, int player)
{
    json_t *uses = json_object();
    for (int side = 0; side < SIDES; side++)
        if (match->games > 1 || side == (match->first_game + player) % 2)
            add_task_uses(uses, &match->scenario->tree_spec[side], tally->tasks[player][side]);
    return uses;
}

void sides_report(json_t *report, const struct match *match, const struct match_tally *tally)
{
    json_t *sides = json_array(), *endings = json_object();
    for (int side = 0; side < SIDES; side++)
        json_array_append_new(sides, json_pack("{so sI}", "name",
                                               json_of_text(match->scenario->tree_spec[side].name),
                                               "wins", (json_int_t)tally->side_wins[side]));
    for (int i = 0; i < COUNT_OF(ending_names); i++)
        json_object_set_new(endings, ending_names[i], json_integer(tally->endings[i]));
    json_object_set_new(report, "sides", sides);
    json_object_set_new(report, "endings", endings);

    /* Each generated field has tasks of its own, which cannot be summed. */
    for (int player = 0; player < SEATS && !match->scenario->generator; player++) {
        const struct player_spec *spec = match->spec[player];
        json_t *own = json_array_get(report_field(report, "players"), (size_t)player);
        if (spec->brain && spec->settings.task_tree)
            json_object_set_new(report_field(own, "uses"), "tasks",
                                task_uses(match, tally, player));
    }
}

/* The two games of a pair share their dice, and between equal players are the same game. So the
 * evidence is only as good as half their number. */
void sides_derive(json_t *report)
{
    if (!report_field(report, "sides"))
        return;
    const double first = report_real(report, "sides.0.wins");
    const double second = report_real(report, "sides.1.wins"), decided = first + second;
    json_object_set_new(report, "lopsided",
                        json_boolean(fmax(first, second) >= LOPSIDED_SHARE * decided &&
                                     fabs(first - second) > STANDARD_ERRORS * sqrt(2 * decided)));
}

void sides_print(FILE *out, const json_t *report)
{
    if (!report_field(report, "sides") || report_count(report, "games") == 0)
        return;
    const long long first = report_count(report, "sides.0.wins");
    const long long second = report_count(report, "sides.1.wins");
    text_line(out, "By side, whoever played it: %s won %lld, %s %lld",
              report_text(report, "sides.0.name"), first, report_text(report, "sides.1.name"),
              second);

    char endings[400] = "";
    const char *name;
    json_t *count;
    json_object_foreach (report_field(report, "endings"), name, count)
        if (json_integer_value(count) > 0)
            TEXT_APPEND(endings, "%s %s %lld", endings[0] ? "," : "", name,
                        json_integer_value(count));
    text_line(out, "Endings:%s", endings);

    if (json_is_true(report_field(report, "lopsided")))
        text_line(out, "The scenario is lopsided: %s won %s of the games that were decided.",
                  report_text(report, second > first ? "sides.1.name" : "sides.0.name"),
                  figure_percent(share_of(second > first ? second : first, first + second)).text);
}
