#include "ui/menus/game_card.h"

#include "content/paths.h"
#include "ui/skirmish/cards/field_card.h"
#include "ui/skirmish/words/skirmish_words.h"
#include "ui/widgets/foe_card.h"

enum { FACT_ROWS = 10, NAME_COLUMNS = 10, FIGURE_COLUMNS = 16, WIDEST_BAR = 40 };

static const struct {
    const char *word;
    int style;
} results[] = {[VERDICT_SEAT_0] = {"won", STYLE_HEALTH},
               [VERDICT_SEAT_1] = {"lost", STYLE_HARM},
               [VERDICT_DRAW] = {"drawn", STYLE_ENERGY},
               [VERDICT_OPEN] = {"unfinished", STYLE_FAINT}};

static const char *words_for_how_far(struct arena *arena, const struct save_preview *preview)
{
    const struct matchup *matchup = &preview->session->matchup;
    const struct fighter *fighter = preview->session->duel.duel.fighter;
    if (preview->round == 0)
        return arena_format(arena, "a long one, against %s", matchup->spec[1]->title);
    if (matchup->scenario)
        return arena_format(arena, "round %d, against %s", preview->round, matchup->spec[1]->title);
    if (matchup->standing.gauntlet)
        return arena_format(arena, "gauntlet duel %d, round %d",
                            standing_duels(&matchup->standing) + 1, preview->round);
    return arena_format(arena, "round %d, health %d to %d", preview->round,
                        max_int(fighter[0].hp, 0), max_int(fighter[1].hp, 0));
}

struct menu_item game_card_item(struct arena *arena, const struct save_preview *preview)
{
    const struct matchup *matchup = &preview->session->matchup;
    const bool aided = preview->verdict == VERDICT_SEAT_0 && aid_was_used(preview->aid);
    return (struct menu_item){
        arena_copy(arena, matchup->scenario ? matchup->scenario->name : matchup->spec[1]->title),
        words_for_how_far(arena, preview),
        .tag = aided ? "won, aided" : results[preview->verdict].word,
        .tag_style = results[preview->verdict].style};
}

static void draw_strength(struct pane *pane, const struct matchup *matchup, int seat, int left,
                          int whole)
{
    const struct ui *ui = pane->ui;
    const int style = style_of_side(seat);
    struct rect row = pane_take(pane, 1), bar = rect_after(row, NAME_COLUMNS);
    bar.width = min_int(bar.width - FIGURE_COLUMNS, WIDEST_BAR);
    draw_text(ui, rect_left(row, NAME_COLUMNS - 1), style, "%s", matchup->spec[seat]->title);
    draw_text(ui, rect_after(row, NAME_COLUMNS + bar.width + 1), STYLE_PLAIN, "%d/%d %s", left,
              whole, matchup->scenario ? "units" : "health");
    draw_fill(ui, bar, STYLE_FAINT, glyph(ui, "─", "."));
    bar.width = (bar.width * left + whole - 1) / whole;
    draw_fill(ui, bar, style, glyph(ui, "■", "#"));
}

static enum stance stance_of(const struct fighter *fighter)
{
    return fighter->hp <= 0      ? STANCE_FALLEN
           : fighter->stunned    ? STANCE_STUNNED
           : fighter->charge > 0 ? STANCE_CHARGED
                                 : STANCE_READY;
}

static void draw_duel(struct pane *pane, const struct session *session)
{
    const struct matchup *matchup = &session->matchup;
    const struct fighter *fighter = session->duel.duel.fighter;
    const int *verdicts = matchup->standing.verdicts;
    foe_card_scene(pane,
                   (struct scene_figure[]){{matchup->spec[0], .stance = stance_of(&fighter[0])},
                                           {matchup->spec[1], .stance = stance_of(&fighter[1])}},
                   FACT_ROWS);
    pane_title(pane, STYLE_THEIRS, matchup->spec[1]->title,
               matchup->standing.gauntlet ? "in the gauntlet" : NULL);
    for (int seat = 0; seat < SEATS; seat++)
        draw_strength(pane, matchup, seat, max_int(fighter[seat].hp, 0), fighter[seat].max_hp);
    pane_take(pane, 1);
    if (standing_duels(&matchup->standing) > 0)
        pane_fact(pane, "Before it", STYLE_PLAIN, "you had won %d, and lost %d",
                  verdicts[VERDICT_SEAT_0], verdicts[VERDICT_SEAT_1]);
}

static void draw_battle(struct pane *pane, const struct matchup *matchup, const struct view *view)
{
    const struct scenario *scenario = matchup->scenario;
    field_card_map(pane, &scenario->setup, view, view ? SIDES : 1, FACT_ROWS);
    pane_title(pane, STYLE_STRONG, scenario->name, NULL);
    pane_text(pane, STYLE_KEY, words_for_objective(scenario).text);
    for (int side = 0; view && side < SIDES; side++)
        draw_strength(pane, matchup, side, view->force[side].standing, view->force[side].count);
    pane_take(pane, 1);
}

void game_card(struct pane *pane, const struct save_preview *preview, const char *when)
{
    const struct session *session = preview->session;
    if (session->matchup.scenario)
        draw_battle(pane, &session->matchup, preview->view);
    else
        draw_duel(pane, session);
    char result[96];
    TEXT_FORMAT(result, "%s", results[preview->verdict].word);
    if (preview->round > 0)
        TEXT_APPEND(result, ", in round %d", preview->round);
    if (aid_was_used(preview->aid))
        TEXT_APPEND(result, " (%s)", aid_words(preview->aid));
    pane_fact(pane, "Result",
              preview->verdict == VERDICT_OPEN ? STYLE_PLAIN : results[preview->verdict].style,
              "%s", result);
    pane_fact(pane, "Played", STYLE_PLAIN, "%s", when);
    pane_text(pane, STYLE_FAINT, paths_last(session->recording->path));
}
