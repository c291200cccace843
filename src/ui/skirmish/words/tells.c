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

struct incoming incoming_to(const struct view *view, int target)
{
    const struct force *foes = &view->force[!view->units[target].side];
    struct incoming incoming = {.target = target, .attacker = NOBODY};
    for (int id = foes->first; id < foes->first + foes->count; id++) {
        if (tell_shown(view, id) != target)
            continue;
        incoming.count++;
        incoming.attacker = id;
        incoming.damage += risk_of_next_attack(view, &view->units[id]);
    }
    return incoming;
}

bool incoming_led_by(const struct view *view, int id, struct incoming *incoming)
{
    if (tell_shown(view, id) == NOBODY)
        return false;
    *incoming = incoming_to(view, tell_shown(view, id));
    return incoming->attacker == id;
}

static bool is_worse(const struct view *view, const struct incoming *a, const struct incoming *b)
{
    return (int64_t)a->damage * view->units[b->target].fighter.hp >
           (int64_t)b->damage * view->units[a->target].fighter.hp;
}

struct incoming incoming_worst(const struct view *view)
{
    struct incoming worst = {.target = NOBODY, .attacker = NOBODY}, incoming;
    for (int id = 0; id < view->setup->unit_count; id++)
        if (incoming_led_by(view, id, &incoming) &&
            (worst.count == 0 || is_worse(view, &incoming, &worst)))
            worst = incoming;
    return worst;
}

struct sentence words_for_incoming(const struct viewpoint *viewpoint,
                                   const struct incoming *incoming)
{
    struct sentence line = words_capitalised(words_for_unit(viewpoint, incoming->attacker));
    if (incoming->count > 1)
        TEXT_FORMAT(line.text, "%d foes", incoming->count);
    TEXT_APPEND(line.text, " will attack %s", words_for_unit(viewpoint, incoming->target).text);
    return line;
}

struct sentence words_for_damage(const struct view *view, const struct incoming *incoming)
{
    const int hp = view->units[incoming->target].fighter.hp;
    if (incoming->damage >= hp)
        return sentence_of(", and it may fall");
    return sentence_of(": up to %d of its %d hp", incoming->damage, hp);
}

struct sentence words_for_unit_tell(const struct viewpoint *viewpoint, int id)
{
    const struct view *view = viewpoint->view;
    const int target = tell_shown(view, id);
    const struct incoming incoming = incoming_to(view, id);
    struct sentence words = {""};
    if (target != NOBODY)
        TEXT_FORMAT(words.text, "TELL: aims at %.*s, %d/%d.",
                    CLIP(words_for_unit(viewpoint, target).text, 100),
                    view->units[target].fighter.hp, view->units[target].fighter.max_hp);
    else if (incoming.count > 0)
        TEXT_FORMAT(words.text, "TELL: %d foe%s will attack it%.*s.", incoming.count,
                    text_plural(incoming.count), CLIP(words_for_damage(view, &incoming).text, 100));
    return words;
}

struct sentence words_for_tells(const struct viewpoint *viewpoint, int side, int columns)
{
    enum { ROOM_FOR_THE_REST = sizeof ", and 999 more." - 1 };
    const struct view *view = viewpoint->view;
    const struct force *force = &view->force[side];
    struct sentence line = {"Tells:"};
    struct incoming incoming = {0};
    int listed = 0, left_out = 0;
    for (int id = force->first; id < force->first + force->count; id++) {
        if (!incoming_led_by(view, id, &incoming))
            continue;
        struct sentence longer = line;
        TEXT_APPEND(longer.text, "%s %d on %s", listed ? "," : "", incoming.count,
                    words_for_unit(viewpoint, incoming.target).text);
        if (listed > 0 && draw_width(longer.text) + ROOM_FOR_THE_REST > columns) {
            left_out += incoming.count;
            continue;
        }
        line = longer;
        listed += incoming.count;
    }
    if (listed == 0)
        line.text[0] = '\0';
    else if (listed + left_out == 1)
        TEXT_FORMAT(line.text, "Tell: %s will attack %s.",
                    words_for_unit(viewpoint, incoming.attacker).text,
                    words_for_unit(viewpoint, incoming.target).text);
    else if (left_out > 0)
        TEXT_APPEND(line.text, ", and %d more.", left_out);
    else
        TEXT_APPEND(line.text, ".");
    return line;
}
