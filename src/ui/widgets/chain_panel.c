#include "ui/widgets/chain_panel.h"

static struct panel_row *add_row(struct chain_panel *panel, enum panel_row_kind kind)
{
    panel->row[panel->count] = (struct panel_row){.kind = kind};
    return &panel->row[panel->count++];
}

static void add_steps(struct panel_row *row, const struct brain *brain, const struct link *link,
                      int from)
{
    for (int i = from; i < link->step_count; i++)
        TEXT_APPEND(row->answer, "%s%s", i > from ? "+" : "",
                    brain->language->name_step(link->steps[i]).text);
}

static void shout(char *text)
{
    for (; *text; text++)
        if (*text >= 'a' && *text <= 'z')
            *text = (char)(*text - 'a' + 'A');
}

static struct panel_row *add_habit(struct chain_panel *panel, const struct brain *brain,
                                   const struct link *link)
{
    struct panel_row *row = add_row(panel, ROW_HABIT);
    TEXT_FORMAT(row->occasion, "%s:", brain->domain.tasks[link->task].says);
    add_steps(row, brain, link, 0);
    shout(row->answer);
    return row;
}

/* A kept chain that is part used offers two links: its next, and its first. */
static bool offers_two(const struct chain *chain)
{
    const struct link *first = &chain->links[0], *next = &chain->links[chain->next];
    return next->task != first->task;
}

static void add_following(struct chain_panel *panel, const struct brain *brain,
                          const struct chain *chain)
{
    struct panel_row *row = add_row(panel, ROW_FOLLOWING);
    TEXT_FORMAT(row->occasion, "  then");
    for (int i = 1; i < chain->length; i++) {
        TEXT_APPEND(row->answer, "%s", i > 1 ? ", " : "");
        add_steps(row, brain, &chain->links[(chain->next + i) % chain->length], 0);
    }
}

static void add_chain(struct chain_panel *panel, const struct mind *mind,
                      const struct decision *last, int index, int *spare_for_offers, int *spare)
{
    const struct chain *chain = &mind->network->chains[index];
    struct panel_row *row =
        add_habit(panel, mind->brain, &chain->links[offers_two(chain) ? 0 : chain->next]);
    TEXT_FORMAT(row->lead, "%d", index + 1);
    row->fresh = index == 0 && last && last->origin != ORIGIN_FAILED && !last->emptied;
    if (chain->recycled > 0)
        TEXT_FORMAT(row->mark, "x%d", chain->recycled + 1);
    else if (row->fresh)
        TEXT_FORMAT(row->mark, "new");

    if (offers_two(chain)) {
        if ((*spare_for_offers)-- > 0)
            add_habit(panel, mind->brain, &chain->links[chain->next]);
    } else if (chain->length > 1 && (*spare)-- > 0) {
        add_following(panel, mind->brain, chain);
    }
}

static void add_note(struct chain_panel *panel, const char *text)
{
    TEXT_FORMAT(add_row(panel, ROW_NOTE)->occasion, "%s", text);
}

void chain_panel_build(const struct mind *mind, const struct decision *last, int rows,
                       struct chain_panel *panel)
{
    const struct network *network = mind->network;
    const bool forgot = last && last->deleted && network->capacity > 0;
    const bool midway = network_busy(network) && network->steps_done > 0;
    panel->count = 0;
    rows = clamp_int(rows, 4, PANEL_MOST_ROWS) - forgot - midway;

    if (midway) {
        struct panel_row *row = add_row(panel, ROW_NOTE);
        TEXT_FORMAT(row->occasion, "Part way through a plan. Next:");
        add_steps(row, mind->brain, &network->running, network->steps_done);
        shout(row->answer);
    }
    if (network->count == 0)
        add_note(panel, network->capacity ? "None yet. Its habits will show here."
                                          : "It keeps none, and so has no habits.");

    /* Rows go first to each chain, then to the other links on offer, then to what merely follows.
     */
    const int shown = network->count <= rows ? network->count : rows - 1;
    int spare_for_offers = shown < network->count ? 0 : rows - shown, spare = spare_for_offers;
    for (int i = 0; i < shown; i++)
        spare -= offers_two(&network->chains[i]);
    for (int i = 0; i < shown; i++)
        add_chain(panel, mind, last, i, &spare_for_offers, &spare);
    if (shown < network->count)
        TEXT_FORMAT(add_row(panel, ROW_NOTE)->occasion, "  and %d older", network->count - shown);

    if (forgot) {
        struct panel_row *row = add_row(panel, ROW_NOTE);
        TEXT_FORMAT(row->occasion,
                    "Forgot: %s:", mind->brain->domain.tasks[last->forgotten.task].says);
        add_steps(row, mind->brain, &last->forgotten, 0);
    }
}
