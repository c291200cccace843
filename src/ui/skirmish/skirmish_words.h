/* The skirmish in sentences: the log, the previews, the objective and the result. */
#ifndef UI_SKIRMISH_SKIRMISH_WORDS_H
#define UI_SKIRMISH_SKIRMISH_WORDS_H

#include "play/skirmish_game.h"
#include "ui/widgets/sentence.h"

/* `viewer` is the reader's side, or NOBODY for a spectator, who sees everything. */
bool viewer_sees(const struct skirmish *battle, int viewer, int id);

/* "your archer", "Red's soldier" */
struct sentence words_for_unit(const struct skirmish_game *game, int viewer, int id);

/* Empty if the event is not worth a line. */
struct sentence words_for_event(const struct skirmish_game *game, int viewer,
                                const struct event *event);
struct sentence words_for_report(const struct skirmish_game *game, int viewer, int side,
                                 const struct army_report *report);

/* What the actor's command would do, or why it cannot be given. */
struct sentence words_for_command(const struct skirmish_game *game,
                                  const struct unit_command *command);
struct sentence words_for_obstacle(const struct skirmish *battle, enum deed deed,
                                   enum obstacle obstacle);

/* How the first side wins; how it stands, in a few words; and what decided it. */
struct sentence words_for_objective(const struct scenario *scenario);
struct sentence words_for_progress(const struct skirmish_game *game, int viewer);
struct sentence words_for_ending(const struct skirmish_game *game, int viewer);

#endif
