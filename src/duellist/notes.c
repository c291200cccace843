#include "duellist/notes.h"

int notes_occasion(const struct duel *view)
{
    return (view->fighter[0].charge > 0) + 2 * (view->fighter[1].charge > 0);
}

void notes_add(struct foe_notes *notes, const struct duel *view, enum action theirs)
{
    struct noted_answer *answer = &notes->on[notes_occasion(view)];
    answer->run = answer->action == theirs ? min_int(answer->run + 1, LONGEST_RUN) : 1;
    answer->action = theirs;
}

enum action notes_expect(const struct foe_notes *notes, const struct duel *view, int run)
{
    const struct noted_answer *answer = &notes->on[notes_occasion(view)];
    const struct fighter *foe = &view->fighter[1];
    return answer->run >= run && !foe->stunned && duel_refusal(foe, answer->action) == REFUSAL_NONE
               ? answer->action
               : ACTION_NONE;
}
