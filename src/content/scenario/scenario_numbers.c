/* A scenario's numbers by key, with those of the classes and formations that it inherits. */
#include <inttypes.h>

#include "content/scenario/scenario.h"

bool scenario_numbers(struct arena *arena, const struct scenario *scenario, struct numbers *numbers,
                      struct error *error)
{
    struct node *usual = ARENA_NEW(arena, struct node, 3), *items = usual + 1;
    const struct place place = scenario->document->place;
    items[0] = (struct node){NODE_TEXT, .text = arena_format(arena, "%d", scenario->setup.sight),
                             .place = place, .name = "sight", .key_place = place};
    items[1] = (struct node){NODE_MAP, .place = place, .name = "objective", .key_place = place};
    *usual = (struct node){NODE_MAP, 2, items, .place = place};
    const struct node *inherited = node_overlay(arena, usual, scenario->shipped);
    return numbers_find(arena, numbers_overlay(arena, inherited, scenario->document), numbers,
                        error);
}

/* The new scenario has a document of its own, so recordings and fingerprints have the changes. */
const struct scenario *scenario_change(struct arena *arena, const struct scenario *scenario,
                                       const struct node *changes, struct error *error)
{
    if (!scenario || !changes)
        return scenario;
    struct numbers numbers;
    bool ok = scenario_numbers(arena, scenario, &numbers, error);
    for (int i = 0; ok && i < changes->count; i++)
        ok = numbers_change(arena, &numbers, &changes->items[i], SCENARIO_PREFIX, (struct names){0},
                            error);
    const struct scenario *compiled =
        ok ? scenario_compile(arena, scenario->id, numbers.document, scenario->shipped,
                              EDITION_CURRENT, error)
           : NULL;
    if (!compiled) {
        if (scenario->generator)
            TEXT_APPEND(error->text, " (on the generated field of seed %" PRIu64 ")",
                        scenario->seed);
        return NULL;
    }
    struct scenario *changed = ARENA_NEW(arena, struct scenario, 1);
    *changed = *compiled;
    changed->generator = scenario->generator;
    changed->seed = scenario->seed;
    changed->changes = node_overlay(arena, scenario->changes, changes);
    return changed;
}
