/* The skirmish in sentences, for one viewer: the log, previews, objective and result. */
#ifndef UI_SKIRMISH_WORDS_SKIRMISH_WORDS_H
#define UI_SKIRMISH_WORDS_SKIRMISH_WORDS_H

#include "play/battle/skirmish_game.h"
#include "ui/widgets/sentence.h"

struct sentence words_capitalised(struct sentence line);

/* "your", "their", "West's" */
struct sentence words_for_owner(const struct viewpoint *viewpoint, int side);

/* "archers" */
struct sentence words_for_class(const struct unit_class *class);

/* "your archer", "Red's soldier", "Edda" */
struct sentence words_for_unit(const struct viewpoint *viewpoint, int id);

/* "well: yours" */
struct sentence words_for_post(const struct viewpoint *viewpoint, int zone);

/* Each is empty if there is nothing worth logging. */
struct sentence words_for_event(const struct viewpoint *viewpoint, const struct event *event);
struct sentence words_for_report(const struct viewpoint *viewpoint, int side,
                                 const struct army_report *report);

/* What the actor's command would do, or why it cannot be given. */
struct sentence words_for_command(const struct viewpoint *viewpoint,
                                  const struct unit_command *command);
struct sentence words_for_obstacle(const struct view *view, enum verb verb, enum obstacle obstacle);

/* "Keep the wagon whole". The setup must have its units. */
struct sentence words_for_goal(const struct setup *setup);

/* How the first side wins; the score so far, in a few words; and what decided the battle. */
struct sentence words_for_objective(const struct scenario *scenario);
struct sentence words_for_progress(const struct viewpoint *viewpoint);
struct sentence words_for_ending(const struct viewpoint *viewpoint);

/* How many more of a side must fall before it breaks. */
int falls_to_break(const struct view *view, int side);

/* The name of a human's order. A retreat to a chosen place is a way of getting past the enemy. */
const char *words_for_order(enum order_kind kind, bool has_place);

/* "3 of yours: Edda, captain". It names `latest` first, unless that is NOBODY. */
struct sentence words_for_toll(const struct viewpoint *viewpoint, int side, int latest);

#endif
