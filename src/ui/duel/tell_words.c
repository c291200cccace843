#include "ui/duel/tell_words.h"

#include <assert.h>

static void describe_habit(struct sign *sign, const struct network *network)
{
    const struct tell *tell = &sign->tell;
    const struct link *link = tell->under_way ? NULL : network_link(network, tell->place);
    sign->kind = tell->doubtful ? SIGN_DOUBTFUL : SIGN_SURE;
    TEXT_FORMAT(sign->headline, "It %s %s%s", tell->doubtful ? "may" : "will",
                action_capitals[tell->action], tell->doubtful ? "?" : "");
    if (tell->doubtful)
        TEXT_FORMAT(sign->detail, "wary: it may bluff");
    else if (!link)
        TEXT_FORMAT(sign->detail, "its plan goes on");
    else if (link->played > 1)
        TEXT_FORMAT(sign->detail, "seen %d times", link->played);
    else if (link->steps_played > 0)
        TEXT_FORMAT(sign->detail, "a habit, %s", link->played ? "seen once" : "heard of");
    else
        TEXT_FORMAT(sign->detail, "planned, not seen");
}

struct sign sign_of(const struct duel_game *game, int seat)
{
    const struct player *player = game->player[seat];
    const struct tell tell = duel_game_tell(game, seat);
    if (!player->mind.network || game->verdict != VERDICT_OPEN)
        return (struct sign){SIGN_NOTHING, .tell = tell};
    if (game->duel.fighter[seat].stunned)
        return (struct sign){SIGN_QUIET, tell, "It is stunned", "and loses this turn"};

    struct sign sign = {SIGN_EXPECTS, tell, .detail = "a chance to feint"};
    if (tell.expects != ACTION_NONE)
        TEXT_FORMAT(sign.headline, "It expects %s", action_capitals[tell.expects]);
    else if (tell.action != ACTION_NONE)
        describe_habit(&sign, player->mind.network);
    else if (tell.will_think)
        return (struct sign){SIGN_QUIET, tell, "It will think", "no habit fits"};
    else if (player->duellist.tells == TELLS_OFF)
        return (struct sign){SIGN_QUIET, tell, "No tell", "tells are off"};
    else
        return (struct sign){SIGN_QUIET, tell, "No tell", "no seen habit fits"};
    return sign;
}

static struct sentence *add_line(struct round_log *log, enum line_kind kind, int seat)
{
    assert(log->count < COUNT_OF(log->line));
    log->line[log->count] = (struct round_line){kind, seat, {""}};
    return &log->line[log->count++].words;
}

static void add_aftermath(struct round_log *log, const struct duel_game *game,
                          const struct player_names *names, int seat)
{
    const struct aftermath after = duel_game_aftermath(game, seat);
    const char *name = names->name[seat];
    if (after.bluffed)
        TEXT_FORMAT(add_line(log, LINE_MIND, seat)->text, "%.*s's %s was a bluff.", CLIP(name, 40),
                    action_capitals[after.tell.action]);
    if (after.meter_change && after.tell.meter != NO_METER)
        TEXT_FORMAT(add_line(log, LINE_MIND, seat)->text,
                    after.punished ? "%.*s saw its tell countered: its wariness rises to %d."
                                   : "%.*s's tell went unpunished: its wariness falls to %d.",
                    CLIP(name, 40), after.tell.meter + after.meter_change);
    if (after.feinted)
        TEXT_FORMAT(add_line(log, LINE_FEINT, !seat)->text, "FEINT! %.*s %s %s, and %s chose %s.",
                    CLIP(name, 40), after.tell.expects == ACTION_NONE ? "misread" : "expected",
                    after.tell.expects == ACTION_NONE ? "a habit"
                                                      : action_capitals[after.tell.expects],
                    names->you ? "you" : names->name[!seat], action_names[game->choice[!seat]]);
}

struct round_log words_for_round(const struct duel_game *game, const struct player_names *names)
{
    static const char *const manners[] = {
        [MANNER_NONE] = "", [MANNER_HABIT] = " By habit.", [MANNER_THOUGHT] = " It thought."};
    struct round_log log = {.count = 0};
    for (int i = 0; i < game->events.count; i++) {
        const struct duel_event *turn = &game->events.turn[i];
        TEXT_FORMAT(add_line(&log, LINE_TURN, turn->seat)->text, "%s%s",
                    words_for_turn(names, turn).text,
                    manners[duel_game_aftermath(game, turn->seat).manner]);
    }
    for (int seat = 0; seat < SEATS; seat++)
        add_aftermath(&log, game, names, seat);
    return log;
}
