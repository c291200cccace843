#include "duel/estimate.h"

#include <math.h>

/* What each thing is worth, as a share of the damage or the healing that it promises. */
static const double CHARGE_SHARE = 0.6, HEAL_SHARE = 0.5, COMBO_SHARE = 0.7;
/* The same in attacks, for each turn that a status has left. */
static const double STATUS_WORTH[STATUS_COUNT] = {
    [STATUS_WEAK] = -0.3,     [STATUS_STUN_WAIT] = -0.1, [STATUS_BLOCK_WAIT] = -0.25,
    [STATUS_STUNNED] = -1.25, [STATUS_POISONED] = -0.4,  [STATUS_EXPOSED] = -0.25};
static const double VICTORY = 2;          /* times the health that both began with */
static const double EVEN_ODDS_WIDTH = 10; /* the lead at which the chance is three in four */

static double best_combo_worth(const struct build *build, struct recent recent)
{
    double best = 0;
    for (int i = 0; build && recent.count > 0 && i < build->combo_count; i++) {
        const struct combo *combo = &build->combos[i];
        const double worth = combo->worth * combo_progress(combo, recent) / combo->length;
        best = worth > best ? worth : best;
    }
    return best;
}

static double worth_of(const struct duel *duel, int seat)
{
    const struct fighter *fighter = &duel->fighter[seat];
    const struct rules *rules = fighter->rules;
    double attacks = 0;
    for (int i = 0; i < STATUS_COUNT; i++)
        attacks += STATUS_WORTH[i] * fighter->status[i];
    return fighter->hp + attacks * rules->attack +
           CHARGE_SHARE * fighter->charge * rules->charge_damage +
           HEAL_SHARE * fighter->heals * fighter->max_hp * rules->heal_percent / 100 +
           COMBO_SHARE * best_combo_worth(duel->build[seat], duel->recent[seat]);
}

double estimate_lead(const struct duel *duel)
{
    const struct fighter *me = &duel->fighter[0], *foe = &duel->fighter[1];
    if (me->hp == 0 || foe->hp == 0)
        return VICTORY * (me->max_hp + foe->max_hp) * ((me->hp > 0) - (foe->hp > 0)) + me->hp -
               foe->hp;
    return worth_of(duel, 0) - worth_of(duel, 1);
}

double estimate_chance(double lead)
{
    return 0.5 + 0.5 * lead / (EVEN_ODDS_WIDTH + fabs(lead));
}
