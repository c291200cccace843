/*
 * The statuses, in one table. Each is a count of a fighter's own turns, and falls by one with each.
 * A row gives a status its field in a fighter, its key in JSON and in positions, its facts for a
 * duellist, and its words on the screens. What it does is in fighter.h.
 */
#ifndef RULES_STATUS_H
#define RULES_STATUS_H

#include <stddef.h>
#include <stdint.h>

#include "rules/action.h"

/* X(ID, field, meaning, the rest of its struct status_info) */
#define STATUS_TABLE(X)                                                                           \
    X(WEAK, weak, "turns of weakness left", .noun = "weakness", .state = "weak",                  \
      .length_rule = offsetof(struct rules, weak_turns))                                          \
    X(STUN_WAIT, stun_wait, "turns until stun is ready", .kind = STATUS_COOLDOWN,                 \
      .noun = "wait to stun", .action = ACTION_STUN,                                              \
      .length_rule = offsetof(struct rules, stun_wait))                                           \
    X(BLOCK_WAIT, block_wait, "turns until block is ready", .kind = STATUS_COOLDOWN,              \
      .noun = "wait to block", .action = ACTION_BLOCK,                                            \
      .length_rule = offsetof(struct rules, block_wait))                                          \
    X(STUNNED, stunned, "will lose this turn", .kind = STATUS_ONE_TURN, .state = "stunned")       \
    X(POISONED, poisoned, "turns of poison left", .noun = "poison", .state = "poisoned")          \
    X(EXPOSED, exposed, "turns in which the next hit on it is harder", .noun = "exposure",        \
      .state = "exposed")                                                                         \
    X(HARDENED, hardened, "turns until it can be weakened again", .noun = "immunity to weakness", \
      .state = "hardened")                                                                        \
    X(FOOLED, fooled, "turns for which it remembers a feint", .noun = "memory of a feint",        \
      .state = "fooled")

#define STATUS_ID(id, ...) STATUS_##id,
#define STATUS_FIELD(id, field, ...) uint8_t field;

enum status_id { STATUS_TABLE(STATUS_ID) STATUS_COUNT };

/* The standard duel's statuses come first, and files and messages always include them. Any other is
 * included only while it lasts, so that a new row changes nothing that is stored. */
enum { STANDARD_STATUSES = STATUS_STUNNED + 1, STATUS_MOST_TURNS = 99 };

enum status_kind { STATUS_LASTING, STATUS_ONE_TURN, STATUS_COOLDOWN };

struct status_info {
    const char *name;
    enum status_kind kind;
    enum action action;       /* that a cooldown forbids */
    size_t length_rule;       /* the offset of the rule that says how long it lasts, or 0 */
    const char *noun, *state; /* as in "its weakness" and "it is weak"; either may be NULL */
};

extern const struct status_info statuses[STATUS_COUNT];

#endif
