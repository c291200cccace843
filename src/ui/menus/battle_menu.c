#include "ui/menus/battle_menu.h"

#include "ui/skirmish/cards/field_card.h"
#include "ui/widgets/foe_card.h"

static const struct menu_item A_DUEL = {"A duel", "any two brains",
                                        .about = "Two brains, with the habits of both laid open."};

static void offer_generated(struct arena *arena, struct ui *ui, const struct generator *generator,
                            struct scenarios *offer)
{
    struct generated field;
    struct error error;
    if (generator_make(arena, generator, generator_seed(ui->seed, ui->games), &field, &error))
        offer->all[offer->count++] = field.scenario;
    else
        ui_warn(ui, "No field could be generated", &error);
}

/* The set battles, and then the encounters. Each kind ends with one that is generated. */
static struct scenarios offer_scenarios(struct arena *arena, struct ui *ui,
                                        const struct library *library)
{
    const struct scenarios *all = &library->scenarios;
    struct scenarios offer = {ARENA_NEW(arena, const struct scenario *, all->count + 2),
                              .broken = all->broken};
    struct generator *small = ARENA_NEW(arena, struct generator, 1);
    *small = *library->generator;
    small->id = arena_format(arena, "%s:encounter", GENERATED);
    for (int encounters = false; encounters <= true; encounters++) {
        for (int i = 0; i < all->count; i++)
            if (all->all[i]->setup.is_encounter == encounters)
                offer.all[offer.count++] = all->all[i];
        if (!encounters || generator_narrow(small, "encounter", &(struct error){0}))
            offer_generated(arena, ui, encounters ? small : library->generator, &offer);
    }
    return offer;
}

void battle_menu_tag(struct menu_item *item, struct score score)
{
    item->tag = score.won > score.aided ? "won"
                : score.won             ? "won, aided"
                : score.played          ? "not yet won"
                                        : NULL;
    item->tag_style = score.won ? STYLE_HEALTH : STYLE_FAINT;
}

static const char *words_for_win(struct arena *arena, const char *verb, struct score score)
{
    return score.won > score.aided
               ? arena_format(arena, "You %s in %d round%s.", verb, score.best,
                              text_plural(score.best))
               : arena_format(arena, "You %s (%s).", verb, aid_words(score.aid));
}

/* Describes the win over the hardest brain beaten here, or else any win; NULL if none. */
static const char *record_at(struct arena *arena, const struct progress *progress,
                             const struct roster *roster, const struct scenario *scenario)
{
    for (int i = roster->count - 1; i >= 0; i--) {
        const struct brain_file *foe = roster->brains[i];
        const struct score score = progress_against(progress, scenario->id, foe->id);
        if (score.won)
            return words_for_win(arena, arena_format(arena, "beat %s", foe->brain.name), score);
    }
    const struct score score = progress_find(progress, CONTEST_SKIRMISH, scenario->id);
    return score.won ? words_for_win(arena, "won", score) : NULL;
}

const struct scenario *battle_menu_scenario(const struct battle_menu *battles, int choice)
{
    return choice < battles->watched ? NULL : battles->offer.all[choice - battles->watched];
}

static void draw_battle(void *context, int index, struct pane *pane)
{
    enum { DUEL_ROWS = 4 };
    const struct battle_menu *battles = context;
    const struct scenario *scenario = battle_menu_scenario(battles, index);
    if (scenario) {
        field_card(pane, scenario, battles->watched ? SIDES : 1,
                   battles->records[index - battles->watched]);
        return;
    }
    if (battles->duellists)
        foe_card_scene(pane,
                       (struct scene_figure[]){{&battles->duellists[0], .stance = STANCE_CHARGED},
                                               {&battles->duellists[1], .stance = STANCE_GUARDING}},
                       DUEL_ROWS);
    menu_item_describe(&A_DUEL, pane);
}

struct battle_menu *battle_menu_new(struct arena *arena, struct ui *ui,
                                    const struct library *library, bool watched)
{
    const struct progress progress = progress_read(arena);
    const struct scenarios offer = offer_scenarios(arena, ui, library);
    struct battle_menu *battles = ARENA_NEW(arena, struct battle_menu, 1);
    struct menu_item *items = ARENA_NEW(arena, struct menu_item, 1 + offer.count);
    *battles = (struct battle_menu){.menu = {.items = items + !watched,
                                             .count = watched + offer.count,
                                             .detail = draw_battle,
                                             .context = battles},
                                    .offer = offer,
                                    .records = ARENA_NEW(arena, const char *, offer.count),
                                    .watched = watched};
    items[0] = A_DUEL;
    for (int i = 0; i < offer.count; i++) {
        const struct scenario *scenario = offer.all[i];
        struct menu_item *item = &items[1 + i];
        *item = (struct menu_item){scenario->name, field_card_note(arena, scenario),
                                   .about = scenario->briefing[0] ? scenario->briefing
                                                                  : scenario->about};
        if (scenario->setup.is_encounter)
            item->note = "encounter: you move them all";
        if (scenario->generator) {
            item->tag = "new";
            item->tag_style = STYLE_MAGIC;
        } else if (!watched) {
            battle_menu_tag(item, progress_find(&progress, CONTEST_SKIRMISH, scenario->id));
            battles->records[i] = record_at(arena, &progress, &library->roster, scenario);
        }
    }
    menu_add_broken(arena, &battles->menu, offer.broken);
    menu_add_broken(arena, &battles->menu, progress.broken);
    return battles;
}
