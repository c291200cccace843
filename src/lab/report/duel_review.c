#include "lab/report/duel_review.h"

#include <math.h>
#include <string.h>

#include "play/coach/review.h"
#include "record/playback.h"

static const double VISIBLE = 0.0005; /* the least loss that shows in a tenth of a point */

/* The AI may have changed since the recording, so a decision counts only if it matches the play. */
static json_t *json_of_habit(const struct player *player, enum action played)
{
    const struct decision *decision = &player->decision;
    const bool is_known = player->has_decided && decision->step == played;
    const bool is_planned = is_known && decision->origin != ORIGIN_FAILED;
    const struct domain *domain = is_planned ? &player->mind.brain->domain : NULL;
    return json_pack("{ss? ss? ss?}", "task",
                     domain ? domain->tasks[decision->link.task].name : NULL, "method",
                     domain ? domain->methods[decision->link.method].name : NULL, "origin",
                     is_known ? origin_names[decision->origin] : NULL);
}

/* Returns null if the foe showed neither a sure tell nor what it expects. */
static json_t *json_of_reading(const struct tell *shown, const struct grade *grade)
{
    static const char *const reads[] = {[READ_MADE] = "made", [READ_MISSED] = "missed"};
    if ((shown->action == ACTION_NONE || shown->doubtful) && shown->expects == ACTION_NONE)
        return json_null();
    return json_pack("{so so sf so ss?}", "tell", json_of_action(shown->action), "expects",
                     json_of_action(shown->expects), "loss", fmax(grade_cost(grade), 0), "best",
                     json_of_action(grade->better), "read", reads[grade->read]);
}

/* Adds the choice of the history's seat in the round just played, and returns its loss. */
static double add_choice(json_t *choices, struct history *history, const struct duel_game *game,
                         const struct solution *solution)
{
    history_add(history, game);
    const struct played_round *round = &history->rounds[history->count - 1];
    const struct player *player = game->player[history->seat];
    const bool sees_tells = player->spec->kind == PLAYER_HUMAN || player_reads(player);
    /* Only a solved duel has a best mix to measure by. Any other goes by what the player saw. */
    struct played_round measured = *round;
    if (duel_is_standard(&game->duel) || !sees_tells)
        measured.shown = NO_TELL;
    struct grade seeing, grade;
    if (round->mine == ACTION_NONE || !grade_round(solution, round, &seeing) ||
        !grade_round(solution, &measured, &grade))
        return 0;

    const double loss = fmax(grade_cost(&grade), 0);
    json_t *choice =
        json_pack("{si si sf so sf so}", "round", round->before.round, "player", history->seat,
                  "chance", grade.blind, "action", json_of_action(round->mine), "loss", loss,
                  "better", json_of_action(loss > ADVICE_ROUNDING ? grade.better : ACTION_NONE));
    json_absorb(choice, json_of_habit(player, round->mine));
    json_object_set_new(choice, "shown",
                        sees_tells ? json_of_reading(&round->shown, &seeing) : json_null());
    json_array_append_new(choices, choice);
    return loss;
}

json_t *duel_review_new(struct session *session, const struct solution *solution)
{
    const struct duel_game *game = &session->duel;
    struct history history[SEATS] = {{.seat = 0}, {.seat = 1}};
    double loss[SEATS] = {0};
    json_t *choices = json_array(), *players = json_array();
    session_restart(session);
    while (playback_step(session, &(struct error){0}) == PLAYBACK_EVENTS)
        for (int seat = 0; seat < SEATS; seat++)
            loss[seat] += add_choice(choices, &history[seat], game, solution);

    const int rounds = history[0].count;
    for (int seat = 0; seat < SEATS; seat++) {
        json_array_append_new(players, json_pack("{so sf}", "name",
                                                 json_of_text(game->player[seat]->spec->name),
                                                 "loss", loss[seat]));
        history_free(&history[seat]);
    }
    return json_pack("{si so si sb sb so so so}", "format", REPORT_FORMAT, "rules",
                     json_of_rules(game->rules), "rounds", rounds, "finished",
                     game->verdict != VERDICT_OPEN, "estimated", !duel_is_standard(&game->duel),
                     "winner",
                     game->verdict < VERDICT_DRAW ? json_integer(game->verdict) : json_null(),
                     "players", players, "choices", choices);
}

/* A line for a read, and for any other choice that lost against what the foe showed. */
static void print_reading(FILE *out, const json_t *shown)
{
    const bool has_lost = report_real(shown, "loss") >= VISIBLE;
    char line[200] = "";
    if (json_is_string(report_field(shown, "read")))
        TEXT_FORMAT(line, "a read %s: ", report_text(shown, "read"));
    else if (!has_lost)
        return;
    if (json_is_string(report_field(shown, "tell")))
        TEXT_APPEND(line, "the tell was %s", report_text(shown, "tell"));
    else
        TEXT_APPEND(line, "the foe expected %s", report_text(shown, "expects"));
    if (has_lost)
        TEXT_APPEND(line, ", so %s gave %.1f more", report_text(shown, "best"),
                    100 * report_real(shown, "loss"));
    text_line(out, "%16s%s", "", line);
}

static void print_choice(FILE *out, const json_t *choice)
{
    const double loss = report_real(choice, "loss");
    char line[600];
    TEXT_FORMAT(line, "%5lld %c %6s  %-7s", report_count(choice, "round"),
                "AB"[report_count(choice, "player")],
                figure_percent(report_real(choice, "chance")).text, report_text(choice, "action"));
    if (loss >= VISIBLE)
        TEXT_APPEND(line, "%5.1f  %-7s", 100 * loss, report_text(choice, "better"));
    else
        TEXT_APPEND(line, "%5s  %-7s", "-", "");
    if (report_text(choice, "task")[0])
        TEXT_APPEND(line, " %s/%s,", report_text(choice, "task"), report_text(choice, "method"));
    TEXT_APPEND(line, " %s", report_text(choice, "origin"));
    size_t length = strlen(line);
    while (line[length - 1] == ' ')
        length--;
    text_line(out, "%.*s", (int)length, line);
    print_reading(out, report_field(choice, "shown"));
}

void duel_review_print(FILE *out, const json_t *review)
{
    const json_t *choices = report_field(review, "choices"),
                 *winner = report_field(review, "winner");
    const long long rounds = report_count(review, "rounds");
    text_line(out, "%s (A) vs %s (B): %lld round%s, %s", report_text(review, "players.0.name"),
              report_text(review, "players.1.name"), rounds, text_plural(rounds),
              json_is_integer(winner) ? (json_integer_value(winner) ? "B won" : "A won")
              : json_is_true(report_field(review, "finished")) ? "a draw"
                                                               : "unfinished");
    text_line(
        out, "In points of chance to win, %s, A lost %.1f and B lost %.1f.",
        json_is_true(report_field(review, "estimated")) ? "by an estimate" : "against best play",
        100 * report_real(review, "players.0.loss"), 100 * report_real(review, "players.1.loss"));
    fputc('\n', out);
    text_line(out, "round   chance  chose   lost  better  task/method");
    for (size_t i = 0; i < json_array_size(choices); i++)
        print_choice(out, json_array_get(choices, i));
}
