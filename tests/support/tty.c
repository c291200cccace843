#include "support/tty.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "ui/term/keys.h"
#include "ui/term/repeats.h"

enum { PATIENCE_SECONDS = 25, POLL_MILLISECONDS = 100 };

static double end_of_patience(void)
{
    const char *seconds = getenv("FEINT_PATIENCE");
    return clock_seconds() + (seconds ? strtod(seconds, NULL) : PATIENCE_SECONDS);
}

struct tty *tty_start(const char *command)
{
    struct tty *tty = ARENA_NEW(&test_arena, struct tty, 1);
    tty->vterm = vterm_new(24, 80);
    vterm_set_utf8(tty->vterm, true);
    vterm_screen_reset(vterm_obtain_screen(tty->vterm), true);
    tty->pid = forkpty(&tty->master, NULL, NULL, &(struct winsize){.ws_row = 24, .ws_col = 80});
    ck_assert_int_ge(tty->pid, 0);
    if (tty->pid == 0)
        /* Unlike xterm's, this description has no `rep`, which libvterm gets wrong. */
        become_shell(arena_format(&test_arena, "exec env TERM=tmux-256color %s", command));
    return tty;
}

static void render(struct tty *tty)
{
    int rows, columns;
    vterm_get_size(tty->vterm, &rows, &columns);
    size_t used = 0;
    for (int row = 0; row < rows; row++) {
        used += vterm_screen_get_text(vterm_obtain_screen(tty->vterm), tty->screen + used,
                                      sizeof tty->screen - used - 2,
                                      (VTermRect){row, row + 1, 0, columns});
        while (used > 0 && tty->screen[used - 1] == ' ')
            used--;
        tty->screen[used++] = '\n';
    }
    tty->screen[used] = '\0';
}

static void keep_raw(struct tty *tty, char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if (bytes[i] == '\0')
            bytes[i] = ' ';
    if (strlen(tty->raw) + size >= sizeof tty->raw)
        tty->raw[0] = '\0';
    TEXT_APPEND(tty->raw, "%.*s", (int)size, bytes);
}

bool tty_read(struct tty *tty, int milliseconds)
{
    bool alive = true;
    for (int wait = milliseconds;
         alive && poll(&(struct pollfd){tty->master, POLLIN, 0}, 1, wait) > 0; wait = 0) {
        char bytes[8192];
        const ssize_t size = read(tty->master, bytes, sizeof bytes);
        alive = size > 0;
        if (alive) {
            vterm_input_write(tty->vterm, bytes, (size_t)size);
            keep_raw(tty, bytes, (size_t)size);
        }
    }
    render(tty);
    return alive;
}

static int unread_keys(const struct tty *tty)
{
    int count = 0;
    const int slave = open(ptsname(tty->master), O_RDONLY | O_NOCTTY);
    /* Polling makes the kernel finish delivering what was typed. */
    poll(&(struct pollfd){slave, POLLIN, 0}, 1, 0);
    ioctl(slave, FIONREAD, &count);
    close(slave);
    return count;
}

bool tty_keep_up(struct tty *tty)
{
    const double deadline = end_of_patience();
    bool alive = tty_read(tty, 0);
    while (alive && unread_keys(tty) > 0) {
        if (clock_seconds() > deadline)
            ck_abort_msg("it stopped reading keys:\n%.3500s", tty->screen);
        alive = tty_read(tty, 1);
    }
    return alive;
}

/* The letter that ps shows. */
static char state_of(const struct tty *tty)
{
    char path[64], status[512] = "";
    TEXT_FORMAT(path, "/proc/%d/stat", (int)tty->pid);
    FILE *file = fopen(path, "r");
    EXPECT(file && fgets(status, sizeof status, file));
    fclose(file);
    return strrchr(status, ')')[2];
}

static bool is_asleep(const struct tty *tty)
{
    return state_of(tty) == 'S';
}

/* The pause counts from when the program waits, and lasts until it has seen that nothing came. */
static void pause_for(struct tty *tty, int milliseconds)
{
    bool alive = tty_keep_up(tty);
    while (alive && state_of(tty) == 'R')
        alive = tty_read(tty, 1);
    const double end = clock_seconds() + milliseconds / 1000.0;
    while (alive && (clock_seconds() < end || state_of(tty) == 'R'))
        alive = tty_read(tty, 1);
}

void tty_settle(struct tty *tty)
{
    if (tty->has_repeated)
        pause_for(tty, REPEAT_GAP_MILLISECONDS + KEYS_ESCAPE_MILLISECONDS);
    tty->has_repeated = false;
    do
        EXPECT(tty_keep_up(tty) && tty_read(tty, 1));
    while (!is_asleep(tty) || poll(&(struct pollfd){tty->master, POLLIN, 0}, 1, 0) > 0 ||
           !is_asleep(tty));
}

void tty_send(struct tty *tty, const char *bytes)
{
    for (const char *at = bytes; *at; tty->last_byte = *at++)
        tty->has_repeated = tty->has_repeated || *at == tty->last_byte;
    EXPECT(write(tty->master, bytes, strlen(bytes)) == (ssize_t)strlen(bytes));
}

void tty_type(struct tty *tty, const char *keys)
{
    for (const char *at = keys; *at; at++) {
        if (at[0] == INPUT_ESCAPE && at[1] != '[' && at[1] != 'O') {
            tty_send(tty, arena_format(&test_arena, "%.*s", (int)(at + 1 - keys), keys));
            pause_for(tty, 2 * KEYS_ESCAPE_MILLISECONDS);
            keys = at + 1;
        }
    }
    tty_send(tty, keys);
}

void tty_click(struct tty *tty, const char *text)
{
    tty_await(tty, text);
    int x = 1, y = 1;
    for (const char *at = tty->screen, *end = strstr(at, text); at < end; at++) {
        y += *at == '\n';
        x = *at == '\n' ? 1 : x + ((*at & 0xc0) != 0x80);
    }
    tty_type(tty, arena_format(&test_arena, "\033[M%c%c%c\033[M%c%c%c", ' ', ' ' + x, ' ' + y, '#',
                               ' ' + x, ' ' + y));
}

void tty_resize(struct tty *tty, int columns, int rows)
{
    /* libvterm cannot shrink as far as a terminal can, so its screen only ever grows. */
    int old_rows, old_columns;
    vterm_get_size(tty->vterm, &old_rows, &old_columns);
    vterm_set_size(tty->vterm, max_int(rows, old_rows), max_int(columns, old_columns));
    EXPECT(ioctl(tty->master, TIOCSWINSZ, &(struct winsize){.ws_row = rows, .ws_col = columns}) ==
           0);
}

bool tty_shows(const struct tty *tty, const char *text)
{
    return strstr(tty->screen, text);
}

static int await(struct tty *tty, const char *const *texts, int count, bool present)
{
    const double deadline = end_of_patience();
    for (bool alive = true;; alive = tty_read(tty, POLL_MILLISECONDS)) {
        for (int i = 0; i < count; i++)
            if (tty_shows(tty, texts[i]) == present)
                return i;
        if (!alive || clock_seconds() > deadline)
            ck_abort_msg("\"%s\" never %s:\n%.3500s", texts[0], present ? "came" : "went",
                         tty->screen);
    }
}

int tty_await_any(struct tty *tty, const char *const *texts, int count)
{
    return await(tty, texts, count, true);
}

void tty_await(struct tty *tty, const char *text)
{
    await(tty, &text, 1, true);
}

void tty_await_gone(struct tty *tty, const char *text)
{
    await(tty, &text, 1, false);
}

void tty_press(struct tty *tty, const char *keys, const char *text)
{
    tty_type(tty, keys);
    tty_await(tty, text);
}

int tty_finish(struct tty *tty)
{
    const double deadline = end_of_patience();
    while (tty->master >= 0 && tty_read(tty, POLL_MILLISECONDS))
        if (clock_seconds() > deadline)
            ck_abort_msg("it never ended:\n%.3500s", tty->screen);
    int status;
    ck_assert_int_eq(waitpid(tty->pid, &status, 0), tty->pid);
    close(tty->master);
    vterm_free(tty->vterm);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}
