/* The log of a fight: its latest lines, newest last. */
#ifndef UI_WIDGETS_LOG_H
#define UI_WIDGETS_LOG_H

#include "play/players/player.h"
#include "ui/term/draw.h"

enum { LOG_LINES = 200 };

struct log_line {
    int round, style;
    char text[400];
};

/* A zeroed log is empty. */
struct log {
    struct log_line line[LOG_LINES];
    int count; /* ever added */
};

/* Empty text adds nothing. */
void log_add(struct log *log, int round, int style, const char *text);

/* Logs why the player forfeited. If it is a bot that could not start, closes every screen. */
void log_forfeit(struct ui *ui, struct log *log, int round, const struct player *player);

/* Lines from before round `fresh` are faint. */
void log_draw(const struct ui *ui, struct rect area, const struct log *log, int fresh);

/* Shows the whole log on a page that scrolls. */
void log_show(struct ui *ui, const struct log *log);

#endif
