/*
 * A duellist's stored links in plain words, each with whether it applies to the next decision. The
 * list is a copy, so it does not change when the mind does. chain_panel.h fits it to a screen.
 */
#ifndef UI_DUEL_CHAIN_LIST_H
#define UI_DUEL_CHAIN_LIST_H

#include "play/duel_game.h"
#include "ui/widgets/sentence.h"

/* In order of priority, for when the panel cannot hold every link. */
enum link_state {
    LINK_TELLS,     /* it gives the next step */
    LINK_REFUSED,   /* its task is wanted, but it cannot be used */
    LINK_OPEN,      /* it may be used; the player is not told whether */
    LINK_IDLE,      /* it is available, but its task is not wanted */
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
    struct sentence why;     /* why it cannot apply, or empty */
    struct link link;        /* with no steps, unless all of them may be shown */
};

/* A zeroed list is empty. */
struct chain_list {
    struct listed_link *links;
    int count, room;
    int chains, capacity;
    const char *why_empty;
    const struct brain *brain;
};

/* Replaces the list with a seat's chains, showing as much as its `tells` setting allows. */
void chain_list_of(struct chain_list *list, const struct duel_game *game, int seat);
void chain_list_free(struct chain_list *list);

/* "seen 3 times" */
struct sentence chain_list_seen(const struct listed_link *link);

struct link_line {
    char text[3 * sizeof(struct sentence) + 80];
};

/* Returns everything about a link, for a page or for plain text. */
struct link_line chain_list_line(const struct listed_link *link);

/* Returns every link in full, each with the tree that it was planned from, for free(). */
char *chain_list_text(const struct chain_list *list);

#endif
