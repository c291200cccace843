#include "campaign/battlefield.h"

#include <stdlib.h>

#include "campaign/run_rng.h"
#include "content/scenario/scenario_parts.h"
#include "play/json.h"

enum { FIELD_STATIONS = STATION_CAMP, MOST_ENEMIES = 30, FIELD_SEEDS = 1000000000 };
enum { MOST_ARMOUR = 90, MOST_SPEED = 99, LARGEST_NUMBER = 9999, LONGEST_TITLE = 40 };
/* A field may lack the zones of an army's objective, or room for the armies; another is then drawn.
 * The check allows far fewer tries than a run does, so that a run always finds one. */
enum { FIELDS_TRIED = 2000, FIELDS_TRIED_BY_CHECK = 25 };

/* The centre is first, so that the captain's squad is number 1. */
static const enum station IN_ORDER[FIELD_STATIONS] = {STATION_CENTRE, STATION_NORTH, STATION_SOUTH};

const char *station_squad_name(enum station station)
{
    static const char *const names[STATIONS] = {"North", "Centre", "South", "Camp"};
    return names[station];
}

struct lineup company_lineup(const struct company *company, enum fight fight)
{
    struct lineup lineup = {{THE_CAPTAIN}, 1};
    for (int i = 0; i < FIELD_STATIONS; i++)
        for (int number = 0; number < company->count; number++)
            if (soldier_is_fielded(&company->soldiers[number]) &&
                company->soldiers[number].station == IN_ORDER[i])
                lineup.soldier[lineup.count++] = number;
    lineup.count = fight == FIGHT_ENCOUNTER ? min_int(lineup.count, COMPANY_SIZE) : lineup.count;
    return lineup;
}

static int north_first(const void *a, const void *b)
{
    const struct cell *left = a, *right = b;
    return left->y != right->y ? left->y - right->y : left->x - right->x;
}

/* Returns a squad for each station, placed where the generator put its own. Releases `units`. */
static json_t *squads_of(const struct tree_spec *generated, json_t *units[FIELD_STATIONS])
{
    struct cell at[FIELD_STATIONS];
    for (int i = 0; i < FIELD_STATIONS; i++)
        at[i] = generated->squads[i].anchor;
    qsort(at, FIELD_STATIONS, sizeof *at, north_first);
    json_t *squads = json_array();
    for (int i = 0; i < FIELD_STATIONS; i++) {
        const enum station station = IN_ORDER[i];
        if (json_array_size(units[station]) > 0)
            json_array_append_new(squads,
                                  json_pack("{ss so sO}", "name", station_squad_name(station), "at",
                                            json_of_cell(at[station]), "units", units[station]));
        json_decref(units[station]);
    }
    return squads;
}

static int company_charge(const struct terms *terms)
{
    return clamp_int(terms_amount(terms, TERM_COMPANY_CHARGE), 0, MOST_CHARGE);
}

static json_t *captain_of(const struct company_rules *rules, const struct terms *terms)
{
    return json_pack("{ss si}", "class", rules->classes[rules->captain].name, "charge",
                     company_charge(terms));
}

static json_t *soldier_of(const struct company *company, int number, enum fight fight,
                          const struct terms *terms)
{
    const struct soldier *soldier = &company->soldiers[number];
    const struct unit_class *class = fight == FIGHT_BATTLE
                                         ? campaign_battle_class(company->campaign, soldier->class)
                                         : company_class(company, number);
    const struct rules rules = class_rules(class, company->campaign->sources.rules);
    const struct bonus bonus = company_bonus(company, number);
    const int hp = rules.hp + bonus.hp + terms_amount(terms, TERM_COMPANY_HP),
              attack = rules.attack + bonus.attack + terms_amount(terms, TERM_COMPANY_ATTACK);
    char title[LONGEST_TITLE + 1];
    TEXT_FORMAT(title, "%s", bonus.name[0] ? bonus.name : class->name);
    for (int rank = 1; rank <= soldier->rank; rank++)
        TEXT_APPEND(title, ", %s", company_trait(company, number, rank)->name);
    text_sanitize(title);
    return json_pack("{ss ss so si s{si si si si si}}", "class", class->name, "name", soldier->name,
                     "title", json_of_text(title), "charge", company_charge(terms), "own", "hp",
                     clamp_int(hp, 1, LARGEST_NUMBER), "attack",
                     clamp_int(attack, 1, LARGEST_NUMBER), "move",
                     min_int(class->move + bonus.move, MOST_MOVE), "speed",
                     min_int(class->speed + bonus.speed, MOST_SPEED), "armour",
                     min_int(class->armour + bonus.armour, MOST_ARMOUR));
}

static json_t *company_squads(const struct run *run, const struct terms *terms,
                              const struct tree_spec *generated)
{
    const struct company *company = &run->company;
    json_t *units[FIELD_STATIONS] = {json_array(), json_array(), json_array()};
    json_array_append_new(units[STATION_CENTRE], captain_of(&run->campaign->company, terms));
    const struct lineup lineup = company_lineup(company, FIGHT_BATTLE);
    for (int id = 1; id < lineup.count; id++)
        json_array_append_new(units[company->soldiers[lineup.soldier[id]].station],
                              soldier_of(company, lineup.soldier[id], FIGHT_BATTLE, terms));
    return squads_of(generated, units);
}

static json_t *enemy_of(const struct campaign *campaign, const struct unit_class *class,
                        const struct terms *terms)
{
    const int hp = class_rules(class, campaign->sources.rules).hp;
    const int percent = clamp_int(terms_amount(terms, TERM_ENEMY_WOUNDS), 0, 100);
    return json_pack("{ss si}", "class", class->name, "wounds",
                     min_int(hp * percent / 100, hp - 1));
}

static json_t *enemy_squads(const struct run *run, const struct site *site,
                            const struct terms *terms, const struct tree_spec *generated,
                            bool flipped)
{
    const struct army_kind *army = site->army;
    json_t *units[FIELD_STATIONS] = {json_array(), json_array(), json_array()};
    json_t *leader = enemy_of(
        run->campaign, campaign_battle_class(run->campaign, run->campaign->company.captain), terms);
    json_object_set_new(leader, "name", json_string(site->name));
    json_array_append_new(units[STATION_CENTRE], leader);
    for (int i = 0; i < clamp_int(terms_amount(terms, TERM_ENEMIES), 1, MOST_ENEMIES); i++) {
        const int station = army->stations.of[i % army->stations.count];
        json_array_append_new(units[flipped ? STATION_SOUTH - station : station],
                              enemy_of(run->campaign,
                                       &run->campaign->generator.armoury
                                            .classes[army->classes.of[i % army->classes.count]],
                                       terms));
    }
    return squads_of(generated, units);
}

/* Replaces a side of the scenario, keeping its tasks. A mirrored side gets the first side's tasks,
 * which fit because the posts between the sides are symmetric. */
static void set_side(json_t *document, size_t side, const char *name, json_t *squads)
{
    json_t *sides = json_object_get(document, "sides");
    json_t *tasks = json_object_get(json_array_get(sides, side), "tasks");
    tasks = tasks ? tasks : json_object_get(json_array_get(sides, 0), "tasks");
    json_array_set_new(sides, side,
                       json_pack("{ss so sO*}", "name", name, "squads", squads, "tasks", tasks));
}

static const struct scenario *try_next_field(struct arena *arena, const struct run *run,
                                             const struct site *site, struct rng *rng,
                                             struct error *error)
{
    const struct generator *generator = &run->campaign->generator;
    const struct place place = site->army->objective->place;
    const bool flipped = rng_below(rng, 2);
    struct generated field;
    if (!generator_make(arena, generator, (uint64_t)rng_below(rng, FIELD_SEEDS), &field, error))
        return NULL;
    const struct tree_spec *sides = field.scenario->tree_spec;
    if (sides[0].squad_count != FIELD_STATIONS) {
        error_format(error, "an army of 'fields' has %d squads; expected 3, to mark the stations",
                     sides[0].squad_count);
        return NULL;
    }

    const struct terms terms = road_terms(arena, run, site);
    json_t *document = json_of_node(field.scenario->document);
    json_absorb(document,
                json_pack("{ss so}", "briefing",
                          arena_format(arena, "%s %s", site->army->about, field.scenario->about),
                          "objective", json_of_node(site->army->objective)));
    set_side(document, 0, "Your company", company_squads(run, &terms, &sides[0]));
    set_side(document, 1, site->army->name, enemy_squads(run, site, &terms, &sides[1], flipped));
    const struct node *root = json_to_node(arena, document, place, error);
    json_decref(document);
    return root ? scenario_compile_with(arena, generator->id, root, generator->shipped,
                                        &generator->armoury, run->campaign->sources.edition, error)
                : NULL;
}

/* Returns the scenario again, with each of the enemy wounded as the terms say. */
static const struct scenario *with_wounds(struct arena *arena, const struct campaign *campaign,
                                          const struct scenario *scenario,
                                          const struct terms *terms, struct error *error)
{
    const struct generator *generator = &campaign->generator;
    const struct setup *setup = &scenario->setup;
    json_t *document = json_of_node(scenario->document), *squad, *unit;
    size_t squad_number, unit_number;
    int id = scenario->tree_spec[1].squads[0].first;
    json_array_foreach(
        json_object_get(json_array_get(json_object_get(document, "sides"), 1), "squads"),
        squad_number, squad) json_array_foreach(json_object_get(squad, "units"), unit_number, unit)
        json_absorb(unit, enemy_of(campaign, setup_class_of(setup, &setup->units[id++]), terms));
    const struct node *root = json_to_node(arena, document, scenario->document->place, error);
    json_decref(document);
    return root ? scenario_compile_with(arena, generator->id, root, generator->shipped,
                                        &generator->armoury, EDITION_CURRENT, error)
                : NULL;
}

static const struct scenario *try_next_encounter(struct arena *arena, const struct run *run,
                                                 const struct site *site, struct rng *rng,
                                                 struct error *error)
{
    const struct campaign *campaign = run->campaign;
    if (campaign->generator.recipes.encounters.goal_count == 0) {
        error_format(error, "the road has an encounter; expected 'encounters' in the fields");
        return NULL;
    }
    const struct terms terms = road_terms(arena, run, site);
    const struct lineup lineup = company_lineup(&run->company, FIGHT_ENCOUNTER);
    json_t *company = json_pack("[o]", captain_of(&campaign->company, &terms));
    for (int id = 1; id < lineup.count; id++)
        json_array_append_new(
            company, soldier_of(&run->company, lineup.soldier[id], FIGHT_ENCOUNTER, &terms));
    struct generator *generator = ARENA_NEW(arena, struct generator, 1);
    *generator = campaign->generator;
    generator->makes_encounters = true;
    generator->encounter = (struct encounter_spec){
        site->way->goal,
        clamp_int(terms_amount(&terms, TERM_ENEMIES), SMALLEST_WARBAND, LARGEST_WARBAND), company};
    struct generated field;
    const bool is_made =
        generator_make(arena, generator, (uint64_t)rng_below(rng, FIELD_SEEDS), &field, error);
    generator->encounter.company = NULL;
    json_decref(company);
    if (!is_made)
        return NULL;
    return terms_amount(&terms, TERM_ENEMY_WOUNDS) > 0
               ? with_wounds(arena, campaign, field.scenario, &terms, error)
               : field.scenario;
}

static const struct scenario *try_fields(struct arena *arena, const struct run *run,
                                         const struct site *site, int tries, struct error *error)
{
    struct rng rng =
        run_rng(run->start.seed, RUN_STREAM_FIELD, site->stop * MOST_WAYS + site->number);
    for (int i = 0; i < tries; i++) {
        struct arena attempt = {0};
        const struct scenario *battle =
            (site->army ? try_next_field : try_next_encounter)(&attempt, run, site, &rng, error);
        if (battle) {
            arena_absorb(arena, &attempt);
            return battle;
        }
        arena_free(&attempt);
    }
    return NULL;
}

const struct scenario *battlefield_make(struct arena *arena, const struct run *run,
                                        const struct site *site, struct error *error)
{
    return try_fields(arena, run, site, FIELDS_TRIED, error);
}

bool battlefield_check(const struct run *run, const struct army_kind *army, struct error *error)
{
    struct run largest = *run;
    company_recruit(&largest.company, LARGEST_COMPANY);
    for (int i = 0; i < largest.company.count; i++)
        largest.company.soldiers[i].station = STATION_CENTRE;
    const struct way way = {.modifier.does.hundredths[TERM_ENEMIES] = 100 * MOST_ENEMIES};
    struct arena arena = {0};
    const bool ok =
        try_fields(&arena, &largest,
                   &(struct site){.way = &way, .fight = FIGHT_BATTLE, .name = "?", .army = army},
                   FIELDS_TRIED_BY_CHECK, error);
    arena_free(&arena);
    return ok;
}

bool battlefield_check_goal(const struct run *run, int goal, struct error *error)
{
    struct run largest = *run;
    company_recruit(&largest.company, LARGEST_COMPANY);
    const struct way way = {.modifier.does.hundredths[TERM_ENEMIES] = 100 * LARGEST_WARBAND,
                            .goal = goal};
    struct arena arena = {0};
    const bool ok = try_fields(&arena, &largest,
                               &(struct site){.way = &way, .fight = FIGHT_ENCOUNTER}, 1, error);
    arena_free(&arena);
    return ok;
}
