#include "ui/term/terminal.h"

#include <curses.h>
#include <langinfo.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

#include "base/clock.h"
#include "ui/term/draw.h"

/* Last, since it makes macros of many ordinary words. */
#include <term.h>

enum { ESCAPE_MILLISECONDS = 25, CONTROL_L = 12, DELETE = 127, MILLION = 1000000 };

static const int STOPPING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

static atomic_bool stop_requested, suspension_requested;

static void request_stop(int signal)
{
    *(signal == SIGTSTP ? &suspension_requested : &stop_requested) = true;
}

static void catch_signal(int signal)
{
    sigaction(signal, &(struct sigaction){.sa_handler = request_stop}, NULL);
}

/* Curses could do this itself, but it drops a Ctrl-Z that comes while it is drawing. */
static void suspend(void)
{
    suspension_requested = false;
    endwin();
    signal(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    catch_signal(SIGTSTP);
    refresh();
}

void terminal_restyle(struct ui *ui)
{
    const char *no_colour = getenv("NO_COLOR");
    ui->settings = config_settings(ui->config);
    ui->unicode = !ui->settings.ascii && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    ui->colour = ui->settings.theme != THEME_MONO && !(no_colour && no_colour[0]) && has_colors();
    draw_prepare_styles(ui);
}

static bool can_move_cursor(void)
{
    int status;
    if (setupterm(NULL, STDOUT_FILENO, &status) != OK)
        return false;
    const bool can = tigetstr("cup");
    del_curterm(cur_term);
    return can;
}

static SCREEN *open_screen(struct error *error)
{
    const char *type = getenv("TERM");
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        error_format(
            error,
            "this needs a terminal; run it in one, or use --plain for a duel in lines of text");
        return NULL;
    }
    SCREEN *screen = can_move_cursor() ? newterm(NULL, stdout, stdin) : NULL;
    if (screen)
        return screen;
    error_format(error, "cannot draw on a terminal of type '%s'; try TERM=xterm, or --plain",
                 type ? type : "");
    return NULL;
}

/* Terminal descriptions disagree about the number pad, and many leave it out. */
static void learn_keys(void)
{
    static const struct {
        const char *sent;
        int key;
    } pad[] = {{"\033Ow", KEY_HOME}, {"\033Ox", KEY_UP},    {"\033Oy", KEY_PPAGE},
               {"\033Ot", KEY_LEFT}, {"\033Ov", KEY_RIGHT}, {"\033Oq", KEY_END},
               {"\033Or", KEY_DOWN}, {"\033Os", KEY_NPAGE}, {"\033OM", KEY_ENTER},
               {"\033[A", KEY_UP},   {"\033[B", KEY_DOWN},  {"\033[C", KEY_RIGHT},
               {"\033[D", KEY_LEFT}};
    for (int i = 0; i < COUNT_OF(pad); i++) {
        define_key(pad[i].sent, 0);
        define_key(pad[i].sent, pad[i].key);
    }
}

struct ui *ui_open(struct config *config, struct oracle *oracle, uint64_t seed, struct error *error)
{
    /* Before newterm(), which takes over any of these that it finds unhandled. */
    for (int i = 0; i < COUNT_OF(STOPPING_SIGNALS); i++)
        catch_signal(STOPPING_SIGNALS[i]);
    catch_signal(SIGTSTP);
    SCREEN *screen = open_screen(error);
    if (!screen)
        return NULL;

    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(ESCAPE_MILLISECONDS);
    learn_keys();
    mouseinterval(0);
    mousemask(BUTTON1_PRESSED | BUTTON3_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED, NULL);

    struct ui *ui = NEW(struct ui, 1);
    *ui = (struct ui){.config = config,
                      .oracle = oracle,
                      .seed = seed,
                      .screen = screen,
                      .stop = &stop_requested};
    terminal_restyle(ui);
    return ui;
}

void ui_close(struct ui *ui)
{
    endwin();
    delscreen(ui->screen);
    arena_free(&ui->arena);
    free(ui);
}

static int translate_mouse(struct ui *ui)
{
    MEVENT event;
    if (getmouse(&event) != OK)
        return INPUT_REDRAW;
    if (event.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED))
        return event.bstate & BUTTON4_PRESSED ? INPUT_UP : INPUT_DOWN;
    if (event.bstate & BUTTON3_PRESSED)
        return INPUT_ESCAPE;
    if (!(event.bstate & BUTTON1_PRESSED))
        return INPUT_REDRAW;

    for (int i = ui->hotspot_count - 1; i >= 0; i--)
        if (rect_holds(ui->hotspots[i].area, event.x, event.y))
            return ui->hotspots[i].key;
    ui->click = (struct rect){event.x, event.y, 1, 1};
    return INPUT_CLICK;
}

static int translate(struct ui *ui, int key)
{
    static const int meanings[][2] = {
        {KEY_UP, INPUT_UP},         {KEY_DOWN, INPUT_DOWN},
        {KEY_LEFT, INPUT_LEFT},     {KEY_RIGHT, INPUT_RIGHT},
        {KEY_HOME, INPUT_HOME},     {KEY_END, INPUT_END},
        {KEY_PPAGE, INPUT_PAGE_UP}, {KEY_NPAGE, INPUT_PAGE_DOWN},
        {KEY_A1, INPUT_HOME},       {KEY_C1, INPUT_END},
        {KEY_A3, INPUT_PAGE_UP},    {KEY_C3, INPUT_PAGE_DOWN},
        {KEY_ENTER, INPUT_ENTER},   {'\r', INPUT_ENTER},
        {KEY_BTAB, INPUT_BACK_TAB}, {KEY_BACKSPACE, INPUT_BACKSPACE},
        {DELETE, INPUT_BACKSPACE},  {'\b', INPUT_BACKSPACE},
        {KEY_RESIZE, INPUT_REDRAW}, {CONTROL_L, INPUT_REDRAW},
    };
    if (key == KEY_MOUSE)
        return translate_mouse(ui);
    if (key == CONTROL_L || key == KEY_RESIZE)
        clearok(curscr, TRUE);
    for (int i = 0; i < COUNT_OF(meanings); i++)
        if (meanings[i][0] == key)
            return meanings[i][1];
    return key < DELETE ? key : INPUT_OTHER;
}

/* Sleeps until there is input, a signal or the deadline. True if there is input. */
static bool sleep_until(int64_t deadline, const sigset_t *signals)
{
    const int64_t now = clock_nanoseconds();
    const int64_t left = deadline > now ? deadline - now : 0;
    const struct timespec wait = {(time_t)(left / 1000000000), (long)(left % 1000000000)};
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    return pselect(STDIN_FILENO + 1, &input, NULL, NULL, deadline == INT64_MAX ? NULL : &wait,
                   signals) > 0;
}

/* Signals are held back except while asleep, so that none can slip in between look and sleep. */
static int wait_for_key(struct ui *ui, int64_t deadline)
{
    sigset_t held, usual;
    sigemptyset(&held);
    sigaddset(&held, SIGWINCH);
    sigaddset(&held, SIGTSTP);
    for (int i = 0; i < COUNT_OF(STOPPING_SIGNALS); i++)
        sigaddset(&held, STOPPING_SIGNALS[i]);
    pthread_sigmask(SIG_BLOCK, &held, &usual);

    int key = getch();
    while (key == ERR && !ui->closed && !stop_requested && !suspension_requested &&
           clock_nanoseconds() < deadline) {
        const bool readable = sleep_until(deadline, &usual);
        key = getch();
        /* Input that is always ready and never comes: the terminal is gone. */
        ui->closed = readable && key == ERR && !isatty(STDIN_FILENO);
    }
    pthread_sigmask(SIG_SETMASK, &usual, NULL);

    ui->closed = ui->closed || stop_requested;
    if (suspension_requested && !ui->closed) {
        suspend();
        key = key == ERR ? KEY_RESIZE : key;
    }
    return ui->closed ? INPUT_CLOSED : key == ERR ? INPUT_TIMEOUT : translate(ui, key);
}

static bool too_small(void)
{
    return COLS < LEAST_COLUMNS || LINES < LEAST_ROWS;
}

int terminal_key(struct ui *ui, int milliseconds)
{
    if (ui->closed)
        return INPUT_CLOSED;
    if (!too_small()) {
        draw_show();
        return wait_for_key(ui, milliseconds == FOREVER
                                    ? INT64_MAX
                                    : clock_nanoseconds() + (int64_t)milliseconds * MILLION);
    }
    while (too_small() && !ui->closed) {
        char notice[120];
        TEXT_FORMAT(notice, "Too small. Feint needs %d by %d, and this is %d by %d. Ctrl-C quits.",
                    LEAST_COLUMNS, LEAST_ROWS, COLS, LINES);
        draw_paragraph(ui, draw_clear(ui), STYLE_STRONG, notice, 0);
        draw_show();
        wait_for_key(ui, INT64_MAX);
    }
    return ui->closed ? INPUT_CLOSED : INPUT_REDRAW;
}

bool terminal_frame(struct ui *ui, int milliseconds)
{
    static const int percent[] = {[SPEED_SLOW] = 200, [SPEED_NORMAL] = 100, [SPEED_FAST] = 45};
    if (ui->settings.speed == SPEED_OFF)
        return false;
    const int key = terminal_key(ui, milliseconds * percent[ui->settings.speed] / 100);
    const bool skipped = key != INPUT_TIMEOUT && key != INPUT_REDRAW;
    ui->skipped_by = skipped ? key : ui->skipped_by;
    return !skipped;
}

int input_as_arrow(int key)
{
    return key == 'k'   ? INPUT_UP
           : key == 'j' ? INPUT_DOWN
           : key == 'h' ? INPUT_LEFT
           : key == 'l' ? INPUT_RIGHT
                        : key;
}

bool input_is_back(int key)
{
    return key == 'q' || key == 'Q' || key == INPUT_ESCAPE || key == INPUT_CLOSED;
}
