/* The card that shows a unit's reasoning. For an enemy, a player gets only the drills seen. */
#include "army/unit/unit_facts.h"
#include "ui/skirmish/display.h"
#include "ui/skirmish/words/dossier_words.h"
#include "ui/skirmish/words/mind_words.h"
#include "ui/skirmish/words/tells.h"

enum { MOST_BIDS_SHOWN = 3, HANG = 4 };

/* Lists the highest bids, in order. */
static void draw_bids(struct pane *pane, const struct brain *brain, const struct decision *decision)
{
    struct bids left = decision->bids;
    struct sentence line = {"Wants to:"};
    for (int shown = 0; shown < MOST_BIDS_SHOWN; shown++) {
        int best = -1;
        for (int i = 0; i < brain->behaviour_count; i++)
            if (brain->behaviours[i].task >= 0 && left.of[i] > (best < 0 ? 0 : left.of[best]))
                best = i;
        if (best < 0)
            break;
        TEXT_APPEND(line.text, "%s %.*s (%d)", shown ? "," : "",
                    CLIP(brain->behaviours[best].name, 40), left.of[best]);
        left.of[best] = 0;
    }
    pane_paragraph(pane, STYLE_PLAIN, 2, line.text);
}

/* Fills `drill` from a link. Returns false if the link is for a class other than drill->class. */
static bool drill_of_link(const struct mind *mind, const struct chain *chain,
                          const struct link *link, struct drill *drill)
{
    const struct domain *domain = &mind->brain->domain;
    *drill = (struct drill){drill->class, &domain->tasks[link->task],
                            .method = &domain->methods[link->method], .step = link->steps[0]};
    for (int i = 0; i < mind->tuning.class_count; i++) {
        const struct fact *fact = &unit_vocabulary.facts[mind->tuning.class_facts[i]];
        if (fact != unit_class_fact)
            drill->circumstances[drill->circumstance_count++] =
                (struct circumstance){fact, chain->made_in.value[i]};
        else if (fact_value_of_name(drill->class->name) != chain->made_in.value[i])
            return false;
    }
    return true;
}

static void draw_habits(struct pane *pane, const struct mind *mind, const struct unit_class *class)
{
    const struct network *network = mind->network;
    int left_out = 0;
    draw_text(pane->ui, pane_take(pane, 1), STYLE_STRONG, "Habits: %d chain%s of %d",
              network->count, text_plural(network->count), network->capacity);
    pane->rest.height--;
    for (const struct chain *chain = network->chains; chain < network->chains + network->count;
         chain++) {
        for (const struct link *link = chain->links; link < chain->links + chain->length; link++) {
            struct drill drill = {.class = class};
            if (!drill_of_link(mind, chain, link, &drill))
                continue;
            struct sentence line =
                sentence_of("%2dx %.*s", link->played, CLIP(words_for_own_drill(&drill).text, 150));
            for (int step = 1; step < link->step_count; step++)
                TEXT_APPEND(line.text, ", then %s",
                            words_for_tactic(class, link->steps[step], SINGULAR).text);
            left_out += !pane_paragraph(
                pane, link == &chain->links[chain->next] ? STYLE_PLAIN : STYLE_FAINT, HANG,
                line.text);
        }
    }
    pane->rest.height++;
    if (left_out)
        draw_text(pane->ui, rect_after(pane_take(pane, 1), HANG), STYLE_FAINT, "and %d more",
                  left_out);
}

static void draw_thoughts(struct pane *pane, const struct unit_mind *self,
                          const struct unit_class *class)
{
    static const char *const origins[] = {[ORIGIN_RECYCLED] = "by habit",
                                          [ORIGIN_CREATED] = "on a new plan",
                                          [ORIGIN_CONTINUED] = "as it had planned",
                                          [ORIGIN_FAILED] = "for want of a plan"};
    struct sentence line = sentence_of(
        "It %.*s, %s.", CLIP(words_for_tactic(class, self->decision.step, SINGULAR).text, 100),
        origins[self->decision.origin]);
    pane_paragraph(pane, STYLE_ENERGY, 0, line.text);
    pane_paragraph(pane, STYLE_PLAIN, 0, words_for_unit_state(self).text);
    draw_bids(pane, self->mind.brain, &self->decision);
    if (pane->rest.height > 1)
        draw_habits(pane, &self->mind, class);
}

static int starting_squad_of(const struct viewpoint *viewpoint, int id)
{
    const struct tree_spec *tree_spec =
        &viewpoint->scenario->tree_spec[viewpoint->view->units[id].side];
    int squad = 0;
    while (id >= tree_spec->squads[squad].first + tree_spec->squads[squad].count)
        squad++;
    return squad;
}

/* Draws up to `most` drills of a class, or of any class if NULL. Returns how many. */
static int draw_drills(struct pane *pane, const struct dossier_page *page,
                       const struct unit_class *class, int most)
{
    const struct drill_list list = drill_list_of(page);
    int known = 0;
    for (int i = 0; i < list.count && known < most; i++) {
        if (class && list.drills[i]->drill.class != class)
            continue;
        known++;
        struct sentence line = sentence_of("%2dx %.*s", list.drills[i]->times,
                                           CLIP(words_for_drill(&list.drills[i]->drill).text, 180));
        pane_paragraph(pane, STYLE_PLAIN, HANG, line.text);
    }
    return known;
}

static void draw_what_is_seen(struct pane *pane, const struct viewpoint *viewpoint, int id,
                              const struct unit_class *class)
{
    const int side = viewpoint->view->units[id].side, squad = starting_squad_of(viewpoint, id);
    struct sentence line =
        sentence_of("It came with %.*s. Drills seen there:",
                    CLIP(viewpoint->scenario->tree_spec[side].squads[squad].name, 40));
    pane_paragraph(pane, STYLE_FAINT, 0, line.text);
    TEXT_FORMAT(
        line.text,
        "None yet among %.*s. A squad that repeats itself in your sight can be read, and baited.",
        CLIP(words_for_class(class).text, 50));
    if (draw_drills(pane, &viewpoint->army[!side]->dossier.pages[squad], class, INT_MAX) == 0)
        pane_paragraph(pane, STYLE_FAINT, 0, line.text);
    pane_paragraph(pane, STYLE_KEY, 0, keyed("{d} opens the whole dossier."));
}

/* Draws the first drills of each dossier page, for when there is no mind to show. */
static void draw_dossier(struct ui *ui, struct pane *pane, const struct display *display)
{
    enum { EACH = 3 };
    const struct dossier *dossier =
        &display->viewpoint.army[max_int(display_side(display), 0)]->dossier;
    bool is_blank = true;
    display_card_heading(ui, pane, display, CARD_MIND, "Enemy drills");
    for (int i = 0; i < dossier->page_count && pane->rest.height > 2; i++) {
        if (dossier->pages[i].count == 0)
            continue;
        is_blank = false;
        pane_paragraph(pane, STYLE_THEIRS, 0, dossier->pages[i].squad);
        draw_drills(pane, &dossier->pages[i], NULL, EACH);
    }
    if (is_blank)
        pane_paragraph(pane, STYLE_FAINT, 0,
                       "None seen yet. A squad that repeats itself can be read, and baited.");
    pane_paragraph(pane, STYLE_FAINT, 0, "Point at a unit to see its mind.");
}

void card_mind_draw(struct ui *ui, struct rect area, const struct display *display)
{
    const struct viewpoint *viewpoint = &display->viewpoint;
    const int id = display_map_unit_at(display, display->cursor);
    const struct army *army =
        id == NOBODY ? NULL : viewpoint->army[viewpoint->view->units[id].side];
    struct pane pane = {ui, area};
    if (id == NOBODY || (army && !army_mind(army, id)->has_decided)) {
        draw_dossier(ui, &pane, display);
        return;
    }
    const struct unit_class *class =
        class_stock(view_mount(viewpoint->view, &viewpoint->view->units[id]));
    struct sentence title =
        sentence_of("The mind of %.*s", CLIP(words_for_unit(viewpoint, id).text, 100));
    display_card_heading(ui, &pane, display, CARD_MIND, title.text);
    if (display->panel == PANEL_MIND)
        pane_paragraph(&pane, STYLE_HARM, 0, words_for_unit_tell(viewpoint, id).text);
    if (army)
        draw_thoughts(&pane, army_mind(army, id), class);
    else
        draw_what_is_seen(&pane, viewpoint, id, class);
}
