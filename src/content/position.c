#include "content/position.h"

bool position_read(const struct node *map, const struct rules *rules, int seat, struct duel *duel,
                   struct error *error)
{
    static const char *const keys[] = {"hp",         "heals",   "charge",    "weak", "stun_wait",
                                       "block_wait", "stunned", "lost_turn", "last"};
    struct fighter *fighter = &duel->fighter[seat];
    int last = (int)duel->last[seat];
    const bool ok =
        node_has_only(map, NAMES(keys), error) &&
        node_int(node_get(map, "hp"), 1, rules->hp, &fighter->hp, error) &&
        node_int(node_get(map, "heals"), 0, rules->heals, &fighter->heals, error) &&
        node_int(node_get(map, "charge"), 0, rules->charge_max, &fighter->charge, error) &&
        node_int(node_get(map, "weak"), 0, rules->weak_turns, &fighter->weak, error) &&
        node_int(node_get(map, "stun_wait"), 0, rules->stun_wait, &fighter->stun_wait, error) &&
        node_int(node_get(map, "block_wait"), 0, rules->block_wait, &fighter->block_wait, error) &&
        node_bool(node_get(map, "stunned"), &fighter->stunned, error) &&
        node_bool(node_get(map, "lost_turn"), &duel->lost_turn[seat], error) &&
        node_choice(node_get(map, "last"), "action", NAMES(action_names), &last, error);
    if (ok)
        duel->last[seat] = (enum action)last;
    return ok;
}

bool position_parse(const char *me, const char *foe, const struct rules *rules, struct duel *duel,
                    struct error *error)
{
    const char *const texts[SEATS] = {me, foe};
    struct arena arena = {0};
    bool ok = true;
    *duel = duel_new(rules);
    for (int seat = 0; seat < SEATS && ok; seat++) {
        const struct node *map =
            node_from_pairs(&arena, texts[seat] ? texts[seat] : "", seat ? "--foe" : "--me", error);
        ok = map && position_read(map, rules, seat, duel, error);
    }
    arena_free(&arena);
    return ok;
}
