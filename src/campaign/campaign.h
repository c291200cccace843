/*
 * A campaign is the data that runs are made from: campaign.yaml and the files that it uses. Each
 * run stores a copy of those documents, so later changes to the files do not affect it. A campaign
 * is read-only, and lives in the arena.
 */
#ifndef CAMPAIGN_CAMPAIGN_H
#define CAMPAIGN_CAMPAIGN_H

#include "campaign/modifier.h"
#include "content/brain/brain_file.h"
#include "content/generator/generator.h"
#include "content/settings.h"

enum {
    MOST_STOPS = 24,
    MOST_WAYS = 4,   /* at one fork */
    MOST_OFFERS = 5, /* of rewards, at one time */
    MOST_REWARDS = 128,
    MOST_TIERS = 20,
    MOST_RANKS = 6,
    MOST_LISTED = 256, /* entries in any other list */
    LARGEST_COMPANY = 15,
    LONGEST_GIVEN_NAME = 20
};

enum reward_kind { REWARD_MIND, REWARD_EDGE, REWARD_KEEPSAKE, REWARD_COMPANY, REWARD_KINDS };

extern const char *const reward_kind_names[REWARD_KINDS];

/* Where a soldier stands as a battle begins. */
enum station { STATION_NORTH, STATION_CENTRE, STATION_SOUTH, STATION_CAMP, STATIONS };

extern const char *const station_names[STATIONS];

/* A list of names from the file, as indices. */
struct choices {
    const int *of;
    int count;
};

struct reward {
    const char *id;
    struct modifier modifier;
    enum reward_kind kind;
    int from, until; /* the stops after which it may be offered, counted from 1 */
};

/* A route that a fork can offer. */
struct way {
    const char *id;
    struct modifier modifier; /* for that fight alone */
    struct modifier spoils;   /* for winning it; the name is NULL if there are none */
    struct choices offers;    /* the kinds of reward, in turn */
};

struct stop {
    const char *act; /* the act's name */
    int act_number;  /* from 0 */
    enum fight fight;
    struct terms does;
    struct choices ways;
};

struct foe_kind {
    const char *name, *about;
    const struct node *habits; /* by task, a weight for each method */
};

struct army_kind {
    const char *name, *about;
    struct choices classes, stations; /* its units take each in turn */
    const struct node *objective;
};

/* A rank or a trait: what it adds to a soldier's class. */
struct bonus {
    const char *name;
    int hp, attack, move, speed, armour;
};

struct company_rules {
    struct choices start, recruits; /* classes */
    int captain;                    /* the class of either side's leader */
    int fewest, most;               /* of its soldiers */
    const struct bonus *ranks, *traits;
    int rank_count, trait_count;
};

struct campaign_sources {
    const struct node *campaign, *fields, *armoury, *judge;
    struct lineage army; /* the brain of both sides in a battle */
    struct rules rules;
    struct assignments settings[FIGHTS]; /* the user's, for foes and for enemy armies */
    enum edition edition;                /* of the rules of battle */
    bool is_changed;                     /* by the user's files or settings */
};

struct campaign {
    struct campaign_sources sources;
    struct terms always;
    const struct stop *stops; /* the last is the rival's */
    const struct way *ways;
    const struct reward *rewards;
    const struct modifier *tiers;
    const struct foe_kind *foes;
    const struct army_kind *armies;
    int stop_count, way_count, reward_count, tier_count, foe_count, army_count;
    struct foe_kind rival;
    struct company_rules company;
    struct names foe_names, rival_names, soldier_names;
    const struct node *duellist; /* the brain that every foe extends */
    const struct node *habits;   /* defaults, for tasks that a foe's kind leaves out */
    struct generator generator;
};

/* Returns the top-level keys of campaign.yaml. */
struct names campaign_keys(void);

/* Builds a campaign without reading any file. campaign_check() finds errors that this misses. */
const struct campaign *campaign_compile(struct arena *arena, const struct campaign_sources *sources,
                                        struct error *error);

#endif
