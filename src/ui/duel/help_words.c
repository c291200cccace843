#include "ui/duel/help_words.h"

#include "duel/build_turn.h"
#include "play/players/learner.h"
#include "ui/duel/duel_words.h"
#include "ui/widgets/build_words.h"

void words_for_counters(char *text, size_t size)
{
    text_append(text, size, "Its tell:     ");
    for (enum action tell = 0; tell < ACTION_NONE; tell++)
        text_append(text, size, "  %-7s", action_capitals[tell]);
    for (int place = 0; place < SEATS; place++) {
        text_append(text, size, "\nIf you are %s", place ? "2nd" : "1st");
        for (enum action tell = 0; tell < ACTION_NONE; tell++)
            text_append(text, size, "  %-7s", action_names[learner_counter(tell, place == 0)]);
    }
    text_append(text, size, "\n");
}

static const char ABOUT_TELLS[] =
    "\nTells\t\nYour opponent stores its plans in chains, and uses them again, in a rematch too. "
    "When one already fixes its action, you are told: 'It will ATTACK'. That is always true. As a "
    "rule of thumb, answer so:\n\n";

const char ABOUT_CHAINS[] =
    "\nChains\t\nA chain is a few plans that it expects to use in turn. Each line is an occasion "
    "and a plan for it, with how often you have seen it "
    "played. The chain used last moves to the top. The line that gives the tell is marked, and the "
    "others say why they do not:\n"
    "not now\tthis is not its occasion\n"
    "less urgent\tit is, but another occasion matters more\n"
    "only if\tthe plan was made for other circumstances\n"
    "can't now\tthe rules do not allow that action\n"
    "too risky\tit checks its habits, and this one fails here\n"
    "passed up\tanother plan comes first, or it is replying to you\n"
    "it is busy\tit is part way through another plan\n"
    "later\tthe chain has yet to come round to it\n";

static const char ABOUT_WARINESS[] =
    "\nWariness\t\nAn opponent with a meter learns: it rises when you punish a tell, and falls "
    "when you let one go. While it is WARY, a tell reads 'It may ATTACK?', and can be a bluff.\n";

static const char ABOUT_WARY_FEINTS[] =
    "\nWariness of a foe that feints\t\nIts meter rises when you block the last step of its combo, "
    "and falls when it holds one back. While it is WARY and you are able to block, it may do "
    "something else in place of that step, and keep the combo ready. The band then says 'it may "
    "feint'. Its other steps are sure.\n";

static const char ABOUT_FEINTS[] =
    "\nNotes\t\nAn opponent that takes notes knows what you do when each of you is charged or "
    "not. Repeat yourself, and it says 'It expects ATTACK' and plays against that. Do otherwise "
    "and gain by it: that is a "
    "FEINT.\n";

static void append_about_plans(char *text, size_t size)
{
    text_append(
        text, size,
        "\nPlans\t\nA foe plans several moves at once, and the band shows them all, with what each "
        "would deal. Only the first step of a new plan is hidden. It keeps to a plan until that is "
        "broken, as a stun will do.\n"
        "\nCombos\t\nTake a combo's actions in a row, and the last has its effects. A lost turn "
        "undoes "
        "your progress. A guard stops a combo that ends in an attack or a stun. One that is "
        "unstoppable cannot be stunned once begun.\n"
        "\nFeints\t\nWhen you are one step from a combo and the foe guards, do something else: "
        "that is "
        "a FEINT. Your combo stays ready, and its guard is resting. It is then fooled, and ignores "
        "your threats for its next %d turns. A wary foe may feint too.\n"
        "\nStatuses\t\n"
        "poisoned\tloses 2 health after each turn; a heal cures it\n"
        "exposed\tthe next attack that lands deals half as much again\n"
        "hardened\thas just been weak, and cannot be weakened\n"
        "Nobody can be stunned twice running. A * after your health means that you are stunned "
        "too.\n",
        FOOLED_TURNS);
}

void words_for_fighters(const struct duel *duel, const struct player_names *names, char *text,
                        size_t size)
{
    for (int seat = SEATS - 1; seat >= 0; seat--) {
        text_append(text, size, "%s%.*s\t\n", text[0] ? "\n" : "", CLIP(names->name[seat], 40));
        words_for_build(duel->build[seat], duel->fighter[seat].rules, owner_in(names, seat), text,
                        size);
    }
}

void words_for_help(const struct duel *duel, const struct player_spec *opponent, char *text,
                    size_t size)
{
    const struct brain_file *foe = opponent ? opponent->brain : NULL;
    words_for_rules(duel->fighter[0].rules, text, size);
    if (duel_is_standard(duel)) {
        text_append(text, size, "%s", ABOUT_TELLS);
        words_for_counters(text, size);
    }
    if (!duel_is_standard(duel) || !opponent)
        append_about_plans(text, size);
    if (foe && player_spec_lesson(opponent))
        text_append(text, size, "\nThis opponent\t\n%.*s\n",
                    CLIP(player_spec_lesson(opponent), 2000));
    const bool is_wary = foe && foe->duel_profile.wariness.on,
               feints = is_wary && foe->duel_profile.wariness.feint > 0;
    text_append(text, size, "%s%s%s%s", !foe || (is_wary && !feints) ? ABOUT_WARINESS : "",
                !opponent || feints ? ABOUT_WARY_FEINTS : "",
                !foe || foe->duel_profile.notes.on ? ABOUT_FEINTS : "", ABOUT_CHAINS);
}
