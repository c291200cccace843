#include "ui/skirmish/words/dossier_words.h"

#include <string.h>

#include "army/unit/tactic.h"
#include "army/unit/unit_facts.h"
#include "ui/skirmish/words/mind_words.h"
#include "ui/skirmish/words/tells.h"

static const char ABOUT[] =
    "A squad repeats what has worked for it: those are its drills. A unit whose drill is an attack "
    "names its target as a round begins, and keeps to it if it can. So stun that unit, guard the "
    "target or pull it back; or bait the drill with what it goes for.\n";

/* Yes-or-no facts that have a better phrase than their name. A false one is left out. */
static const struct phrasing {
    const char *fact;
    bool is_adjective;
    const char *phrase;
} phrasings[] = {
    {"me.charged", true, "charged"},
    {"kill_in_reach", false, "able to kill"},
    {"me.leads", true, "leading"},
    {"me.in_blast", false, "in a blast"},
    {"can_strike", false, "able to strike"},
    {"can_kill", false, "able to kill"},
    {"me.passenger", false, "as a passenger"},
};

static const struct phrasing *phrasing_of(const struct fact *fact)
{
    for (int i = 0; i < COUNT_OF(phrasings); i++)
        if (strcmp(phrasings[i].fact, fact->name) == 0)
            return &phrasings[i];
    return NULL;
}

static void add_circumstance(struct sentence *who, struct sentence *when,
                             const struct circumstance *circumstance)
{
    const struct fact *fact = circumstance->fact;
    const struct phrasing *phrasing = phrasing_of(fact);
    const int value = circumstance->value;
    if (fact->values == ground_names)
        TEXT_APPEND(when->text, "%s",
                    value == GROUND_COVER   ? ", in cover"
                    : value == GROUND_ROUGH ? ", on rough ground"
                                            : ", in the open");
    else if (!phrasing && value >= 0 && value < fact->value_count)
        TEXT_APPEND(when->text, ", if %s is %s", fact->name, fact->values[value]);
    else if (!phrasing)
        TEXT_APPEND(when->text, ", if %s is %d", fact->name, value);
    else if (value && phrasing->is_adjective)
        TEXT_APPEND(who->text, "%s ", phrasing->phrase);
    else if (value)
        TEXT_APPEND(when->text, ", %s", phrasing->phrase);
}

/* Returns the drill's occasion in words, and appends any adjectives for the unit to `who`. */
static struct sentence words_for_occasion(const struct drill *drill, struct sentence *who)
{
    const struct task *occasion = drill->occasion;
    struct sentence when = sentence_of("%s", occasion->says ? occasion->says : occasion->name);
    if (when.text[0] >= 'A' && when.text[0] <= 'Z')
        when.text[0] = (char)(when.text[0] - 'A' + 'a');
    for (int i = 0; i < drill->circumstance_count; i++)
        add_circumstance(who, &when, &drill->circumstances[i]);
    return when;
}

struct sentence words_for_drill(const struct drill *drill)
{
    struct sentence line = {""};
    const struct sentence when = words_for_occasion(drill, &line);
    TEXT_APPEND(line.text, "%s, %s: %s", words_for_class(drill->class).text, when.text,
                words_for_tactic(drill->class, drill->step, PLURAL).text);
    return line;
}

struct sentence words_for_own_drill(const struct drill *drill)
{
    struct sentence line = {""};
    const struct sentence when = words_for_occasion(drill, &line);
    TEXT_APPEND(line.text, "%s%s: %s", line.text[0] ? "and " : "", when.text,
                words_for_tactic(drill->class, drill->step, SINGULAR).text);
    return line;
}

static bool comes_before(const struct seen_drill *a, const struct seen_drill *b)
{
    const bool a_attacks = tactic_unpack(a->drill.step).verb == VERB_ATTACK,
               b_attacks = tactic_unpack(b->drill.step).verb == VERB_ATTACK;
    return a_attacks != b_attacks ? a_attacks : a->times > b->times;
}

struct drill_list drill_list_of(const struct dossier_page *page)
{
    struct drill_list list = {.count = page->count};
    for (int i = 0; i < page->count; i++) {
        int place = i;
        for (; place > 0 && comes_before(&page->drills[i], list.drills[place - 1]); place--)
            list.drills[place] = list.drills[place - 1];
        list.drills[place] = &page->drills[i];
    }
    return list;
}

static void write_tells(FILE *out, const struct viewpoint *viewpoint)
{
    const struct view *view = viewpoint->view;
    if (tells_count(view) > 0)
        fputs("\nTells\t\n", out);
    for (int id = 0; id < view->setup->unit_count; id++) {
        struct incoming incoming;
        if (incoming_led_by(view, id, &incoming))
            fprintf(out, "%s%s.\n", words_for_incoming(viewpoint, &incoming).text,
                    words_for_damage(view, &incoming).text);
    }
}

/* Writes what one side has seen of the other. Returns how many squads it lists. */
static int write_pages(FILE *out, const struct viewpoint *viewpoint, int side)
{
    const struct dossier *dossier = &viewpoint->army[side]->dossier;
    int written = 0;
    for (int i = 0; i < dossier->page_count; i++) {
        const struct drill_list list = drill_list_of(&dossier->pages[i]);
        if (list.count == 0)
            continue;
        written++;
        fprintf(out, "\n%s %s\t\nLast seen at drill in round %d.\n",
                words_capitalised(words_for_owner(viewpoint, !side)).text, dossier->pages[i].squad,
                dossier->pages[i].drills[0].last_round);
        for (int j = 0; j < list.count; j++)
            fprintf(out, "%dx\t%s\n", list.drills[j]->times,
                    words_for_drill(&list.drills[j]->drill).text);
    }
    return written;
}

void dossier_write(FILE *out, const struct viewpoint *viewpoint)
{
    fputs(ABOUT, out);
    write_tells(out, viewpoint);
    int squads = 0;
    for (int side = 0; side < SIDES; side++)
        squads += viewpoint->army[side] ? write_pages(out, viewpoint, side) : 0;
    if (squads == 0)
        fputs("\nNo drill has been seen yet. They show once squads meet, unless the enemy is one "
              "that keeps none.\n",
              out);
}
