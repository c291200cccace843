#include "campaign/modifier.h"

#include <math.h>

enum { LARGEST_TERM = 100 };

const char *const fight_names[] = {"duel", "battle", "encounter", "none"};

#define TERM_NAME(id, name) name,
const char *const term_names[] = {TERM_TABLE(TERM_NAME)};

static const struct {
    enum term first, last;
} terms_of[FIGHTS] = {[FIGHT_DUEL] = {TERM_CHARGE, TERM_REST_HEALS},
                      [FIGHT_BATTLE] = {TERM_COMPANY_HP, TERM_DEFEAT_HP},
                      [FIGHT_ENCOUNTER] = {TERM_COMPANY_HP, TERM_DEFEAT_HP}};

static bool read_map(const struct node *node, const struct node **map, struct error *error)
{
    *map = node && node->kind == NODE_MAP ? node : NULL;
    return node_is_map(node, error);
}

bool terms_read(const struct node *map, struct terms *terms, struct error *error)
{
    const char *keys[TERMS + 5] = {[TERMS] = "foe", "army", "warband", "foe_fighter", "plant"};
    for (int i = 0; i < TERMS; i++)
        keys[i] = term_names[i];
    if (!node_has_only(map, NAMES(keys), error))
        return false;
    for (int i = 0; i < TERMS; i++) {
        double amount = 0;
        if (!node_real(node_get(map, term_names[i]), -LARGEST_TERM, LARGEST_TERM, &amount, error))
            return false;
        terms->hundredths[i] = (int)lround(100 * amount);
    }
    return read_map(node_get(map, "foe"), &terms->mind[FIGHT_DUEL], error) &&
           read_map(node_get(map, "army"), &terms->mind[FIGHT_BATTLE], error) &&
           read_map(node_get(map, "warband"), &terms->mind[FIGHT_ENCOUNTER], error) &&
           read_map(node_get(map, "foe_fighter"), &terms->foe_fighter, error) &&
           read_map(node_get(map, "plant"), &terms->plant, error);
}

bool name_and_about_read(const struct node *map, const char **name, const char **about,
                         struct error *error)
{
    return node_need(map, "name", error) && node_need(map, "about", error) &&
           node_text(node_get(map, "name"), name, error) &&
           node_text(node_get(map, "about"), about, error);
}

bool modifier_read(const struct node *map, struct names keys, struct modifier *modifier,
                   struct error *error)
{
    return node_has_only(map, keys, error) && node_need(map, "name", error) &&
           node_text(node_get(map, "name"), &modifier->name, error) &&
           node_text(node_get(map, "about"), &modifier->about, error) &&
           node_bool(node_get(map, "lasts"), &modifier->lasts, error) &&
           terms_read(node_get(map, "does"), &modifier->does, error);
}

void terms_add(struct arena *arena, struct terms *sum, const struct terms *more)
{
    for (int i = 0; i < TERMS; i++)
        sum->hundredths[i] += more->hundredths[i];
    for (int fight = 0; fight < FIGHTS; fight++)
        sum->mind[fight] = node_merge(arena, sum->mind[fight], more->mind[fight]);
    sum->foe_fighter = node_merge(arena, sum->foe_fighter, more->foe_fighter);
    sum->plant = node_merge(arena, sum->plant, more->plant);
}

bool terms_affect(const struct terms *terms, enum fight fight)
{
    if (fight == FIGHT_NONE)
        return false;
    bool affects =
        terms->mind[fight] || (fight == FIGHT_DUEL && (terms->plant || terms->foe_fighter));
    for (enum term term = terms_of[fight].first; term <= terms_of[fight].last; term++)
        affects = affects || terms->hundredths[term] != 0;
    return affects;
}
