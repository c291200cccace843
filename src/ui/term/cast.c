/*
 * Frames are read back from curses, and written with nothing but cursor moves, colours and text.
 * What curses itself would send suits only the terminal that it was asked for, and a cast is played
 * on others.
 */
#include "ui/term/cast.h"

#include <curses.h>
#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "content/yaml/json_value.h"

/* A frame that is over within one tick is left out, as no player could show it. */
enum { TICK_MILLISECONDS = 16 };

static const char TERMINAL[] = "xterm-256color";

struct ink {
    short letters, behind; /* negative for the viewer's own colour */
    attr_t attributes;
};

struct glyph {
    wchar_t text[CCHARW_MAX + 1]; /* empty in the second column of a wide one */
    struct ink ink;
};

static struct {
    FILE *out, *unseen;
    SCREEN *screen;
    int64_t milliseconds;
    struct glyph *shown; /* by cell, as the viewer has it */
    struct ink ink;      /* that the viewer's terminal is set to */
} cast;

static void write_event(const char *text)
{
    fprintf(cast.out, "[%lld.%03d, \"o\", ", (long long)(cast.milliseconds / 1000),
            (int)(cast.milliseconds % 1000));
    json_t *string = json_of_text(text);
    json_dumpf(string, cast.out, JSON_ENCODE_ANY);
    json_decref(string);
    fputs("]\n", cast.out);
}

bool cast_open(const struct cast_spec *spec, struct error *error)
{
    /* A cast is UTF-8, whatever the locale of the one who makes it. */
    if (!text_locale_is_utf8() && !setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "en_US.UTF-8");
    cast.unseen = fopen("/dev/null", "r+e");
    if (!cast.unseen)
        return error_set(error, "cannot open /dev/null: %s", strerror(errno));
    use_env(FALSE);
    cast.screen = newterm(TERMINAL, cast.unseen, cast.unseen);
    if (!cast.screen) {
        fclose(cast.unseen);
        return error_set(error, "a cast needs the terminfo entry for %s", TERMINAL);
    }
    resize_term(spec->rows, spec->columns);
    cast.out = spec->out;
    cast.milliseconds = 0;
    cast.shown = NEW(struct glyph, spec->rows * spec->columns);
    cast.ink = (struct ink){-1, -1, A_NORMAL};

    char title[400];
    TEXT_FORMAT(title, "%s", spec->title);
    text_sanitize(title);
    json_print_line(cast.out,
                    json_pack("{si si si so s{ss}}", "version", 2, "width", spec->columns, "height",
                              spec->rows, "title", json_of_text(title), "env", "TERM", TERMINAL));
    write_event("\033[?25l\033[0m\033[H\033[2J");
    return true;
}

/* The last frame stays on the screen, with the cursor on its bottom line. */
void cast_close(void)
{
    char ending[32];
    TEXT_FORMAT(ending, "\033[0m\033[%d;1H\033[?25h", LINES);
    write_event(ending);
    endwin();
    delscreen(cast.screen);
    fclose(cast.unseen);
    free(cast.shown);
    cast.screen = NULL;
}

bool cast_is_open(void)
{
    return cast.screen;
}

/* `usual` has the theme's colours, which stand for any that a cell leaves open. */
static struct glyph glyph_at(int x, int y, struct ink usual)
{
    struct glyph glyph = {.ink = usual};
    cchar_t cell;
    short pair = 0, letters = -1, behind = -1;
    mvin_wch(y, x, &cell);
    getcchar(&cell, glyph.text, &glyph.ink.attributes, &pair, NULL);
    if (pair != 0)
        pair_content(pair, &letters, &behind);
    if (letters >= 0)
        glyph.ink.letters = letters;
    if (behind >= 0)
        glyph.ink.behind = behind;
    glyph.ink.attributes &= A_BOLD | A_DIM | A_UNDERLINE | A_REVERSE;
    return glyph;
}

static bool same_ink(struct ink a, struct ink b)
{
    return a.letters == b.letters && a.behind == b.behind && a.attributes == b.attributes;
}

static void change_ink(FILE *frame, struct ink ink)
{
    if (same_ink(ink, cast.ink))
        return;
    fprintf(frame, "\033[0%s%s%s%s", ink.attributes & A_BOLD ? ";1" : "",
            ink.attributes & A_DIM ? ";2" : "", ink.attributes & A_UNDERLINE ? ";4" : "",
            ink.attributes & A_REVERSE ? ";7" : "");
    if (ink.letters >= 0)
        fprintf(frame, ";38;5;%d", ink.letters);
    if (ink.behind >= 0)
        fprintf(frame, ";48;5;%d", ink.behind);
    fputc('m', frame);
    cast.ink = ink;
}

static void write_changes(FILE *frame, int y, struct ink usual)
{
    struct glyph *shown = &cast.shown[(size_t)y * (size_t)COLS];
    for (int x = 0, cursor = -1, width; x < COLS; x += width) {
        const struct glyph glyph = glyph_at(x, y, usual);
        width = clamp_int(wcwidth(glyph.text[0]), 1, COLS - x);
        if (wcscmp(glyph.text, shown[x].text) == 0 && same_ink(glyph.ink, shown[x].ink))
            continue;
        if (cursor != x)
            fprintf(frame, "\033[%d;%dH", y + 1, x + 1);
        change_ink(frame, glyph.ink);
        fprintf(frame, "%ls", glyph.text);
        shown[x] = glyph;
        if (width > 1)
            shown[x + 1].text[0] = L'\0';
        cursor = x + width;
    }
}

static void write_frame(void)
{
    char *text = NULL;
    size_t size = 0;
    FILE *frame = open_memstream(&text, &size);
    if (!frame)
        abort();
    struct ink usual = {-1, -1, A_NORMAL};
    if (COLOR_PAIRS > 0)
        pair_content(0, &usual.letters, &usual.behind);
    for (int y = 0; y < LINES; y++)
        write_changes(frame, y, usual);
    fclose(frame);
    if (size > 0)
        write_event(text);
    free(text);
}

bool cast_show(int milliseconds)
{
    const int64_t end = cast.milliseconds + milliseconds;
    if (end / TICK_MILLISECONDS > cast.milliseconds / TICK_MILLISECONDS)
        write_frame();
    cast.milliseconds = end;
    return !ferror(cast.out);
}
