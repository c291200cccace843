#include "ui/campaign/page_words.h"

#include <inttypes.h>

#include "campaign/bestiary.h"
#include "campaign/campaign_file.h"
#include "campaign/loadout.h"
#include "campaign/run_json.h"
#include "ui/campaign/reward_words.h"
#include "ui/campaign/run_words.h"

const char CAMPAIGN_HELP[] =
    "Follow your rival through three acts, and build a fighter on the way. Wounds carry over, and "
    "a "
    "lost duel ends the run. Everything is saved as you play, and nothing can be tried twice.\n\n"
    "Your fighter\t\n"
    "Combos\tA few actions in a row, with an effect on the last. You hold three, so a fourth means "
    "giving one up.\n"
    "Traits\tHave no limit. Look for those that set each other off.\n"
    "Feints\tWhen a foe guards against your combo, do anything but attack, stun or finish another. "
    "Each earns "
    "gold.\n"
    "Hints\tA run has only a few. Elites and some events give more.\n\n"
    "The map\t\n"
    "Duels\tA run has a few kinds of foe, and you meet them again. One marked ! is an elite: hard, "
    "and well paid.\n"
    "Battles\tA win brings a promotion. Each companion teaches you a trait, which is lost if they "
    "fall. A defeat costs health.\n"
    "Camps\tRest, or improve a combo.\n"
    "The rival\tEnds each act. It copies your favourite combo, and expects your habits.\n\n"
    "Keys\t\n"
    "{1 2 3, arrows}\tmark a way or a card; {Enter} takes it\n"
    "{h l}\ton the map, look further along it\n"
    "{s}\ttake none of the cards, where you may\n"
    "{c}\tyour fighter and your company\n"
    "{b}\tthe bestiary: each kind's plans, as you have seen them in any run\n"
    "{n}\tthe rival's notes on you\n"
    "{g}\ton the map, give the run up\n"
    "{q}\tleave; the run waits under Campaign\n";

static const char *with_line(struct arena *arena, const char *text, const char *term,
                             const char *words)
{
    return arena_format(arena, "%s%s\t%s\n", text, term, words);
}

static const char *with_section(struct arena *arena, const char *text, const char *heading,
                                const char *lines)
{
    return lines[0] ? arena_format(arena, "%s%s%s\t\n%s", text, text[0] ? "\n" : "", heading, lines)
                    : text;
}

static const char *list_skills(struct arena *arena, const struct run *run, enum reward_kind kind)
{
    const char *text = "";
    for (int i = 0; i < run->gain_count; i++) {
        const struct skill *skill = loadout_skill(run, i);
        if (!run->gains[i].is_given_up &&
            (kind == REWARD_COMBO ? skill->combo != NULL : skill->trait != NULL))
            text = with_line(arena, text, name_of_skill(skill), words_for_skill(arena, skill));
    }
    return text;
}

static const char *list_modifiers(struct arena *arena, const struct run *run)
{
    const struct modifier_list held = road_held_modifiers(run);
    const char *text = "";
    for (int i = 0; i < held.count; i++) {
        const char *words = words_for_modifier(arena, held.modifiers[i]);
        text = words[0] ? with_line(arena, text, held.modifiers[i]->name, words) : text;
    }
    for (int tier = 1; tier < run->start.tier; tier++)
        text = with_line(arena, text, arena_format(arena, "Tier %d", tier + 1),
                         run->campaign->tiers[tier].about);
    return text;
}

static const char *list_soldiers(struct arena *arena, const struct company *company)
{
    const char *text = "";
    for (int i = 0; i < company->count; i++) {
        const struct unit_class *class = company_class(company, i);
        const struct bonus bonus = company_bonus(company, i);
        const struct skill *lesson = loadout_lesson(company, i);
        if (company->soldiers[i].fell_at == STILL_STANDING)
            text = with_line(arena, text, company->soldiers[i].name,
                             arena_format(arena, "%s: %d health, attack %d.%s",
                                          words_for_soldier(arena, company, i),
                                          class->hp + bonus.hp, class->attack + bonus.attack,
                                          lesson ? arena_format(arena, " Teaches you %s. %s",
                                                                lesson->trait->name,
                                                                words_for_skill(arena, lesson))
                                                 : ""));
    }
    return text;
}

const char *page_of_company(struct arena *arena, const struct run *run)
{
    const char *fallen = words_for_fallen(arena, &run->company, ANY);
    const char *text = with_section(arena, "", "Combos", list_skills(arena, run, REWARD_COMBO));
    text = with_section(arena, text, "Traits", list_skills(arena, run, REWARD_TRAIT));
    text = with_section(arena, text, "In force", list_modifiers(arena, run));
    text = with_section(arena, text, "Companions", list_soldiers(arena, &run->company));
    return with_section(arena, text, "The fallen", fallen ? fallen : "");
}

static const char *list_answers(struct arena *arena, const int times[ACTION_COUNT])
{
    const char *text = NULL;
    bool listed[ACTION_COUNT] = {false};
    for (;;) {
        enum action most = ACTION_NONE;
        for (enum action action = 0; action < ACTION_NONE; action++)
            if (!listed[action] && times[action] > (most == ACTION_NONE ? 0 : times[most]))
                most = action;
        if (most == ACTION_NONE)
            return text ? text : "nothing yet";
        listed[most] = true;
        text = arena_format(arena, "%s%s%s %d", text ? text : "", text ? ", " : "",
                            action_names[most], times[most]);
    }
}

const char *page_of_notes(struct arena *arena, const struct run *run)
{
    static const char *const occasions[OCCASIONS] = {
        "When neither is charged", "When your foe is charged", "When you are charged",
        "When both are charged"};
    const struct reputation heard = foe_reputation(run);
    const char *text =
        words_naming_rival(arena, run,
                           "$Rival hears of every duel that you fight, and will meet you expecting "
                           "your habits. Do otherwise then, and you have feinted.\n");
    for (int occasion = 0; occasion < OCCASIONS; occasion++) {
        const struct noted_answer *note = &heard.notes.on[occasion];
        text = arena_format(arena, "%s\n%s\t\nHeard of\t%s\nExpects\t%s\n", text,
                            occasions[occasion], list_answers(arena, heard.answers[occasion]),
                            note->run > 0 ? action_names[note->action] : "nothing");
    }
    return text;
}

const char *page_of_beast(struct arena *arena, const struct progress *progress,
                          const struct foe_kind *kind)
{
    const struct beast beast = bestiary_find(progress, kind);
    const char *text = kind->about, *advice = "";
    if (beast.duels.played == 0)
        return "You have never met one.";
    for (int i = 0; i < beast.plan_count; i++)
        text = words_joined(arena, text, i ? "\n" : "\n\n", beast.plans[i]);
    node_text(kind->brain.count > 0 ? node_get(kind->brain.items, "teaches") : NULL, &advice,
              &(struct error){0});
    return words_joined(arena, text, "\n\n", advice);
}

const char *page_of_ending(struct arena *arena, const struct run *run)
{
    const struct company *company = &run->company;
    const bool won = run->fate == FATE_WON;
    const char *text = words_naming_rival(
        arena, run, won ? run->campaign->won_ending : run->campaign->lost_ending);
    const char *living = words_for_living(arena, company),
               *fallen = words_for_fallen(arena, company, ANY);
    const char *after =
        living ? arena_format(arena,
                              won ? "%s will walk home with you." : "%s will carry the tale home.",
                              living)
               : "";
    if (fallen)
        after = words_joined(arena, after, " ", arena_format(arena, "The road keeps %s.", fallen));
    return words_joined(arena, text, "\n\n", after);
}

/* Returns the command with which others can play this run, or why there is none. */
static const char *words_for_sharing(struct arena *arena, const struct run *run)
{
    if (run->campaign->sources.is_changed)
        return "No command gives it: your settings or files changed it.";
    const struct campaign *shipped = campaign_load(arena, DATA_SHIPPED, NULL, &(struct error){0});
    if (!shipped || campaign_fingerprint(shipped) != campaign_fingerprint(run->campaign))
        return "No command gives it: it was made from other data.";
    return arena_format(arena, "feint campaign --seed %" PRIu64 " --tier %d --stock",
                        run->start.seed, run->start.tier);
}

static const char *list_reads(struct arena *arena, const struct run *run)
{
    int reads = 0, feints = 0, best = -1;
    for (int stop = 0; stop < run_fought(run); stop++) {
        const struct fight_result *result = &run->stop_records[stop].result;
        reads += result->reads;
        feints += result->feints;
        if (result->reads > 0 &&
            (best < 0 || result->best_read.worth >= run->stop_records[best].result.best_read.worth))
            best = stop;
    }
    const char *text =
        arena_format(arena, "Reads\t%d, and %d feint%s\n", reads, feints, text_plural(feints));
    if (best < 0)
        return text;
    const struct answered_tell *read = &run->stop_records[best].result.best_read;
    return arena_format(arena, "%sBest read\tYou met %s's %s with your %s: worth %d health.\n",
                        text, road_chosen(run, best).name, action_names[read->told],
                        action_names[read->answer], read->worth);
}

const char *page_of_highlights(struct arena *arena, const struct run *run)
{
    const char *fallen = words_for_fallen(arena, &run->company, ANY), *text = "";
    for (int i = 0; i < run->gain_count; i++)
        if (!run->gains[i].is_given_up)
            text = words_joined(arena, text, ", ",
                                loadout_skill(run, i)->document
                                    ? name_of_skill(loadout_skill(run, i))
                                    : run->campaign->rewards[run->gains[i].reward].modifier.name);
    text = text[0] ? with_line(arena, "", run->hero ? run->hero->name : "Prizes", text) : "";
    text = with_line(arena, words_joined(arena, text, "", list_reads(arena, run)), "Fallen",
                     fallen ? fallen : "none");
    if (run->fate == FATE_WON && !run_opens_tier(run))
        text =
            with_line(arena, text, "Opened",
                      arena_format(arena, "no tier, since the run was %s", words_for_marks(run)));
    else if (run->fate == FATE_WON && run->start.tier < run->campaign->tier_count)
        text = with_line(arena, text, "Opened",
                         arena_format(arena, "tier %d, %s", run->start.tier + 1,
                                      run->campaign->tiers[run->start.tier].name));
    return with_line(arena, text, "Share it", words_for_sharing(arena, run));
}
