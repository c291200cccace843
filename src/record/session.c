#include "record/session.h"

#include <assert.h>
#include <unistd.h>

#include "play/battle/referee.h"

static void start(struct session *session)
{
    const struct matchup *matchup = &session->matchup;
    const struct dice dice = dice_for(matchup->seed, matchup->game);
    struct player *player = session->player;
    if (matchup->scenario) {
        skirmish_game_start(session->skirmish, matchup->scenario, &matchup->rules, matchup->edition,
                            dice, (int64_t)matchup->game, session->pathfinder, &player[0],
                            &player[1]);
        session->skirmish->stats =
            battle_stats_new(matchup->scenario, &session->skirmish->battle.truth);
    } else {
        duel_game_start(&session->duel, &matchup->rules, dice, (int64_t)matchup->game, &player[0],
                        &player[1]);
    }
    for (int seat = 0; matchup->opening && seat < SEATS; seat++) {
        struct fighter *fighter = &session->duel.duel.fighter[seat];
        const struct rules *own = fighter->rules;
        *fighter = matchup->opening->fighter[seat];
        fighter->rules = own;
    }
}

static void begin(struct session *session)
{
    for (int seat = 0; seat < SEATS; seat++) {
        player_forget(&session->player[seat]);
        if (session->matchup.habits[seat])
            network_copy_chains(session->player[seat].mind.network, session->matchup.habits[seat]);
        session->player[seat].duellist.notes = session->matchup.notes[seat];
    }
    session->played = 0;
    start(session);
}

struct session *session_new(const struct matchup *matchup)
{
    struct session *session = NEW(struct session, 1);
    session->matchup = *matchup;
    session->skirmish = matchup->scenario ? NEW(struct skirmish_game, 1) : NULL;
    session->pathfinder = matchup->scenario ? pathfinder_new(&matchup->scenario->setup.map) : NULL;
    for (int seat = 0; seat < SEATS; seat++)
        player_init(&session->player[seat], matchup->spec[seat]);
    session->lock = -1;
    session->stage = STAGE_PLAYING;
    begin(session);
    return session;
}

struct session *session_of(struct recording *recording)
{
    struct session *session = session_new(&recording->matchup);
    session->recording = recording;
    return session;
}

struct session *session_open(const char *recording_path, struct error *error)
{
    struct recording *recording = NEW(struct recording, 1);
    if (recording_read(recording, recording_path, error))
        return session_of(recording);
    recording_free(recording);
    free(recording);
    return NULL;
}

void session_free(struct session *session)
{
    if (!session)
        return;
    recorder_free(session->recorder);
    if (session->lock >= 0)
        close(session->lock);
    if (session->matchup.scenario)
        skirmish_game_free(session->skirmish);
    for (int seat = 0; seat < SEATS; seat++)
        player_free(&session->player[seat]);
    free(session->skirmish);
    pathfinder_free(session->pathfinder);
    history_free(&session->history);
    session_free(session->read_back);
    if (session->recording)
        recording_free(session->recording);
    free(session->recording);
    arena_free(&session->reloaded);
    free(session);
}

void session_restart(struct session *session)
{
    if (session->matchup.scenario)
        skirmish_game_free(session->skirmish);
    begin(session);
    if (session->skirmish)
        session->skirmish->is_replay = session->recording && !session->is_continued;
}

static void reseat(struct player *player, const struct player_spec *spec)
{
    const struct solution *solution = player->solution;
    const atomic_bool *stop = player->bot ? player->bot->stop : NULL;
    player_free(player);
    player_init(player, spec);
    player->solution = solution;
    if (player->bot)
        player->bot->stop = stop;
}

bool session_reload(struct session *session, const struct config *config, struct error *error)
{
    assert(!session->recording && !session->recorder);
    struct matchup *matchup = &session->matchup;
    struct arena arena = {0};
    struct player_spec *specs = ARENA_NEW(&arena, struct player_spec, SEATS);
    for (int seat = 0; seat < SEATS; seat++) {
        const struct player_spec *old = matchup->spec[seat];
        if (!player_spec_parse(&arena, old->written ? old->written : old->name, config,
                               &specs[seat], error) ||
            !player_spec_suits(&specs[seat], scenario_kind(matchup->scenario), error)) {
            arena_free(&arena);
            return false;
        }
    }
    if (matchup->scenario)
        skirmish_game_free(session->skirmish);
    for (int seat = 0; seat < SEATS; seat++) {
        matchup->spec[seat] = &specs[seat];
        reseat(&session->player[seat], &specs[seat]);
    }
    arena_free(&session->reloaded);
    session->reloaded = arena;
    begin(session);
    return true;
}

struct aid session_aid(const struct session *session)
{
    return (struct aid){session->matchup.retaken_from > 0,
                        session->skirmish && session->skirmish->was_delegated};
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
