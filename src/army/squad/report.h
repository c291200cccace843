/* Reports of an army's decisions and alarms, for traces and the screen. */
#ifndef ARMY_SQUAD_REPORT_H
#define ARMY_SQUAD_REPORT_H

#include "base/memory.h"

enum report_kind {
    REPORT_PHASE,
    REPORT_TASK,
    REPORT_STATE,
    REPORT_JOIN,
    REPORT_BREAK,
    REPORT_STIMULUS
};

struct state_text {
    char text[64];
};

struct army_report {
    enum report_kind kind;
    int squad, unit;         /* or NOBODY */
    const char *what;        /* a name, or NULL */
    struct state_text state; /* for REPORT_STATE */
};

/* A zeroed list is empty. */
struct army_reports {
    struct army_report *items;
    int count, room;
};

static inline struct army_report *reports_add(struct army_reports *reports, enum report_kind kind,
                                              int squad, int unit, const char *what)
{
    GROW(reports->items, reports->count, reports->room);
    reports->items[reports->count] = (struct army_report){kind, squad, unit, .what = what};
    return &reports->items[reports->count++];
}

#endif
