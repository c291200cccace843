/* The runs of one folder, as a menu. There may be thousands, so each is read as it comes into view.
 */
#ifndef UI_CAMPAIGN_RUN_LIST_H
#define UI_CAMPAIGN_RUN_LIST_H

#include "campaign/run_file.h"
#include "ui/widgets/menu.h"

struct run_list {
    struct arena *arena;
    struct saves runs;
    struct menu_item *items;
    int won;
    int best_tier;   /* at which a win has opened the next, or 0 */
    int first_today; /* the index of the first try at today's daily run, or -1 */
};

/* It lives in the arena. */
struct run_list *run_list_new(struct arena *arena, enum saves_kind kind);

const struct menu_item *run_list_item(struct run_list *list, int index);

/* Its items are the runs, in order. */
struct menu run_list_menu(struct run_list *list, const char *title);

#endif
