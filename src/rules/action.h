/* The six actions, in one table. What each does is in fighter.h. */
#ifndef RULES_ACTION_H
#define RULES_ACTION_H

#include "base/text.h"

/* Whom an action is done to. In a duel a fighter's only friend is itself. */
enum action_target { ON_SELF, ON_FRIEND, ON_FOE };

/* X(ID, name, title, target) */
#define ACTION_TABLE(X)                    \
    X(ATTACK, "attack", "Attack", ON_FOE)  \
    X(CHARGE, "charge", "Charge", ON_SELF) \
    X(BLOCK, "block", "Block", ON_SELF)    \
    X(HEAL, "heal", "Heal", ON_FRIEND)     \
    X(STUN, "stun", "Stun", ON_FOE)        \
    X(DEBUFF, "debuff", "Debuff", ON_FOE)

#define ACTION_ID(id, name, title, target) ACTION_##id,
#define ACTION_NAME(id, name, title, target) name,
#define ACTION_TARGET(id, name, title, target) target,

/* ACTION_NONE is the choice of a fighter that was not asked, or only moved. */
enum action { ACTION_TABLE(ACTION_ID) ACTION_NONE };
enum { ACTION_COUNT = ACTION_NONE };

/* Spelt "attack", "Attack" and "ATTACK". action_names has "none" at the end. */
extern const char *const action_names[ACTION_COUNT + 1];
extern const char *const action_titles[ACTION_COUNT], *const action_capitals[ACTION_COUNT];
#define ACTION_NAMES ((struct names){action_names, ACTION_COUNT, sizeof action_names[0]})

static inline enum action_target action_target(enum action action)
{
    static const enum action_target targets[] = {ACTION_TABLE(ACTION_TARGET) ON_SELF};
    return targets[action];
}

#endif
