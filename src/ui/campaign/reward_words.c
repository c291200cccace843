#include "ui/campaign/reward_words.h"

#include <ctype.h>
#include <stdlib.h>

#include "campaign/road.h"
#include "ui/widgets/build_words.h"

/* For a term above 0, and for one below. # is the amount, ~ is an s unless that is 1, and @ is
 * "every" or "the next". With no words for less, those for more get a minus sign. */
static const struct {
    const char *more, *less;
} PHRASES[TERMS] = {
    [TERM_MEND] = {"regain # health", "lose # health"},
    [TERM_HEALS] = {"gain # heal~", "lose # heal~"},
    [TERM_MAX_HP] = {"+# full health", "-# full health"},
    [TERM_GOLD] = {"gain # gold", "pay # gold"},
    [TERM_HINTS] = {"gain # hint~", "lose # hint~"},
    [TERM_IMPROVEMENTS] = {"improve # combo~", NULL},
    [TERM_RECRUITS] = {"gain # companion~, if there is room", NULL},
    [TERM_PROMOTIONS] = {"promote # companion~", NULL},
    [TERM_CHARGE] = {"start @ duel with # charge~", NULL},
    [TERM_FOE_HP] = {"@ foe has # more health", "@ foe has # less health"},
    [TERM_FOE_HP_PERCENT] = {"@ foe has #% more health", "@ foe has #% less health"},
    [TERM_FOE_ATTACK] = {"@ foe attacks for # more", "@ foe attacks for # less"},
    [TERM_FOE_HP_PER_KNOWN] = {"@ foe has # more health for each habit that you know",
                               "@ foe has # less health for each habit that you know"},
    [TERM_FOE_HP_PER_RANK] = {"@ foe has # more health for each rank in your company",
                              "@ foe has # less health for each rank in your company"},
    [TERM_FOE_HEALS] = {"@ foe has # more heal~", "@ foe has # heal~ fewer"},
    [TERM_FOE_CHARGE] = {"@ foe starts with # charge~", "@ foe starts with # charge~ fewer"},
    [TERM_FOE_STUNNED] = {"@ foe starts stunned", "@ foe does not start stunned"},
    [TERM_FOE_WEAK] = {"@ foe starts weak for # turn~", NULL},
    [TERM_FOE_STUN_WAIT] = {"@ foe must wait # turn~ to stun", NULL},
    [TERM_KNOWN] = {"you know # of @ foe's habits", NULL},
    [TERM_COPIED] = {"@ foe copies # more of your combos", "@ foe copies # fewer of your combos"},
    [TERM_REST_HP] = {"regain # more health after @ duel", "regain # less health after @ duel"},
    [TERM_REST_TO] = {"the rest after @ duel brings you #% nearer to full health",
                      "the rest after @ duel leaves you #% further from full health"},
    [TERM_REST_HP_PER_READ] = {"regain # health for each read in @ duel, up to six", NULL},
    [TERM_REST_HP_PER_HEALER] = {"regain # health for each healer after @ duel", NULL},
    [TERM_GOLD_PER_FEINT] = {"gain # gold for each feint in @ duel", NULL},
    [TERM_REST_HEALS] = {"regain # heal~ after @ duel", NULL},
    [TERM_COMPANY_HP] = {"your companions have # more health in @ battle",
                         "your companions have # less health in @ battle"},
    [TERM_COMPANY_ATTACK] = {"your companions hit for # more in @ battle",
                             "your companions hit for # less in @ battle"},
    [TERM_COMPANY_CHARGE] = {"your side starts @ battle with # charge~", NULL},
    [TERM_ENEMIES] = {"@ battle has # more foe~", "@ battle has # foe~ fewer"},
    [TERM_ENEMY_WOUNDS] = {"the enemy starts @ battle #% wounded", NULL},
    [TERM_SAVED] = {"# of the fallen will live after @ battle", NULL},
    [TERM_VOLUNTEERS] = {"winning @ battle brings # more volunteer~", NULL},
    [TERM_FALL_HP] = {"falling in @ battle costs # less health",
                      "falling in @ battle costs # more health"},
    [TERM_DEFEAT_HP] = {"losing @ battle costs # less health",
                        "losing @ battle costs # more health"},
    [TERM_WAYS] = {"forks have # more way~", "forks have # way~ fewer"},
    [TERM_COMBOS] = {"you can hold # more combo~", "you can hold # combo~ fewer"},
    [TERM_PRICES] = {"traders ask #% more", "traders ask #% less"},
    [TERM_OFFERS] = {"prizes have # more choice~", "prizes have # choice~ fewer"},
};

const char *words_joined(struct arena *arena, const char *first, const char *between,
                         const char *second)
{
    if (!first || !first[0])
        return second ? second : "";
    return second && second[0] ? arena_format(arena, "%s%s%s", first, between, second) : first;
}

static struct sentence words_for_term(enum term term, int hundredths, bool lasts)
{
    const bool is_less = hundredths < 0 && PHRASES[term].less;
    struct sentence words = {""};
    for (const char *at = is_less ? PHRASES[term].less : PHRASES[term].more; *at; at++) {
        if (*at == '#')
            TEXT_APPEND(words.text, "%g", (is_less ? -hundredths : hundredths) / 100.0);
        else if (*at == '~')
            TEXT_APPEND(words.text, "%s", abs(hundredths) == 100 ? "" : "s");
        else if (*at == '@')
            TEXT_APPEND(words.text, "%s", lasts ? "every" : "the next");
        else
            TEXT_APPEND(words.text, "%c", *at);
    }
    words.text[0] = (char)toupper((unsigned char)words.text[0]);
    TEXT_APPEND(words.text, ".");
    return words;
}

const char *words_for_terms(struct arena *arena, const struct terms *terms, bool lasts)
{
    const char *words = "";
    for (enum term term = 0; term < TERMS; term++)
        if (terms->hundredths[term] != 0 && PHRASES[term].more)
            words = words_joined(
                arena, words, " ",
                arena_copy(arena, words_for_term(term, terms->hundredths[term], lasts).text));
    return words;
}

const char *words_for_modifier(struct arena *arena, const struct modifier *modifier)
{
    return modifier->about ? modifier->about
                           : words_for_terms(arena, &modifier->does, modifier->lasts);
}

const char *words_for_skill(struct arena *arena, const struct skill *skill)
{
    if (skill->combo)
        return arena_format(arena, "%s: %s.", words_for_steps(skill->combo).text,
                            words_for_combo(skill->combo).text);
    return skill->trait
               ? arena_format(arena, "%s.", words_for_trait(skill->trait, OWNER_READER).text)
               : "";
}

const char *name_of_skill(const struct skill *skill)
{
    return skill->combo ? skill->combo->name : skill->trait->name;
}

const char *words_for_reward(struct arena *arena, const struct reward *reward)
{
    return words_joined(arena, words_for_skill(arena, &reward->skill), " ",
                        words_for_modifier(arena, &reward->modifier));
}

const char *words_for_reward_kind(enum reward_kind kind)
{
    static const char *const words[REWARD_KINDS] = {
        [REWARD_MIND] = "trick",      [REWARD_EDGE] = "supply", [REWARD_KEEPSAKE] = "keepsake",
        [REWARD_COMPANY] = "company", [REWARD_COMBO] = "combo", [REWARD_TRAIT] = "trait",
        [REWARD_LESSON] = "lesson"};
    return words[kind];
}

const char *words_for_kinds(struct arena *arena, struct choices kinds)
{
    bool is_said[REWARD_KINDS] = {false};
    const char *earlier = "", *last = "";
    for (int i = 0; i < min_int(kinds.count, MOST_OFFERS); i++) {
        if (is_said[kinds.of[i]])
            continue;
        is_said[kinds.of[i]] = true;
        earlier = words_joined(arena, earlier, ", ", last);
        last = words_for_reward_kind((enum reward_kind)kinds.of[i]);
    }
    return words_joined(arena, earlier, " or ", last);
}

/* Returns how many habits of the next duel's foe are known. The last stop is always a duel. */
static int habits_known(struct arena *arena, const struct run *run)
{
    struct site next = {.stop = run->stop + 1};
    while (run->campaign->stops[next.stop].fight != FIGHT_DUEL)
        next.stop++;
    const struct terms terms = road_terms(arena, run, &next);
    return terms_amount(&terms, TERM_KNOWN);
}

const char *words_for_waste(struct arena *arena, const struct run *run,
                            const struct modifier *modifier)
{
    const int lacking = run->max_hp - run->hp;
    if (terms_amount(&modifier->does, TERM_MEND) > lacking)
        return lacking > 0 ? arena_format(arena, "You lack only %d health.", lacking)
                           : "You are unhurt.";
    if (terms_amount(&modifier->does, TERM_HEALS) > 0 && run->heals == run->most_heals)
        return "You can carry no more heals.";
    const struct assignment *capacity = assignments_last(
        run->campaign->sources.settings[FIGHT_DUEL], settings_find("chain.capacity"), NULL);
    if (capacity && capacity->number == 0 && !node_get(modifier->does.mind[FIGHT_DUEL], "chain") &&
        (terms_amount(&modifier->does, TERM_KNOWN) > 0 || modifier->does.plant))
        return "With your settings, foes have no habits.";
    if (!modifier->lasts && terms_amount(&modifier->does, TERM_KNOWN) > 0 &&
        habits_known(arena, run) >= run->campaign->habits->count)
        return "You know its habits already.";
    return "";
}

const char *words_for_bonus(struct arena *arena, const struct bonus *bonus)
{
    const struct {
        int amount;
        const char *what;
    } parts[] = {{bonus->hp, "health"},
                 {bonus->attack, "attack"},
                 {bonus->move, "move"},
                 {bonus->speed, "speed"},
                 {bonus->armour, "armour"}};
    const char *words = "";
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (parts[i].amount > 0)
            words = words_joined(arena, words, ", ",
                                 arena_format(arena, "+%d %s", parts[i].amount, parts[i].what));
    return words;
}
