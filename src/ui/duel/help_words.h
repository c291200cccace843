/* How to duel and how to read an opponent, for the help, the tutorial and plain text. */
#ifndef UI_DUEL_HELP_WORDS_H
#define UI_DUEL_HELP_WORDS_H

#include "play/duel_game.h"
#include "ui/duel/duel_words.h"

/* Appends the rule of thumb for answering a tell, as a table of three rows. */
void words_for_counters(char *text, size_t size);

enum { HELP_SIZE = 32768 };

/* Writes the rules, and how to read this opponent, or any opponent if it is NULL. */
void words_for_help(const struct duel *duel, const struct player_spec *opponent, char *text,
                    size_t size);

/* What the lines of a list of chains mean. */
extern const char ABOUT_CHAINS[];

/* Appends the numbers, combos and traits of both builds. */
void words_for_fighters(const struct duel *duel, const struct player_names *names, char *text,
                        size_t size);

#endif
