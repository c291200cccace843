/*
 * A player as the user named it, parsed and loaded: `veteran:chain.capacity=2`, `random`,
 * `script:charge,attack`. It is read-only, so threads share it; each makes its own `struct player`.
 */
#ifndef PLAY_PLAYERS_PLAYER_SPEC_H
#define PLAY_PLAYERS_PLAYER_SPEC_H

#include "content/brain/brain_file.h"
#include "content/config.h"

enum player_kind {
    PLAYER_HUMAN,
    PLAYER_BRAIN,
    PLAYER_RANDOM,
    PLAYER_SCRIPT,
    PLAYER_BOT,
    PLAYER_PERFECT,
    PLAYER_READER,
    PLAYER_LEARNER,
    PLAYER_TACTICIAN
};

struct player_spec {
    enum player_kind kind;
    int script_length;
    const char *name;    /* for reports: the NAME of NAME=PLAYER, or else as it was written */
    const char *written; /* all that player_spec_parse() was given; otherwise NULL */
    const char *title;   /* for the screen */
    const struct brain_file *brain;
    struct settings settings, stock; /* of a brain: in force, and as its file has them */
    const struct node *numbers;      /* overrides of numbers in the brain's file, or NULL */
    const char *judge;               /* an override of its judge, or NULL */
    const enum action *script;
    const char *command;                /* of a bot */
    const struct fighter_file *fighter; /* NULL for that of the standard duel */
};

extern const struct player_spec HUMAN;

bool player_spec_parse(struct arena *arena, const char *text, const struct config *config,
                       struct player_spec *spec, struct error *error);

/* Loads a default player for a kind of battle. If a user's file overrides the brain and is
 * unusable, the shipped brain plays and `passed_over` says why; otherwise `passed_over` is
 * empty. */
bool player_spec_usual(struct arena *arena, const char *name, enum battle_kind kind,
                       const struct config *config, struct player_spec *spec,
                       struct error *passed_over, struct error *error);

/* False for a name such as "random", whose brain can be given only by its path. */
bool player_spec_names_brain(const char *name);

struct player_spec player_spec_from_brain(const struct brain_file *brain,
                                          const struct config *config);

/* Gives a brain other settings and numbers, from a map of their keys. It touches no file. */
bool player_spec_change(struct arena *arena, struct player_spec *spec, const struct node *changes,
                        struct error *error);

/* A human's side in a skirmish. Its units think as those of `marshal` do. */
bool player_spec_human_side(struct arena *arena, const struct config *config,
                            struct player_spec *spec, struct error *error);

/* Puts a human in command of a skirmish brain's units. */
void player_spec_hand_to_human(struct player_spec *spec);

/* Fails unless the player can play that kind of battle. */
bool player_spec_suits(const struct player_spec *spec, enum battle_kind kind, struct error *error);

/* Whether it plays by the solved duel. */
bool player_spec_needs_solution(const struct player_spec *spec);

/* The scopes of the settings that bear on how it plays. */
unsigned player_spec_scopes(const struct player_spec *spec);

/* Whether it goes by a learned judge, has none for these rules, and so falls back on weights. */
bool player_spec_lacks_judge(const struct player_spec *spec, const struct rules *rules);

/* A hash of the player's kind, brain files, script and command; not of its name or settings. */
uint64_t player_spec_fingerprint(const struct player_spec *spec);

/* What differs from stock, as "chain.capacity=8 weights.hp=0.2"; empty if nothing does. */
struct setting_text player_spec_changes(const struct player_spec *spec);

/* The brain file's `about` and `teaches` texts. They describe the file's own settings, so if those
 * were changed the first returns a notice of that, and the second returns NULL. */
const char *player_spec_about(const struct player_spec *spec);
const char *player_spec_lesson(const struct player_spec *spec);

static inline bool player_spec_has_drills(const struct player_spec *spec)
{
    return spec->brain && spec->brain->unit_profile.drills && spec->settings.capacity > 0;
}

/* Gives it a fighter by name or path, or NO_FIGHTER. */
bool player_spec_equip(struct arena *arena, struct player_spec *spec, const char *fighter,
                       struct error *error);

/* Fails if either plays by the solved duel alone, and theirs would be another. */
bool player_specs_can_duel(const struct player_spec *const spec[SEATS], struct error *error);

static inline bool player_specs_are_standard(const struct player_spec *const spec[SEATS])
{
    return !spec[0]->fighter && !spec[1]->fighter;
}

static inline const struct build *player_spec_build(const struct player_spec *spec)
{
    return spec->fighter ? &spec->fighter->build : NULL;
}

#endif
