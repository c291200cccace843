/*
 * What a human is shown before committing a unit: where it can aim each action from, and what it
 * risks on each cell. All of it is worked out by the rules, from its side's view.
 */
#ifndef SKIRMISH_FORECAST_H
#define SKIRMISH_FORECAST_H

#include "skirmish/options.h"

enum { MOST_AIMS = 64 };

struct aims {
    int count;
    struct unit_command command[MOST_AIMS];
};

struct forecast {
    const struct view *view;
    struct search reach; /* of the battle's actor */
    struct search scratch;
    int *threat;  /* by cell: the most damage that visible enemies could deal in a turn each */
    int *stamped; /* by cell: the last enemy added to `threat` */
};

void forecast_init(struct forecast *forecast, const struct view *view);
void forecast_free(struct forecast *forecast);

/* Fill `reach` and `threat` for the battle as it is now. Enemies far from `about` are skipped. */
void forecast_reach(struct forecast *forecast);
void forecast_threat(struct forecast *forecast, int side, struct area about);

/* Returns the damage that enemies whose tells name the actor could deal it on a cell. */
int forecast_tell_damage(struct forecast *forecast, struct cell cell);

/* Finds the actor's path to a cell. Returns false if its move cannot end there. */
bool forecast_path(const struct forecast *forecast, struct cell to, struct path *path);

/* Lists a command for each target of an action, the best first. A command uses `path` if the action
 * is legal from its end and meets no guard; or else, if `may_move`, the best other cell. */
void forecast_aims(const struct forecast *forecast, enum verb verb, const struct path *path,
                   bool may_move, struct aims *aims);

#endif
