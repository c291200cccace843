/* How the skirmish looks: on a real terminal, in colours and without. */
#include <ctype.h>

#include "content/looks/picture.h"
#include "support/tty.h"

enum { MAP_COLUMNS = 48, MAP_ROWS = 16, TELLING_GAP = 60 /* in brightness, of 255 */ };

/* The brutes never move, and each class has a letter that nothing else on the map has. */
static const char MELEE[] =
    "name: Melee\nopponent: mob\nsight: 5\n"
    "map: |\n"
    "  ..............,,....##..\n"
    "  ....++........,,....##..\n"
    "  ........................\n"
    "  ........................\n"
    "  ........................\n"
    "  ..~~~...................\n"
    "  ..~~~...................\n"
    "classes:\n"
    "  captain: {speed: 99}\n"
    "  brute: {sign: q, hp: 90, attack: 10, charge_max: 0, heals: 0, move: 0}\n"
    "sides:\n"
    "- squads:\n"
    "  - name: Guard\n"
    "    units:\n"
    "    - {class: captain, at: [10, 3]}\n"
    "    - {class: soldier, at: [10, 2], name: Edda, title: veteran, wounds: 19}\n"
    "- squads: [{name: Band, units: [{class: brute, at: [11, 3]}, {class: brute, at: [11, 2]}]}]\n";

static struct tty *start(const char *variables, const char *settings)
{
    write_file("melee.yaml", MELEE);
    struct tty *tty = tty_start(arena_format(
        &test_arena, "%s feint skirmish ./melee.yaml --seed 1 --set %s", variables, settings));
    tty_await(tty, "Your captain: move");
    tty_settle(tty);
    return tty;
}

static void leave(struct tty *tty)
{
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}

static VTermScreenCell cell_at(const struct tty *tty, VTermPos place)
{
    VTermScreenCell cell;
    ck_assert(vterm_screen_get_cell(vterm_obtain_screen(tty->vterm), place, &cell));
    return cell;
}

/* The first, in the rows and columns that the map has at its smallest, or else beyond them. */
static VTermPos place_of(const struct tty *tty, char sign)
{
    int rows, columns;
    vterm_get_size(tty->vterm, &rows, &columns);
    for (VTermPos at = {1, 0}; at.row <= MAP_ROWS; at.row++)
        for (at.col = 0; at.col < columns - (80 - MAP_COLUMNS) * columns / 80; at.col++)
            if (cell_at(tty, at).chars[0] == (uint32_t)sign)
                return at;
    ck_abort_msg("there is no %c on the map:\n%.3000s", sign, tty->screen);
}

static int paper_brightness(const struct tty *tty, VTermPos place)
{
    const VTermScreenCell cell = cell_at(tty, place);
    ck_assert(VTERM_COLOR_IS_INDEXED(&cell.bg) && !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg));
    return colour_brightness(cell.bg.indexed.idx);
}

static void expect_only_units_to_be_letters(const struct tty *tty)
{
    char letters[MAP_COLUMNS * MAP_ROWS] = "";
    for (VTermPos at = {1, 0}; at.row <= MAP_ROWS; at.row++) {
        for (at.col = 0; at.col < MAP_COLUMNS; at.col++) {
            const uint32_t sign = cell_at(tty, at).chars[0];
            if (sign < 128 && (isalpha((int)sign) || sign == '@'))
                TEXT_APPEND(letters, "%c", (int)sign);
        }
    }
    ck_assert_str_eq(letters, "Sq@q");
}

TEST(with_every_overlay_on_the_sides_and_the_unit_to_move_differ_in_grey)
{
    static const char *const themes[] = {"ui.speed=off,ui.theme=dark",
                                         "ui.speed=off,ui.theme=light"};
    for (int i = 0; i < COUNT_OF(themes); i++) {
        struct tty *tty = start("LC_ALL=C.UTF-8", themes[i]);
        tty_type(tty, "tsh");
        tty_settle(tty);
        expect_only_units_to_be_letters(tty);
        const int greys[] = {paper_brightness(tty, place_of(tty, 'S')),
                             paper_brightness(tty, place_of(tty, 'q')),
                             paper_brightness(tty, place_of(tty, '@'))};
        for (int j = 0; j < COUNT_OF(greys); j++)
            ck_assert_int_ge(abs(greys[j] - greys[(j + 1) % COUNT_OF(greys)]), TELLING_GAP);
        leave(tty);
    }
}

TEST(without_paint_they_differ_in_case_and_light_and_every_panel_is_there)
{
    static const char *const terminals[] = {"LC_ALL=C.UTF-8 TERM=screen",
                                            "LC_ALL=C.UTF-8 NO_COLOR=1", "LC_ALL=C TERM=vt100",
                                            "LC_ALL=C"};
    for (int i = 0; i < COUNT_OF(terminals); i++) {
        struct tty *tty = start(terminals[i], "ui.speed=off");
        tty_type(tty, "tsh");
        tty_settle(tty);
        expect_only_units_to_be_letters(tty);
        ck_assert(!cell_at(tty, place_of(tty, 'S')).attrs.reverse);
        ck_assert(cell_at(tty, place_of(tty, 'q')).attrs.reverse);
        ck_assert(cell_at(tty, place_of(tty, '@')).attrs.reverse);
        EXPECT_TEXT(tty->screen, "S 7q");
        tty_press(tty, "i", "formation slot");
        tty_press(tty, "T", "Under your own orders");
        tty_press(tty, "m\t", "It came with Band");
        for (const char *at = tty->screen; i >= 2 && *at; at++)
            ck_assert(!(*at & 0x80));
        leave(tty);
    }
}

TEST(a_named_unit_is_called_by_its_name)
{
    struct tty *tty = start("LC_ALL=C.UTF-8", "ui.speed=off");
    tty_press(tty, "k", "Your soldier, veteran");
    tty_await(tty, "Edda ");
    tty_await(tty, "31/50");
    tty_press(tty, "j L", "Edda");
    tty_type(tty, "q");
    leave(tty);
}

TEST(a_blow_is_seen_on_the_map_with_its_number)
{
    struct tty *tty = start("LC_ALL=C.UTF-8", "ui.speed=fast");
    tty_press(tty, "1", "for 9, to 81");
    tty_press(tty, "\r", "-9");
    tty_await(tty, "Meanwhile you dealt 9");
    leave(tty);
}

TEST(a_large_window_has_larger_cells_that_take_clicks_and_more_cards)
{
    struct tty *tty = start("LC_ALL=C.UTF-8", "ui.speed=off");
    tty_resize(tty, 150, 44);
    tty_await(tty, "Legend");
    tty_await(tty, "Briefing");
    tty_await(tty, "Enemy drills");
    tty_settle(tty);
    ck_assert_int_eq(place_of(tty, '@').row - place_of(tty, 'S').row, 2);
    const VTermPos edda = place_of(tty, 'S');
    tty_press(tty,
              arena_format(&test_arena, "\033[M %c%c\033[M#%c%c", '!' + edda.col, '!' + edda.row,
                           '!' + edda.col, '!' + edda.row),
              "Your soldier, veteran");
    leave(tty);
}

TEST(in_a_melee_a_status_leaves_health_in_view_and_nothing_else_takes_a_cell)
{
    struct tty *tty = start("LC_ALL=C NO_COLOR=1", "ui.speed=fast");
    tty_press(tty, "1", "for 9, to 81");
    tty_press(tty, "\r", "Meanwhile you dealt");
    tty_settle(tty);
    for (VTermPos at = {1, 0}; at.row <= MAP_ROWS; at.row++)
        for (at.col = 0; at.col < MAP_COLUMNS; at.col++)
            ck_assert_int_ne(cell_at(tty, at).chars[0], '-');
    const int before = place_of(tty, 'q').col - place_of(tty, 'S').col;
    tty_type(tty, "z");
    tty_settle(tty);
    ck_assert(before == 3 && place_of(tty, 'q').col - place_of(tty, 'S').col == 2);
    leave(tty);
}

TEST(a_named_death_stays_on_the_screen)
{
    write_file(
        "doomed.yaml",
        "opponent: mob\nsize: [24, 7]\nobjective: {mode: rout, breaks_at: 0}\n"
        "classes: {brute: {sign: q, hp: 900, attack: 9, heals: 0, move: 0}}\nsides:\n"
        "- squads: [{name: Guard, units: [{class: captain, at: [2, 3]}]},\n"
        "           {name: Van, units: [{class: brute, at: [10, 3], name: Edda, wounds: 899}]}]\n"
        "- squads: {name: Band, units: [{class: brute, at: [11, 3]}]}\n");
    struct tty *tty =
        tty_start("LC_ALL=C.UTF-8 feint skirmish ./doomed.yaml --seed 1 --set ui.speed=off");
    tty_await(tty, "Your captain: move");
    for (tty_settle(tty); !tty_shows(tty, "round 8"); tty_settle(tty))
        tty_type(tty, " ");
    EXPECT_TEXT(tty->screen, "† 1 of yours: Edda");
    leave(tty);
}

TEST(a_squad_can_be_told_to_slip_by_and_says_what_hinders_it)
{
    write_file("lane.yaml", "opponent: mob\nsize: [24, 9]\nzones: {mill: [18, 3, 3, 3]}\n"
                            "objective: {mode: capture, zones: [mill], points: 9}\nsides:\n"
                            "- squads: {name: Van, at: [3, 4], units: {captain: 1, soldier: 2}}\n"
                            "- squads: {name: Band, at: [9, 4], units: {guardian: 3}}\n");
    struct tty *tty = tty_start("feint skirmish ./lane.yaml --seed 1 --set ui.speed=off");
    tty_await(tty, "Your captain: move");
    tty_press(tty, "o1s\t", "avoid any fight, and go to the mill");
    tty_press(tty, "\r", "Van: slip by.");
    tty_await(tty, "Your Van: the enemy bars the way, so it tries to go round.");
    tty_await(tty, "evading");
    leave(tty);
}
