/* The game's things as JSON, in the one form that reports, traces and bots all use. */
#ifndef PLAY_JSON_H
#define PLAY_JSON_H

#include "content/settings.h"
#include "content/yaml/json_value.h"
#include "grid/cell.h"

json_t *json_of_fighter(const struct fighter *fighter);

/* [x, y] */
json_t *json_of_cell(struct cell cell);

/* Its name, or null for none. */
json_t *json_of_action(enum action action);

json_t *json_of_setting(const struct setting *setting, const struct settings *settings);

/* By their short names, such as "hp". */
json_t *json_of_rules(const struct rules *rules);

/* The settings of some scopes, by their full names. */
json_t *json_of_settings(const struct settings *settings, unsigned scopes);

#endif
