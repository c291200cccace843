#include "rules/fighter.h"

const char *const action_names[] = {"attack", "charge", "block", "heal", "stun", "debuff", "none"};

struct fighter fighter_new(const struct rules *rules)
{
    return (struct fighter){.hp = rules->hp, .max_hp = rules->hp, .heals = rules->heals};
}
