/*
 * A mind's stored links in plain words, each with how it stands to the decision to come. The list
 * is a copy, so it holds still while the mind moves on. chain_panel.h fits it to a screen.
 */
#ifndef UI_WIDGETS_CHAIN_LIST_H
#define UI_WIDGETS_CHAIN_LIST_H

#include "htn/mind.h"
#include "ui/widgets/sentence.h"

/* In the order in which they deserve room. */
enum link_state {
    LINK_TELLS,     /* it gives the next step */
    LINK_REFUSED,   /* its task is the one wanted, and yet it does not */
    LINK_OPEN,      /* it is on offer, and no more is shown */
    LINK_IDLE,      /* it is on offer, but its task is not wanted */
    LINK_FORGOTTEN, /* the last decision pushed it out */
    LINK_LATER,     /* its chain has yet to come round to it */
    LINK_STATES
};

struct listed_link {
    enum link_state state;
    int chain;               /* from 1; or 0 if it is forgotten */
    int played;              /* times */
    bool is_known;           /* played, or heard of beforehand */
    struct sentence plan;    /* "When you are charged: BLOCK" */
    struct sentence made_in; /* "if it is first", or empty if chains have no classes */
    struct sentence why;     /* it cannot apply, or empty */
};

/* A zeroed list is empty. */
struct chain_list {
    struct listed_link *links;
    int count, room;
    int chains, capacity;
    const char *why_empty;
};

/* What a game adds to the bare network. Any part may be left zero. */
struct chain_insight {
    bool played_only; /* no step is named until it has been played */
    bool stunned;     /* so that no link can apply */
    /* False for a link of which nothing is to be said. */
    bool (*appraise)(const void *context, struct link_place place, struct appraisal *appraisal);
    const void *context;
    struct sentence (*word)(const struct condition *condition);
};

/* Replaces what the list holds. `last` is the mind's latest decision in this fight, or NULL. */
void chain_list_fill(struct chain_list *list, const struct mind *mind, const struct decision *last,
                     const struct chain_insight *insight);
void chain_list_free(struct chain_list *list);

/* "seen 3 times" */
struct sentence chain_list_seen(const struct listed_link *link);

struct link_line {
    char text[3 * sizeof(struct sentence) + 80];
};

/* All that is known of a link, for a page or a line of text that has no limit. */
struct link_line chain_list_line(const struct listed_link *link);

#endif
