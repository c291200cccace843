#include "lab/table.h"

#include "game/duel_game.h"
#include "game/explain.h"
#include "game/json.h"

void table_init(struct table *table, const struct match *match)
{
    *table = (struct table){.match = match, .trace = match->trace, .explain = match->explain};
    for (int side = 0; side < SEATS; side++) {
        player_init(&table->player[side], match->entrant[side]);
        table->player[side].notes = match->explain ? &table->notes[side] : NULL;
    }
}

void table_free(struct table *table)
{
    for (int side = 0; side < SEATS; side++)
        player_free(&table->player[side]);
}

static void trace_round(FILE *out, const struct duel_game *game, int64_t number, int a)
{
    json_print_line(out, json_pack("{sI si ss s{so so} so so}", "game", (json_int_t)number, "round",
                                   game->before.round, "first", game->before.first == a ? "a" : "b",
                                   "actions", "a", json_of_action(game->choice[a]), "b",
                                   json_of_action(game->choice[!a]), "a",
                                   json_of_fighter(&game->duel.fighter[a]), "b",
                                   json_of_fighter(&game->duel.fighter[!a])));
}

static void explain_round(FILE *out, const struct duel_game *game, int64_t number, int a)
{
    for (int side = 0; side < SEATS; side++) {
        const int seat = side ^ a;
        const struct player *player = game->player[seat];
        const struct duel view = duel_seen_from(&game->before, seat);
        text_line(out, "game %lld, round %d, %c: %s", (long long)number, view.round, 'a' + side,
                  player->entrant->name);
        explain_position(out, &view);
        if (game->choice[seat] == ACTION_NONE)
            text_line(out, "  stunned, and not asked");
        else if (player->mind.network)
            explain_decision(out, &player->mind, &player->decision, player->notes);
        else
            text_line(out, "  action: %s", action_names[game->choice[seat]]);
        fputc('\n', out);
    }
}

static enum points play_duel(struct table *table, int64_t number, struct match_tally *tally)
{
    const struct match *match = table->match;
    const int a = (int)(number % 2); /* A's seat */
    struct duel_game game;
    duel_game_start(&game, &match->settings.rules, dice_for(match->seed, (uint64_t)number / 2),
                    &table->player[a], &table->player[!a]);
    while (duel_game_step(&game) == GAME_EVENTS) {
        tally->rounds++;
        tally->turns += game.events.count;
        if (table->trace)
            trace_round(table->trace, &game, number, a);
        if (table->explain)
            explain_round(table->explain, &game, number, a);
    }
    return game.verdict == VERDICT_DRAW ? POINTS_DRAW
           : (int)game.verdict == a     ? POINTS_WIN
                                        : POINTS_LOSS;
}

void table_play(struct table *table, int64_t first, int64_t end, struct match_tally *tally)
{
    enum points previous = POINTS_LOSS;
    for (int64_t number = first; number < end; number++) {
        for (int side = 0; side < SEATS; side++)
            player_forget(&table->player[side]);
        const enum points points = play_duel(table, number, tally);
        tally->games[points]++;
        if (number % 2 == 1 && number > first)
            tally->pairs[previous + points]++;
        previous = points;
    }
    for (int side = 0; side < SEATS; side++) {
        player_tally_add(&tally->player[side], &table->player[side].tally);
        table->player[side].tally = (struct player_tally){0};
    }
}
