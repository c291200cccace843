/* The real program on a pseudo-terminal, with libvterm to say what a user would see. */
#ifndef SUPPORT_TTY_H
#define SUPPORT_TTY_H

#include <sys/types.h>
#include <vterm.h>

#include "support/shell.h"

#define KEY_UP "\033OA"
#define KEY_DOWN "\033OB"
#define KEY_RIGHT "\033OC"
#define KEY_LEFT "\033OD"
#define KEY_ESCAPE "\033"

struct tty {
    pid_t pid;
    int master;
    char last_byte;    /* that was sent */
    bool has_repeated; /* a key has followed itself since it last settled */
    VTerm *vterm;
    char screen[32768]; /* as of the last read */
    char raw[65536];    /* the end of what the program wrote */
};

/* Runs a shell command, which may begin with variables, at 80 by 24. */
struct tty *tty_start(const char *command);

/* Writes bytes at once, as a terminal does. */
void tty_send(struct tty *tty, const char *bytes);

/* The same, but pausing after an Esc as a person does, so that it is not taken for Alt. */
void tty_type(struct tty *tty, const char *keys);

void tty_click(struct tty *tty, const char *text);
void tty_resize(struct tty *tty, int columns, int rows);

/* Takes in what the program has written, waiting that long for some. False once it has gone. */
bool tty_read(struct tty *tty, int milliseconds);

/* Waits until the program has read all that was typed. False once it has gone. */
bool tty_keep_up(struct tty *tty);

/* Waits until it has dealt with all that was typed, and is asleep with nothing more to say. */
void tty_settle(struct tty *tty);

bool tty_shows(const struct tty *tty, const char *text);

/* Each waits for a condition, and fails the test if it is long in coming. */
void tty_await(struct tty *tty, const char *text);
void tty_await_gone(struct tty *tty, const char *text);
int tty_await_any(struct tty *tty, const char *const *texts, int count);
#define TTY_AWAIT_ANY(tty, ...) \
    tty_await_any(tty, (const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__})))

/* Types, and then waits for the text. */
void tty_press(struct tty *tty, const char *keys, const char *text);

/* Waits for the end. Returns the exit status, or minus the signal. */
int tty_finish(struct tty *tty);

#endif
