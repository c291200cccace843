/* The lines of a recording after its header: every command, in the order it was given. */
#ifndef RECORD_ENTRY_H
#define RECORD_ENTRY_H

#include "play/battle/skirmish_game.h"
#include "play/json.h"

enum entry_kind { ENTRY_ROUND, ENTRY_TURN, ENTRY_DIRECTIVE, ENTRY_END };

struct entry {
    enum entry_kind kind;
    int line;
    uint32_t state; /* a fingerprint of the game after this entry */
    union {
        enum action choice[SEATS];
        struct {
            int unit;
            struct unit_command command;
        } turn;
        struct {
            int step; /* the step of the game that it followed */
            const struct directive *directive;
        } directed;
        enum verdict verdict;
    };
};

uint32_t duel_fingerprint(const struct duel *duel);

/* Covers only the units in the latest events, since a turn changes no others. */
uint32_t skirmish_fingerprint(const struct view *truth);

json_t *entry_to_json(const struct entry *entry);

/* `scenario` is NULL for a duel. */
bool entry_from_json(struct arena *arena, const json_t *object, const struct scenario *scenario,
                     struct entry *entry);

#endif
