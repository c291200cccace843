#include "game/session.h"

static void start(struct session *session)
{
    const struct matchup *matchup = &session->matchup;
    const struct dice dice = dice_for(matchup->seed, matchup->game);
    struct player *player = session->player;
    if (matchup->scenario)
        skirmish_game_start(&session->skirmish, matchup->scenario, &matchup->rules, dice,
                            session->atlas, &player[0], &player[1]);
    else
        duel_game_start(&session->duel, &matchup->rules, dice, (int64_t)matchup->game, &player[0],
                        &player[1]);
}

struct session *session_new(const struct matchup *matchup)
{
    struct session *session = NEW(struct session, 1);
    session->matchup = *matchup;
    session->atlas = matchup->scenario ? atlas_new(&matchup->scenario->setup.map) : NULL;
    for (int seat = 0; seat < SEATS; seat++)
        player_init(&session->player[seat], matchup->entrant[seat]);
    start(session);
    return session;
}

void session_free(struct session *session)
{
    if (session->matchup.scenario)
        skirmish_game_free(&session->skirmish);
    for (int seat = 0; seat < SEATS; seat++)
        player_free(&session->player[seat]);
    atlas_free(session->atlas);
    free(session);
}

void session_restart(struct session *session)
{
    if (session->matchup.scenario)
        skirmish_game_free(&session->skirmish);
    for (int seat = 0; seat < SEATS; seat++)
        player_forget(&session->player[seat]);
    start(session);
}

struct standing session_standing(const struct session *session)
{
    struct standing standing = session->matchup.standing;
    standing.verdicts[session->duel.verdict]++;
    standing.rounds += session->duel.before.round;
    return standing;
}

void session_rematch(struct session *session)
{
    session->matchup.standing = session_standing(session);
    session->matchup.game++;
    start(session);
}
