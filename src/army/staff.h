/* For the army's own files: what its layers ask of one another. */
#ifndef ARMY_STAFF_H
#define ARMY_STAFF_H

#include "army/army.h"

void army_note(struct army *army, enum note_kind kind, const struct squad *squad, int unit,
               const char *what);

/* The side's captain if it is on the field or riding, or NULL. */
const struct unit *army_captain(const struct army *army);

/* membership.c */
void membership_add(struct army *army, struct squad *squad, int id);
void membership_remove(struct army *army, int id);
void membership_review(struct army *army);
bool squad_has_leader(const struct army *army, const struct squad *squad);
bool squad_crews(const struct army *army, const struct squad *squad, int vehicle);

/* squad.c. Brings what a squad knows of itself and the enemy up to date. */
void squad_survey(struct army *army, struct squad *squad);
void squad_take_order(struct army *army, struct squad *squad, const struct order *order);
void squad_break(struct army *army, struct squad *squad);

/* Runs the machine, and steers the formation as it intends. */
void squad_update(struct army *army, struct squad *squad);

/* Deals the slots if they need it and the round's budget allows, and places them. */
void squad_place_slots(struct army *army, struct squad *squad);
struct duty squad_duty_for(const struct army *army, const struct squad *squad, int id);

/* machine.c */
void machine_start(struct army *army, struct squad *squad, enum order_kind kind, struct area place);
void machine_run(struct army *army, struct squad *squad);

/* commander.c */
void commander_review(struct army *army);
void commander_count_death(struct army *army, const struct squad *squad);

/* Whether two squads are under one task that a leader leads. */
bool commander_has_together(const struct army *army, const struct squad *a, const struct squad *b);

/* trickle.c. Sets the task for each squad: NO_TASK if it is empty or broken. */
void trickle_down(struct army *army, int *task_of);

#endif
