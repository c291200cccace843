/* The page that `?` opens. */
#include "ui/skirmish/display.h"
#include "ui/widgets/menu.h"

static const char LEGEND[] =
    "The map\n"
    "  @1 S2 A3   the first side, in capitals: class and squad; @ is the captain\n"
    "  k  s  a    the other side, in small letters; the mark beside one shows its\n"
    "             health, or * a charge, z a stun, < > ^ v a guard and its front\n"
    "  s} A!      lit up, a tell: its arrow, and the unit that it will attack\n"
    "  s?         where an enemy was last seen\n"
    "  =b =w      an empty ballista or wagon; with a crew, B2 or w\n"
    "  .  ,, ++   open ground in sight; rough (slow); cover (against shots)\n"
    "  ## ~~      wall; water. Open ground that is out of sight is blank.\n"
    "  :: !! %%   a post or a goal; a firepot about to burst; smoke\n"
    "  o  x  ox   where you can move; where you can be struck; both. * is the path.\n"
    "  () <>      a formation's slots, and the anchor that carries them\n\n"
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
