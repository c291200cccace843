#include "ui/campaign/question_words.h"

#include "campaign/loadout.h"
#include "ui/campaign/reward_words.h"
#include "ui/campaign/run_words.h"
#include "ui/widgets/build_words.h"

static const char *const OBJECTIONS[] = {[OBJECTION_GOLD] = "You lack the gold.",
                                         [OBJECTION_HEALTH] = "You lack the health.",
                                         [OBJECTION_HINTS] = "You lack the hints.",
                                         [OBJECTION_NO_ROOM] = "You have no room for it.",
                                         [OBJECTION_NO_USE] =
                                             "There is nothing left to gain by it."};

/* The emblem shows the family that a skill belongs to. */
static enum prop emblem_of_skill(const struct skill *skill)
{
    const int16_t *effect = (skill->combo ? &skill->combo->effects : &skill->trait->effects)->of;
    const int start = skill->combo ? (int)skill->combo->steps[0] : (int)skill->trait->trigger;
    if (start == TRIGGER_FEINT)
        return PROP_EYE;
    if (start == ACTION_DEBUFF || effect[EFFECT_POISON] || effect[EFFECT_WEAKEN])
        return PROP_CURSE;
    if (start == ACTION_BLOCK || start == TRIGGER_PARRY || start == TRIGGER_ATTACKED)
        return PROP_BUCKLER;
    if (effect[EFFECT_HEAL] || effect[EFFECT_DRAIN])
        return PROP_CROSS;
    if (start == ACTION_CHARGE || effect[EFFECT_CHARGE])
        return PROP_BURST;
    return skill->combo ? PROP_GLOVE : PROP_DAGGER;
}

static struct card_words card_of_skill(struct arena *arena, const struct skill *skill)
{
    const enum reward_kind kind = skill->combo ? REWARD_COMBO : REWARD_TRAIT;
    return (struct card_words){
        name_of_skill(skill),
        words_for_reward_kind(kind),
        skill->combo ? arena_copy(arena, words_for_steps(skill->combo).text) : "",
        skill->combo ? arena_format(arena, "%s.", words_for_combo(skill->combo).text)
                     : words_for_skill(arena, skill),
        "",
        .kind = kind,
        .emblem = emblem_of_skill(skill)};
}

static const char *words_for_room(struct arena *arena, const struct run *run, int reward)
{
    const struct held_combos clashes = loadout_clashes(run, reward);
    if (clashes.count > 0)
        return arena_format(arena, "In place of %s.",
                            name_of_skill(loadout_skill(run, clashes.gain[0])));
    return question_needs_room(run, reward) ? "In place of another." : "";
}

static struct card_words card_of_reward(struct arena *arena, const struct run *run, int number)
{
    static const enum prop emblems[REWARD_KINDS] = {[REWARD_MIND] = PROP_EYE,
                                                    [REWARD_EDGE] = PROP_DAGGER,
                                                    [REWARD_KEEPSAKE] = PROP_JEWEL,
                                                    [REWARD_COMPANY] = PROP_BANNER};
    const struct reward *reward = &run->campaign->rewards[number];
    const struct modifier *modifier = &reward->modifier;
    struct card_words card =
        reward->skill.document
            ? card_of_skill(arena, &reward->skill)
            : (struct card_words){modifier->name,       words_for_reward_kind(reward->kind), "", "",
                                  .kind = reward->kind, .emblem = emblems[reward->kind]};
    card.tag = words_for_reward_kind(reward->kind);
    card.text = words_joined(arena, card.text, " ", words_for_modifier(arena, modifier));
    card.note = words_joined(arena, words_for_room(arena, run, number), " ",
                             words_for_waste(arena, run, modifier));
    return card;
}

static struct card_words card_of_hero(struct arena *arena, const struct run *run,
                                      const struct hero *hero)
{
    const struct rules rules = build_rules(hero->build, &run->campaign->sources.rules);
    struct card_words card = {hero->name,
                              arena_format(arena, "%d health, %d heal%s", rules.hp, rules.heals,
                                           text_plural(rules.heals)),
                              "",
                              hero->about,
                              "",
                              .kind = REWARD_COMPANY,
                              .emblem = PROP_BANNER};
    for (int i = 0; i < hero->holds.count; i++) {
        const struct reward *reward = &run->campaign->rewards[hero->holds.of[i]];
        card.text = arena_format(arena, "%s\n\n%s\n%s", card.text, reward->modifier.name,
                                 words_for_reward(arena, reward));
        card.emblem =
            i == 0 && reward->skill.document ? emblem_of_skill(&reward->skill) : card.emblem;
    }
    return card;
}

static struct card_words card_of_deed(struct arena *arena, const struct run *run,
                                      const struct deed *deed)
{
    const struct modifier *modifier = &deed->modifier;
    const char *terms = words_for_terms(arena, &modifier->does, modifier->lasts);
    const int mend = terms_amount(&modifier->does, TERM_MEND),
              gold = terms_amount(&modifier->does, TERM_GOLD);
    struct card_words card = {.tag = "",
                              .steps = "",
                              .text = "",
                              .note = "",
                              .kind = REWARD_KEEPSAKE,
                              .emblem = mend > 0   ? PROP_CROSS
                                        : gold > 0 ? PROP_JEWEL
                                        : terms_amount(&modifier->does, TERM_IMPROVEMENTS) > 0 ||
                                                deed->offers.count > 0
                                            ? PROP_DAGGER
                                            : PROP_BANNER};
    if (deed->gives != NO_REWARD) {
        card = card_of_reward(arena, run, deed->gives);
        card.tag = arena_format(arena, "%s: %s", card.tag, card.title);
    }
    card.title = modifier->name;
    card.text = words_joined(arena, card.text, "\n", terms);
    if (deed->offers.count > 0)
        card.text = words_joined(
            arena, card.text, " ",
            arena_format(arena, "Choose a prize: %s.", words_for_kinds(arena, deed->offers)));
    card.text =
        words_joined(arena, words_naming_rival(arena, run, modifier->about), "\n", card.text);
    card.note = words_joined(arena, card.note, " ", words_for_waste(arena, run, modifier));
    return card;
}

static struct card_words card_of_held(struct arena *arena, const struct run *run, int gain)
{
    const struct skill *now = loadout_skill(run, gain);
    const bool improves = run->phase == RUN_IMPROVING;
    struct card_words card = card_of_skill(
        arena, improves ? &run->campaign->rewards[run->gains[gain].reward].improved : now);
    card.tag = arena_format(arena, "played %d time%s", run->gains[gain].uses,
                            text_plural(run->gains[gain].uses));
    if (improves)
        card.note = arena_format(arena, "Now: %s.", words_for_combo(now->combo).text);
    return card;
}

static struct card_words card_of_promotion(struct arena *arena, const struct run *run,
                                           const struct answer *answer)
{
    struct company after = run->company;
    const int soldier = answer->subject;
    company_promote(&after, soldier, answer->trait);
    const struct bonus old = company_bonus(&run->company, soldier),
                       new = company_bonus(&after, soldier);
    const struct bonus gained = {"",
                                 new.hp - old.hp,
                                 new.attack - old.attack,
                                 new.move - old.move,
                                 new.speed - old.speed,
                                 new.armour - old.armour};
    const struct skill *lesson = loadout_lesson(&after, soldier);
    const char *text =
        arena_format(arena, "Becomes %s: %s.", run->campaign->company.traits[answer->trait].name,
                     words_for_bonus(arena, &gained));
    if (lesson != loadout_lesson(&run->company, soldier))
        text =
            arena_format(arena, "%s\nTeaches you better. %s", text, words_for_skill(arena, lesson));
    return (struct card_words){
        after.soldiers[soldier].name,
        arena_format(arena, "%s %s", new.name, company_class(&after, soldier)->name),
        "",
        text,
        "",
        .kind = REWARD_COMPANY,
        .emblem = PROP_BANNER};
}

static struct card_words card_of(struct arena *arena, const struct run *run,
                                 const struct answer *answer)
{
    switch (run->phase) {
    case RUN_AT_START:
        return card_of_hero(arena, run, &run->campaign->heroes[answer->subject]);
    case RUN_AT_EVENT:
        return card_of_deed(arena, run, &road_chosen(run, run->stop).event->deeds[answer->subject]);
    case RUN_MAKING_ROOM:
    case RUN_IMPROVING:
        return card_of_held(arena, run, answer->subject);
    case RUN_PROMOTING:
        return card_of_promotion(arena, run, answer);
    default:
        return card_of_reward(arena, run, answer->subject);
    }
}

static const char *words_for_news(struct arena *arena, const struct run *run)
{
    const struct modifier *spoils = &road_chosen(run, run->stop).way->spoils;
    const bool has_spoils = spoils->name && run->stop_records[run->stop].result.won;
    return words_joined(
        arena, words_for_aftermath(arena, run, run->stop), " ",
        has_spoils ? arena_format(arena, "%s: %s", spoils->name, words_for_modifier(arena, spoils))
                   : "");
}

static struct question_words heading_of(struct arena *arena, const struct run *run)
{
    const struct site here = road_chosen(run, run->stop);
    switch (run->phase) {
    case RUN_AT_START:
        return (struct question_words){
            "Choose your fighter", .text = words_naming_rival(arena, run, run->campaign->opening)};
    case RUN_AT_EVENT:
        return (struct question_words){here.event->name,
                                       words_naming_rival(arena, run, here.event->about),
                                       .declining = "walk on"};
    case RUN_TRADING:
        return (struct question_words){here.way->modifier.name,
                                       words_naming_rival(arena, run, here.way->modifier.about),
                                       .declining = "walk on"};
    case RUN_MAKING_ROOM: {
        const struct reward *reward = &run->campaign->rewards[run->owed.combo];
        return (struct question_words){"Give up a combo",
                                       arena_format(arena, "You must make room for %s (%s)",
                                                    reward->modifier.name,
                                                    words_for_reward(arena, reward)),
                                       .declining = "keep these"};
    }
    case RUN_PROMOTING:
        return (struct question_words){"Promote a companion", .text = words_for_news(arena, run)};
    case RUN_IMPROVING:
        return (struct question_words){"Improve a combo",
                                       .text = words_joined(arena, words_for_news(arena, run), " ",
                                                            "A combo can be improved once.")};
    default:
        return (struct question_words){"Choose your prize", words_for_news(arena, run),
                                       .declining = "take none"};
    }
}

struct question_words words_for_question(struct arena *arena, const struct run *run)
{
    const struct question question = question_in(run, run->phase);
    struct question_words words = heading_of(arena, run);
    words.declining = question.may_decline ? words.declining : NULL;
    for (; words.count < question.count; words.count++) {
        const struct answer *answer = &question.answers[words.count];
        struct card_words *card = &words.cards[words.count];
        *card = card_of(arena, run, answer);
        card->is_open = answer->objection == OBJECTION_NONE;
        if (!card->is_open)
            card->note = OBJECTIONS[answer->objection];
        if (run->phase == RUN_TRADING)
            card->tag = arena_format(arena, "%s, %d gold", card->tag, answer->price);
    }
    return words;
}
