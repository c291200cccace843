/*
 * Ratings for many players at once: the Bradley-Terry model, fitted to all their games by maximum
 * likelihood. Each two who met are given one imaginary draw, so that a player who won or lost every
 * game still has a finite rating.
 */
#ifndef LAB_STATS_RATINGS_H
#define LAB_STATS_RATINGS_H

enum { MOST_RATED = 64 };

struct crosstable {
    int players;
    double games[MOST_RATED][MOST_RATED];
    double points[MOST_RATED][MOST_RATED]; /* of the row against the column */
};

struct rating {
    double elo;   /* the mean of all is 0 */
    double error; /* half a 95% interval, roughly: it takes the games to be independent */
};

void ratings_fit(const struct crosstable *table, struct rating *ratings);

#endif
