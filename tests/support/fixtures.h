/* Things that many tests need. All of it lives until the test ends, and fails the test on error. */
#ifndef SUPPORT_FIXTURES_H
#define SUPPORT_FIXTURES_H

#include "grid/terrain.h"
#include "lab/match/match.h"
#include "lab/runs/runs.h"
#include "support/test.h"

extern struct arena test_arena;

const struct rules *default_rules(void);

/* Returns the path, whose folders it makes. */
const char *write_file(const char *path, const char *text);
const char *read_file(const char *path);

const struct node *yaml(const char *text);

/* A player as it is written on a command line, with no config. */
const struct player_spec *spec(const char *text);

/* A fresh duel changed as --me and --foe would; `first` says whether seat 0 is. */
struct duel position(const char *me, const char *foe, bool first);

/* Of duellists: in their chains, and in how far they are with the link under way. */
bool same_networks(const struct network *a, const struct network *b);

/* From "hp,heals,charge,weak,stun_wait,block_wait,stunned". */
struct fighter fighter_from_row(const char *text);

struct tsv {
    char ***row; /* past the heading */
    int count;
};

struct tsv read_tsv(const char *path);

/* A match with seed 1 and the default settings, not yet played. */
struct match match_of(const char *a, const char *b, int games);
const struct match_tally *played(struct match match);
double score_of(const char *a, const char *b, int games);

/* A's share of the points, with a draw as half a win. */
double match_score(const struct match_tally *tally);

/* The shipped terrain, and the numbers that it has. */
struct terrains shipped_terrains(void);
enum { TERRAIN_OPEN, TERRAIN_ROUGH, TERRAIN_COVER, TERRAIN_WALL, TERRAIN_WATER };

/* Makes the next move of a run as --auto would, and returns it. */
struct move auto_move(const struct runs *runs, struct run *run);

/* From the text of a fighter's file. */
const struct build *build_of(const char *text);

/* Plays a saved fight on until it has written a move, without which it would leave no replay. */
void record_a_move(struct session *fight);

#endif
