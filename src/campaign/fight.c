#include "campaign/fight.h"

#include "campaign/foe.h"
#include "campaign/run_rng.h"
#include "play/battle/referee.h"

struct player_spec *fight_army(struct arena *arena, const struct campaign *campaign,
                               enum fight fight, const struct node *keys, struct error *error)
{
    const bool is_small = fight == FIGHT_ENCOUNTER && campaign->sources.warband.count > 0;
    struct lineage lineage = is_small ? campaign->sources.warband : campaign->sources.army;
    lineage.documents[0] = node_merge(arena, lineage.documents[0], keys);
    const struct brain_file *brain =
        brain_file_compile(arena, is_small ? WARBAND_BRAIN : ARMY_BRAIN, &lineage, error);
    if (!brain)
        return NULL;
    struct player_spec *spec = ARENA_NEW(arena, struct player_spec, 1);
    *spec = player_spec_from_brain(brain, &(struct config){0});
    return player_spec_suits(spec, is_small ? BATTLE_ENCOUNTER : BATTLE_SKIRMISH, error) ? spec
                                                                                         : NULL;
}

static bool arrange_duel(struct arena *arena, const struct run *run, const struct site *site,
                         struct matchup *matchup, struct error *error)
{
    const struct road_foe *foe = foe_make(arena, run, site, error);
    if (!foe)
        return false;
    struct player_spec *own = ARENA_NEW(arena, struct player_spec, 1);
    *own = *matchup->spec[0];
    own->fighter = foe->own_fighter;
    matchup->spec[0] = own;
    matchup->spec[1] = &foe->spec;
    matchup->habits[1] = foe->habits;
    matchup->opening = &foe->opening;
    if (foe->spec.brain->duel_profile.notes.on)
        matchup->notes[1] = foe_reputation(run).notes;
    return player_specs_can_duel(matchup->spec, error);
}

/* The army's brain leads the company for a commander who cannot, and a human leads that brain. */
static const struct player_spec *own_side(struct arena *arena, const struct campaign *campaign,
                                          const struct player_spec *commander, enum fight fight,
                                          struct error *error)
{
    if (commander &&
        player_spec_suits(commander, fight == FIGHT_BATTLE ? BATTLE_SKIRMISH : BATTLE_ENCOUNTER,
                          &(struct error){0}))
        return commander;
    struct player_spec *army = fight_army(arena, campaign, FIGHT_BATTLE, NULL, error);
    if (army && !commander)
        player_spec_hand_to_human(army);
    return army;
}

static bool arrange_battle(struct arena *arena, const struct run *run, const struct site *site,
                           struct matchup *matchup, struct error *error)
{
    const struct terms terms = road_terms(arena, run, site);
    struct player_spec *enemy =
        fight_army(arena, run->campaign, site->fight, terms.mind[site->fight], error);
    if (!enemy)
        return false;
    road_apply_settings(run, site, &enemy->settings);
    matchup->spec[1] = enemy;
    return (matchup->scenario = battlefield_make(arena, run, site, error)) &&
           (matchup->spec[0] =
                own_side(arena, run->campaign, matchup->spec[0], site->fight, error));
}

bool fight_matchup_at(struct arena *arena, const struct run *run, const struct site *site,
                      struct own_players own_players, struct matchup *matchup, struct error *error)
{
    struct rng rng = run_rng(run->start.seed, RUN_STREAM_FIGHT, site->stop);
    *matchup = (struct matchup){.spec = {site->foe ? own_players.duellist : own_players.commander},
                                .rules = run->campaign->sources.rules,
                                .seed = rng_next(&rng) >> 32,
                                .game = (uint64_t)site->number,
                                .edition = run->campaign->sources.edition,
                                .in_campaign = true};
    return (site->foe ? arrange_duel : arrange_battle)(arena, run, site, matchup, error);
}

bool fight_matchup(struct arena *arena, const struct run *run, struct own_players own_players,
                   struct matchup *matchup, struct error *error)
{
    const struct site site = road_chosen(run, run->stop);
    return fight_matchup_at(arena, run, &site, own_players, matchup, error);
}

/* Whether the round was a read, as a review counts them, and what the answer was worth in health.
 */
static bool is_read(const struct played_round *round, struct answered_tell *read)
{
    const struct tell *shown = &round->shown;
    struct grade grade;
    if (shown->action == ACTION_NONE || !grade_round(NULL, round, &grade) ||
        grade.read != READ_MADE)
        return false;
    struct duel answered = round->before, unanswered = round->before;
    duel_play(&answered, (enum action[]){round->mine, shown->action}, NULL);
    duel_play(&unanswered, (enum action[]){ACTION_NONE, shown->action}, NULL);
    const struct fighter *with = answered.fighter, *without = unanswered.fighter;
    *read = (struct answered_tell){shown->action, round->mine,
                                   with[0].hp - without[0].hp + without[1].hp - with[1].hp +
                                       with[1].rules->charge_damage *
                                           (without[1].charge - with[1].charge)};
    return true;
}

struct fight_result fight_duel_result(const struct duel_game *game, const struct history *history,
                                      bool counts_reads)
{
    const struct fighter *me = &game->duel.fighter[0];
    struct fight_result result = {game->verdict == VERDICT_SEAT_0,
                                  .rounds = max_int(history->count, 1), .hp = me->hp,
                                  .heals = me->heals};
    for (int i = 0; i < history->count; i++) {
        const struct played_round *round = &history->rounds[i];
        const struct duel its_view = duel_seen_from(&round->before, 1);
        struct answered_tell read;
        if (counts_reads && is_read(round, &read) &&
            (result.reads++ == 0 || read.worth > result.best_read.worth))
            result.best_read = read;
        result.feints += round->feinted;
        if (round->mine != ACTION_NONE)
            result.answers[notes_occasion(&its_view)][round->mine]++;
        const struct build *build = round->before.build[0];
        const int combo =
            build ? build_combo_finished(build, round->before.recent[0], round->mine) : NO_COMBO;
        if (combo != NO_COMBO && combo < MOST_HELD_COMBOS)
            result.combos[combo]++;
    }
    habits_note_chain(&game->player[1]->mind, result.chain);
    return result;
}

struct fight_result fight_battle_result(const struct run *run, const struct skirmish_game *game)
{
    const struct view *truth = &game->battle.truth;
    const struct lineup lineup = company_lineup(&run->company, road_chosen(run, run->stop).fight);
    struct fight_result result = {truth->verdict == VERDICT_SEAT_0,
                                  .rounds = max_int(truth->round, 1),
                                  .delegated = game->was_delegated};
    for (int id = 0; id < min_int(lineup.count, truth->force[0].count); id++) {
        const int soldier = lineup.soldier[id];
        *(soldier == THE_CAPTAIN ? &result.captain_fell : &result.fell[soldier]) =
            truth->units[id].presence == UNIT_FALLEN;
    }
    return result;
}
