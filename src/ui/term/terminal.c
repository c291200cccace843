#include "ui/term/terminal.h"

#include <curses.h>
#include <stdlib.h>

#include "base/clock.h"
#include "ui/term/device.h"
#include "ui/term/draw.h"

enum { MILLION = 1000000, XTERM_COLOURS = 256 };

void terminal_restyle(struct ui *ui)
{
    const char *no_colour = getenv("NO_COLOR");
    ui->settings = config_settings(ui->config);
    ui->unicode = !ui->settings.ascii && text_locale_is_utf8();
    ui->colour = ui->settings.theme != THEME_MONO && !(no_colour && no_colour[0]) && has_colors();
    if (ui->colour) {
        start_color();
        use_default_colors();
    }
    ui->painted = ui->colour && ui->unicode && COLORS == XTERM_COLOURS;
}

struct ui *ui_open(struct config *config, struct oracle *oracle, uint64_t seed, struct error *error)
{
    if (!device_open(error))
        return NULL;
    struct ui *ui = NEW(struct ui, 1);
    *ui = (struct ui){.config = config, .oracle = oracle, .seed = seed, .stop = device_stop_flag()};
    ui->keys.keyboard = device_keyboard(&ui->arena);
    terminal_restyle(ui);
    return ui;
}

void ui_close(struct ui *ui)
{
    device_close();
    arena_free(&ui->arena);
    free(ui);
}

static int resolve_click(struct ui *ui)
{
    for (int i = ui->hotspot_count - 1; i >= 0; i--)
        if (rect_holds(ui->hotspots[i].area, ui->keys.x, ui->keys.y))
            return ui->hotspots[i].key;
    ui->click = (struct rect){ui->keys.x, ui->keys.y, 1, 1};
    return INPUT_CLICK;
}

static int64_t later(int64_t time, int milliseconds)
{
    return milliseconds == FOREVER ? DEVICE_NO_DEADLINE : time + (int64_t)milliseconds * MILLION;
}

/* One byte or one silence, and what comes of it. */
static int read_once(struct ui *ui, int64_t deadline)
{
    const int patience = keys_patience(&ui->keys);
    const int64_t due = later(ui->last_byte_time, patience);
    /* An Esc that was left waiting while the game thought would join the next key, as Alt. */
    const bool decoder_first = due <= deadline || patience == KEYS_ESCAPE_MILLISECONDS;
    const int got = device_read(decoder_first ? due : deadline);
    switch (got) {
    case DEVICE_GONE:
        ui->closed = true;
        return INPUT_CLOSED;
    case DEVICE_DISTURBED:
        return INPUT_REDRAW;
    case DEVICE_SILENT:
        return decoder_first ? keys_give_up(&ui->keys) : INPUT_TIMEOUT;
    default:
        ui->last_byte_time = clock_nanoseconds();
        return keys_take(&ui->keys, (unsigned char)got);
    }
}

static int wait_for_key(struct ui *ui, int milliseconds)
{
    const int64_t deadline = later(clock_nanoseconds(), milliseconds);
    int key;
    do
        key = read_once(ui, deadline);
    while (key == INPUT_NONE);
    if (key == INPUT_REDRAW)
        clearok(curscr, TRUE);
    return key == INPUT_CLICK ? resolve_click(ui) : key;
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
        return wait_for_key(ui, milliseconds);
    }
    while (too_small() && !ui->closed) {
        char notice[120];
        TEXT_FORMAT(notice, "Too small. Feint needs %d by %d, and this is %d by %d. Ctrl-C quits.",
                    LEAST_COLUMNS, LEAST_ROWS, COLS, LINES);
        draw_paragraph(ui, draw_clear(ui), STYLE_STRONG, notice, 0);
        draw_show();
        wait_for_key(ui, FOREVER);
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

void terminal_glimpse(int milliseconds)
{
    if (too_small())
        return;
    draw_show();
    napms(milliseconds);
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
