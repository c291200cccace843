#include "lab/tune/dials.h"

#include <math.h>
#include <string.h>

#include "lab/series/relevance.h"

/* A real number is written to a part in this many of its range, or finer. */
enum { FINENESS = 500, MOST_DECIMALS = 12 };

static const double NARROWEST = 1e-9, FURTHEST = 1e9;

static const char *text_of(struct arena *arena, const struct dial *dial, double value)
{
    int decimals = 0;
    double parts = dial->high - dial->low;
    for (; !dial->whole && parts < FINENESS && decimals < MOST_DECIMALS; decimals++)
        parts *= 10;
    double rounded;
    text_to_real(arena_format(arena, "%.*f", decimals, value), &rounded);
    /* Adding 0 takes the sign from -0. */
    return arena_format(arena, "%.15g", fmin(fmax(rounded, dial->low), dial->high) + 0.0);
}

const struct node *dials_set(struct arena *arena, const struct dials *dials, const double *places,
                             const double *lifts)
{
    struct node *map = ARENA_NEW(arena, struct node, 1 + dials->count), *items = map + 1;
    const struct place place = {"tune", 0, 0};
    *map = (struct node){NODE_MAP, dials->count, items, .place = place};
    for (int i = 0; i < dials->count; i++) {
        const struct dial *dial = &dials->all[i];
        double value = dial->low + places[i] * (dial->high - dial->low);
        if (dial->whole)
            value = floor(value + (lifts ? lifts[i] : 0.5));
        items[i] = (struct node){NODE_TEXT, .text = text_of(arena, dial, value), .place = place,
                                 .name = dial->name, .key_place = place};
    }
    return map;
}

/* `source` is what the user wrote. */
static bool try_value(struct arena *arena, struct player_spec *player, const char *key,
                      double value, const char *source, struct error *error)
{
    const struct node *change =
        node_from_pairs(arena, arena_format(arena, "%s=%.15g", key, value), source, error);
    return change && player_spec_change(arena, player, change, error);
}

static bool read_range(struct arena *arena, const char *text, struct dial *dial,
                       struct error *error)
{
    char *key = arena_copy(arena, text), *equals = strchr(key, '=');
    char *dots = equals ? strstr(equals, "..") : NULL;
    if (dots)
        *equals = *dots = '\0';
    if (!dots || strchr(key, ',') || !text_to_real(text_trim(equals + 1), &dial->low) ||
        !text_to_real(text_trim(dots + 2), &dial->high))
        return error_set(error,
                         "cannot read '%.*s'; expected KEY=LOW..HIGH, such as weights.hp=0..0.5",
                         CLIP(text, 120));
    dial->name = text_trim(key);
    if (dial->high - dial->low < NARROWEST)
        return error_set(error, "%.*s: the range is empty; expected LOW below HIGH",
                         CLIP(text, 120));
    return fmax(-dial->low, dial->high) <= FURTHEST ||
           error_set(error, "%.*s: too wide; expected ends from %g to %g", CLIP(text, 120),
                     -FURTHEST, FURTHEST);
}

static bool read_dial(struct arena *arena, const char *text, const struct player_spec *original,
                      struct dial *dial, struct error *error)
{
    if (!read_range(arena, text, dial, error))
        return false;
    const struct setting *setting = settings_find(dial->name);
    if (config_is_for_scenario(dial->name) || (setting && !(setting->scope & SCOPE_PLAYER)))
        return error_set(error, "%.*s is no part of a brain; expected a key of %.*s, or a sweep",
                         CLIP(dial->name, 120), CLIP(original->name, 200));
    struct player_spec player = *original;
    if (!try_value(arena, &player, dial->name, dial->low, text, error) ||
        !try_value(arena, &player, dial->name, dial->high, text, error))
        return false;

    /* Only its reader knows whether a number must be whole, so ask it. */
    dial->whole = floor(dial->low) == dial->low && floor(dial->high) == dial->high &&
                  !try_value(arena, &player, dial->name, dial->low + 0.5, text, error);
    *error = (struct error){0};
    dial->name = setting ? setting->name : numbers_spelling(arena, dial->name);
    dial->was = setting ? setting_number(setting, &original->settings)
                        : brain_file_number(arena, original->brain, dial->name);
    return true;
}

/* With all at the top of their ranges, since one may switch on another. */
static bool have_bearing(struct arena *arena, const struct dials *dials, const struct match *match,
                         struct error *error)
{
    double tops[MOST_DIALS];
    for (int i = 0; i < MOST_DIALS; i++)
        tops[i] = 1;
    const struct node *changes = dials_set(arena, dials, tops, NULL);
    struct player_spec player = *match->spec[0];
    struct match changed = *match;
    changed.spec[0] = &player;
    bool ok = player_spec_change(arena, &player, changes, error);
    for (int i = 0; ok && i < dials->count; i++) {
        const struct assignment setting = {.setting = settings_find(dials->all[i].name)};
        ok = setting.setting ? relevance_check(&changed, &setting, error)
                             : relevance_check_number(&changed, dials->all[i].name, error);
    }
    return ok;
}

bool dials_parse(struct arena *arena, const char *const *texts, int count,
                 const struct match *match, struct dials *dials, struct error *error)
{
    if (count > MOST_DIALS)
        return error_set(error, "too many keys; the limit is %d", MOST_DIALS);
    for (dials->count = 0; dials->count < count; dials->count++) {
        struct dial *dial = &dials->all[dials->count];
        if (!read_dial(arena, texts[dials->count], match->spec[0], dial, error))
            return false;
        if (names_find(NAMES_IN(dials->all, dials->count), dial->name) >= 0)
            return error_set(error, "repeated key '%.*s'; expected each key once",
                             CLIP(dial->name, 120));
    }
    return have_bearing(arena, dials, match, error);
}
