#include "ui/skirmish/prompts/march.h"

#include "ui/skirmish/words/tells.h"

/* An enemy that is out of sight for fewer rounds than this does not halt a walk on return. */
enum { FORGOTTEN_AFTER_ROUNDS = 3 };

struct marches marches_new(struct viewpoint viewpoint)
{
    const int count = viewpoint.view->setup->unit_count;
    return (struct marches){viewpoint, NEW(struct march, count), NEW(int, count), .reviews = 0};
}

void marches_free(struct marches *marches)
{
    free(marches->of);
    free(marches->known_since);
}

static void note_enemies(struct marches *marches)
{
    const struct view *view = marches->viewpoint.view;
    const struct force *enemy = &view->force[!view->side];
    marches->reviews++;
    for (int id = enemy->first; id < enemy->first + enemy->count; id++) {
        const struct unit *unit = &view->units[id];
        const bool is_known = unit->presence == UNIT_ON_FIELD ||
                              (unit->presence == UNIT_UNSEEN && unit->lost_round > 0 &&
                               view->round - unit->lost_round < FORGOTTEN_AFTER_ROUNDS);
        if (!is_known || marches->known_since[id] == 0)
            marches->known_since[id] = is_known ? marches->reviews : 0;
    }
}

static int newcomer_since(const struct marches *marches, int review)
{
    for (int id = 0; id < marches->viewpoint.view->setup->unit_count; id++)
        if (marches->known_since[id] > review)
            return id;
    return NOBODY;
}

static bool ends_in_danger(const struct forecast *forecast, const struct approach *stretch)
{
    const struct view *view = forecast->view;
    const struct cell end = path_end(&stretch->path, view->units[view->actor].at);
    return forecast->threat[map_index(view->map, end)] > 0;
}

static struct sentence reason_to_halt(const struct marches *marches, const struct march *march,
                                      bool is_in_danger)
{
    const struct view *view = marches->viewpoint.view;
    const int newcomer = newcomer_since(marches, march->review);
    if (newcomer != NOBODY)
        return sentence_of("%.*s is sighted",
                           CLIP(words_for_unit(&marches->viewpoint, newcomer).text, 60));
    return sentence_of("%s", view->units[view->actor].fighter.hp < march->hp ? "it has been hurt"
                             : incoming_to(view, view->actor).count > 0      ? "a tell names it"
                             : view->aim_count > march->pots ? "a firepot has been thrown"
                             : is_in_danger && !march->was_in_danger
                                 ? "the next stop is in their reach"
                                 : "");
}

static bool has_arrived(const struct view *view, struct cell goal)
{
    const struct cell at = view->units[view->actor].at;
    return cell_same(at, goal) ||
           (cell_within(at, goal, 1) && !unit_may_stand(view, view->actor, goal));
}

bool march_review(struct marches *marches, struct forecast *forecast, struct approach *stretch,
                  struct sentence *why)
{
    const struct view *view = marches->viewpoint.view;
    struct march *march = &marches->of[view->actor];
    why->text[0] = '\0';
    note_enemies(marches);
    if (march->state != MARCH_NONE && has_arrived(view, march->goal))
        march->state = MARCH_NONE;
    if (march->state != MARCH_UNDER_WAY || view->has_moved)
        return false;
    *stretch = approach_plan(forecast, march->goal);
    *why = reason_to_halt(marches, march, ends_in_danger(forecast, stretch));
    if (why->text[0])
        march->state = MARCH_HALTED;
    return march->state == MARCH_UNDER_WAY;
}

void march_take(struct marches *marches, const struct forecast *forecast,
                const struct approach *stretch)
{
    const struct view *view = marches->viewpoint.view;
    marches->of[view->actor] = (struct march){.state = MARCH_UNDER_WAY,
                                              .goal = stretch->goal,
                                              .review = marches->reviews,
                                              .hp = view->units[view->actor].fighter.hp,
                                              .pots = view->aim_count,
                                              .was_in_danger = ends_in_danger(forecast, stretch)};
}

void march_halt(struct marches *marches)
{
    struct march *march = &marches->of[marches->viewpoint.view->actor];
    if (march->state == MARCH_UNDER_WAY)
        march->state = MARCH_HALTED;
}
