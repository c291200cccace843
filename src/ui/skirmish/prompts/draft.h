/* An order or a formation while it is being put together, for one squad or for them all. */
#ifndef UI_SKIRMISH_PROMPTS_DRAFT_H
#define UI_SKIRMISH_PROMPTS_DRAFT_H

#include "ui/skirmish/prompts/prompts.h"

enum { EVERY_SQUAD = -2, EVERY_SQUAD_KEY = '0' };

struct draft {
    const struct army *army;
    int squad; /* or EVERY_SQUAD */
    struct order order;
    struct formation shown; /* the preview of the slots; the owner frees shown.slots */
};

/* Iterates over the draft's squads: pass NULL for the first. Returns NULL after the last. */
const struct squad *draft_next_squad(const struct draft *draft, const struct squad *last);

/* "Spears", "all squads" */
const char *draft_name(const struct draft *draft);

/* Returns the middle of the most central of the draft's squads. */
struct cell draft_middle(const struct draft *draft);

/* Returns the order for one squad. Squads that are all sent to one cell line up around it, in their
 * present order. If told to hold at draft_middle(), each holds where it is. */
struct order draft_order_for(const struct draft *draft, const struct squad *squad);

/* Marks where the slots would fall: after the order, or in a new shape on the spot. */
void draft_show_order(struct draft *draft, struct display *display);
void draft_show_shape(struct draft *draft, struct display *display);

/* Highlights the draft's squad in the list. */
void draft_show_squad(const struct draft *draft, struct display *display);

/* prompt_order.c and prompt_shape.c. Each fills in the draft's order. */
enum reply prompt_order(struct ui *ui, struct display *display, struct draft *draft);
enum reply prompt_shape(struct ui *ui, struct display *display, struct draft *draft);

#endif
