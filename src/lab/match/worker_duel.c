#include "lab/match/costs.h"
#include "lab/match/worker_games.h"
#include "play/duel_game.h"
#include "play/explain/explain.h"
#include "play/json.h"

static void trace_round(FILE *out, const struct duel_game *game, struct game_info info)
{
    const int a = info.a_seat;
    const struct tell of_a = duel_game_aftermath(game, a).tell,
                      of_b = duel_game_aftermath(game, !a).tell;
    json_print_line(
        out, json_pack("{sI si ss s{so so} so so s{so so} s{sb sb} s{so so}}", "game",
                       (json_int_t)info.number, "round", game->before.round, "first",
                       game->before.first == a ? "a" : "b", "actions", "a",
                       json_of_action(game->choice[a]), "b", json_of_action(game->choice[!a]), "a",
                       json_of_fighter(&game->duel.fighter[a]), "b",
                       json_of_fighter(&game->duel.fighter[!a]), "tells", "a",
                       json_of_action(of_a.action), "b", json_of_action(of_b.action), "wary", "a",
                       of_a.doubtful, "b", of_b.doubtful, "expects", "a",
                       json_of_action(of_a.expects), "b", json_of_action(of_b.expects)));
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
