#include "ui/duel/help_words.h"

#include "play/players/learner.h"
#include "ui/duel/duel_words.h"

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

static const char ABOUT_FEINTS[] =
    "\nFeints\t\nAn opponent that takes notes knows what you do when each of you is charged or "
    "not. Repeat yourself, and it says 'It expects ATTACK' and plays against that. Do otherwise "
    "and gain by it: that is a "
    "FEINT.\n";

void words_for_help(const struct rules *rules, const struct player_spec *opponent, char *text,
                    size_t size)
{
    const struct brain_file *foe = opponent ? opponent->brain : NULL;
    words_for_rules(rules, text, size);
    text_append(text, size, "%s", ABOUT_TELLS);
    words_for_counters(text, size);
    if (foe && player_spec_lesson(opponent))
        text_append(text, size, "\nThis opponent\t\n%.*s\n",
                    CLIP(player_spec_lesson(opponent), 2000));
    text_append(text, size, "%s%s%s", !foe || foe->duel_profile.wariness.on ? ABOUT_WARINESS : "",
                !foe || foe->duel_profile.notes.on ? ABOUT_FEINTS : "", ABOUT_CHAINS);
}
