/* Before a battle: choosing each soldier's station, beside a map of the field. */
#include "campaign/battlefield.h"
#include "ui/campaign/run_frame.h"
#include "ui/campaign/run_screens.h"
#include "ui/campaign/run_words.h"
#include "ui/skirmish/cards/field_card.h"
#include "ui/skirmish/words/skirmish_words.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/page.h"

enum { LIST_COLUMNS = 34, ROOMY_LIST_COLUMNS = 52, STATION_COLUMNS = 8, NAME_COLUMNS = 7 };

struct deployment {
    struct run draft;
    int soldier[MOST_SOLDIERS]; /* the living, as indices into the company */
    int count, current;
    struct arena arena;
    const struct scenario *battle;
    bool is_too_few;    /* the last change, or the order to fight, was refused */
    bool pressed_enter; /* only gives a hint, since it may have been meant for the fork */
};

static bool remake_battle(struct deployment *deployment, struct error *error)
{
    const struct site site = road_chosen(&deployment->draft, deployment->draft.stop);
    arena_free(&deployment->arena);
    return (deployment->battle =
                battlefield_make(&deployment->arena, &deployment->draft, &site, error));
}

static void draw_soldier(struct ui *ui, struct rect row, const struct deployment *deployment,
                         int index)
{
    const struct company *company = &deployment->draft.company;
    const int number = deployment->soldier[index];
    const struct soldier *soldier = &company->soldiers[number];
    const bool is_current = index == deployment->current;
    struct arena arena = {0};
    struct rect words = rect_after(row, 1);
    words.width -= STATION_COLUMNS + 1;
    const int used = draw_text(
        ui, words, is_current && !ui->painted ? STYLE_STRONG | STYLE_INVERSE : STYLE_STRONG, "%s",
        soldier->name);
    draw_text(ui, rect_after(words, max_int(used + 1, NAME_COLUMNS)), STYLE_PLAIN, "%s",
              row.width > LIST_COLUMNS
                  ? words_for_soldier(&arena, company, number)
                  : arena_format(&arena, "%s %s", company_bonus(company, number).name,
                                 company_class(company, number)->name));
    draw_aligned(ui, rect_after(row, row.width - STATION_COLUMNS), ALIGN_CENTRE,
                 soldier->station == STATION_CAMP ? STYLE_FAINT : STYLE_MINE,
                 is_current ? "<%s>" : "%s", station_squad_name(soldier->station));
    draw_hotspot(ui, row, INPUT_ITEM + index);
    if (is_current)
        frame_mark(ui, row);
    arena_free(&arena);
}

static void draw_field(struct pane *pane, const struct deployment *deployment)
{
    const struct run *run = &deployment->draft;
    const struct sentence objective = words_for_objective(deployment->battle);
    const char *briefing = deployment->battle->briefing;
    field_card_map(pane, &deployment->battle->setup, NULL, SIDES,
                   2 + pane_rows_for(pane, objective.text) + pane_rows_for(pane, briefing));
    pane_title(pane, STYLE_THEIRS, road_chosen(run, run->stop).army->name, NULL);
    pane_text(pane, STYLE_KEY, objective.text);
    pane_text(pane, STYLE_PLAIN, briefing);
}

static void draw_deployment(struct ui *ui, const struct deployment *deployment)
{
    const struct run *run = &deployment->draft;
    const int fewest = run->campaign->company.fewest;
    const struct hint hints[] = {{glyph(ui, "↑↓", "j k"), "who", 0},
                                 {glyph(ui, "←→", "h l"), "where", 0},
                                 {"f", "fight", 'f'}};
    char title[100];
    TEXT_FORMAT(title, "Deploy: %s", deployment->battle->name);
    struct pane pane = run_frame_draw(ui, run, title, hints, COUNT_OF(hints));
    const int columns = frame_is_roomy(pane.rest) && pane.rest.width > 2 * ROOMY_LIST_COLUMNS
                            ? ROOMY_LIST_COLUMNS
                            : LIST_COLUMNS;
    struct pane field = {ui, rect_after(pane.rest, columns + 1)};
    draw_field(&field, deployment);
    pane.rest.width = columns;
    for (int i = 0; i < deployment->count; i++)
        draw_soldier(ui, pane_take(&pane, 1), deployment, i);
    pane.rest = rect_after(pane.rest, 1);
    pane_take(&pane, 1);
    if (deployment->is_too_few)
        draw_text(ui, pane_take(&pane, 1), STYLE_HARM, "At least %d must fight.", fewest);
    if (deployment->pressed_enter)
        draw_text(ui, pane_take(&pane, 1), STYLE_KEY, "%s", keyed("Press {f} to fight."));
    pane_text(&pane, STYLE_FAINT, "You lead the centre. Those in camp are safe, but gain no rank.");
    pane_text(&pane, deployment->count <= 3 * fewest ? STYLE_HARM : STYLE_FAINT,
              sentence_of("If fewer than %d soldiers are left, the run is over.", fewest).text);
}

static bool fields_too_few(const struct company *company)
{
    return company_strength(company).fielded < company->campaign->company.fewest;
}

static void shift(struct deployment *deployment, int by)
{
    struct company *company = &deployment->draft.company;
    enum station *station = &company->soldiers[deployment->soldier[deployment->current]].station;
    *station = (enum station)(((int)*station + STATIONS + by) % STATIONS);
    deployment->is_too_few = fields_too_few(company);
    if (deployment->is_too_few && *station == STATION_CAMP)
        *station = (enum station)(((int)*station + STATIONS + by) % STATIONS);
}

/* Returns true if a station changed, so that the battle must be made again. */
static bool handle(struct deployment *deployment, int key)
{
    const int clicked = key - INPUT_ITEM, count = deployment->count;
    const bool shifts =
        key == INPUT_LEFT || key == INPUT_RIGHT || key == ' ' || clicked == deployment->current;
    deployment->pressed_enter = key == INPUT_ENTER;
    if (key == 'f')
        deployment->is_too_few = fields_too_few(&deployment->draft.company);
    if (shifts)
        shift(deployment, key == INPUT_LEFT ? -1 : 1);
    else if (clicked >= 0 && clicked < count)
        deployment->current = clicked;
    else if (key == INPUT_UP || key == INPUT_DOWN)
        deployment->current = (deployment->current + (key == INPUT_UP ? count - 1 : 1)) % count;
    return shifts;
}

bool deploy_screen(struct ui *ui, const struct run *run, struct move *move)
{
    struct deployment deployment = {.draft = *run};
    for (int i = 0; i < run->company.count; i++)
        if (run->company.soldiers[i].fell_at == STILL_STANDING)
            deployment.soldier[deployment.count++] = i;
    struct error error;
    bool is_made = remake_battle(&deployment, &error);
    bool fights = false;
    int key = INPUT_REDRAW;
    while (is_made && !fights && !input_is_quit(key)) {
        draw_deployment(ui, &deployment);
        key = run_frame_key(ui, &deployment.draft);
        is_made = !handle(&deployment, key) || remake_battle(&deployment, &error);
        fights = key == 'f' && !deployment.is_too_few;
    }
    if (!is_made)
        ui_warn(ui, "The field cannot be made", &error);
    *move = run_as_deployed(&deployment.draft);
    arena_free(&deployment.arena);
    return fights;
}
