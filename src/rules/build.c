#include "rules/build.h"

#include <string.h>

#define EFFECT_INFO(id, ...) {__VA_ARGS__},
const struct effect_info effect_table[] = {EFFECT_TABLE(EFFECT_INFO)};

const char *const trigger_names[] = {
    ACTION_TABLE(ACTION_NAME) "combo", "feint", "parry", "attacked", "turn", "start"};

struct rules build_rules(const struct build *build, const struct rules *game)
{
    enum { NUMBERS = sizeof(struct rules) / sizeof(int) };
    int own[NUMBERS], numbers[NUMBERS];
    memcpy(own, &build->numbers, sizeof own);
    memcpy(numbers, game, sizeof numbers);
    for (int i = 0; i < NUMBERS; i++)
        if (own[i] >= 0)
            numbers[i] = own[i];
    struct rules rules;
    memcpy(&rules, numbers, sizeof rules);
    return rules;
}

static bool ends_with_first_steps(struct recent recent, const struct combo *combo, int steps)
{
    if (steps > recent.count)
        return false;
    for (int i = 0; i < steps; i++)
        if (recent.action[recent.count - steps + i] != combo->steps[i])
            return false;
    return true;
}

int combo_progress(const struct combo *combo, struct recent recent)
{
    int steps = min_int(combo->length - 1, recent.count);
    while (steps > 0 && !ends_with_first_steps(recent, combo, steps))
        steps--;
    return steps;
}

int build_combo_finished(const struct build *build, struct recent recent, enum action action)
{
    int longest = NO_COMBO;
    for (int i = 0; i < build->combo_count; i++) {
        const struct combo *combo = &build->combos[i];
        if (combo_last_step(combo) == action &&
            ends_with_first_steps(recent, combo, combo->length - 1) &&
            (longest == NO_COMBO || combo->length > build->combos[longest].length))
            longest = i;
    }
    return longest;
}

void recent_add(struct recent *recent, enum action action)
{
    if (recent->count == sizeof recent->action)
        memmove(recent->action, recent->action + 1, --recent->count);
    recent->action[recent->count++] = (uint8_t)action;
}
