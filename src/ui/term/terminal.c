#include "ui/term/terminal.h"

#include <ctype.h>
#include <curses.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "ui/term/bindings.h"
#include "ui/term/device.h"
#include "ui/term/draw.h"

enum { MILLION = 1000000, XTERM_COLOURS = 256, LAST_FRAME_MILLISECONDS = 4000 };

/* A theme is legible only on its own background, so this sets curses' default colours. */
static void set_background(const struct ui *ui)
{
    enum { BLACK = 16, WHITE = 231, PALE = 252, DARK = 235 };
    const bool is_light = ui->settings.theme == THEME_LIGHT;
    /* Curses keeps its pairs sorted by colour, and loses some if the default pair changes among
     * them. */
    reset_color_pairs();
    if (!ui->colour)
        assume_default_colors(DEFAULT_COLOUR, DEFAULT_COLOUR);
    else if (COLORS == XTERM_COLOURS)
        assume_default_colors(is_light ? DARK : PALE, is_light ? WHITE : BLACK);
    else
        assume_default_colors(is_light ? COLOR_BLACK : COLOR_WHITE,
                              is_light ? COLOR_WHITE : COLOR_BLACK);
    clearok(curscr, TRUE);
}

void terminal_restyle(struct ui *ui)
{
    const char *no_colour = getenv("NO_COLOR");
    ui->settings = config_settings(ui->config);
    ui->unicode = !ui->settings.ascii && text_locale_is_utf8();
    ui->colour = ui->settings.theme != THEME_MONO && !(no_colour && no_colour[0]) && has_colors();
    if (ui->colour)
        start_color();
    set_background(ui);
    ui->painted = ui->colour && ui->unicode && COLORS == XTERM_COLOURS;
}

static struct ui *ui_new(struct config *config, struct oracle *oracle, uint64_t seed)
{
    struct ui *ui = NEW(struct ui, 1);
    *ui = (struct ui){.config = config, .oracle = oracle, .seed = seed, .stop = device_stop_flag()};
    ui->keys.keyboard = device_keyboard(&ui->arena);
    bindings_use(&config->keys);
    terminal_restyle(ui);
    return ui;
}

struct ui *ui_open(struct config *config, struct oracle *oracle, uint64_t seed, struct error *error)
{
    return device_open(error) ? ui_new(config, oracle, seed) : NULL;
}

struct ui *ui_open_cast(struct config *config, struct oracle *oracle, const struct cast_spec *spec,
                        struct error *error)
{
    return cast_open(spec, error) ? ui_new(config, oracle, 0) : NULL;
}

void ui_close(struct ui *ui)
{
    (cast_is_open() ? cast_close : device_close)();
    key_labels_forget();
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

/* Waits for one byte or a timeout. Returns the resulting key or event, or INPUT_NONE. */
static int read_once(struct ui *ui, int64_t deadline)
{
    const int wait = keys_timeout(&ui->keys);
    const int64_t due = later(ui->last_byte_time, wait);
    /* Expire a waiting Esc first, or it would join the next key as Alt. */
    const bool decoder_first = due <= deadline || wait == KEYS_ESCAPE_MILLISECONDS;
    const int got = device_read(decoder_first ? due : deadline);
    switch (got) {
    case DEVICE_CLOSED:
        ui->closed = true;
        return INPUT_CLOSED;
    case DEVICE_REDRAW:
        return INPUT_REDRAW;
    case DEVICE_TIMEOUT:
        return decoder_first ? keys_expire(&ui->keys) : INPUT_TIMEOUT;
    default:
        ui->last_byte_time = clock_nanoseconds();
        return keys_take(&ui->keys, (unsigned char)got);
    }
}

/* Returns the usual key for one that was typed. */
static int translate(const struct ui *ui, int key)
{
    return key == INPUT_OTHER         ? bindings_translate(ui->keys.character)
           : key >= ' ' && key <= '~' ? bindings_translate((uint32_t)key)
                                      : key;
}

/* Passes a key to the repeat filter, returning INPUT_NONE; returns any other event at once. */
static int listen_once(struct ui *ui, int64_t deadline)
{
    const int64_t start = clock_nanoseconds();
    const int64_t due = later(start - ui->silence, REPEAT_GAP_MILLISECONDS);
    const bool repeats_first = repeats_are_pending(&ui->repeats) && due <= deadline;
    const int key = read_once(ui, repeats_first ? due : deadline);
    ui->silence += clock_nanoseconds() - start;
    if (key == INPUT_TIMEOUT && repeats_first) {
        repeats_end(&ui->repeats);
        return INPUT_NONE;
    }
    if (key == INPUT_NONE || key == INPUT_TIMEOUT || key == INPUT_REDRAW || key == INPUT_CLOSED)
        return key;
    const int64_t silence = ui->silence / MILLION;
    repeats_take(&ui->repeats, translate(ui, key), silence < INT_MAX ? (int)silence : INT_MAX);
    ui->silence = 0;
    return INPUT_NONE;
}

static int wait_for_key(struct ui *ui, int milliseconds)
{
    const int64_t deadline = later(clock_nanoseconds(), milliseconds);
    int key;
    while ((key = repeats_next(&ui->repeats)) == INPUT_NONE &&
           (key = listen_once(ui, deadline)) == INPUT_NONE)
        continue;
    if (key == INPUT_REDRAW)
        clearok(curscr, TRUE);
    return key;
}

static bool is_character(int key)
{
    return key == INPUT_OTHER || (key > ' ' && key <= '~');
}

/* Says so on the bottom line if the last key is unknown or changed nothing. */
static void report_unused_key(const struct ui *ui, uint64_t screen)
{
    const int key = ui->typed;
    const struct rect line = {0, LINES - 1, COLS, 1};
    const bool is_unknown = key == INPUT_OTHER || (ispunct(key) && !strchr("?.,<>+=-", key));
    if (!is_unknown && screen != ui->typed_on)
        return;
    draw_fill(ui, line, STYLE_PLAIN, " ");
    if (is_unknown)
        draw_text(
            ui, line, STYLE_KEY, " %s",
            keyed("Feint has no such key. {?} lists its keys, and the config can change them."));
    else
        draw_text(ui, line, STYLE_KEY, " %s does nothing here. %s", key_label_of(key).text,
                  isupper(key) && key_label_of(key).text[0] == key
                      ? "Is Caps Lock on?"
                      : keyed("Press {?} for the keys."));
}

static int show_and_wait(struct ui *ui, int milliseconds)
{
    const uint64_t screen = milliseconds == FOREVER ? draw_fingerprint() : 0;
    if (milliseconds == FOREVER && is_character(ui->typed))
        report_unused_key(ui, screen);
    draw_show();
    const int key = wait_for_key(ui, milliseconds);
    ui->typed = key;
    ui->typed_on = screen;
    return key == INPUT_CLICK ? resolve_click(ui) : key;
}

static bool too_small(void)
{
    return COLS < LEAST_COLUMNS || LINES < LEAST_ROWS;
}

static int show_in_cast(struct ui *ui, int milliseconds)
{
    const bool is_last = milliseconds == FOREVER;
    ui->closed = !cast_show(is_last ? LAST_FRAME_MILLISECONDS : milliseconds) || is_last;
    return ui->closed ? INPUT_CLOSED : INPUT_TIMEOUT;
}

int terminal_key(struct ui *ui, int milliseconds)
{
    if (ui->closed)
        return INPUT_CLOSED;
    if (cast_is_open())
        return show_in_cast(ui, milliseconds);
    if (!too_small())
        return show_and_wait(ui, milliseconds);
    while (too_small() && !ui->closed) {
        char notice[120];
        TEXT_FORMAT(notice, "Too small. Feint needs %d by %d, and this is %d by %d. Ctrl-C quits.",
                    LEAST_COLUMNS, LEAST_ROWS, COLS, LINES);
        draw_paragraph(ui, draw_clear(ui), STYLE_STRONG, notice);
        draw_show();
        wait_for_key(ui, FOREVER);
    }
    return ui->closed ? INPUT_CLOSED : INPUT_REDRAW;
}

void terminal_drop_early_keys(struct ui *ui)
{
    if (ui->settings.speed == SPEED_OFF || cast_is_open())
        return;
    while (!ui->closed && wait_for_key(ui, 0) != INPUT_TIMEOUT)
        continue;
    ui->repeats.is_held = repeats_are_pending(&ui->repeats);
}

bool terminal_frame(struct ui *ui, int milliseconds)
{
    static const int percent[] = {[SPEED_SLOW] = 200, [SPEED_NORMAL] = 100, [SPEED_FAST] = 45};
    if (ui->settings.speed == SPEED_OFF)
        return false;
    const bool were_harmless = ui->repeats.are_harmless;
    ui->repeats.are_harmless = true;
    const int key = terminal_key(ui, milliseconds * percent[ui->settings.speed] / 100);
    ui->repeats.are_harmless = were_harmless;
    const bool skipped = key != INPUT_TIMEOUT && key != INPUT_REDRAW;
    ui->skipped_by = skipped ? key : ui->skipped_by;
    return !skipped;
}

void terminal_pause(int milliseconds)
{
    if (cast_is_open()) {
        cast_show(milliseconds);
    } else if (!too_small()) {
        draw_show();
        napms(milliseconds);
    }
}

int input_as_arrow(int key)
{
    return key == 'k'   ? INPUT_UP
           : key == 'j' ? INPUT_DOWN
           : key == 'h' ? INPUT_LEFT
           : key == 'l' ? INPUT_RIGHT
                        : key;
}

bool input_is_quit(int key)
{
    return key == 'q' || key == INPUT_CLOSED;
}

bool input_is_back(int key)
{
    return input_is_quit(key) || key == INPUT_ESCAPE;
}
