/* One folder's runs, as a menu. There may be thousands, so each is read when first shown. */
#ifndef UI_CAMPAIGN_RUN_LIST_H
#define UI_CAMPAIGN_RUN_LIST_H

#include "campaign/run_file.h"
#include "ui/widgets/menu.h"

struct run_list {
    struct arena *arena;
    struct saves runs;
    struct menu_item *items;
    int won;
    int best_tier;   /* the highest tier whose win unlocked the next, or 0 */
    int first_today; /* the index of the first try at today's daily run, or -1 */
};

/* Allocates in the arena. */
struct run_list *run_list_new(struct arena *arena, enum saves_kind kind);

const struct menu_item *run_list_item(struct run_list *list, int index);

/* Returns a menu with an item for each run, in order. */
struct menu run_list_menu(struct run_list *list, const char *title);

#endif
