#include "ui/campaign/way_words.h"

#include "campaign/battlefield.h"
#include "campaign/bestiary.h"
#include "ui/campaign/reward_words.h"
#include "ui/campaign/run_words.h"
#include "ui/widgets/build_words.h"

const char *way_label(const struct site *site)
{
    if (site->way->label)
        return site->way->label;
    if (site->fight != FIGHT_NONE)
        return site->foe ? site->foe->name : "battle";
    return site->event ? "event" : "trader";
}

static const char *facts_of_foe(struct arena *arena, const struct road_foe *foe)
{
    const struct fighter *it = &foe->opening.fighter[1];
    const char *words = arena_format(arena, "%d health, attack %d", it->hp, it->rules->attack);
    if (it->heals > 0)
        words = arena_format(arena, "%s, %d heal%s", words, it->heals, text_plural(it->heals));
    return arena_format(arena, "%s%s%s%s.", words, it->charge > 0 ? ", starts charged" : "",
                        it->stunned ? ", starts stunned" : "", it->weak > 0 ? ", starts weak" : "");
}

static const char *words_for_traits(struct arena *arena, const struct build *build)
{
    const char *words = "";
    for (int i = 0; build && i < build->trait_count; i++)
        words = words_joined(
            arena, words, " ",
            arena_format(arena, "%s.", words_for_trait(&build->traits[i], OWNER_OPPONENT).text));
    return words;
}

static const char *words_for_mind(struct arena *arena, const struct road_foe *foe)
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

static const char *lore_of_kind(struct arena *arena, const struct progress *progress,
                                const struct foe_kind *kind)
{
    const struct beast beast = bestiary_find(progress, kind);
    const char *plans = "";
    for (int i = 0; i < beast.plan_count; i++)
        plans = words_joined(arena, plans, ". ", beast.plans[i]);
    if (beast.duels.played == 0)
        return "You have never met its kind.";
    return arena_format(arena, "Beaten %d of %d. %s%s", beast.duels.won, beast.duels.played, plans,
                        plans[0] ? "." : "");
}

static const char *lore_of_rival(struct arena *arena, const struct run *run,
                                 const struct road_foe *foe)
{
    const struct reputation heard = foe_reputation(run);
    const char *copied = "", *chain = "", *words = "";
    int notes = 0;
    for (int i = 0; i < foe->copied_count; i++)
        copied = words_joined(arena, copied, " and ", foe->copied[i]->name);
    for (int i = 0; foe->habits && foe->habits->count > 0 && i < foe->habits->chains[0].length; i++)
        chain = words_joined(
            arena, chain, ", then ",
            foe->spec.brain->brain.domain.methods[foe->habits->chains[0].links[i].method].name);
    for (int occasion = 0; foe->spec.brain->duel_profile.notes.on && occasion < OCCASIONS;
         occasion++)
        notes += heard.notes.on[occasion].run > 0;
    if (copied[0])
        words = arena_format(arena, "Has copied your %s.", copied);
    if (chain[0])
        words = words_joined(arena, words, " ", arena_format(arena, "Still favours %s.", chain));
    if (notes > 0)
        words = words_joined(arena, words, " ",
                             arena_format(arena, "Has notes on %d of your habits.", notes));
    return words;
}

static void describe_duel(struct arena *arena, const struct run *run,
                          const struct progress *progress, struct way_preview *preview)
{
    const struct road_foe *foe = preview->foe;
    const struct foe_kind *kind = preview->site.foe;
    preview->facts = words_joined(arena, facts_of_foe(arena, foe), " ",
                                  words_for_traits(arena, player_spec_build(&foe->spec)));
    if (!preview->site.is_rival)
        preview->about = words_joined(arena, preview->about, " ", kind->about);
    if (kind->brain.count == 0)
        preview->lore = arena_format(arena, "%s %s", words_for_mind(arena, foe),
                                     foe->spec.settings.tells == TELLS_ALWAYS
                                         ? "Shows every tell."
                                         : arena_format(arena, "Habits known: %d.", foe->known));
    else
        preview->lore = preview->site.is_rival ? lore_of_rival(arena, run, foe)
                                               : lore_of_kind(arena, progress, kind);
}

static void describe_battle(struct arena *arena, struct way_preview *preview)
{
    const struct scenario *battle = preview->battle;
    const int ours = battle->tree_spec[1].squads[0].first;
    preview->facts =
        arena_format(arena, "%s: %d against you%s.", battle->name, battle->setup.unit_count - ours,
                     battle->setup.units[ours].wounds > 0 ? ", and wounded" : "");
    preview->lore = preview->site.army ? preview->site.army->about : battle->about;
}

static const char *words_for_prizes(struct arena *arena, const struct way *way)
{
    const char *spoils = way->spoils.name ? words_for_modifier(arena, &way->spoils) : "";
    const char *prize = way->offers.count > 0
                            ? arena_format(arena, "Prize: %s.", words_for_kinds(arena, way->offers))
                            : "";
    return words_joined(arena, spoils[0] ? arena_format(arena, "Win: %s", spoils) : "", " ", prize);
}

bool way_preview_make(struct arena *arena, const struct run *run, const struct progress *progress,
                      struct site site, struct way_preview *preview, struct error *error)
{
    *preview = (struct way_preview){
        site,        .title = words_for_site(arena, &site),
        .facts = "", .about = words_naming_rival(arena, run, site.way->modifier.about),
        .lore = "",  .prize = words_for_prizes(arena, site.way)};
    if (site.fight == FIGHT_NONE)
        return true;
    if (site.foe && (preview->foe = foe_make(arena, run, &site, error)))
        describe_duel(arena, run, progress, preview);
    if (!site.foe && (preview->battle = battlefield_make(arena, run, &site, error)))
        describe_battle(arena, preview);
    return preview->foe || preview->battle;
}
