#include "rules/fighter.h"

#include <string.h>

#define ACTION_TITLE(id, name, title, target) title,
#define ACTION_CAPITALS(id, name, title, target) #id,
const char *const action_names[] = {ACTION_TABLE(ACTION_NAME) "none"};
const char *const action_titles[] = {ACTION_TABLE(ACTION_TITLE)};
const char *const action_capitals[] = {ACTION_TABLE(ACTION_CAPITALS)};

#define STATUS_INFO(id, field, meaning, ...) {#field, __VA_ARGS__},
const struct status_info statuses[] = {STATUS_TABLE(STATUS_INFO)};

struct fighter fighter_new(const struct rules *rules)
{
    return (struct fighter){rules, .hp = rules->hp, .max_hp = rules->hp, .heals = rules->heals};
}

int status_longest(enum status_id status, const struct rules *rules)
{
    int turns = statuses[status].kind == STATUS_ONE_TURN ? 1 : STATUS_MOST_TURNS;
    if (statuses[status].length_rule)
        memcpy(&turns, (const char *)rules + statuses[status].length_rule, sizeof turns);
    return turns;
}
