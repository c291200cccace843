/* What fields are generated from: the lands, armies, starts, plans and names of fields.yaml. */
#ifndef CONTENT_GENERATOR_RECIPES_H
#define CONTENT_GENERATOR_RECIPES_H

#include "content/yaml/node.h"
#include "grid/terrain.h"
#include "skirmish/setup.h"

enum { MOST_MIDDLE_POSTS = 2, MOST_OWN_POSTS = 2, MOST_ARMY_SQUADS = 4, MOST_SQUAD_CLASSES = 6 };

enum { COMPANY_SIZE = 4, SMALLEST_WARBAND = 3, LARGEST_WARBAND = 12 };

enum { GENERATED_MODES = MODE_CAPTURE + 1 };

/* A range to draw a number from, both ends included. */
struct span {
    int low, high;
};

/* A little map, such as a house. Newlines separate its rows. */
struct piece {
    const char *name, *rows;
    int width, height;
};

struct pieces {
    struct piece *all;
    int count;
};

/* What is scattered over a land: pieces, or else patches whose cells are drawn from `signs`. */
struct scatter {
    struct pieces pieces;
    const char *signs;
    struct span count, size;
};

/* A river or a wall, from the top of the field to the bottom. */
struct barrier {
    const char *signs, *bank; /* NULL if there is none */
    struct span thickness;
    bool winds;
};

struct land {
    const char *name, *about;
    struct names nouns; /* the second word of a field's name */
    struct span width, height, sight;
    struct barrier barrier;
    struct span middle_count, own_count;
    struct pieces middle, own; /* posts: on the line between the sides, and in each side's half */
    struct scatter *scatters;
    int scatter_count;
};

struct squad_recipe {
    const char *name, *formation;
    const char *classes[MOST_SQUAD_CLASSES];
    struct span counts[MOST_SQUAD_CLASSES];
    int class_count;
    struct span arrives;
};

/* Its first squad is the main body. */
struct army_recipe {
    const char *name, *about;
    struct squad_recipe squads[MOST_ARMY_SQUADS];
    int squad_count;
};

/* Where each squad stands, in percent of the field's width and height. */
struct start {
    struct cell at[MOST_ARMY_SQUADS];
};

/* The objective and the task tree for one mode. */
struct plan_recipe {
    int breaks_at;
    int rounds;        /* that it takes to win by holding a side's own posts and the middle */
    const char *tasks; /* lines of a scenario, with blanks such as $near */
};

/* What an encounter is about. */
struct goal {
    const char *name, *about;
    const struct node *scenario; /* its zones and its objective */
    const struct node *tasks;    /* the enemy's */
    struct piece map;
    const struct node *with[SIDES]; /* a list of units that the company, or the first enemy squad,
                                       has too; or NULL */
    struct area start;              /* where the company stands */
    int enemies;                    /* added to the level's number */
};

struct band {
    const char *name, *formation;
    struct names classes; /* it takes them in turn, for as many as it has */
};

struct level {
    const char *name;
    int enemies;
};

/* Empty in a file from before there were encounters. */
struct encounter_recipes {
    struct names nouns;
    struct names company;  /* the first class, and three of the others, make a company */
    const char *obstacles; /* signs of terrain, each of which is put on one cell */
    struct goal *goals;
    struct band *bands;
    struct level *levels; /* the first is the usual one */
    int goal_count, band_count, level_count;
};

struct recipes {
    struct names names; /* the first word of a field's name */
    struct pieces pieces;
    struct land *lands;
    struct army_recipe *armies;
    struct start *starts;
    struct plan_recipe plans[GENERATED_MODES];
    int land_count, army_count, start_count;
    struct encounter_recipes encounters;
};

/* The recipes live in the arena. */
bool recipes_read(struct arena *arena, const struct node *root, struct terrains terrains,
                  struct recipes *recipes, struct error *error);

#endif
