#include "ui/campaign/run_words.h"

#include <inttypes.h>
#include <string.h>

#include "campaign/loadout.h"
#include "ui/campaign/reward_words.h"

const char *words_for_site(struct arena *arena, const struct site *site)
{
    if (site->foe)
        return arena_format(arena, "%s the %s", site->name, site->foe->name);
    if (site->fight == FIGHT_NONE)
        return site->way->modifier.name;
    return arena_format(arena, "%s's %s", site->name, site->army ? "army" : "band");
}

const char *words_for_place(struct arena *arena, const struct run *run)
{
    return arena_format(arena, "%s, stop %d of %d", run_stop(run)->act, run->stop + 1,
                        run->campaign->stop_count);
}

const char *words_for_supplies(struct arena *arena, const struct run *run)
{
    const char *words = arena_format(arena, "%d of %d heals", run->heals, run->most_heals);
    if (run->hero)
        words = arena_format(arena, "%s, %d gold", words, run->gold);
    if (run->campaign->rations_hints)
        words = arena_format(arena, "%s, %d hint%s", words, run->hints, text_plural(run->hints));
    const int standing = company_strength(&run->company).standing;
    return arena_format(arena, "%s, %d companion%s", words, standing, text_plural(standing));
}

const char *words_for_held(struct arena *arena, const struct run *run)
{
    const struct held_combos combos = loadout_combos(run);
    const struct modifier_list held = road_held_modifiers(run);
    const char *names = "", *others = "";
    for (int i = 0; i < combos.count; i++)
        names = words_joined(arena, names, ", ", loadout_skill(run, combos.gain[i])->combo->name);
    for (int i = held.count - 1; i >= 0; i--) {
        bool is_combo = false;
        for (int combo = 0; combo < combos.count; combo++)
            is_combo |= held.modifiers[i] ==
                        &run->campaign->rewards[run->gains[combos.gain[combo]].reward].modifier;
        others = words_joined(arena, others, ", ", is_combo ? "" : held.modifiers[i]->name);
    }
    return words_joined(arena, names, "; ", others);
}

const char *words_naming_rival(struct arena *arena, const struct run *run, const char *text)
{
    static const char MARK[] = "$Rival";
    const char *name = road_site(run, run->campaign->stop_count - 1, 0).name, *words = "";
    for (const char *mark; text && (mark = strstr(text, MARK)); text = mark + strlen(MARK))
        words = arena_format(arena, "%s%.*s%s", words, (int)(mark - text), text, name);
    return words_joined(arena, words, "", text);
}

/* Lists those who fell at a stop from `first` to `last`. */
static const char *list_soldiers(struct arena *arena, const struct company *company, int first,
                                 int last)
{
    const char *earlier = "", *latest = NULL;
    for (int i = 0; i < company->count; i++) {
        const struct soldier *soldier = &company->soldiers[i];
        if (soldier->fell_at < first || soldier->fell_at > last)
            continue;
        earlier = words_joined(arena, earlier, ", ", latest);
        latest = soldier->name;
    }
    return latest ? words_joined(arena, earlier, " and ", latest) : NULL;
}

const char *words_for_fallen(struct arena *arena, const struct company *company, int stop)
{
    return stop == ANY ? list_soldiers(arena, company, 0, MOST_STOPS)
                       : list_soldiers(arena, company, stop, stop);
}

const char *words_for_living(struct arena *arena, const struct company *company)
{
    return list_soldiers(arena, company, STILL_STANDING, STILL_STANDING);
}

static const char *words_for_lost_lessons(struct arena *arena, const struct company *company,
                                          int stop)
{
    const char *words = "";
    for (int i = 0; i < company->count; i++)
        if (company->soldiers[i].fell_at == stop && loadout_lesson(company, i))
            words =
                arena_format(arena, "%s You have lost %s's %s.", words, company->soldiers[i].name,
                             loadout_lesson(company, i)->trait->name);
    return words;
}

static const char *after_battle(struct arena *arena, const struct run *run, int stop)
{
    const struct stop_record *stop_record = &run->stop_records[stop];
    const char *fallen = words_for_fallen(arena, &run->company, stop);
    const char *words = arena_format(
        arena, "%s %s fell.%s",
        stop_record->result.won ? "The field is yours." : "The battle is lost, and its prize.",
        fallen ? fallen : "Nobody", words_for_lost_lessons(arena, &run->company, stop));
    if (stop_record->saved > 0)
        words = arena_format(arena, "%s %d of the wounded will live.", words, stop_record->saved);
    if (!run->campaign->company.player_promotes)
        words = arena_format(arena, "%s Those who stood rise in rank.", words);
    if (stop_record->joined > 0)
        words = arena_format(arena, "%s You gain %d volunteer%s.", words, stop_record->joined,
                             text_plural(stop_record->joined));
    return stop_record->mended < 0
               ? arena_format(arena, "%s It cost you %d health.", words, -stop_record->mended)
               : words;
}

const char *words_for_aftermath(struct arena *arena, const struct run *run, int stop)
{
    const struct stop_record *stop_record = &run->stop_records[stop];
    const struct fight_result *result = &stop_record->result;
    const struct site site = road_chosen(run, stop);
    if (site.fight == FIGHT_NONE)
        return "";
    if (!site.foe)
        return after_battle(arena, run, stop);
    const char *words = arena_format(arena, "You beat %s in %d round%s, and read %d tell%s.",
                                     site.name, result->rounds, text_plural(result->rounds),
                                     result->reads, text_plural(result->reads));
    if (site.way->after)
        words = words_naming_rival(arena, run, site.way->after);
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
