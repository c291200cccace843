#include "army/dossier.h"

#include <string.h>

struct dossier dossier_new(int squad_count)
{
    return (struct dossier){NEW(struct dossier_page, squad_count), squad_count};
}

void dossier_free(struct dossier *dossier)
{
    for (int i = 0; i < dossier->page_count; i++)
        free(dossier->pages[i].drills);
    free(dossier->pages);
}

static bool is_same(const struct drill *a, const struct drill *b)
{
    bool same = a->class == b->class && a->method == b->method && a->step == b->step;
    for (int i = 0; same && i < a->circumstance_count; i++)
        same = a->circumstances[i].value == b->circumstances[i].value;
    return same;
}

void dossier_note(struct dossier_page *page, const char *squad, const struct drill *drill,
                  int round)
{
    if (!page->drills) {
        page->squad = squad;
        page->drills = NEW(struct seen_drill, DOSSIER_MOST_DRILLS);
    }
    int place = 0;
    while (place < page->count && !is_same(&page->drills[place].drill, drill))
        place++;
    const int times = place < page->count ? page->drills[place].times : 0;
    if (place == DOSSIER_MOST_DRILLS)
        place--;
    page->count = max_int(page->count, place + 1);
    memmove(&page->drills[1], &page->drills[0], (size_t)place * sizeof *page->drills);
    page->drills[0] = (struct seen_drill){*drill, times + 1, round};
}

bool dossier_knows(const struct dossier_page *page, const struct unit_class *class,
                   const struct method *method)
{
    for (int i = 0; i < page->count; i++)
        if (page->drills[i].drill.class == class && page->drills[i].drill.method == method)
            return true;
    return false;
}
