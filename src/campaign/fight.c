#include "campaign/fight.h"

#include "campaign/foe.h"
#include "campaign/lots.h"
#include "content/yaml/node_merge.h"
#include "play/battle/referee.h"
#include "play/players/learner.h"

struct entrant *fight_army(struct arena *arena, const struct book *book, const struct node *keys,
                           struct error *error)
{
    struct lineage lineage = book->sources.army;
    lineage.documents[0] = node_merge(arena, lineage.documents[0], keys);
    const struct brain_file *brain = brain_file_compile(arena, "marshal", &lineage, error);
    if (!brain)
        return NULL;
    struct entrant *entrant = ARENA_NEW(arena, struct entrant, 1);
    *entrant = entrant_from_brain(brain, &(struct config){0});
    return entrant_suits(entrant, false, error) ? entrant : NULL;
}

static bool arrange_duel(struct arena *arena, const struct run *run, const struct meeting *meeting,
                         struct matchup *matchup, struct error *error)
{
    const struct road_foe *foe = foe_make(arena, run, meeting, error);
    if (!foe)
        return false;
    matchup->entrant[1] = &foe->entrant;
    matchup->habits[1] = foe->habits;
    matchup->opening = &foe->opening;
    if (foe->entrant.brain->temper.notes.on)
        matchup->notes[1] = foe_hearsay(run).notes;
    return true;
}

static const struct entrant *human_side(struct arena *arena, const struct book *book,
                                        struct error *error)
{
    struct entrant *human = fight_army(arena, book, NULL, error);
    if (human)
        entrant_hand_to_human(human);
    return human;
}

static bool arrange_battle(struct arena *arena, const struct run *run,
                           const struct meeting *meeting, struct matchup *matchup,
                           struct error *error)
{
    const struct terms terms = road_terms(arena, run, meeting);
    struct entrant *enemy = fight_army(arena, run->book, terms.mind[FIGHT_BATTLE], error);
    if (!enemy)
        return false;
    road_apply_settings(run, meeting->stop, &enemy->settings);
    matchup->entrant[1] = enemy;
    return (matchup->scenario = muster_make(arena, run, meeting, error)) &&
           (matchup->entrant[0] || (matchup->entrant[0] = human_side(arena, run->book, error)));
}

bool fight_matchup(struct arena *arena, const struct run *run, struct champions champions,
                   struct matchup *matchup, struct error *error)
{
    const struct meeting meeting = road_met(run, run->stop);
    struct rng rng = lots_for(run->start.seed, LOT_FIGHT, run->stop);
    *matchup = (struct matchup){.entrant = {meeting.foe ? champions.duellist : champions.commander},
                                .rules = run->book->sources.rules,
                                .seed = rng_next(&rng) >> 32,
                                .game = (uint64_t)meeting.number,
                                .edition = run->book->sources.edition,
                                .in_campaign = true};
    return (meeting.foe ? arrange_duel : arrange_battle)(arena, run, &meeting, matchup, error);
}

/* A sure tell is read by its usual counter, or by a blow that ends the duel. */
static bool is_read(const struct played_round *round, struct answered_tell *read)
{
    const struct tell *shown = &round->shown;
    if (shown->action == ACTION_NONE || shown->doubtful || round->mine == ACTION_NONE)
        return false;
    const struct duel *before = &round->before;
    struct duel after = *before, unanswered = *before;
    duel_play(&after, (enum action[]){round->mine, shown->action}, NULL);
    duel_play(&unanswered, (enum action[]){ACTION_NONE, shown->action}, NULL);
    *read =
        (struct answered_tell){shown->action, round->mine,
                               after.fighter[0].hp - unanswered.fighter[0].hp +
                                   unanswered.fighter[1].hp - after.fighter[1].hp +
                                   before->fighter[1].rules->charge_damage *
                                       (unanswered.fighter[1].charge - after.fighter[1].charge)};
    return after.fighter[1].hp == 0 ||
           round->mine == learner_counter(shown->action, before->first == 0);
}

struct account fight_duel_account(const struct duel_game *game, const struct history *history)
{
    const struct fighter *me = &game->duel.fighter[0];
    struct account account = {game->verdict == VERDICT_SEAT_0, .rounds = max_int(history->count, 1),
                              .hp = me->hp, .heals = me->heals};
    for (int i = 0; i < history->count; i++) {
        const struct played_round *round = &history->rounds[i];
        const struct duel its_view = duel_seen_from(&round->before, 1);
        struct answered_tell read;
        if (is_read(round, &read) && (account.reads++ == 0 || read.worth > account.best_read.worth))
            account.best_read = read;
        account.feints += round->feinted;
        if (round->mine != ACTION_NONE)
            account.answers[notes_occasion(&its_view)][round->mine]++;
    }
    return account;
}

struct account fight_battle_account(const struct run *run, const struct skirmish_game *game)
{
    const struct view *truth = &game->battle.truth;
    const struct roll roll = muster_roll(&run->company);
    struct account account = {truth->verdict == VERDICT_SEAT_0, .rounds = max_int(truth->round, 1),
                              .delegated = game->was_delegated};
    for (int id = 0; id < min_int(roll.count, truth->force[0].count); id++) {
        const int soldier = roll.soldier[id];
        *(soldier == THE_CAPTAIN ? &account.captain_fell : &account.fell[soldier]) =
            truth->units[id].presence == UNIT_FALLEN;
    }
    return account;
}
