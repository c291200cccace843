#include "lab/tune/params.h"

#include <math.h>
#include <string.h>

#include "lab/series/relevance.h"

/* A real number is written with enough decimals to give its range this many steps. */
enum { RESOLUTION = 500, MOST_DECIMALS = 12 };

static const double NARROWEST = 1e-9, FURTHEST = 1e9;

static const char *text_of(struct arena *arena, const struct param *param, double value)
{
    int decimals = 0;
    double parts = param->high - param->low;
    for (; !param->whole && parts < RESOLUTION && decimals < MOST_DECIMALS; decimals++)
        parts *= 10;
    double rounded;
    text_to_real(arena_format(arena, "%.*f", decimals, value), &rounded);
    /* Adding 0 takes the sign from -0. */
    return arena_format(arena, "%.15g", fmin(fmax(rounded, param->low), param->high) + 0.0);
}

const struct node *params_to_changes(struct arena *arena, const struct params *params,
                                     const double *fractions, const double *dither)
{
    struct node *map = ARENA_NEW(arena, struct node, 1 + params->count), *items = map + 1;
    const struct place place = {"tune", 0, 0};
    *map = (struct node){NODE_MAP, params->count, items, .place = place};
    for (int i = 0; i < params->count; i++) {
        const struct param *param = &params->all[i];
        double value = param->low + fractions[i] * (param->high - param->low);
        if (param->whole)
            value = floor(value + (dither ? dither[i] : 0.5));
        items[i] = (struct node){NODE_TEXT, .text = text_of(arena, param, value), .place = place,
                                 .name = param->name, .key_place = place};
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

static bool read_range(struct arena *arena, const char *text, struct param *param,
                       struct error *error)
{
    char *key = arena_copy(arena, text), *equals = strchr(key, '=');
    char *dots = equals ? strstr(equals, "..") : NULL;
    if (dots)
        *equals = *dots = '\0';
    if (!dots || strchr(key, ',') || !text_to_real(text_trim(equals + 1), &param->low) ||
        !text_to_real(text_trim(dots + 2), &param->high))
        return error_set(error,
                         "cannot read '%.*s'; expected KEY=LOW..HIGH, such as weights.hp=0..0.5",
                         CLIP(text, 120));
    param->name = text_trim(key);
    if (param->high - param->low < NARROWEST)
        return error_set(error, "%.*s: the range is empty; expected LOW below HIGH",
                         CLIP(text, 120));
    return fmax(-param->low, param->high) <= FURTHEST ||
           error_set(error, "%.*s: too wide; expected ends from %g to %g", CLIP(text, 120),
                     -FURTHEST, FURTHEST);
}

static bool read_param(struct arena *arena, const char *text, const struct player_spec *original,
                       struct param *param, struct error *error)
{
    if (!read_range(arena, text, param, error))
        return false;
    const struct setting *setting = settings_find(param->name);
    if (config_is_for_scenario(param->name) || (setting && !(setting->scope & SCOPE_PLAYER)))
        return error_set(error, "%.*s is no part of a brain; expected a key of %.*s, or a sweep",
                         CLIP(param->name, 120), CLIP(original->name, 200));
    struct player_spec player = *original;
    if (!try_value(arena, &player, param->name, param->low, text, error) ||
        !try_value(arena, &player, param->name, param->high, text, error))
        return false;

    /* Only the brain's reader knows whether a number must be whole, so try a fraction. */
    param->whole = floor(param->low) == param->low && floor(param->high) == param->high &&
                   !try_value(arena, &player, param->name, param->low + 0.5, text, error);
    *error = (struct error){0};
    param->name = setting ? setting->name : numbers_spelling(arena, param->name);
    param->was = setting ? setting_number(setting, &original->settings)
                         : brain_file_number(arena, original->brain, param->name);
    return true;
}

/* Checks relevance with every parameter at its highest, since one may switch on another. */
static bool check_relevance(struct arena *arena, const struct params *params,
                            const struct match *match, struct error *error)
{
    double tops[MOST_PARAMS];
    for (int i = 0; i < MOST_PARAMS; i++)
        tops[i] = 1;
    const struct node *changes = params_to_changes(arena, params, tops, NULL);
    struct player_spec player = *match->spec[0];
    struct match changed = *match;
    changed.spec[0] = &player;
    bool ok = player_spec_change(arena, &player, changes, error);
    for (int i = 0; ok && i < params->count; i++) {
        const struct assignment setting = {.setting = settings_find(params->all[i].name)};
        ok = setting.setting ? relevance_check(&changed, &setting, error)
                             : relevance_check_number(&changed, params->all[i].name, error);
    }
    return ok;
}

bool params_parse(struct arena *arena, const char *const *texts, int count,
                  const struct match *match, struct params *params, struct error *error)
{
    if (count > MOST_PARAMS)
        return error_set(error, "too many keys; the limit is %d", MOST_PARAMS);
    for (params->count = 0; params->count < count; params->count++) {
        struct param *param = &params->all[params->count];
        if (!read_param(arena, texts[params->count], match->spec[0], param, error))
            return false;
        if (names_find(NAMES_IN(params->all, params->count), param->name) >= 0)
            return error_set(error, "repeated key '%.*s'; expected each key once",
                             CLIP(param->name, 120));
    }
    return check_relevance(arena, params, match, error);
}
