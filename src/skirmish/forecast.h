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
    int *threat;  /* by cell: the most that the enemies in sight could deal there in a turn each */
    int *stamped; /* by cell: the last enemy counted */
};

void forecast_init(struct forecast *forecast, const struct view *view);
void forecast_free(struct forecast *forecast);

/* Each is good until the battle next changes. Enemies far from `about` are left out. */
void forecast_reach(struct forecast *forecast);
void forecast_threat(struct forecast *forecast, int side, struct area about);

/* What the enemies that have named the actor could deal it on a cell, reckoned as `threat` is. */
int forecast_tell_damage(struct forecast *forecast, struct cell cell);

/* The actor's path to a cell, if its move can end there. */
bool forecast_path(const struct forecast *forecast, struct cell to, struct path *path);

/* Every target of an action, the best first. Each is aimed at after `path` if that will do and
 * meets no guard; failing that, and if `may_move`, from the best cell that will. */
void forecast_aims(const struct forecast *forecast, enum verb verb, const struct path *path,
                   bool may_move, struct aims *aims);

#endif
