#include "content/brain/brain_parts.h"

#include <string.h>

#include "content/yaml/document.h"
#include "duellist/notes.h"
#include "duellist/tell.h"

bool brain_read_switch(const struct node *node, struct names keys, bool *on, struct error *error)
{
    if (node && node->kind != NODE_MAP)
        return node_bool(node, on, error);
    *on = *on || node;
    return node_has_only(node, keys, error);
}

static bool read_chance(const struct node *map, const char *key, double *chance,
                        struct error *error)
{
    return node_real(node_get(map, key), 0, 1, chance, error);
}

static bool read_check(const struct node *node, struct check *check, struct error *error)
{
    static const char *const keys[] = {"mix", "counter"};
    return brain_read_switch(node, NAMES(keys), &check->on, error) &&
           read_chance(node, "mix", &check->mix, error) &&
           read_chance(node, "counter", &check->counter, error);
}

static bool read_wariness(const struct node *node, struct wariness *wariness, struct error *error)
{
    static const char *const keys[] = {"margin", "at", "feint"};
    return brain_read_switch(node, NAMES(keys), &wariness->on, error) &&
           read_chance(node, "margin", &wariness->margin, error) &&
           read_chance(node, "feint", &wariness->feint, error) &&
           node_int(node_get(node, "at"), 0, METER_MOST, &wariness->at, error);
}

static bool read_notes(const struct node *node, struct note_taking *notes, struct error *error)
{
    static const char *const keys[] = {"run", "risk", "countered", "feint"};
    return brain_read_switch(node, NAMES(keys), &notes->on, error) &&
           node_int(node_get(node, "run"), 1, LONGEST_RUN, &notes->run, error) &&
           read_chance(node, "risk", &notes->risk, error) &&
           read_chance(node, "countered", &notes->countered, error) &&
           read_chance(node, "feint", &notes->feint, error);
}

void brain_default_adaptation(struct duel_profile *duel_profile)
{
    duel_profile->check = (struct check){.mix = 0.002, .counter = 0.10};
    duel_profile->wariness = (struct wariness){.margin = 0.01, .at = 2};
    duel_profile->notes =
        (struct note_taking){.run = 2, .risk = 0.02, .countered = 0.3, .feint = 0.01};
}

bool brain_read_adaptation(const struct node *document, struct duel_profile *duel_profile,
                           struct error *error)
{
    return read_check(node_get(document, "check"), &duel_profile->check, error) &&
           read_wariness(node_get(document, "wariness"), &duel_profile->wariness, error) &&
           read_notes(node_get(document, "notes"), &duel_profile->notes, error);
}

/* Returns a document with the default numbers of a duellist. */
static const struct node *default_numbers(struct arena *arena)
{
    struct duel_profile usual = {0};
    brain_default_adaptation(&usual);
    const char *text = "weights:\n";
    for (int i = 0; i < FEATURE_COUNT; i++)
        text = arena_format(arena, "%s  %s: %g\n", text, feature_names[i], default_weights[i]);
    text = arena_format(arena,
                        "%scheck: {mix: %g, counter: %g}\nwariness: {margin: %g, at: %d}\n"
                        "notes: {run: %d, risk: %g, countered: %g, feint: %g}\n",
                        text, usual.check.mix, usual.check.counter, usual.wariness.margin,
                        usual.wariness.at, usual.notes.run, usual.notes.risk, usual.notes.countered,
                        usual.notes.feint);
    return document_parse(arena, "defaults", (struct bytes){text, strlen(text)},
                          &(struct error){0});
}

bool brain_gives_weights(const struct node *document)
{
    const struct node *section = node_get(document, "weights");
    return section ? section->count > 0 : numbers_any_key_under(document, "weights");
}

bool brain_find_numbers(struct arena *arena, const struct node *whole, bool duels,
                        struct numbers *numbers, struct error *error)
{
    return numbers_find(arena,
                        duels ? numbers_overlay(arena, default_numbers(arena), whole) : whole,
                        numbers, error);
}
