/* Game objects as JSON, in the one form that reports, traces and bots all use. */
#ifndef PLAY_JSON_H
#define PLAY_JSON_H

#include "content/settings.h"
#include "content/yaml/json_value.h"
#include "duellist/tell.h"
#include "grid/cell.h"

json_t *json_of_fighter(const struct fighter *fighter);

/* [x, y] */
json_t *json_of_cell(struct cell cell);

/* The action's name, or null for ACTION_NONE. */
json_t *json_of_action(enum action action);

json_t *json_of_setting(const struct setting *setting, const struct settings *settings);

/* An object of the rules, keyed by short names such as "hp". */
json_t *json_of_rules(const struct rules *rules);

/* An object of the settings in `scopes`, keyed by their full names. */
json_t *json_of_settings(const struct settings *settings, unsigned scopes);

/* The steps of a tell's plan that are still to come, the first being the tell. */
json_t *json_of_plan(const struct tell *tell);

/* A fighter's name, numbers, combos and traits, with the keys of its file. */
json_t *json_of_build(const struct build *build, const struct rules *rules);

#endif
