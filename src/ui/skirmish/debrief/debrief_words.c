#include "ui/skirmish/debrief/debrief_words.h"

struct sentence words_for_headline(const struct viewpoint *viewpoint)
{
    const struct view *view = viewpoint->view;
    if (view->verdict != VERDICT_DRAW && view->side == NOBODY)
        return sentence_of("%.*s wins",
                           CLIP(viewpoint->scenario->tree_spec[view->verdict].name, 20));
    return sentence_of("%s", view->verdict == VERDICT_DRAW      ? "DRAW"
                             : (int)view->verdict == view->side ? "VICTORY"
                                                                : "DEFEAT");
}

static const char *side_word(const struct viewpoint *viewpoint, int side)
{
    return viewpoint->view->side == NOBODY ? viewpoint->scenario->tree_spec[side].name
           : side == viewpoint->view->side ? "you"
                                           : "they";
}

struct sentence words_for_side(const struct viewpoint *viewpoint, int side)
{
    return words_capitalised(sentence_of("%.*s", CLIP(side_word(viewpoint, side), 20)));
}

/* Returns a leader, or else a named unit, that the side lost in the round; or NULL. */
static const struct unit_class *most_notable(const struct battle_stats *stats, int side, int round)
{
    const struct setup *setup = &stats->scenario->setup;
    const struct unit_class *found = NULL;
    for (int id = 0; id < setup->unit_count; id++) {
        const struct unit_class *class = setup_class_of(setup, &setup->units[id]);
        if (stats->units[id].side == side && stats->units[id].fell_in == round &&
            (class->leads || (class->given_name && !found)))
            found = class;
    }
    return found;
}

/* "3 units", "Edda", "the captain and 2 more"; empty if none fell. */
static struct sentence words_for_fallen(const struct battle_stats *stats, int side, int round)
{
    const int count = stats->rounds[round - 1].standing[side] - stats->rounds[round].standing[side];
    const struct unit_class *notable = most_notable(stats, side, round);
    struct sentence words = {""};
    if (notable)
        TEXT_FORMAT(words.text, "%s%.*s", notable->given_name ? "" : "the ",
                    CLIP(notable->given_name ? notable->given_name : notable->name, 40));
    else if (count > 0)
        TEXT_FORMAT(words.text, "%d unit%s", count, text_plural(count));
    if (notable && count > 1)
        TEXT_APPEND(words.text, " and %d more", count - 1);
    return words;
}

static void add_losses(struct sentence *line, const struct viewpoint *viewpoint,
                       const struct battle_stats *stats, int side, int round)
{
    const int before = battle_stats_strength(stats, side, round - 1),
              after = battle_stats_strength(stats, side, round);
    const struct sentence fallen = words_for_fallen(stats, side, round);
    TEXT_APPEND(line->text, "%.*s ", CLIP(side_word(viewpoint, side), 20));
    if (after == before)
        TEXT_APPEND(line->text, "stayed at %d%%", after);
    else
        TEXT_APPEND(line->text, "went from %d%% to %d%%", before, after);
    if (fallen.text[0])
        TEXT_APPEND(line->text, ", losing %.*s", CLIP(fallen.text, 60));
}

struct sentence words_for_turning_point(const struct viewpoint *viewpoint,
                                        const struct battle_stats *stats)
{
    const int round = battle_stats_turning_point(stats), winner = stats->verdict == VERDICT_SEAT_1;
    struct sentence line = {"No one round turned it."};
    if (round == 0)
        return line;
    TEXT_FORMAT(line.text, "It turned in round %d: ", round);
    if (stats->ending == ENDING_POINTS) {
        const int *points = stats->rounds[round].points;
        TEXT_APPEND(line.text, "%.*s went ahead for good, by %d point%s to %d",
                    CLIP(side_word(viewpoint, winner), 20), points[winner],
                    text_plural(points[winner]), points[!winner]);
    } else {
        add_losses(&line, viewpoint, stats, !winner, round);
        TEXT_APPEND(line.text, ", while ");
        add_losses(&line, viewpoint, stats, winner, round);
    }
    TEXT_APPEND(line.text, ".");
    return line;
}

struct sentence words_for_standing(const struct viewpoint *viewpoint,
                                   const struct battle_stats *stats, int side, int round)
{
    const struct sentence fallen = words_for_fallen(stats, side, round);
    const int points = stats->rounds[round].points[side];
    struct sentence line = words_for_side(viewpoint, side);
    TEXT_APPEND(line.text, " %d%%", battle_stats_strength(stats, side, round));
    if (stats->scenario->setup.objective.mode == MODE_CAPTURE)
        TEXT_APPEND(line.text, ", %d point%s", points, text_plural(points));
    if (fallen.text[0])
        TEXT_APPEND(line.text, ", lost %.*s", CLIP(fallen.text, 60));
    return line;
}
