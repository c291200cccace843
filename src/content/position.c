#include "content/position.h"

#include <string.h>

static bool read_status(const struct node *map, enum status_id status, struct fighter *fighter,
                        struct error *error)
{
    const struct node *node = node_get(map, statuses[status].name);
    int turns = fighter->status[status];
    bool holds = turns;
    const bool is_flag = statuses[status].kind == STATUS_ONE_TURN;
    const bool ok = is_flag
                        ? node_bool(node, &holds, error)
                        : node_int(node, 0, status_longest(status, fighter->rules), &turns, error);
    fighter->status[status] = (uint8_t)(is_flag ? holds : turns);
    return ok;
}

/* A list of actions, or on a command line their names with a comma or a plus between. */
static bool read_recent(const struct node *node, struct recent *recent, struct error *error)
{
    const struct node_list list = node_as_list(node);
    for (int i = 0; i < list.count; i++) {
        const char *text = "";
        if (!node_text(&list.items[i], &text, error))
            return false;
        for (size_t length; (length = strcspn(text += strspn(text, ",+ "), ",+ ")) > 0;
             text += length) {
            char word[32];
            TEXT_FORMAT(word, "%.*s", (int)length, text);
            const int action = names_find(ACTION_NAMES, word);
            if (action < 0)
                return error_unknown(error, "action", word, ACTION_NAMES) ||
                       error_place(error, list.items[i].place);
            recent_add(recent, (enum action)action);
        }
    }
    return true;
}

bool position_read(const struct node *map, int seat, struct duel *duel, struct error *error)
{
#define STATUS_KEY(id, field, ...) #field,
    static const char *const keys[] = {
        "hp", "heals", "charge", STATUS_TABLE(STATUS_KEY) "lost_turn", "last", "recent"};
    struct fighter *fighter = &duel->fighter[seat];
    const struct rules *rules = fighter->rules;
    int last = (int)duel->last[seat];
    bool ok = node_has_only(map, NAMES(keys), error) &&
              node_int(node_get(map, "hp"), 1, rules->hp, &fighter->hp, error) &&
              node_int(node_get(map, "heals"), 0, rules->heals, &fighter->heals, error) &&
              node_int(node_get(map, "charge"), 0, rules->charge_max, &fighter->charge, error) &&
              read_recent(node_get(map, "recent"), &duel->recent[seat], error) &&
              node_bool(node_get(map, "lost_turn"), &duel->lost_turn[seat], error) &&
              node_choice(node_get(map, "last"), "action", NAMES(action_names), &last, error);
    for (enum status_id status = 0; ok && status < STATUS_COUNT; status++)
        ok = read_status(map, status, fighter, error);
    if (ok)
        duel->last[seat] = (enum action)last;
    return ok;
}

bool position_parse(const char *me, const char *foe, struct duel *duel, struct error *error)
{
    const char *const texts[SEATS] = {me, foe};
    struct arena arena = {0};
    bool ok = true;
    for (int seat = 0; seat < SEATS && ok; seat++) {
        const struct node *map =
            node_from_pairs(&arena, texts[seat] ? texts[seat] : "", seat ? "--foe" : "--me", error);
        ok = map && position_read(map, seat, duel, error);
    }
    arena_free(&arena);
    return ok;
}
