#include "campaign/bestiary.h"

#include <string.h>

/* One plan may come to different steps, of which the first to be seen are kept. */
static bool has_plan(const struct beast *beast, const char *plan)
{
    const size_t name = strcspn(plan, ":") + 1;
    for (int i = 0; i < beast->plan_count; i++)
        if (strncmp(beast->plans[i], plan, name) == 0)
            return true;
    return false;
}

/* Returns false if the plan is known already, or there is no room for it. */
static bool learn(struct beast *beast, const char *plan)
{
    if (beast->plan_count == MOST_PLANS_SEEN || has_plan(beast, plan))
        return false;
    beast->plans[beast->plan_count++] = plan;
    return true;
}

struct beast bestiary_find(const struct progress *progress, const struct foe_kind *kind)
{
    struct beast beast = {.duels = progress_find(progress, CONTEST_FOE, kind->id)};
    for (int i = 0; i < progress->count; i++) {
        const struct progress_entry *entry = &progress->entries[i];
        if (entry->contest == CONTEST_PLAN && entry->opponent &&
            text_same(entry->opponent, kind->id))
            learn(&beast, entry->name);
    }
    return beast;
}

static const char *words_for_link(struct arena *arena, const struct domain *domain,
                                  const struct link *link)
{
    const char *words = domain->methods[link->method].name;
    for (int i = 0; i < link->step_count; i++)
        words = arena_format(arena, "%s%s %s", words, i ? "," : ":", action_names[link->steps[i]]);
    return words;
}

void bestiary_add(const struct foe_kind *kind, const struct session *duel)
{
    struct arena arena = {0};
    struct error ignored;
    const struct progress progress = progress_read(&arena);
    const struct history *history = &duel->history;
    struct beast beast = bestiary_find(&progress, kind);
    /* A foe with no brain of its own has other habits each time. */
    for (int i = 0; kind->brain.count > 0 && i < history->count; i++) {
        const struct played_round *round = &history->rounds[i];
        const char *plan =
            round->foe_decided
                ? words_for_link(&arena, &duel->player[1].mind.brain->domain, &round->link)
                : NULL;
        if (plan && learn(&beast, plan))
            progress_add((struct progress_entry){CONTEST_PLAN, plan, .opponent = kind->id},
                         &ignored);
    }
    progress_add((struct progress_entry){CONTEST_FOE, kind->id,
                                         duel->duel.verdict == VERDICT_SEAT_0,
                                         .rounds = history->count},
                 &ignored);
    arena_free(&arena);
}
