/*
 * A mind's stored links in plain words, each with how it stands to the decision to come. The list
 * is a copy, so it holds still while the mind moves on. chain_panel.h fits it to a screen.
 */
#ifndef UI_DUEL_CHAIN_LIST_H
#define UI_DUEL_CHAIN_LIST_H

#include "play/duel_game.h"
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

/* Replaces the list with a seat's chains, showing as much as its `tells` setting allows. */
void chain_list_of(struct chain_list *list, const struct duel_game *game, int seat);
void chain_list_free(struct chain_list *list);

/* "seen 3 times" */
struct sentence chain_list_seen(const struct listed_link *link);

struct link_line {
    char text[3 * sizeof(struct sentence) + 80];
};

/* All that is known of a link, for a page or a line of text that has no limit. */
struct link_line chain_list_line(const struct listed_link *link);

#endif
