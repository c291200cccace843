/* The page that `?` opens. */
#include "ui/skirmish/display.h"
#include "ui/widgets/page.h"

static const char LEGEND[] =
    "The map\t\n"
    "The first side is in capitals, and @ is its captain; the other is in small letters. Each unit "
    "has its health beside it or above it, as a bar or in tenths. In a melee the map closes in, to "
    "show each unit's status too. {i} shows the legend of every "
    "sign.\n\n"
    "Looking\t\n"
    "arrows\tmove the cursor, as do {hjklyubn}, the number pad and the mouse; with Shift, by five\n"
    "{Tab, e}\tnext enemy\n"
    "{a}\tnext squad of yours\n"
    "{p}\tnext place: a post, a crossing, a vehicle, the enemy's camp\n"
    "{d}\tthe dossier: every tell, and each drill that has been seen\n"
    "{t, s}\tshow threat; show slots and anchors\n"
    "{m, T}\tthe mind of the unit under the cursor; the task tree\n"
    "{z, L}\tzoom out; the whole log\n\n"
    "Fighting\t\n"
    "Block\tParries all from three directions until that unit's next turn, so go round it. It also "
    "takes one attack meant for an ally beside it, at a quarter of the damage.\n"
    "Shelter\tAn ally on either hand of the target each keeps off a fifth of a blow. So does being "
    "in rank (underlined): beside an ally that faces the same way, as those in a formation do.\n"
    "Risk\tThe most damage that the enemies in sight could deal there before its next turn. "
    "One that has yet to act in this round may act twice. Crosses mark where one can strike in a "
    "single turn.\n"
    "Others\tA stun costs a turn, a debuff halves damage, and a charge adds to the next attack. If "
    "a captain falls, its squad runs.\n\n"
    "Classes\t\n";

void display_show_help(struct ui *ui, const struct display *display)
{
    const struct setup *setup = &display->viewpoint.scenario->setup;
    char text[8192];
    TEXT_FORMAT(text, "%s\n\n%s\n%s", words_for_objective(display->viewpoint.scenario).text,
                display->help, keyed(LEGEND));
    for (int i = 0; i < setup->class_count; i++)
        TEXT_APPEND(text, "%c %.*s\t%.*s\n", setup->classes[i].sign,
                    CLIP(setup->classes[i].name, 20), CLIP(setup->classes[i].about, 100));
    page_show(ui, "How to skirmish", text);
}
