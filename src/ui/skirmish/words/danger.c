#include "ui/skirmish/words/danger.h"

#include "ui/skirmish/map/tiles.h"

enum { FEW_ROUNDS = 3, FEW_FALLS = 2 };

/* Each writes the line if the side is in its kind of danger. */
typedef void danger_fn(const struct viewpoint *viewpoint, int side, struct sentence *line);

static void zone_falling(const struct viewpoint *viewpoint, int side, struct sentence *line)
{
    const struct view *view = viewpoint->view;
    const struct objective *objective = &view->setup->objective;
    if (side != 0 || objective->mode != MODE_SURVIVE || objective->zone < 0)
        return;
    const struct zone *zone = &view->setup->zones[objective->zone];
    if (view_count_in(view, 1, zone->area) > 0)
        TEXT_FORMAT(line->text,
                    view_count_in(view, 0, zone->area) > 0 ? "the enemy is in the %.*s"
                                                           : "the %.*s falls as this round ends",
                    CLIP(zone->name, 20));
}

static void captain_dying(const struct viewpoint *viewpoint, int side, struct sentence *line)
{
    const int id = viewpoint->view->force[side].captain;
    if (id == NOBODY || !unit_is_present(&viewpoint->view->units[id]))
        return;
    const struct fighter *fighter = &viewpoint->view->units[id].fighter;
    if (health_level_of(fighter->hp, fighter->max_hp) == HEALTH_DYING)
        TEXT_FORMAT(line->text, "%.*s is near death: %d/%d",
                    CLIP(words_for_unit(viewpoint, id).text, 80), fighter->hp, fighter->max_hp);
}

static void side_breaking(const struct viewpoint *viewpoint, int side, struct sentence *line)
{
    const struct force *force = &viewpoint->view->force[side];
    const int falls = falls_to_break(viewpoint->view, side);
    if (falls <= FEW_FALLS && force->standing < force->count)
        TEXT_FORMAT(line->text, "%.*s side breaks if %d more fall%s",
                    CLIP(words_for_owner(viewpoint, side).text, 30), falls, falls == 1 ? "s" : "");
}

/* Returns the rounds that the side needs if it keeps its posts; INT_MAX if it has none. */
static int rounds_to_win(const struct view *view, int side)
{
    int posts = 0;
    for (int i = 0; i < view->setup->zone_count; i++)
        posts += view->setup->zones[i].scores && view->holder[i] == side;
    return posts ? (view->setup->objective.points - view->force[side].points + posts - 1) / posts
                 : INT_MAX;
}

static void losing_on_points(const struct viewpoint *viewpoint, int side, struct sentence *line)
{
    const struct view *view = viewpoint->view;
    const int rounds = rounds_to_win(view, !side);
    if (view->setup->objective.mode == MODE_CAPTURE && rounds <= FEW_ROUNDS &&
        rounds <= rounds_to_win(view, side))
        TEXT_FORMAT(line->text, "%.*s posts win in %d round%s",
                    CLIP(words_for_owner(viewpoint, !side).text, 30), rounds, text_plural(rounds));
}

static void time_running_out(const struct viewpoint *viewpoint, int side, struct sentence *line)
{
    const struct objective *objective = &viewpoint->view->setup->objective;
    const int left = objective->rounds - viewpoint->view->round + 1;
    if (side == 0 && objective->mode != MODE_SURVIVE && objective->rounds > 0 && left <= FEW_ROUNDS)
        TEXT_FORMAT(line->text, "only %d round%s left", left, text_plural(left));
}

static void squad_running(const struct viewpoint *viewpoint, int side, struct sentence *line)
{
    const struct army *army = viewpoint->army[side];
    for (int i = army->squad_count - 1; i >= 0; i--)
        if (army->squads[i].formation.count > 0 && squad_is_broken(&army->squads[i]))
            TEXT_FORMAT(line->text, "%.*s %.*s broke and ran",
                        CLIP(words_for_owner(viewpoint, side).text, 30),
                        CLIP(army->squads[i].setup->name, 20));
}

static void post_falling(const struct viewpoint *viewpoint, int side, struct sentence *line)
{
    const struct view *view = viewpoint->view;
    for (int i = 0; i < view->setup->zone_count; i++) {
        const struct zone *zone = &view->setup->zones[i];
        if (zone->scores && view->holder[i] == side && view_count_in(view, side, zone->area) == 0 &&
            view_count_in(view, !side, zone->area) > 0)
            TEXT_FORMAT(line->text, "%.*s %.*s is being taken",
                        CLIP(words_for_owner(viewpoint, side).text, 30), CLIP(zone->name, 20));
    }
}

struct sentence words_for_danger(const struct viewpoint *viewpoint)
{
    static danger_fn *const worst_first[] = {zone_falling,     captain_dying,    side_breaking,
                                             losing_on_points, time_running_out, squad_running,
                                             post_falling};
    const struct view *view = viewpoint->view;
    struct sentence line = {""};
    for (int i = 0; view->verdict == VERDICT_OPEN && i < COUNT_OF(worst_first); i++)
        for (int side = 0; side < SIDES && !line.text[0]; side++)
            if (view->side == NOBODY || view->side == side)
                worst_first[i](viewpoint, side, &line);
    return words_capitalised(line);
}
