#include "play/battle/drills.h"

static struct dossier_page *dossier_page_of(const struct skirmish_game *game, int id)
{
    const int side = game->battle.truth.units[id].side;
    return &game->side[!side].army.dossier.pages[army_squad_of(&game->side[side].army, id)->number];
}

static bool is_shown(const struct skirmish_game *game, int id, const struct method *method)
{
    const struct view *truth = &game->battle.truth;
    const struct unit *unit = &truth->units[id];
    const int tells = game->side[unit->side].player->spec->settings.tells;
    return tells == TELLS_ALWAYS ||
           (tells == TELLS_SEEN &&
            dossier_knows(dossier_page_of(game, id), view_mount(truth, unit), method));
}

void drills_declare_tells(struct skirmish_game *game)
{
    const struct view *truth = &game->battle.truth;
    const int count = truth->setup->unit_count;
    if (!game->side[0].army.drills && !game->side[1].army.drills)
        return;
    struct army_tell *tells = NEW(struct army_tell, count);
    for (int id = 0; id < count; id++)
        tells[id] = side_declare_tell(&game->side[truth->units[id].side], id);
    for (int id = 0; id < count; id++)
        if (tells[id].target != NOBODY && is_shown(game, id, tells[id].method))
            skirmish_telegraph(&game->battle, id, tells[id].target);
    free(tells);
}

static bool saw_verb(const struct view *view, int id, enum verb verb)
{
    for (int i = 0; i < view->event_count; i++)
        if (view->events[i].kind == EVENT_VERB && view->events[i].unit == id)
            return view->events[i].verb == verb;
    return false;
}

/* The action seen may not be the drill's, after an ambush or in a replay from another release. */
void drills_add_to_dossier(struct skirmish_game *game, int id)
{
    const int side = game->battle.truth.units[id].side;
    const struct army *army = &game->side[side].army;
    struct drill drill;
    if (army_drill_of(army, id, &drill) &&
        saw_verb(&game->battle.view[!side], id, tactic_unpack(drill.step).verb))
        dossier_note(dossier_page_of(game, id), army_squad_of(army, id)->setup->name, &drill,
                     game->battle.truth.round);
}
