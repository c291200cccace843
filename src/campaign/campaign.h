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
    MOST_OFFERS = 5, /* of rewards, or of anything else, at one time */
    MOST_HELD_COMBOS = 4,
    MOST_REWARDS = 128,
    MOST_TIERS = 20,
    MOST_RANKS = 6,
    MOST_LISTED = 256, /* entries in any other list */
    LARGEST_COMPANY = 15,
    LONGEST_GIVEN_NAME = 20
};

#define ARMY_BRAIN "marshal"
#define WARBAND_BRAIN "warband"

enum { NO_REWARD = -1 };

enum reward_kind {
    REWARD_MIND,
    REWARD_EDGE,
    REWARD_KEEPSAKE,
    REWARD_COMPANY,
    REWARD_COMBO,
    REWARD_TRAIT,
    REWARD_LESSON, /* a trait that only a soldier can teach */
    REWARD_KINDS
};

extern const char *const reward_kind_names[REWARD_KINDS];

/* Where a soldier stands as a battle begins. */
enum station { STATION_NORTH, STATION_CENTRE, STATION_SOUTH, STATION_CAMP, STATIONS };

extern const char *const station_names[STATIONS];

/* A list of names from the file, as indices. */
struct choices {
    const int *of;
    int count;
};

/* A combo or a trait, which a reward adds to the player's fighter. */
struct skill {
    const struct node *document; /* as a fighter's file would have it; NULL if there is no skill */
    const struct combo *combo;   /* one of these two is set */
    const struct trait *trait;
};

struct reward {
    const char *id;
    struct modifier modifier;
    enum reward_kind kind;
    int from, until; /* the stops after which it may be offered, counted from 1 */
    int price;       /* in gold; 0 if no trader has it */
    bool is_offered; /* otherwise only a hero, an event or a soldier gives it */
    struct skill skill, improved;
};

/* A fighter with which a run may start. */
struct hero {
    const char *id, *name, *about;
    const struct node *document; /* of a fighter, with no combos or traits */
    const struct build *build;
    struct choices holds; /* rewards */
};

/* One thing that the player can do at an event. */
struct deed {
    struct modifier modifier;
    int gives;             /* a reward, or NO_REWARD */
    struct choices offers; /* the kinds of reward in a prize that follows */
};

struct road_event {
    const char *id, *name, *about;
    const struct deed *deeds;
    int deed_count;
};

/* A route that a fork can offer. */
struct way {
    const char *id;
    struct modifier modifier; /* for that fight alone */
    struct modifier spoils;   /* for winning it; the name is NULL if there are none */
    struct choices offers;    /* the kinds of reward, in turn */
    const char *label;        /* on the map; or NULL, for the opponent's kind */
    const char *after;        /* what happens once it is won, or NULL */
    bool has_own_fight;       /* otherwise its fight is its stop's */
    enum fight fight;
    int goal; /* of an encounter, in the generator's recipes; or ANY */
    bool is_rival, is_elite;
    struct choices events; /* of which it has one, if it has no fight */
    struct choices sells;  /* the kinds of reward that its trader has */
};

struct stop {
    const char *act; /* the act's name */
    int act_number;  /* from 0 */
    enum fight fight;
    struct terms does;
    struct choices ways;
};

static inline enum fight way_fight(const struct way *way, const struct stop *stop)
{
    return way->has_own_fight ? way->fight : stop->fight;
}

/* A foe has either a brain of its own, or the campaign's `duellist` and some habits. */
struct foe_kind {
    const char *id, *name, *about;
    struct node_list brain;     /* its lineage; or empty */
    const struct node *fighter; /* or NULL */
    const struct node *habits;  /* by task, a weight for each method */
    struct terms does;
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
    const struct unit_class *classes; /* those of encounters, if the road has any */
    int class_count;
    struct choices start, recruits; /* classes */
    int captain;                    /* the class of either side's leader */
    int fewest, most;               /* of its soldiers */
    const struct bonus *ranks, *traits;
    int rank_count, trait_count;
    bool player_promotes;          /* otherwise all who survive a battle rise, with traits by lot */
    const struct choices *lessons; /* by class, the rewards that it may teach */
};

struct campaign_sources {
    const struct node *campaign, *fields, *armoury, *judge;
    struct lineage army;    /* the brain of both sides in a battle */
    struct lineage warband; /* that of the enemy in an encounter; empty in a run of format 2 */
    struct rules rules;
    struct assignments settings[FIGHTS]; /* the user's, for the opponent in each kind of fight */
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
    const struct hero *heroes; /* with none, duels are between standard fighters */
    const struct road_event *events;
    const struct foe_kind *foes;
    const struct army_kind *armies;
    int stop_count, way_count, reward_count, tier_count, foe_count, army_count;
    int hero_count, event_count;
    bool is_branching; /* a way leads to only some of the next stop's */
    bool rations_hints;
    const char *opening, *won_ending, *lost_ending; /* each may be NULL */
    struct foe_kind rival;
    struct company_rules company;
    struct names foe_names, rival_names, soldier_names;
    const struct node *duellist; /* the brain that every foe extends */
    const struct node *habits;   /* defaults, for tasks that a foe's kind leaves out */
    struct generator generator;
};

/* The ids of a table's rows. */
#define IDS_IN(rows, count) \
    ((struct names){(count) > 0 ? &(rows)->id : NULL, (count), sizeof *(rows)})

/* Returns the top-level keys of campaign.yaml. */
struct names campaign_keys(void);

/* Returns the first stop from `stop` on that may have such a fight, or the number of stops. */
int campaign_next_with(const struct campaign *campaign, int stop, enum fight fight);

static inline bool campaign_has(const struct campaign *campaign, enum fight fight)
{
    return campaign_next_with(campaign, 0, fight) < campaign->stop_count;
}

/* Returns the class of a large battle that has the name of one of the company's, or NULL. */
const struct unit_class *campaign_battle_class(const struct campaign *campaign, int class);

/* Builds a campaign without reading any file. campaign_check() finds errors that this misses. */
const struct campaign *campaign_compile(struct arena *arena, const struct campaign_sources *sources,
                                        struct error *error);

#endif
