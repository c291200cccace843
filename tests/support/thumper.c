#include "support/thumper.h"

#include <stdlib.h>
#include <string.h>

#include "content/brain/brain_parts.h"
#include "content/yaml/document.h"

enum thumper_step {
    NAV_TO_LAST,
    ROAR,
    CHOOSE_BRIDGE,
    NAV_TO_BRIDGE,
    CHECK_BRIDGE,
    WHIRLWIND,
    RECOVER,
    NAV_TO_ENEMY,
    SLAM,
    FIND_TRUNK,
    NAV_TO_TRUNK,
    UPROOT,
    PICK_UP,
    THROW
};

const char *const thumper_steps[] = {
    "NavToLastEnemyLoc", "RegainLOSRoar", "ChooseBridge",  "NavToBridge",  "CheckBridge",
    "Whirlwind",         "Recover",       "NavToEnemy",    "TrunkSlam",    "FindTrunk",
    "NavToTrunk",        "UprootTrunk",   "PickupBoulder", "ThrowBoulder",
};

static const char TASKS[] =
    "BeTrunkThumper:\n"
    "- {method: a, when: sees, do: AttackEnemy}\n"
    "- {method: b, when: recent, do: [NavToLastEnemyLoc, RegainLOSRoar]}\n"
    "- {method: c, do: [ChooseBridge, NavToBridge, CheckBridge]}\n"
    "AttackEnemy:\n"
    "- {method: a, when: power == 3, do: [Whirlwind, Recover]}\n"
    "- {method: b, when: [trunk > 0, not attacked, nav], do: [NavToEnemy, TrunkSlam, Recover]}\n"
    "- {method: c, when: trunk == 0, do: [FindTrunk, NavToTrunk, UprootTrunk, AttackEnemy]}\n"
    "- {method: d, do: [PickupBoulder, ThrowBoulder]}\n";

static int read_fact(const void *context, const void *state, int fact)
{
    (void)context;
    return ((const struct thumper *)state)->fact[fact];
}

static bool apply(const void *context, void *state, step_id step)
{
    (void)context;
    int *fact = ((struct thumper *)state)->fact;
    switch (step) {
    case NAV_TO_LAST:
        fact[SEES] = true;
        fact[LOC] = step;
        return true;
    case NAV_TO_BRIDGE:
    case NAV_TO_ENEMY:
    case NAV_TO_TRUNK:
        fact[LOC] = step;
        return true;
    case ROAR:
        return fact[SEES];
    case WHIRLWIND:
        fact[POWER] = 0;
        return !fact[TIRED];
    case SLAM:
        fact[TRUNK]--;
        fact[POWER]++;
        fact[ATTACKED] = fact[TIRED] = true;
        return true;
    case UPROOT:
        fact[TRUNK] = 3;
        return true;
    case RECOVER:
        fact[TIRED] = false;
        return true;
    default:
        return true;
    }
}

const struct world thumper_world = {sizeof(struct thumper), NULL, read_fact, .apply = apply};

static bool parse_step(const char *text, step_id *step, struct error *error)
{
    const int found = names_find(NAMES(thumper_steps), text);
    *step = (step_id)found;
    return found >= 0 || error_unknown(error, "step", text, NAMES(thumper_steps));
}

const struct domain *thumper_domain(struct arena *arena)
{
    static const struct fact facts[] = {
        {.name = "sees"},  {.name = "recent"},   {.name = "trunk"}, {.name = "power"},
        {.name = "tired"}, {.name = "attacked"}, {.name = "nav"},   {.name = "loc"},
    };
    static const struct vocabulary vocabulary = {"troll", facts, THUMPER_FACTS};
    static const struct language language = {.vocabulary = &vocabulary, .parse_step = parse_step};

    struct error error;
    struct brain *brain = ARENA_NEW(arena, struct brain, 1);
    brain->language = &language;
    const struct node *tasks =
        document_parse(arena, "thumper", (struct bytes){TASKS, strlen(TASKS)}, &error);
    if (!tasks || !brain_read_tasks(arena, tasks, brain, (struct other_language){0}, &error))
        abort();
    return &brain->domain;
}
