#include "campaign/book_file.h"

#include "campaign/fight.h"
#include "campaign/foe.h"
#include "content/catalogue.h"
#include "content/document.h"
#include "content/node_merge.h"
#include "content/paths.h"

static const char BOOK_FILE[] = "campaign.yaml";

const char *book_users_path(struct arena *arena)
{
    return paths_user(arena, USER_DATA, BOOK_FILE);
}

static const struct node *read_shipped(struct arena *arena, const char *name, struct error *error)
{
    return document_read(arena, paths_shipped(arena, name), error);
}

const struct book *book_load_with(struct arena *arena, const struct node *own, struct error *error)
{
    struct book_sources sources = {.rules = settings_default().rules};
    const struct brain_file *army = brain_file_load(arena, "marshal:" SHIPPED_WORD, error);
    if (!army || !node_is_map(own, error) ||
        !(sources.campaign = read_shipped(arena, BOOK_FILE, error)) ||
        !(sources.fields = read_shipped(arena, "fields.yaml", error)) ||
        !(sources.judge = read_shipped(arena, "judges/standard.yaml", error)) ||
        !(sources.armoury = armoury_shipped(arena, error)))
        return NULL;
    sources.army = army->lineage;
    if (!own || own->kind == NODE_EMPTY)
        return book_compile(arena, &sources, error);
    sources.campaign = node_merge(arena, sources.campaign, own);
    const struct book *book = book_compile(arena, &sources, error);
    return book && book_check(book, error) ? book : NULL;
}

const struct book *book_load(struct arena *arena, enum book_edition edition, struct error *error)
{
    const char *path = book_users_path(arena);
    if (edition == BOOK_SHIPPED || !file_exists(path))
        return book_load_with(arena, NULL, error);
    const struct node *own =
        file_is_regular(path, error) ? document_read(arena, path, error) : NULL;
    return own ? book_load_with(arena, own, error) : NULL;
}

/* The terms are tried as those of a way, against the first kinds of foe and army. */
static bool check_terms(const struct run *run, const struct terms *terms, struct error *error)
{
    struct arena arena = {0};
    const struct way way = {.twist.does = *terms};
    const struct meeting duel = {.way = &way, .name = "?", .foe = run->book->foes};
    const struct node *army = terms->mind[FIGHT_BATTLE];
    const bool ok =
        (!(terms->mind[FIGHT_DUEL] || terms->plant) || foe_make(&arena, run, &duel, error)) &&
        (!army || fight_army(&arena, run->book, army, error));
    arena_free(&arena);
    return ok;
}

static bool check_kind(const struct run *run, const struct foe_kind *foe,
                       const struct army_kind *army, struct error *error)
{
    struct arena arena = {0};
    const struct meeting meeting = {.way = &(struct way){0}, .name = "?", .foe = foe, .army = army};
    const bool ok = foe ? foe_make(&arena, run, &meeting, error) != NULL
                        : muster_make(&arena, run, &meeting, error) != NULL;
    arena_free(&arena);
    return ok;
}

bool book_check(const struct book *book, struct error *error)
{
    const struct run run = run_new(book, (struct run_start){.tier = 1});
    bool ok =
        check_kind(&run, &book->rival, NULL, error) && check_terms(&run, &book->always, error);
    for (int i = 0; ok && i < book->foe_count; i++)
        ok = check_kind(&run, &book->foes[i], NULL, error);
    for (int i = 0; ok && i < book->army_count; i++)
        ok = check_kind(&run, NULL, &book->armies[i], error);
    for (int i = 0; ok && i < book->stop_count; i++)
        ok = check_terms(&run, &book->stops[i].does, error);
    for (int i = 0; ok && i < book->way_count; i++)
        ok = check_terms(&run, &book->ways[i].twist.does, error) &&
             check_terms(&run, &book->ways[i].spoils.does, error);
    for (int i = 0; ok && i < book->reward_count; i++)
        ok = check_terms(&run, &book->rewards[i].twist.does, error);
    for (int i = 0; ok && i < book->tier_count; i++)
        ok = check_terms(&run, &book->tiers[i].does, error);
    return ok;
}
