/*
 * A dossier is what one side has learned of the other's drills: for each enemy squad, those that it
 * has seen carried out. A screen puts them into words: "archers, in reach: shoot the wounded".
 */
#ifndef ARMY_DOSSIER_H
#define ARMY_DOSSIER_H

#include "htn/brain.h"
#include "skirmish/setup.h"

enum { DOSSIER_MOST_DRILLS = 32 }; /* per squad; the least recently seen is dropped */

/* Every pointer is borrowed. */
struct drill {
    const struct unit_class *class; /* who does it */
    const struct task *occasion;    /* shown by its `says` */
    /* The values of the facts by which the brain classes its chains, except `me.class`. */
    struct circumstance {
        const struct fact *fact;
        int value;
    } circumstances[CHAIN_MOST_CLASS_FACTS];
    int circumstance_count;
    const struct method *method; /* shown by its `name` */
    step_id step;                /* the method's first step; see tactic_unpack() */
};

struct dossier_page {
    const char *squad; /* its name; NULL while the page is empty */
    struct seen_drill {
        struct drill drill;
        int times, last_round;
    } * drills; /* the latest seen first */
    int count;
};

struct dossier {
    struct dossier_page *pages; /* by squad */
    int page_count;
};

struct dossier dossier_new(int squad_count);
void dossier_free(struct dossier *dossier);

void dossier_note(struct dossier_page *page, const char *squad, const struct drill *drill,
                  int round);

/* Whether a unit of this class has been seen to use this method in any drill. */
bool dossier_knows(const struct dossier_page *page, const struct unit_class *class,
                   const struct method *method);

#endif
