#include "ui/skirmish/debrief/debrief_words.h"

struct sentence words_for_headline(const struct vantage *vantage)
{
    const struct view *view = vantage->view;
    struct sentence words;
    if (view->verdict != VERDICT_DRAW && view->side == NOBODY)
        TEXT_FORMAT(words.text, "%.*s wins",
                    CLIP(vantage->scenario->doctrine[view->verdict].name, 20));
    else
        TEXT_FORMAT(words.text, "%s",
                    view->verdict == VERDICT_DRAW      ? "DRAW"
                    : (int)view->verdict == view->side ? "VICTORY"
                                                       : "DEFEAT");
    return words;
}

static const char *side_word(const struct vantage *vantage, int side)
{
    return vantage->view->side == NOBODY ? vantage->scenario->doctrine[side].name
           : side == vantage->view->side ? "you"
                                         : "they";
}

struct sentence words_for_side(const struct vantage *vantage, int side)
{
    struct sentence words;
    TEXT_FORMAT(words.text, "%.*s", CLIP(side_word(vantage, side), 20));
    return words_capitalised(words);
}

/* Of those that a side lost in a round, a leader or else one with a name; or NULL. */
static const struct unit_class *most_missed(const struct chronicle *chronicle, int side, int round)
{
    const struct setup *setup = &chronicle->scenario->setup;
    const struct unit_class *found = NULL;
    for (int id = 0; id < setup->unit_count; id++) {
        const struct unit_class *class = setup_class_of(setup, &setup->units[id]);
        if (chronicle->units[id].side == side && chronicle->units[id].fell_in == round &&
            (class->leads || (class->given_name && !found)))
            found = class;
    }
    return found;
}

/* "3 units", "Edda", "the captain and 2 more"; empty if none fell. */
static struct sentence words_for_fallen(const struct chronicle *chronicle, int side, int round)
{
    const int count =
        chronicle->rounds[round - 1].standing[side] - chronicle->rounds[round].standing[side];
    const struct unit_class *missed = most_missed(chronicle, side, round);
    struct sentence words = {""};
    if (missed)
        TEXT_FORMAT(words.text, "%s%.*s", missed->given_name ? "" : "the ",
                    CLIP(missed->given_name ? missed->given_name : missed->name, 40));
    else if (count > 0)
        TEXT_FORMAT(words.text, "%d unit%s", count, text_plural(count));
    if (missed && count > 1)
        TEXT_APPEND(words.text, " and %d more", count - 1);
    return words;
}

static void add_losses(struct sentence *line, const struct vantage *vantage,
                       const struct chronicle *chronicle, int side, int round)
{
    const int before = chronicle_strength(chronicle, side, round - 1),
              after = chronicle_strength(chronicle, side, round);
    const struct sentence fallen = words_for_fallen(chronicle, side, round);
    TEXT_APPEND(line->text, "%.*s ", CLIP(side_word(vantage, side), 20));
    if (after == before)
        TEXT_APPEND(line->text, "stayed at %d%%", after);
    else
        TEXT_APPEND(line->text, "went from %d%% to %d%%", before, after);
    if (fallen.text[0])
        TEXT_APPEND(line->text, ", losing %.*s", CLIP(fallen.text, 60));
}

struct sentence words_for_turning_point(const struct vantage *vantage,
                                        const struct chronicle *chronicle)
{
    const int round = chronicle_turning_point(chronicle),
              winner = chronicle->verdict == VERDICT_SEAT_1;
    struct sentence line = {"No one round turned it."};
    if (round == 0)
        return line;
    TEXT_FORMAT(line.text, "It turned in round %d: ", round);
    if (chronicle->ending == ENDING_POINTS) {
        const int *points = chronicle->rounds[round].points;
        TEXT_APPEND(line.text, "%.*s went ahead for good, by %d point%s to %d",
                    CLIP(side_word(vantage, winner), 20), points[winner],
                    text_plural(points[winner]), points[!winner]);
    } else {
        add_losses(&line, vantage, chronicle, !winner, round);
        TEXT_APPEND(line.text, ", while ");
        add_losses(&line, vantage, chronicle, winner, round);
    }
    TEXT_APPEND(line.text, ".");
    return line;
}

struct sentence words_for_standing(const struct vantage *vantage, const struct chronicle *chronicle,
                                   int side, int round)
{
    const struct sentence fallen = words_for_fallen(chronicle, side, round);
    const int points = chronicle->rounds[round].points[side];
    struct sentence line = words_for_side(vantage, side);
    TEXT_APPEND(line.text, " %d%%", chronicle_strength(chronicle, side, round));
    if (chronicle->scenario->setup.objective.mode == MODE_CAPTURE)
        TEXT_APPEND(line.text, ", %d point%s", points, text_plural(points));
    if (fallen.text[0])
        TEXT_APPEND(line.text, ", lost %.*s", CLIP(fallen.text, 60));
    return line;
}
