#include "lab/match/costs.h"
#include "lab/match/worker_games.h"
#include "play/duel_game.h"
#include "play/explain/explain.h"
#include "play/json.h"

/* What a trace has for each side, by its key. */
static json_t *json_of_side(const struct duel_game *game, int seat)
{
    const struct tell tell = duel_game_aftermath(game, seat).tell;
    const struct duel_event *turn = duel_event_of(&game->events, seat);
    const bool finished = duel_event_lands_combo(turn);
    return json_pack("{so so sb so so so sb}", "actions", json_of_action(game->choice[seat]),
                     "tells", json_of_action(tell.action), "wary", tell.doubtful, "expects",
                     json_of_action(tell.expects), "plans", json_of_plan(&tell), "combos",
                     finished ? json_of_text(turn->combo->name) : json_null(), "feints",
                     duel_game_feinted(game, seat));
}

static void trace_round(FILE *out, const struct duel_game *game, struct game_info info)
{
    const int a = info.a_seat;
    json_t *line = json_pack("{sI si ss sn so so}", "game", (json_int_t)info.number, "round",
                             game->before.round, "first", game->before.first == a ? "a" : "b",
                             "actions", "a", json_of_fighter(&game->duel.fighter[a]), "b",
                             json_of_fighter(&game->duel.fighter[!a]));
    json_t *of_a = json_of_side(game, a), *of_b = json_of_side(game, !a), *value;
    const char *key;
    json_object_foreach (of_a, key, value)
        json_object_set_new(line, key,
                            json_pack("{sO sO}", "a", value, "b", json_object_get(of_b, key)));
    json_decref(of_a);
    json_decref(of_b);
    json_print_line(out, line);
}

static void explain_round(FILE *out, const struct duel_game *game, struct game_info info)
{
    for (int side = 0; side < SEATS; side++) {
        const int seat = side ^ info.a_seat;
        const struct player *player = game->player[seat];
        const struct duel view = duel_seen_from(&game->before, seat);
        text_line(out, "game %lld, round %d, %c: %s", (long long)info.number, view.round,
                  'a' + side, player->spec->name);
        explain_position(out, &view);
        if (game->choice[seat] != ACTION_NONE && player->duellist.mind)
            explain_intent(out, &player->duellist.intent);
        if (game->choice[seat] == ACTION_NONE)
            text_line(out, "  stunned, and not asked");
        else if (player->mind.network)
            explain_decision(out, &player->mind, &player->decision, player->notes);
        else
            text_line(out, "  action: %s", action_names[game->choice[seat]]);
        fputc('\n', out);
    }
}

bool worker_play_duel(struct worker *worker, struct game_info info, enum verdict *verdict,
                      struct error *error)
{
    const struct rules *rules = &worker->match->settings.rules;
    struct duel_game game;
    duel_game_start(&game, rules, info.dice, info.number, &worker->player[info.a_seat],
                    &worker->player[!info.a_seat]);
    game.journal = info.journal;
    while (!*worker->stop && duel_game_step(&game) == GAME_EVENTS) {
        worker->tally.rounds++;
        worker->tally.turns += game.events.count;
        for (int side = 0; worker->costs && side < SEATS; side++)
            costs_add(&worker->costs->player[side], worker->match->oracle->solution, &game,
                      side ^ info.a_seat);
        if (worker->trace)
            trace_round(worker->trace, &game, info);
        if (worker->explain)
            explain_round(worker->explain, &game, info);
    }
    worker->tally.at_limit += game.verdict == VERDICT_DRAW;
    *verdict = game.verdict;
    return game.forfeiter < 0 ||
           worker_note_forfeit(worker, game.player[game.forfeiter], info.number, error);
}
