#include "ui/campaign/run_words.h"

#include <inttypes.h>

const char *words_for_site(struct arena *arena, const struct site *site)
{
    return site->foe ? arena_format(arena, "%s the %s", site->name, site->foe->name)
                         : arena_format(arena, "%s's army", site->name);
}

const char *words_for_mind(struct arena *arena, const struct road_foe *foe)
{
    const struct duel_profile *duel_profile = &foe->spec.brain->duel_profile;
    const bool thinks = foe->spec.settings.lookahead > 0;
    return arena_format(arena, "%s%s%s%s.",
                        foe->spec.settings.capacity == 0 ? "Has no habits"
                        : duel_profile->check.on         ? "Drops bad habits"
                                                         : "Never drops a habit",
                        thinks ? "" : "; acts on impulse",
                        duel_profile->wariness.on ? "; grows wary" : "",
                        duel_profile->notes.on && thinks ? "; reads you" : "");
}

const char *words_for_reward_kind(enum reward_kind kind)
{
    static const char *const words[REWARD_KINDS] = {[REWARD_MIND] = "trick",
                                                    [REWARD_EDGE] = "edge",
                                                    [REWARD_KEEPSAKE] = "keepsake",
                                                    [REWARD_COMPANY] = "company"};
    return words[kind];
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
                            const struct modifier *reward)
{
    const int lacking = run->campaign->sources.rules.hp - run->hp;
    if (terms_amount(&reward->does, TERM_MEND) > lacking)
        return lacking > 0 ? arena_format(arena, "You lack only %d health.", lacking)
                           : "You are unhurt.";
    const struct assignment *capacity = assignments_last(
        run->campaign->sources.settings[FIGHT_DUEL], settings_find("chain.capacity"), NULL);
    if (capacity && capacity->number == 0 && !node_get(reward->does.mind[FIGHT_DUEL], "chain") &&
        (terms_amount(&reward->does, TERM_KNOWN) > 0 || reward->does.plant))
        return "With your settings, foes have no habits.";
    if (!reward->lasts && terms_amount(&reward->does, TERM_KNOWN) > 0 &&
        habits_known(arena, run) >= run->campaign->habits->count)
        return "You know its habits already.";
    return "";
}

const char *words_for_prizes(struct arena *arena, const struct way *way)
{
    bool offered[REWARD_KINDS] = {false};
    int left = 0;
    for (int i = 0; i < min_int(way->offers.count, MOST_OFFERS); i++) {
        left += !offered[way->offers.of[i]];
        offered[way->offers.of[i]] = true;
    }
    const char *kinds = left > 0 ? "Prize: " : "";
    for (enum reward_kind kind = 0; kind < REWARD_KINDS; kind++) {
        if (!offered[kind])
            continue;
        left--;
        kinds = arena_format(arena, "%s%s%s", kinds, words_for_reward_kind(kind),
                             left > 1    ? ", "
                             : left == 1 ? " or "
                                         : "");
    }
    return way->spoils.name ? arena_format(arena, "Win: %s\n%s", way->spoils.about, kinds) : kinds;
}

const char *words_for_fallen(struct arena *arena, const struct company *company, int stop)
{
    const char *earlier = NULL, *last = NULL;
    for (int i = 0; i < company->count; i++) {
        const struct soldier *soldier = &company->soldiers[i];
        if (soldier->fell_at == STILL_STANDING || (stop != ANY && soldier->fell_at != stop))
            continue;
        earlier = earlier ? arena_format(arena, "%s, %s", earlier, last) : last;
        last = soldier->name;
    }
    return earlier ? arena_format(arena, "%s and %s", earlier, last) : last;
}

static const char *after_battle(struct arena *arena, const struct run *run, int stop)
{
    const struct stop_record *stop_record = &run->stop_records[stop];
    const char *fallen = words_for_fallen(arena, &run->company, stop);
    const char *words = arena_format(arena, "%s %s fell.",
                                     stop_record->result.won ? "The field is yours."
                                                             : "The battle is lost, and its prize.",
                                     fallen ? fallen : "Nobody");
    if (stop_record->saved > 0)
        words = arena_format(arena, "%s %d of the wounded will live.", words, stop_record->saved);
    words = arena_format(arena, "%s Those who stood rise in rank.", words);
    if (stop_record->joined > 0)
        words = arena_format(arena, "%s %d join%s you.", words, stop_record->joined,
                             stop_record->joined == 1 ? "s" : "");
    return stop_record->mended < 0
               ? arena_format(arena, "%s It cost you %d health.", words, -stop_record->mended)
               : words;
}

const char *words_for_aftermath(struct arena *arena, const struct run *run, int stop)
{
    const struct stop_record *stop_record = &run->stop_records[stop];
    const struct fight_result *result = &stop_record->result;
    const struct site site = road_chosen(run, stop);
    if (site.army)
        return after_battle(arena, run, stop);
    const char *words = arena_format(arena, "You beat %s in %d round%s, and read %d tell%s.",
                                     site.name, result->rounds, text_plural(result->rounds),
                                     result->reads, text_plural(result->reads));
    return stop_record->mended > 0 ? arena_format(arena, "%s A rest gives you back %d health.",
                                                  words, stop_record->mended)
                                   : words;
}

const char *words_for_soldier(struct arena *arena, const struct company *company, int soldier)
{
    const char *words = arena_format(arena, "%s %s", company_bonus(company, soldier).name,
                                     company_class(company, soldier)->name);
    for (int rank = 1; rank <= company->soldiers[soldier].rank; rank++)
        words = arena_format(arena, "%s, %s", words, company_trait(company, soldier, rank)->name);
    return words;
}

const char *words_for_fate(struct arena *arena, const struct run *run)
{
    const char *name = road_chosen(run, run->stop).name;
    switch (run->fate) {
    case FATE_WON:
        return arena_format(arena, "Beat the rival, %s", name);
    case FATE_FELL:
        return arena_format(arena, "Fell to %s at stop %d", name, run->stop + 1);
    case FATE_SCATTERED:
        return arena_format(arena, "Lost the company at stop %d", run->stop + 1);
    case FATE_GAVE_UP:
        return arena_format(arena, "Turned back at stop %d", run->stop + 1);
    case FATE_OPEN:
        break;
    }
    return arena_format(arena, "At stop %d of %d", run->stop + 1, run->campaign->stop_count);
}

const char *words_for_marks(const struct run *run)
{
    const bool aided = run_was_aided(run);
    if (run->campaign->sources.is_changed)
        return aided ? "changed, aided" : "changed";
    if (run->start.is_retry)
        return aided ? "retried, aided" : "retried";
    return aided ? "aided" : "";
}

const char *words_for_start(struct arena *arena, const struct run *run)
{
    const uint64_t seed = run->start.seed;
    const char *marks = words_for_marks(run);
    const char *start = run->start.daily
                            ? arena_format(arena, "Daily %" PRIu64 "-%02d-%02d", seed / 10000,
                                           (int)(seed / 100 % 100), (int)(seed % 100))
                            : arena_format(arena, "Seed %" PRIu64, seed);
    return arena_format(arena, "%s, tier %d%s%s", start, run->start.tier, marks[0] ? ", " : "",
                        marks);
}
