#include "ui/widgets/build_words.h"

#include <string.h>

#include "content/settings.h"

struct sentence words_for_effects(const struct effects *effects, bool on_attack)
{
    struct sentence line = {""};
    for (enum effect effect = 0; effect < EFFECT_COUNT; effect++) {
        if (effects->of[effect] == 0)
            continue;
        const char *words =
            effect == EFFECT_DAMAGE && !on_attack ? "deals #" : effect_table[effect].words;
        const int before = (int)strcspn(words, "#");
        TEXT_APPEND(line.text, "%s%.*s", line.text[0] ? ", " : "", before, words);
        if (words[before])
            TEXT_APPEND(line.text, "%d%s", effects->of[effect], words + before + 1);
    }
    return line;
}

struct sentence words_for_steps(const struct combo *combo)
{
    struct sentence line = {""};
    for (int i = 0; i < combo->length; i++)
        TEXT_APPEND(line.text, "%s%s", i ? ", " : "", action_names[combo->steps[i]]);
    return line;
}

struct sentence words_for_combo(const struct combo *combo)
{
    struct sentence line =
        words_for_effects(&combo->effects, combo_last_step(combo) == ACTION_ATTACK);
    if (combo->unstoppable)
        TEXT_APPEND(line.text, "%sunstoppable", line.text[0] ? ", " : "");
    return line;
}

struct sentence words_for_trait(const struct trait *trait, enum owner owner)
{
    static const char *const occasions[TRIGGER_COUNT] = {
        [ACTION_ATTACK] = "On an attack", [ACTION_CHARGE] = "On a charge",
        [ACTION_BLOCK] = "On a block",    [ACTION_HEAL] = "On a heal",
        [ACTION_STUN] = "On a stun",      [ACTION_DEBUFF] = "On a debuff",
        [TRIGGER_COMBO] = "On a combo",   [TRIGGER_FEINT] = "On a feint",
        [TRIGGER_PARRY] = "On a parry",   [TRIGGER_ATTACKED] = "When hit",
        [TRIGGER_TURN] = "Each turn",     [TRIGGER_START] = "At the start"};
    struct sentence line = sentence_of("%s", occasions[trait->trigger]);
    for (int i = 0; i < trait->when.count; i++)
        TEXT_APPEND(line.text, "%s%s", i ? " and " : ", if ",
                    words_for_condition(&trait->when.items[i], owner).text);
    TEXT_APPEND(line.text, ": %s",
                words_for_effects(&trait->effects, trait->trigger == (int)ACTION_ATTACK).text);
    return line;
}

struct sentence words_for_numbers(const struct build *build, const struct rules *rules)
{
    static const char *const always[] = {"rules.hp", "rules.attack", "rules.heals"};
    const struct settings own = {.rules = build->numbers};
    struct sentence line = sentence_of("%d health, attack %d, %d heal%s", rules->hp, rules->attack,
                                       rules->heals, text_plural(rules->heals));
    for (const struct setting *setting = settings_table; setting < settings_table + settings_count;
         setting++)
        if (setting->scope == SCOPE_RULES && setting_number(setting, &own) >= 0 &&
            names_find(NAMES(always), setting->name) < 0)
            TEXT_APPEND(line.text, ", %s %d", strchr(setting->name, '.') + 1,
                        setting_number(setting, &own));
    return line;
}

void words_for_build(const struct build *build, const struct rules *rules, enum owner owner,
                     char *text, size_t size)
{
    text_append(text, size, "%s.\n", words_for_numbers(build, rules).text);
    for (int i = 0; i < build->combo_count; i++) {
        const struct combo *combo = &build->combos[i];
        text_append(text, size, "%.*s\t%s: %s.\n", CLIP(combo->name, 24),
                    words_for_steps(combo).text, words_for_combo(combo).text);
    }
    for (int i = 0; i < build->trait_count; i++) {
        const struct trait *trait = &build->traits[i];
        text_append(text, size, "%.*s\t%s.\n", CLIP(trait->name, 24),
                    words_for_trait(trait, owner).text);
    }
}
