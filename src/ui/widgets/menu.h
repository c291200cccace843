/* A list to choose from, beside a pane that describes the current item. */
#ifndef UI_WIDGETS_MENU_H
#define UI_WIDGETS_MENU_H

#include "content/broken.h"
#include "ui/widgets/page.h"
#include "ui/widgets/pane.h"

enum { MENU_BACK = -1 };

/* All but the label may be NULL. */
struct menu_item {
    const char *label;
    const char *note;    /* under the label; the narrowest list has room for 29 columns */
    const char *about;   /* fills the pane, unless the menu's `detail` does */
    const char *refusal; /* why it cannot be chosen, which is shown instead */
    const char *tag;     /* a word or two at the end of the label's row */
    int tag_style;
};

struct menu {
    const char *title; /* NULL for the title screen, which has a banner and cannot be left by Esc */
    const char *aside; /* beside the title, or NULL */
    const char *help;
    const struct menu_item *items;
    int count;
    int broken;  /* how many of them, at the end, menu_add_broken() added */
    int current; /* kept between calls of menu_run() */

    /* Each may be NULL. `fill` builds an item with no label when it comes into view. `detail` fills
     * the pane, except for a broken file. `banner` draws the top of a screen that has no title,
     * leaves `rows` for the list, and returns the list's area. */
    void (*fill)(void *context, int index);
    void (*detail)(void *context, int index, struct pane *pane);
    struct rect (*banner)(void *context, struct ui *ui, struct rect body, int rows);
    void *context;
};

/* Appends an item for each broken file; it gives the error and cannot be chosen. */
void menu_add_broken(struct arena *arena, struct menu *menu, struct broken_files broken);

/* Fills the pane as a menu with no `detail` does. */
void menu_item_describe(const struct menu_item *item, struct pane *pane);

/* Returns the index of the item chosen, or MENU_BACK. */
int menu_run(struct ui *ui, struct menu *menu);

#endif
