/* The page that `?` opens. */
#include "ui/skirmish/display.h"
#include "ui/widgets/menu.h"

static const char LEGEND[] =
    "The map\n"
    "  The first side is in capitals, and @ is its captain; the other is in small\n"
    "  letters. Each unit has its health beside it or above it, as a bar or in\n"
    "  tenths. i shows the legend of every sign.\n\n"
    "Looking\n"
    "  arrows, hjklyubn, number pad, mouse   move the cursor; Shift-arrow by five\n"
    "  Tab, e     next enemy        a   next squad of yours\n"
    "  p          next place: a post, a crossing, a vehicle, the enemy's camp\n"
    "  z          zoom out          L   the whole log\n"
    "  t          threat            s   slots and anchors\n"
    "  T          the task tree     m   the mind of the unit under the cursor\n"
    "  d          the dossier: every tell, and each drill that has been seen\n\n"
    "Fighting\n"
    "  A block parries all from three directions until that unit's next turn, so\n"
    "  go round it. It also takes one attack meant for an ally beside it, at a\n"
    "  quarter of the damage. An ally on either hand of the target each keeps off\n"
    "  a fifth of a blow. So does being in rank (underlined): beside an ally that\n"
    "  faces the same way, as those in a formation do. A stun costs a turn, a\n"
    "  debuff halves damage, and a charge adds to the next attack. If a captain\n"
    "  falls, its squad runs.\n\n"
    "Classes\n";

void display_show_help(struct ui *ui, const struct display *display)
{
    const struct setup *setup = &display->vantage.scenario->setup;
    char text[8192];
    TEXT_FORMAT(text, "%s\n\n%s\n%s", words_for_objective(display->vantage.scenario).text,
                display->help, LEGEND);
    for (int i = 0; i < setup->class_count; i++)
        TEXT_APPEND(text, "  %c %-9.20s %.100s\n", setup->classes[i].sign, setup->classes[i].name,
                    setup->classes[i].about);
    page_show(ui, "How to skirmish", text);
}
