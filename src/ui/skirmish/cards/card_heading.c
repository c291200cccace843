/* Which card each panel shows, and the key that its heading offers. */
#include "ui/skirmish/display.h"

static const struct {
    enum card card;
    struct hint key;
} panels[] = {[PANEL_SQUADS] = {.card = CARD_SQUADS},
              [PANEL_TASKS] = {CARD_TASKS, {"T", "closes", 'T'}},
              [PANEL_MIND] = {CARD_MIND, {"m", "closes", 'm'}},
              [PANEL_LEGEND] = {CARD_LEGEND, {"i", "letters", 'i'}},
              [PANEL_LETTERS] = {CARD_LEGEND, {"i", "closes", 'i'}}};

enum card display_panel_card(const struct display *display)
{
    return panels[display->panel].card;
}

void display_card_heading(struct ui *ui, struct pane *pane, const struct display *display,
                          enum card card, const char *title)
{
    enum { KEY_COLUMNS = 11 };
    const struct rect rest = pane_heading(pane, title);
    if (card == panels[display->panel].card && rest.width >= KEY_COLUMNS)
        draw_hints(ui, rect_after(rest, rest.width - KEY_COLUMNS), &panels[display->panel].key, 1);
}
