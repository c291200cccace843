#include "lab/runs/sparring.h"

#include "campaign/run_rng.h"

enum { PLAYER, FOE };

/* There is always a duel to find, since the last stop has nothing else. */
static struct site draw_duel(const struct run *run, int from, struct rng *rng)
{
    for (;;) {
        const int stop = from + rng_below(rng, run->campaign->stop_count - from);
        const struct site site = road_site(run, stop, rng_below(rng, road_ways(run, stop)));
        if (site.foe)
            return site;
    }
}

static struct sparred play(const struct matchup *matchup)
{
    struct session *session = session_new(matchup);
    const struct fighter *fighter = session->duel.duel.fighter;
    const int own = fighter[PLAYER].hp, foes = fighter[FOE].hp;
    int rounds = 0;
    while (duel_game_step(&session->duel) == GAME_EVENTS)
        rounds++;
    const int lost = own - fighter[PLAYER].hp;
    const struct sparred sparred = {lost + fighter[FOE].hp / 2.0,
                                    (double)(foes - fighter[FOE].hp - lost) / max_int(rounds, 1)};
    session_free(session);
    return sparred;
}

struct sparred spar(const struct run *run, const struct player_spec *duellist, int stop,
                    uint64_t number)
{
    struct rng rng = {rng_mix(run_rng(run->start.seed, RUN_STREAM_SPARRING, stop).state + number)};
    const struct site site = draw_duel(run, stop, &rng);
    struct run rested = *run;
    rested.hp = rested.max_hp;
    rested.heals = 0;
    struct arena arena = {0};
    struct matchup matchup;
    struct sparred sparred = {0};
    if (fight_matchup_at(&arena, &rested, &site, (struct own_players){.duellist = duellist},
                         &matchup, &(struct error){0})) {
        matchup.seed = rng_next(&rng);
        sparred = play(&matchup);
    }
    arena_free(&arena);
    return sparred;
}
