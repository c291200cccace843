/*
 * A dossier is what one side has learned of the other's drills: for each enemy squad, those that it
 * has seen carried out. It is data for a screen to word: "archers, in reach: shoot the wounded".
 */
#ifndef ARMY_DOSSIER_H
#define ARMY_DOSSIER_H

#include "htn/brain.h"
#include "skirmish/setup.h"

enum { DOSSIER_MOST_DRILLS = 32 }; /* for a squad; the one seen longest ago makes room */

/* All is borrowed. */
struct drill {
    const struct unit_class *class; /* who does it */
    const struct task *occasion;    /* `says` words it */
    /* What else has to be so: the facts by which its brain classes chains, but for `me.class`. */
    struct circumstance {
        const struct fact *fact;
        int value;
    } circumstances[CHAIN_MOST_CLASS_FACTS];
    int circumstance_count;
    const struct method *method; /* `name` words it */
    step_id step;                /* its first; see tactic_unpack() */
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

/* Whether a unit of this class has been seen to drill by this method, in any circumstances. */
bool dossier_knows(const struct dossier_page *page, const struct unit_class *class,
                   const struct method *method);

#endif
