#include "play/duel_game.h"

#include "play/bot/duel_bot.h"

static bool reads_tells(const struct player *player)
{
    return player->spec->brain && player->spec->brain->reads_tells;
}

/* Both are found before either is published, so that neither seat is favoured. */
static void publish_tells(struct duel_game *game)
{
    const struct tell shown[SEATS] = {duel_game_tell(game, 0), duel_game_tell(game, 1)};
    for (int seat = 0; seat < SEATS; seat++)
        game->duel.tell[seat] = shown[seat].doubtful ? ACTION_NONE : shown[seat].action;
}

static void open_round(struct duel_game *game)
{
    struct rng rng = dice_stream(game->dice, game->duel.round, STREAM_INITIATIVE);
    duel_roll_initiative(&game->duel, &rng);
    game->submitted[0] = game->submitted[1] = ACTION_NONE;
    game->verdict = duel_verdict(&game->duel);
    if (reads_tells(game->player[0]) || reads_tells(game->player[1]))
        publish_tells(game);
}

void duel_game_start(struct duel_game *game, const struct rules *rules, struct dice dice,
                     int64_t number, struct player *seat_0, struct player *seat_1)
{
    *game = (struct duel_game){rules, .dice = dice, .player = {seat_0, seat_1},
                               .duel = duel_new(rules), .forfeiter = -1};
    duel_equip(
        &game->duel,
        (const struct build *[]){player_spec_build(seat_0->spec), player_spec_build(seat_1->spec)},
        game->own_rules);
    for (int seat = 0; seat < SEATS; seat++) {
        struct player *player = game->player[seat];
        player_begin(player);
        if (player->bot)
            bot_begin(player->bot, rules, number, dice, seat, duel_bot_fighters(&game->duel, seat));
    }
    open_round(game);
}

struct tell duel_game_tell(const struct duel_game *game, int seat)
{
    return game->verdict == VERDICT_OPEN ? player_tell(game->player[seat], &game->duel, seat)
                                         : NO_TELL;
}

bool duel_game_appraise(const struct duel_game *game, int seat, struct link_place place,
                        struct appraisal *appraisal)
{
    const struct duel view = duel_seen_from(&game->duel, seat);
    return game->verdict == VERDICT_OPEN &&
           duellist_appraise(&game->player[seat]->duellist, &view, place, appraisal);
}

struct aftermath duel_game_aftermath(const struct duel_game *game, int seat)
{
    const struct duellist *duellist = &game->player[seat]->duellist;
    return duellist->mind ? duellist->aftermath : (struct aftermath){.tell = NO_TELL};
}

bool duel_game_submit(struct duel_game *game, int seat, enum action action)
{
    const struct fighter *fighter = &game->duel.fighter[seat];
    if (action == ACTION_NONE || fighter->stunned || duel_refusal(fighter, action) != REFUSAL_NONE)
        return false;
    game->submitted[seat] = action;
    return true;
}

void duel_game_forfeit(struct duel_game *game, int seat)
{
    game->before = game->duel;
    game->forfeiter = seat;
    game->verdict = seat ? VERDICT_SEAT_0 : VERDICT_SEAT_1;
}

static bool is_awaited(const struct duel_game *game, int seat)
{
    return game->player[seat]->spec->kind == PLAYER_HUMAN && game->submitted[seat] == ACTION_NONE &&
           !game->duel.fighter[seat].stunned;
}

/* A player is shown game->duel, which holds no choices, so neither can learn the other's. */
static enum action ask(struct duel_game *game, int seat, const struct tell *shown)
{
    struct player *player = game->player[seat];
    if (game->duel.fighter[seat].stunned)
        return ACTION_NONE;

    enum action action = game->submitted[seat];
    /* A brain or script is asked even when its action is given, as in a replay, so that it ends up
     * in the same state. */
    if (action == ACTION_NONE || player->spec->brain || player->spec->script) {
        struct rng rng = dice_stream(game->dice, game->duel.round, STREAM_MIND + seat);
        const enum action chosen = player_choose(player, &game->duel, seat, shown, &rng);
        action = action == ACTION_NONE ? chosen : action;
    }
    if (action == ACTION_NONE) {
        duel_game_forfeit(game, seat);
        return action;
    }
    player->tally.decisions++;
    player->tally.actions[action]++;
    return action;
}

static const char *ending_of(const struct duel_game *game)
{
    const bool has_fallen = game->duel.fighter[0].hp == 0 || game->duel.fighter[1].hp == 0;
    return game->forfeiter >= 0 ? "forfeit" : has_fallen ? "knockout" : "round limit";
}

enum game_step duel_game_step(struct duel_game *game)
{
    if (game->verdict != VERDICT_OPEN)
        return GAME_OVER;
    if (is_awaited(game, 0) || is_awaited(game, 1))
        return GAME_NEEDS_COMMAND;

    /* Both tells are read before either seat decides, since deciding moves a mind's chains on. */
    struct tell shown[SEATS];
    for (int seat = 0; seat < SEATS; seat++)
        if (player_reads(game->player[seat]))
            shown[seat] = duel_game_tell(game, !seat);
    for (int seat = 0; seat < SEATS && game->forfeiter < 0; seat++)
        game->choice[seat] =
            ask(game, seat, player_reads(game->player[seat]) ? &shown[seat] : NULL);
    game->before = game->duel;
    if (game->forfeiter < 0) {
        duel_play(&game->duel, game->choice, &game->events);
        for (int seat = 0; seat < SEATS; seat++)
            player_observe(game->player[seat], &game->before, &game->duel, seat, game->choice);
        open_round(game);
    }
    if (game->journal.round)
        game->journal.round(game->journal.context, game);
    for (int seat = 0; seat < SEATS && game->verdict != VERDICT_OPEN; seat++)
        if (game->player[seat]->bot)
            bot_end(game->player[seat]->bot, game->verdict, seat, ending_of(game));
    return game->forfeiter < 0 ? GAME_EVENTS : GAME_OVER;
}

bool duel_game_feinted(const struct duel_game *game, int seat)
{
    const struct duel_event *turn = duel_event_of(&game->events, seat);
    return duel_is_standard(&game->duel) ? duel_game_aftermath(game, !seat).feinted
                                         : turn && turn->feint;
}
