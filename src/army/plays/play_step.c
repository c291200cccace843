#include "army/plays/play_step.h"

#include <string.h>

static const char *const deed_names[] = {ACTION_TABLE(ACTION_NAME) "advance"};
static const char *const target_names[] = {"none",   "mark", "prize",  "guard", "escape",
                                           "rescue", "post", "leader", "hurt"};

/* By verb, the first and the last of the targets that suit it, besides none. */
static const struct {
    enum play_target first, last;
    bool may_have_none;
} suitable[] = {
    [VERB_ATTACK] = {AT_MARK, AT_POST, false}, [VERB_CHARGE] = {AT_NOTHING, AT_NOTHING, true},
    [VERB_BLOCK] = {AT_LEADER, AT_HURT, true}, [VERB_HEAL] = {AT_LEADER, AT_HURT, false},
    [VERB_STUN] = {AT_MARK, AT_GUARD, false},  [VERB_DEBUFF] = {AT_MARK, AT_GUARD, false},
    [VERB_WAIT] = {AT_POST, AT_LEADER, true}};

static int next_word(char **rest, const char *kind, struct names names, struct error *error)
{
    const char *word = strtok_r(*rest, " \t", rest);
    const int found = word ? names_find(names, word) : -1;
    return found >= 0 || error_unknown(error, kind, word ? word : "", names) ? found : -1;
}

bool play_step_parse(const char *text, step_id *step, struct error *error)
{
    char copy[100], *rest = copy;
    TEXT_FORMAT(copy, "%s", text);
    const struct names parts = {part_names + PART_NET, PART_THIRD, sizeof *part_names};
    const int part = next_word(&rest, "part", parts, error);
    const int verb = part < 0 ? -1 : next_word(&rest, "deed", NAMES(deed_names), error);
    if (verb < 0)
        return false;
    const int first = (int)suitable[verb].first;
    const struct names targets = {target_names + first, (int)suitable[verb].last - first + 1,
                                  sizeof *target_names};
    const char *word = text_trim(rest);
    const int target = names_find(targets, word);
    if (target < 0 && (word[0] || !suitable[verb].may_have_none))
        return error_unknown(error, "target", word, targets);
    *step =
        (step_id)((PART_NET + part) << 8 | verb << 4 | (target < 0 ? AT_NOTHING : first + target));
    return true;
}

struct step_name play_step_name(step_id step)
{
    const struct play_step parts = play_step_unpack(step);
    struct step_name name;
    TEXT_FORMAT(name.text, "%s %s", part_names[parts.part], deed_names[parts.verb]);
    if (parts.target != AT_NOTHING)
        TEXT_APPEND(name.text, " %s", target_names[parts.target]);
    return name;
}
