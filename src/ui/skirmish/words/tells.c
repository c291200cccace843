#include "ui/skirmish/words/tells.h"

#include "skirmish/risk.h"
#include "ui/term/draw.h"

int tells_count(const struct view *view)
{
    int count = 0;
    for (int id = 0; id < view->setup->unit_count; id++)
        count += tell_shown(view, id) != NOBODY;
    return count;
}

struct peril peril_to(const struct view *view, int target)
{
    const struct force *foes = &view->force[!view->units[target].side];
    struct peril peril = {.target = target, .attacker = NOBODY};
    for (int id = foes->first; id < foes->first + foes->count; id++) {
        if (tell_shown(view, id) != target)
            continue;
        peril.count++;
        peril.attacker = id;
        peril.damage += risk_of_next_attack(view, &view->units[id]);
    }
    return peril;
}

bool peril_led_by(const struct view *view, int id, struct peril *peril)
{
    if (tell_shown(view, id) == NOBODY)
        return false;
    *peril = peril_to(view, tell_shown(view, id));
    return peril->attacker == id;
}

static bool is_graver(const struct view *view, const struct peril *a, const struct peril *b)
{
    return (int64_t)a->damage * view->units[b->target].fighter.hp >
           (int64_t)b->damage * view->units[a->target].fighter.hp;
}

struct peril peril_gravest(const struct view *view)
{
    struct peril gravest = {.target = NOBODY, .attacker = NOBODY}, peril;
    for (int id = 0; id < view->setup->unit_count; id++)
        if (peril_led_by(view, id, &peril) &&
            (gravest.count == 0 || is_graver(view, &peril, &gravest)))
            gravest = peril;
    return gravest;
}

struct sentence words_for_peril(const struct viewpoint *viewpoint, const struct peril *peril)
{
    struct sentence line = words_capitalised(words_for_unit(viewpoint, peril->attacker));
    if (peril->count > 1)
        TEXT_FORMAT(line.text, "%d foes", peril->count);
    TEXT_APPEND(line.text, " will attack %s", words_for_unit(viewpoint, peril->target).text);
    return line;
}

struct sentence words_for_stakes(const struct view *view, const struct peril *peril)
{
    const int hp = view->units[peril->target].fighter.hp;
    if (peril->damage >= hp)
        return sentence_of(", and it may fall");
    return sentence_of(": up to %d of its %d hp", peril->damage, hp);
}

struct sentence words_for_unit_tell(const struct viewpoint *viewpoint, int id)
{
    const struct view *view = viewpoint->view;
    const int target = tell_shown(view, id);
    const struct peril peril = peril_to(view, id);
    struct sentence words = {""};
    if (target != NOBODY)
        TEXT_FORMAT(words.text, "TELL: aims at %.*s, %d/%d.",
                    CLIP(words_for_unit(viewpoint, target).text, 100),
                    view->units[target].fighter.hp, view->units[target].fighter.max_hp);
    else if (peril.count > 0)
        TEXT_FORMAT(words.text, "TELL: %d foe%s will attack it%.*s.", peril.count,
                    text_plural(peril.count), CLIP(words_for_stakes(view, &peril).text, 100));
    return words;
}

struct sentence words_for_tells(const struct viewpoint *viewpoint, int side, int columns)
{
    enum { ROOM_FOR_THE_REST = sizeof ", and 999 more." - 1 };
    const struct view *view = viewpoint->view;
    const struct force *force = &view->force[side];
    struct sentence line = {"Tells:"};
    struct peril peril = {0};
    int listed = 0, left_out = 0;
    for (int id = force->first; id < force->first + force->count; id++) {
        if (!peril_led_by(view, id, &peril))
            continue;
        struct sentence longer = line;
        TEXT_APPEND(longer.text, "%s %d on %s", listed ? "," : "", peril.count,
                    words_for_unit(viewpoint, peril.target).text);
        if (listed > 0 && draw_width(longer.text) + ROOM_FOR_THE_REST > columns) {
            left_out += peril.count;
            continue;
        }
        line = longer;
        listed += peril.count;
    }
    if (listed == 0)
        line.text[0] = '\0';
    else if (listed + left_out == 1)
        TEXT_FORMAT(line.text, "Tell: %s will attack %s.",
                    words_for_unit(viewpoint, peril.attacker).text,
                    words_for_unit(viewpoint, peril.target).text);
    else if (left_out > 0)
        TEXT_APPEND(line.text, ", and %d more.", left_out);
    else
        TEXT_APPEND(line.text, ".");
    return line;
}
