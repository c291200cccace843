#include "ui/term/device.h"

#include <curses.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"

/* Included last, since it defines macros for many ordinary words. */
#include <term.h>

enum { BILLION = 1000000000 };

static const int STOPPING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
static const int FATAL_SIGNALS[] = {SIGQUIT, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE, SIGILL,
                                    SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGPIPE};

static atomic_bool stop_requested, suspension_requested, continued;

static struct {
    SCREEN *screen;
    struct termios found;
    char modes_on[64], modes_off[64]; /* built early, since a signal handler cannot */
} device;

/* Returns a terminfo string, or "" if the terminal lacks it. */
static const char *capability(const char *name)
{
    const char *text = tigetstr(name);
    return text ? text : "";
}

static enum mouse_reports mouse_reports(void)
{
    const char *start = capability("kmous");
    return strcmp(start, "\033[M") == 0   ? MOUSE_BYTES
           : strcmp(start, "\033[<") == 0 ? MOUSE_DECIMAL
                                          : MOUSE_NONE;
}

static void add_mode(int number)
{
    TEXT_APPEND(device.modes_on, "\033[?%dh", number);
    TEXT_APPEND(device.modes_off, "\033[?%dl", number);
}

static void choose_modes(void)
{
    enum {
        VISIBLE_CURSOR = 25,
        MOUSE_BUTTONS = 1000,
        MOUSE_IN_DECIMAL = 1006,
        BRACKETED_PASTE = 2004
    };
    /* Most terminfo entries put the number pad in application mode, where it types no digits. */
    TEXT_FORMAT(device.modes_on, "%s", strstr(capability("smkx"), "\033=") ? "\033>" : "");
    device.modes_off[0] = '\0';
    /* Few entries mention pasting, but an ANSI terminal ignores a mode that it lacks. */
    if (strstr(capability("cup"), "\033[")) {
        add_mode(BRACKETED_PASTE);
        TEXT_APPEND(device.modes_off, "\033[?%dh", VISIBLE_CURSOR);
    }
    if (mouse_reports() != MOUSE_NONE)
        add_mode(MOUSE_BUTTONS);
    if (mouse_reports() == MOUSE_DECIMAL)
        add_mode(MOUSE_IN_DECIMAL);
}

static void switch_modes(const char *keypad_capability, const char *modes)
{
    putp(capability(keypad_capability));
    fputs(modes, stdout);
    fflush(stdout);
    /* A hang-up must not count as a failure to write the program's output. */
    clearerr(stdout);
}

/* SIGTTOU is ignored, or it would stop a program that is exiting in the background. */
static void restore_terminal(void)
{
    if (isendwin())
        return;
    signal(SIGTTOU, SIG_IGN);
    switch_modes("rmkx", device.modes_off);
    endwin();
    signal(SIGTTOU, SIG_DFL);
}

static void note_signal(int number)
{
    *(number == SIGTSTP   ? &suspension_requested
      : number == SIGCONT ? &continued
                          : &stop_requested) = true;
}

/* Leaves the screen as it is, since it may hold the message of a failed assertion. */
static void die_of_signal(int number)
{
    if (tcgetpgrp(STDIN_FILENO) == getpgrp() &&
        write(STDOUT_FILENO, device.modes_off, strlen(device.modes_off)) >= 0)
        tcsetattr(STDIN_FILENO, TCSANOW, &device.found);
    signal(number, SIG_DFL);
    raise(number);
}

static void catch_signal(int number, void (*handler)(int))
{
    sigaction(number, &(struct sigaction){.sa_handler = handler}, NULL);
}

static void catch_signals(void)
{
    for (int i = 0; i < COUNT_OF(STOPPING_SIGNALS); i++)
        catch_signal(STOPPING_SIGNALS[i], note_signal);
    catch_signal(SIGTSTP, note_signal);
    catch_signal(SIGCONT, note_signal);
    for (int i = 0; i < COUNT_OF(FATAL_SIGNALS); i++) {
        struct sigaction usual;
        if (sigaction(FATAL_SIGNALS[i], NULL, &usual) == 0 && usual.sa_handler == SIG_DFL)
            catch_signal(FATAL_SIGNALS[i], die_of_signal);
    }
}

/* In the background tcdrain() stops the program, as curses would; but curses, woken by `kill %1`,
 * would try again and stop for good. */
static void await_foreground(void)
{
    while (!stop_requested && tcdrain(STDIN_FILENO) != 0 && errno == EINTR)
        continue;
}

/* Curses could do this itself, but it drops a Ctrl-Z that comes while it is drawing. */
static void suspend(void)
{
    suspension_requested = false;
    restore_terminal();
    signal(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    catch_signal(SIGTSTP, note_signal);
}

/* Sets the terminal up again, since a shell has used it while the program was stopped. */
static void resume(void)
{
    await_foreground();
    if (stop_requested)
        return;
    continued = false;
    reset_prog_mode();
    switch_modes("smkx", device.modes_on);
    clearok(curscr, TRUE);
    refresh();
}

static bool can_move_cursor(void)
{
    int status;
    if (setupterm(NULL, STDOUT_FILENO, &status) != OK)
        return false;
    const bool can = capability("cup")[0];
    del_curterm(cur_term);
    return can;
}

/* Ctrl-S would freeze the screen, while keys went on making moves. */
static void turn_off_flow_control(void)
{
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) != 0)
        return;
    modes.c_iflag &= ~(tcflag_t)IXON;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
}

bool device_open(struct error *error)
{
    const char *type = getenv("TERM");
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return error_set(
            error,
            "this needs a terminal; run it in one, or use --plain for a duel in lines of text");
    await_foreground();
    tcgetattr(STDIN_FILENO, &device.found);
    /* Before newterm(), which takes over any of these that it finds unhandled. */
    catch_signals();
    device.screen = can_move_cursor() ? newterm(NULL, stdout, stdin) : NULL;
    if (!device.screen)
        return error_set(error,
                         "cannot draw on a terminal of type '%s'; try TERM=xterm, or --plain",
                         type ? type : "");
    cbreak();
    noecho();
    turn_off_flow_control();
    nodelay(stdscr, TRUE);
    choose_modes();
    switch_modes("smkx", device.modes_on);
    return true;
}

void device_close(void)
{
    restore_terminal();
    delscreen(device.screen);
}

static int meaning_of(const char *name)
{
    static const struct {
        const char *name;
        int key;
    } meanings[] = {
        {"kcuu1", INPUT_UP},        {"kcud1", INPUT_DOWN},      {"kcub1", INPUT_LEFT},
        {"kcuf1", INPUT_RIGHT},     {"khome", INPUT_HOME},      {"kend", INPUT_END},
        {"kpp", INPUT_PAGE_UP},     {"knp", INPUT_PAGE_DOWN},   {"ka1", INPUT_HOME},
        {"kc1", INPUT_END},         {"ka3", INPUT_PAGE_UP},     {"kc3", INPUT_PAGE_DOWN},
        {"kcbt", INPUT_BACK_TAB},   {"kbs", INPUT_BACKSPACE},   {"kent", INPUT_ENTER},
        {"kri", INPUT_SHIFT_UP},    {"kind", INPUT_SHIFT_DOWN}, {"kLFT", INPUT_SHIFT_LEFT},
        {"kRIT", INPUT_SHIFT_RIGHT}};
    const int found = names_find(NAMES_IN(meanings, COUNT_OF(meanings)), name);
    return found < 0 ? INPUT_NONE : meanings[found].key;
}

/* Capabilities named k... are what keys send. Those that the game uses are listed first. */
struct keyboard device_keyboard(struct arena *arena)
{
    struct key_code *codes = ARENA_NEW(arena, struct key_code, STRCOUNT);
    int count = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < STRCOUNT; i++) {
            const char *name = strnames[i];
            const struct key_code code = {capability(name), meaning_of(name)};
            if (name[0] == 'k' && strcmp(name, "kmous") != 0 && code.sent[0] &&
                (code.key == INPUT_NONE) == pass)
                codes[count++] = code;
        }
    }
    return (struct keyboard){codes, count, mouse_reports()};
}

const atomic_bool *device_stop_flag(void)
{
    return &stop_requested;
}

static int read_now(void)
{
    if (stop_requested)
        return DEVICE_CLOSED;
    if (suspension_requested || continued)
        return DEVICE_REDRAW;
    const int byte = getch();
    if (byte == ERR)
        return isatty(STDIN_FILENO) ? DEVICE_TIMEOUT : DEVICE_CLOSED;
    return byte == KEY_RESIZE ? DEVICE_REDRAW : byte;
}

/* Signals are blocked except in pselect(), so none is lost between a check and the sleep. */
static int read_by(int64_t deadline)
{
    sigset_t held, usual;
    sigemptyset(&held);
    sigaddset(&held, SIGWINCH);
    sigaddset(&held, SIGTSTP);
    sigaddset(&held, SIGCONT);
    for (int i = 0; i < COUNT_OF(STOPPING_SIGNALS); i++)
        sigaddset(&held, STOPPING_SIGNALS[i]);
    pthread_sigmask(SIG_BLOCK, &held, &usual);

    int got;
    for (;;) {
        /* Read the clock first: only a read after the deadline proves that no byte came in time. */
        const int64_t left = deadline - clock_nanoseconds();
        got = read_now();
        if (got != DEVICE_TIMEOUT || left <= 0)
            break;
        const struct timespec wait = {(time_t)(left / BILLION), (long)(left % BILLION)};
        fd_set input;
        FD_ZERO(&input);
        FD_SET(STDIN_FILENO, &input);
        pselect(STDIN_FILENO + 1, &input, NULL, NULL, deadline == DEVICE_NO_DEADLINE ? NULL : &wait,
                &usual);
    }
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    return got;
}

int device_read(int64_t deadline)
{
    int got = read_now();
    if (got == DEVICE_TIMEOUT)
        got = read_by(deadline);
    if (got != DEVICE_REDRAW)
        return got;
    const bool away = suspension_requested || continued;
    if (suspension_requested)
        suspend();
    if (away)
        resume();
    return stop_requested ? DEVICE_CLOSED : DEVICE_REDRAW;
}
