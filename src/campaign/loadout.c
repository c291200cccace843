#include "campaign/loadout.h"

const struct skill *loadout_skill(const struct run *run, int gain)
{
    const struct reward *reward = &run->campaign->rewards[run->gains[gain].reward];
    return run->gains[gain].is_improved ? &reward->improved : &reward->skill;
}

struct held_combos loadout_combos(const struct run *run)
{
    struct held_combos held = {0};
    for (int i = 0; i < run->gain_count && held.count < MOST_HELD_COMBOS; i++)
        if (!run->gains[i].is_given_up && loadout_skill(run, i)->combo)
            held.gain[held.count++] = i;
    return held;
}

const struct skill *loadout_lesson(const struct company *company, int soldier)
{
    const struct soldier *teacher = &company->soldiers[soldier];
    if (teacher->lesson == NO_REWARD)
        return NULL;
    const struct reward *reward = &company->campaign->rewards[teacher->lesson];
    return teacher->rank > 0 && reward->improved.document ? &reward->improved : &reward->skill;
}

/* Whether the second of a pair cannot be played from nothing. */
static bool cuts_short(const struct combo *first, const struct combo *second)
{
    const struct build pair = {.combos = (struct combo[]){*first, *second}, .combo_count = 2};
    struct recent recent = {0};
    for (int i = 0; i < second->length; i++) {
        if (build_combo_finished(&pair, recent, second->steps[i]) == 0)
            return true;
        recent_add(&recent, second->steps[i]);
    }
    return false;
}

bool combos_clash(const struct combo *one, const struct combo *other)
{
    return cuts_short(one, other) || cuts_short(other, one);
}

struct held_combos loadout_clashes(const struct run *run, int reward)
{
    const struct combo *combo = run->campaign->rewards[reward].skill.combo;
    const struct held_combos held = loadout_combos(run);
    struct held_combos clashes = {0};
    for (int i = 0; combo && i < held.count; i++)
        if (combos_clash(combo, loadout_skill(run, held.gain[i])->combo))
            clashes.gain[clashes.count++] = held.gain[i];
    return clashes;
}

bool loadout_admits(const struct run *run, int reward)
{
    const struct skill *skill = &run->campaign->rewards[reward].skill;
    int traits = run->campaign->company.most; /* room is kept for every soldier's lesson */
    for (int i = 0; i < run->gain_count; i++) {
        if (skill->document && run->gains[i].reward == reward && !run->gains[i].is_given_up)
            return false;
        traits += loadout_skill(run, i)->trait != NULL;
    }
    return run->gain_count < MOST_GAINS && (run->hero || !skill->document) &&
           (!skill->trait || traits < MOST_TRAITS) && loadout_clashes(run, reward).count <= 1;
}

const struct node *fighter_with_number(struct arena *arena, const struct node *fighter,
                                       const char *rule, int number)
{
    const char *dotted = arena_format(arena, "rules.%s", rule);
    const struct node *rules = node_get(fighter, "rules");
    if (!rules || node_get(fighter, dotted))
        return node_with_number(arena, fighter, dotted, number);
    return node_with(arena, fighter, "rules", node_with_number(arena, rules, rule, number));
}

const struct fighter_file *loadout_fighter(struct arena *arena, const struct run *run,
                                           struct error *error)
{
    const struct node *fighter = fighter_with_number(arena, run->hero->document, "hp", run->max_hp);
    const struct node *combos = &(struct node){NODE_MAP, .place = fighter->place}, *traits = combos;
    const struct held_combos held = loadout_combos(run);
    for (int i = 0; i < held.count; i++) {
        const struct skill *skill = loadout_skill(run, held.gain[i]);
        combos = node_with(arena, combos, skill->combo->name, skill->document);
    }
    for (int i = 0; i < run->gain_count; i++) {
        const struct skill *skill = loadout_skill(run, i);
        if (skill->trait)
            traits = node_with(arena, traits, skill->trait->name, skill->document);
    }
    for (int i = 0; i < run->company.count; i++) {
        const struct soldier *soldier = &run->company.soldiers[i];
        if (soldier->lesson == NO_REWARD || soldier->fell_at != STILL_STANDING)
            continue;
        const struct skill *lesson = loadout_lesson(&run->company, i);
        traits = node_with(arena, traits,
                           arena_format(arena, "%s's %s", soldier->name, lesson->trait->name),
                           lesson->document);
    }
    return fighter_file_compile(
        arena, run->hero->id,
        node_with(arena, node_with(arena, fighter, "combos", combos), "traits", traits), error);
}
