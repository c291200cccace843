#include "campaign/campaign_check.h"

#include "campaign/fight.h"
#include "campaign/foe.h"

/* A vehicle is a class too, but cannot stand in a squad. */
static bool check_on_foot(const struct campaign *campaign, const struct node *map, const char *key,
                          struct error *error)
{
    const struct armoury *armoury = &campaign->generator.armoury;
    const struct node_list list = node_as_list(node_get(map, key));
    for (int i = 0; i < list.count; i++) {
        const int class =
            names_find(NAMES_IN(armoury->classes, armoury->class_count), list.items[i].text);
        if (class >= 0 && armoury->classes[class].seats > 0)
            return error_at(error, list.items[i].place,
                            "'%s' is a vehicle; expected a class of soldier", list.items[i].text);
    }
    return true;
}

static bool check_classes(const struct campaign *campaign, struct error *error)
{
    const struct node *company = node_get(campaign->sources.campaign, "company"),
                      *armies = node_get(campaign->sources.campaign, "armies");
    bool ok = check_on_foot(campaign, company, "captain", error) &&
              check_on_foot(campaign, company, "start", error) &&
              check_on_foot(campaign, company, "recruits", error);
    for (int i = 0; ok && i < armies->count; i++)
        ok = check_on_foot(campaign, &armies->items[i], "units", error);
    return ok;
}

/* A kind with only the campaign's `duellist` and `habits`, which may have no other to use them. */
static const struct foe_kind CREATURE_OF_HABIT = {"", "", .about = ""};

/* Checks that a foe of this kind can be made with these terms. */
static bool check_foe(const struct run *run, const struct foe_kind *kind, const struct terms *terms,
                      struct error *error)
{
    struct arena arena = {0};
    const struct way way = {.modifier.does = *terms};
    const bool ok =
        foe_make(&arena, run, &(struct site){.way = &way, .name = "?", .foe = kind}, error);
    arena_free(&arena);
    return ok;
}

/* Checks the brain keys in the terms. If they change the tasks or the fighter, every kind of foe is
 * tried. */
static bool check_brains(const struct run *run, const struct terms *terms, struct error *error)
{
    const struct campaign *campaign = run->campaign;
    const struct node *foe = terms->mind[FIGHT_DUEL];
    bool ok = !(foe || terms->plant || terms->foe_fighter) ||
              check_foe(run, &campaign->rival, terms, error);
    ok = ok && (!terms->plant || check_foe(run, &CREATURE_OF_HABIT, terms, error));
    const bool differs_by_kind = node_get(foe, "tasks") || terms->foe_fighter;
    for (int i = 0; ok && differs_by_kind && i < campaign->foe_count; i++)
        ok = check_foe(run, &campaign->foes[i], terms, error);
    struct arena arena = {0};
    for (enum fight fight = FIGHT_BATTLE; fight < FIGHTS; fight++)
        ok = ok && (!terms->mind[fight] ||
                    fight_army(&arena, campaign, fight, terms->mind[fight], error));
    arena_free(&arena);
    return ok;
}

/* Terms that are valid alone may clash when a run has both, so their sum is checked too. */
struct checker {
    struct arena arena;
    const struct run *run;
    struct terms sum;
    struct error *error;
};

static bool check_terms(struct checker *checker, const struct terms *terms)
{
    terms_add(&checker->arena, &checker->sum, terms);
    return check_brains(checker->run, terms, checker->error);
}

static bool check_all_terms(const struct run *run, struct error *error)
{
    const struct campaign *campaign = run->campaign;
    struct checker checker = {.run = run, .error = error};
    bool ok = check_terms(&checker, &campaign->always);
    for (int i = 0; ok && i < campaign->stop_count; i++)
        ok = check_terms(&checker, &campaign->stops[i].does);
    for (int i = 0; ok && i < campaign->tier_count; i++)
        ok = check_terms(&checker, &campaign->tiers[i].does);
    for (int i = 0; ok && i < campaign->way_count; i++)
        ok = check_terms(&checker, &campaign->ways[i].modifier.does) &&
             check_terms(&checker, &campaign->ways[i].spoils.does);
    for (int i = 0; ok && i < campaign->reward_count; i++)
        ok = check_terms(&checker, &campaign->rewards[i].modifier.does);
    for (int i = 0; ok && i < campaign->event_count; i++)
        for (int deed = 0; ok && deed < campaign->events[i].deed_count; deed++)
            ok = check_terms(&checker, &campaign->events[i].deeds[deed].modifier.does);
    ok = ok && check_brains(run, &checker.sum, error);
    arena_free(&checker.arena);
    return ok;
}

bool campaign_check(const struct campaign *campaign, struct error *error)
{
    struct run run = run_new(campaign, (struct run_start){.tier = 1});
    run_move(&run, &(struct move){MOVE_ANSWER, .choice = 0}); /* the first hero, if there is any */
    const struct terms none = {0};
    bool ok = check_classes(campaign, error) && check_foe(&run, &CREATURE_OF_HABIT, &none, error) &&
              check_foe(&run, &campaign->rival, &none, error);
    for (int i = 0; ok && i < campaign->foe_count; i++)
        ok = check_foe(&run, &campaign->foes[i], &none, error);
    for (int i = 0; ok && campaign_has(campaign, FIGHT_BATTLE) && i < campaign->army_count; i++)
        ok = battlefield_check(&run, &campaign->armies[i], error);
    const int goals = campaign_has(campaign, FIGHT_ENCOUNTER)
                          ? max_int(campaign->generator.recipes.encounters.goal_count, 1)
                          : 0;
    for (int goal = 0; ok && goal < goals; goal++)
        ok = battlefield_check_goal(&run, goal, error);
    return ok && check_all_terms(&run, error);
}
