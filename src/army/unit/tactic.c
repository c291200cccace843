#include "army/unit/tactic.h"

#include <string.h>

#include "skirmish/options.h"

static const char *const place_names[] = {"stay", "post",  "away", "best",
                                          "near", "flank", "afar", "chase"};
static const char *const target_names[] = {"none",    "nearest", "weakest", "threat",  "leader",
                                           "shooter", "crowd",   "rear",    "wounded", "any",
                                           "patient", "self",    "vehicle"};

/* Gives the range of target selectors that suit an action. The first is the default. */
static void targets_for(enum verb verb, enum target_selector *first, enum target_selector *last)
{
    *first = *last = verb == VERB_BOARD ? TARGET_VEHICLE : TARGET_NONE;
    if (verb_is_hostile(verb) || verb_is_throw(verb)) {
        *first = TARGET_NEAREST;
        *last = TARGET_ANY;
    } else if (verb == VERB_HEAL) {
        *first = TARGET_PATIENT;
        *last = TARGET_SELF;
    }
}

bool tactic_parse(const char *text, step_id *step, struct error *error)
{
    char copy[100], *rest = copy;
    TEXT_FORMAT(copy, "%s", text);
    const char *word = strtok_r(rest, " ", &rest);
    const int place = word ? names_find(NAMES(place_names), word) : -1;
    if (place >= 0)
        word = strtok_r(rest, " ", &rest);
    const int verb = word ? names_find(NAMES(verb_names), word) : -1;
    if (verb < 0 && place < 0 && rest[0])
        return error_unknown(error, "place", word, NAMES(place_names));
    if (verb < 0)
        return error_unknown(error, "deed", word ? word : "", NAMES(verb_names));

    enum target_selector first, last;
    targets_for((enum verb)verb, &first, &last);
    const struct names suitable = {target_names + first, (int)(last - first) + 1,
                                   sizeof *target_names};
    word = text_trim(rest);
    const int target = word[0] ? names_find(suitable, word) : 0;
    if (target < 0 && strchr(word, ' '))
        return error_set(error,
                         "unknown step '%.*s'; expected its words in the order PLACE DEED TARGET",
                         CLIP(text, 80));
    if (target < 0)
        return error_unknown(error, "target", word, suitable);
    if (first == TARGET_NONE && place > PLACE_BEST)
        return error_unknown(error, "place for a deed with no target", place_names[place],
                             ((struct names){place_names, PLACE_BEST + 1, sizeof *place_names}));
    *step = tactic_pack((struct tactic){(enum place_selector)max_int(place, PLACE_STAY),
                                        (enum verb)verb, first + (unsigned)target});
    return true;
}

struct step_name tactic_name(step_id step)
{
    const struct tactic tactic = tactic_unpack(step);
    struct step_name name;
    TEXT_FORMAT(name.text, "%s %s", place_names[tactic.place], verb_names[tactic.verb]);
    if (tactic.target != TARGET_NONE)
        TEXT_APPEND(name.text, " %s", target_names[tactic.target]);
    return name;
}
