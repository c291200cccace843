#include "ui/campaign/run_pages.h"

#include "ui/campaign/run_words.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/page.h"

const char CAMPAIGN_HELP[] =
    "Follow your rival down a road of duels and battles, and choose your way at each fork. Wounds "
    "carry over, and a lost duel ends the run. Everything is saved as you play, and nothing can be "
    "tried twice.\n\n"
    "Duels\t\n"
    "Habits\tEvery foe has its own. One gives a tell only once you have seen it played, or have "
    "learnt of it beforehand.\n"
    "Reads\tA tell that you answer with its counter is a read.\n"
    "The coach\tPlays to win the duel in hand, and does not count the wounds that carry over.\n"
    "The rival\tHears what you do in every duel, and expects it in the last.\n\n"
    "Battles\t\n"
    "Company\tThose who stand gain a rank and a trait. The fallen stay fallen, and the run ends if "
    "too few are left.\n"
    "Your captain\tStarts each battle unhurt, with health that is not that of your duels.\n"
    "Defeat\tCosts the prize, and some of your own health. So does falling in battle yourself.\n\n"
    "Prizes\t\n"
    "edge\tHelps you as the next duel starts.\n"
    "trick\tWorks on the next foe's mind.\n"
    "keepsake\tLasts the whole run. Some work together.\n"
    "company\tHelps in battle.\n\n"
    "Keys\t\n"
    "{1 2 3, arrows}\tmark a way or a prize; {Enter} takes it\n"
    "{c}\tthe company, and all that you hold\n"
    "{n}\tthe rival's notes on you\n"
    "{g}\tat a fork, give the run up\n"
    "{q}\tleave; the run waits under Campaign\n";

static const char *list_modifiers(struct arena *arena, const struct run *run)
{
    const struct modifier_list held = road_held_modifiers(run);
    const char *text = "";
    for (int i = 0; i < held.count; i++)
        text = arena_format(arena, "%s%s\t%s\n", text, held.modifiers[i]->name,
                            held.modifiers[i]->about);
    for (int tier = 1; tier < run->start.tier; tier++)
        text = arena_format(arena, "%sTier %d\t%s\n", text, tier + 1,
                            run->campaign->tiers[tier].about);
    return text[0] ? arena_format(arena, "In force\t\n%s\n", text) : "";
}

void run_page_company(struct ui *ui, const struct run *run)
{
    const struct company *company = &run->company;
    struct arena arena = {0};
    const char *text = arena_format(&arena, "%sSoldiers\t\n", list_modifiers(&arena, run));
    for (int i = 0; i < company->count; i++) {
        const struct unit_class *class = company_class(company, i);
        const struct bonus bonus = company_bonus(company, i);
        if (company->soldiers[i].fell_at == STILL_STANDING)
            text =
                arena_format(&arena, "%s%s\thealth %d, hits %2d: %s\n", text,
                             company->soldiers[i].name, class->hp + bonus.hp,
                             class->attack + bonus.attack, words_for_soldier(&arena, company, i));
    }
    const char *fallen = words_for_fallen(&arena, company, ANY);
    page_show(ui, "Your company",
              fallen ? arena_format(&arena, "%s\nThe fallen\t\n%s.", text, fallen) : text);
    arena_free(&arena);
}

static const char *list_answers(struct arena *arena, const int times[ACTION_COUNT])
{
    const char *text = NULL;
    bool listed[ACTION_COUNT] = {false};
    for (;;) {
        enum action most = ACTION_NONE;
        for (enum action action = 0; action < ACTION_NONE; action++)
            if (!listed[action] && times[action] > (most == ACTION_NONE ? 0 : times[most]))
                most = action;
        if (most == ACTION_NONE)
            return text ? text : "nothing yet";
        listed[most] = true;
        text = arena_format(arena, "%s%s%s %d", text ? text : "", text ? ", " : "",
                            action_names[most], times[most]);
    }
}

void run_page_notes(struct ui *ui, const struct run *run)
{
    static const char *const occasions[OCCASIONS] = {
        "When neither is charged", "When your foe is charged", "When you are charged",
        "When both are charged"};
    const struct reputation heard = foe_reputation(run);
    const char *name = road_site(run, run->campaign->stop_count - 1, 0).name;
    struct arena arena = {0};
    const char *text = arena_format(
        &arena,
        "%s hears of every duel that you fight, and will start the last one expecting your habits. "
        "Do otherwise then, and you have feinted.\n",
        name);
    for (int occasion = 0; occasion < OCCASIONS; occasion++) {
        const struct noted_answer *note = &heard.notes.on[occasion];
        text = arena_format(&arena, "%s\n%s\t\nHeard of\t%s\nExpects\t%s\n", text,
                            occasions[occasion], list_answers(&arena, heard.answers[occasion]),
                            note->run > 0 ? action_names[note->action] : "nothing");
    }
    page_show(ui, arena_format(&arena, "%s's notes on you", name), text);
    arena_free(&arena);
}

bool confirm_giving_up(struct ui *ui)
{
    enum { GO_ON, GIVE_UP };
    static const struct menu_item items[] = {
        [GO_ON] = {"Go on", .about = "The run is left as it is."},
        [GIVE_UP] = {"Give up", .about = "The run ends here, and is kept among your past runs."}};
    return menu_run(ui,
                    &(struct menu){
                        "Give the run up?",
                        .help = keyed("To leave a run for now, press {q} on any of its screens."),
                        .items = items, .count = COUNT_OF(items)}) == GIVE_UP;
}
