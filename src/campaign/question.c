#include "campaign/question.h"

#include "campaign/loadout.h"
#include "campaign/road.h"

enum { PROMOTIONS_OFFERED = 3 };

static void add(struct question *question, struct answer answer)
{
    if (question->count < MOST_OFFERS)
        question->answers[question->count++] = answer;
}

static struct question ask_for_hero(const struct run *run)
{
    struct question question = {0};
    for (int i = 0; i < run->campaign->hero_count; i++)
        add(&question, (struct answer){.subject = i});
    return question;
}

static struct question ask_for_reward(const struct run *run, bool is_for_sale)
{
    const int percent = is_for_sale ? max_int(100 + road_amount(run, TERM_PRICES), 0) : 0;
    struct question question = {.may_decline = true};
    for (int i = 0; i < run->offers.count; i++) {
        const int reward = run->offers.reward[i],
                  price = run->campaign->rewards[reward].price * percent / 100;
        add(&question, (struct answer){reward, .price = price,
                                       .objection = !loadout_admits(run, reward) ? OBJECTION_NO_ROOM
                                                    : price > run->gold          ? OBJECTION_GOLD
                                                                                 : OBJECTION_NONE});
    }
    return question;
}

bool question_needs_room(const struct run *run, int reward)
{
    const int wanted = road_amount(run, TERM_COMBOS);
    return run->campaign->rewards[reward].skill.combo &&
           (loadout_combos(run).count >= clamp_int(wanted, 1, MOST_HELD_COMBOS) ||
            loadout_clashes(run, reward).count > 0);
}

static struct question ask_for_room(const struct run *run)
{
    const struct held_combos clashes = loadout_clashes(run, run->owed.combo);
    const struct held_combos held = clashes.count > 0 ? clashes : loadout_combos(run);
    struct question question = {.may_decline = true};
    for (int i = 0; i < held.count; i++)
        add(&question, (struct answer){.subject = held.gain[i]});
    return question;
}

static struct question ask_for_improvement(const struct run *run)
{
    const struct held_combos held = loadout_combos(run);
    struct question question = {0};
    for (int i = 0; i < held.count; i++) {
        const struct gain *gain = &run->gains[held.gain[i]];
        if (!gain->is_improved && run->campaign->rewards[gain->reward].improved.document)
            add(&question, (struct answer){.subject = held.gain[i]});
    }
    return question;
}

/* Each soldier who can rise is offered with a trait. If they are few, some are offered with more.
 */
static struct question ask_for_promotion(const struct run *run)
{
    const struct company *company = &run->company;
    struct question question = {0};
    for (int which = 0; which < company->campaign->company.trait_count; which++)
        for (int i = 0; i < company->count; i++)
            if (company_can_promote(company, i) &&
                (which == 0 || question.count < PROMOTIONS_OFFERED))
                add(&question, (struct answer){i, .trait = company_next_trait(company, i, which)});
    return question;
}

static enum objection objection_to(const struct run *run, const struct deed *deed)
{
    const struct terms *does = &deed->modifier.does;
    if (run->gold + terms_amount(does, TERM_GOLD) < 0)
        return OBJECTION_GOLD;
    if (run->hp + terms_amount(does, TERM_MEND) < 1)
        return OBJECTION_HEALTH;
    if (run->hints + terms_amount(does, TERM_HINTS) < 0)
        return OBJECTION_HINTS;
    if ((deed->gives != NO_REWARD && !loadout_admits(run, deed->gives)) ||
        (terms_amount(does, TERM_RECRUITS) > 0 &&
         company_strength(&run->company).standing >= run->campaign->company.most))
        return OBJECTION_NO_ROOM;
    if ((terms_amount(does, TERM_IMPROVEMENTS) > 0 && ask_for_improvement(run).count == 0) ||
        (terms_amount(does, TERM_PROMOTIONS) > 0 && ask_for_promotion(run).count == 0))
        return OBJECTION_NO_USE;
    return OBJECTION_NONE;
}

/* An event must be answered, unless none of its deeds can be done. */
static struct question ask_for_deed(const struct run *run)
{
    const struct road_event *event = road_chosen(run, run->stop).event;
    struct question question = {.may_decline = true};
    for (int i = 0; i < event->deed_count; i++) {
        const enum objection objection = objection_to(run, &event->deeds[i]);
        add(&question, (struct answer){i, .objection = objection});
        question.may_decline = question.may_decline && objection != OBJECTION_NONE;
    }
    return question;
}

struct question question_in(const struct run *run, enum run_phase phase)
{
    switch (phase) {
    case RUN_AT_START:
        return ask_for_hero(run);
    case RUN_AT_REWARD:
    case RUN_TRADING:
        return ask_for_reward(run, phase == RUN_TRADING);
    case RUN_AT_EVENT:
        return ask_for_deed(run);
    case RUN_MAKING_ROOM:
        return ask_for_room(run);
    case RUN_PROMOTING:
        return ask_for_promotion(run);
    case RUN_IMPROVING:
        return ask_for_improvement(run);
    default:
        return (struct question){0};
    }
}

struct move question_move(const struct run *run, int answer)
{
    if (run->phase != RUN_AT_REWARD)
        return (struct move){MOVE_ANSWER, .choice = answer};
    return (struct move){MOVE_REWARD,
                         .choice = answer == DECLINED ? NO_REWARD : run->offers.reward[answer]};
}
