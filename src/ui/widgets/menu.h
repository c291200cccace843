/* The two plain kinds of screen: a list to choose from, and a page to read. */
#ifndef UI_WIDGETS_MENU_H
#define UI_WIDGETS_MENU_H

#include "content/broken.h"
#include "record/session.h"
#include "ui/term/draw.h"

enum { MENU_BACK = -1 };

struct menu_item {
    const char *label;
    const char *note;    /* beside the label, or NULL */
    const char *about;   /* below the list while the item is current, or NULL */
    const char *refusal; /* why it cannot be chosen, which is shown instead; or NULL */
};

struct menu {
    const char *title; /* NULL for the title screen, which has the banner */
    const char *help;
    const struct menu_item *items;
    int count;
    int current; /* kept from one run to the next */

    /* Where items are costly to make, this makes one that has no label yet, as it comes into view.
     */
    void (*fill)(void *context, int index);
    void *context;
};

/* Ends the list with an item for each file, which says why it is broken and cannot be chosen. */
void menu_add_broken(struct arena *arena, struct menu *menu, struct broken_files broken);

/* The index of the item chosen, or MENU_BACK. */
int menu_run(struct ui *ui, struct menu *menu);

/* Shows text that scrolls, until any other key is pressed. */
void page_show(struct ui *ui, const char *title, const char *text);

/* Says on a page of its own that something failed. */
void ui_warn(struct ui *ui, const char *title, const struct error *error);

/* Does so, once, if the session can no longer be saved. */
void ui_tell_of_failure(struct ui *ui, struct session *session);

#endif
