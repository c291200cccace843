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
    REPORT_STIMULUS,
    REPORT_HINDRANCE
};

/* Why a squad is not simply carrying out its order. */
enum hindrance {
    HINDRANCE_NONE,
    HINDRANCE_ROUTED,
    HINDRANCE_NO_WAY,
    HINDRANCE_IN_THE_WAY,
    HINDRANCE_GOING_ROUND,
    HINDRANCE_PLACE_HELD,
    HINDRANCE_VEHICLE_LOST,
    HINDRANCE_NO_CAPTAIN,
    HINDRANCE_CHARGING,
    HINDRANCE_TAKING_COVER,
    HINDRANCE_PINNED
};
enum { HINDRANCES = HINDRANCE_PINNED + 1 };

/* `brief` fits a list of squads, and `why` follows a squad's name and a colon. */
extern const struct hindrance_text {
    const char *brief, *why;
} hindrance_texts[HINDRANCES];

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
