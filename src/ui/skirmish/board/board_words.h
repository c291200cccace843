/* An encounter in words, for the board and for plain text. */
#ifndef UI_SKIRMISH_BOARD_BOARD_WORDS_H
#define UI_SKIRMISH_BOARD_BOARD_WORDS_H

#include "skirmish/preview.h"
#include "ui/skirmish/words/skirmish_words.h"

/* A unit's sign, which is a capital on the first side, and has a number if it shares it: "s2". */
struct sentence words_for_tag(const struct view *view, int id);

/* "Anwen", "your archer", "spearman s2" */
struct sentence words_for_name(const struct view *view, int id);

/* "c4" */
struct sentence words_for_cell(struct cell cell);

/* "hits for 3, and pushes" */
struct sentence words_for_attack(const struct view *view, int id);

/* "pinned, weak"; empty if there is nothing to say. */
struct sentence words_for_condition_of(const struct view *view, int id);

/* "5 aimed by s1, a"; empty if nothing is. */
struct sentence words_for_aims_on(const struct view *view, struct cell cell);

/* A line of a play, and why one broke. */
struct sentence words_for_play_turn(const struct view *view, const struct play *play,
                                    const struct play_turn *turn);
struct sentence words_for_broken_play(const struct view *view, const struct play *play);

/* "Round 3: r and n arrive"; empty if nobody is to come. */
struct sentence words_for_arrivals(const struct view *view);

/* What a command does at once, and what the aims then do. `is_bad` is set if they hurt the actor's
 * side. */
struct sentence words_for_move(const struct view *view, const struct preview *preview);
struct sentence words_for_sequel(const struct view *view, const struct preview *preview,
                                 bool *is_bad);

/* Why the actor cannot take an action from anywhere that it can reach. */
struct sentence words_for_refusal(const struct view *view, enum verb verb);

/* An event, with units named as they are on the board; empty if it is not worth telling. */
struct sentence words_for_board_event(const struct view *view, const struct event *event);

extern const char ENCOUNTER_RULES[];

#endif
