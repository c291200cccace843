#include "content/position.h"

static bool read_status(const struct node *map, enum status_id status, struct fighter *fighter,
                        struct error *error)
{
    const struct node *node = node_get(map, statuses[status].name);
    if (!node || statuses[status].kind != STATUS_ONE_TURN)
        return node_int(node, 0, status_longest(status, fighter->rules), &fighter->status[status],
                        error);
    bool holds = false;
    const bool ok = node_bool(node, &holds, error);
    fighter->status[status] = holds;
    return ok;
}

bool position_read(const struct node *map, int seat, struct duel *duel, struct error *error)
{
#define STATUS_KEY(id, field, ...) #field,
    static const char *const keys[] = {"hp", "heals", "charge",
                                       STATUS_TABLE(STATUS_KEY) "lost_turn", "last"};
    struct fighter *fighter = &duel->fighter[seat];
    const struct rules *rules = fighter->rules;
    int last = (int)duel->last[seat];
    bool ok = node_has_only(map, NAMES(keys), error) &&
              node_int(node_get(map, "hp"), 1, rules->hp, &fighter->hp, error) &&
              node_int(node_get(map, "heals"), 0, rules->heals, &fighter->heals, error) &&
              node_int(node_get(map, "charge"), 0, rules->charge_max, &fighter->charge, error) &&
              node_bool(node_get(map, "lost_turn"), &duel->lost_turn[seat], error) &&
              node_choice(node_get(map, "last"), "action", NAMES(action_names), &last, error);
    for (enum status_id status = 0; ok && status < STATUS_COUNT; status++)
        ok = read_status(map, status, fighter, error);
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
        ok = map && position_read(map, seat, duel, error);
    }
    arena_free(&arena);
    return ok;
}
