/*
 * An entrant is a player as the user wrote it, resolved: `veteran:chain.capacity=2`, `random`,
 * `script:charge,attack`. It is read-only, so threads share it; each makes a `struct player` of it.
 */
#ifndef PLAY_PLAYERS_ENTRANT_H
#define PLAY_PLAYERS_ENTRANT_H

#include "content/brain/brain_file.h"
#include "content/config.h"

enum entrant_kind {
    ENTRANT_HUMAN,
    ENTRANT_BRAIN,
    ENTRANT_RANDOM,
    ENTRANT_SCRIPT,
    ENTRANT_BOT,
    ENTRANT_PERFECT,
    ENTRANT_READER,
    ENTRANT_LEARNER
};

struct entrant {
    enum entrant_kind kind;
    int script_length;
    const char *name;  /* as it was written */
    const char *title; /* for the screen */
    const struct brain_file *brain;
    struct settings settings, stock; /* of a brain: in force, and as its file has them */
    const struct node *numbers;      /* that its brain was given over its file's, or NULL */
    const char *judge;               /* likewise */
    const enum action *script;
    const char *command; /* of a bot */
};

extern const struct entrant HUMAN;

bool entrant_parse(struct arena *arena, const char *text, const struct config *config,
                   struct entrant *entrant, struct error *error);

/* A player that the game chooses for a duel, or else for a skirmish. If a file of the user's hides
 * the brain and will not do, the shipped one plays, and `passed_over` says why; else it is empty.
 */
bool entrant_usual(struct arena *arena, const char *name, bool duel, const struct config *config,
                   struct entrant *entrant, struct error *passed_over, struct error *error);

/* False for a name such as "random", whose brain can be given only by its path. */
bool entrant_names_brain(const char *name);

struct entrant entrant_from_brain(const struct brain_file *brain, const struct config *config);

/* Gives a brain other settings and numbers, from a map of their keys. It touches no file. */
bool entrant_change(struct arena *arena, struct entrant *entrant, const struct node *changes,
                    struct error *error);

/* A human's side in a skirmish. Its units think as those of `commander` do. */
bool entrant_human_side(struct arena *arena, const struct config *config, struct entrant *entrant,
                        struct error *error);

/* Puts a human in command of a skirmish brain's units. */
void entrant_hand_to_human(struct entrant *entrant);

/* Fails unless it can play a duel, or else a skirmish. */
bool entrant_suits(const struct entrant *entrant, bool duel, struct error *error);

/* Whether it plays by the solved duel. */
bool entrant_needs_solution(const struct entrant *entrant);

/* The scopes of the settings that bear on how it plays. */
unsigned entrant_scopes(const struct entrant *entrant);

/* Whether it goes by a learned judge, has none for these rules, and so falls back on weights. */
bool entrant_lacks_judge(const struct entrant *entrant, const struct rules *rules);

/* Tells apart entrants that differ in more than their settings, whatever they are called. */
uint64_t entrant_fingerprint(const struct entrant *entrant);

/* What differs from stock, as "chain.capacity=8 weights.hp=0.2"; empty if nothing does. */
struct setting_text entrant_changes(const struct entrant *entrant);

/* What its file says of how it plays, and of how to beat it. That was written for the file's own
 * settings, so under any others the first says only that, and the second is NULL. */
const char *entrant_about(const struct entrant *entrant);
const char *entrant_lesson(const struct entrant *entrant);

static inline bool entrant_has_drills(const struct entrant *entrant)
{
    return entrant->brain && entrant->brain->schooling.drills && entrant->settings.capacity > 0;
}

#endif
