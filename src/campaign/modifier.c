#include "campaign/modifier.h"

#include <math.h>

#include "content/yaml/node_merge.h"

enum { LARGEST_TERM = 100 };

const char *const fight_names[] = {"duel", "battle"};

const char *const term_names[] = {
    [TERM_MEND] = "mend",
    [TERM_HEALS] = "heals",
    [TERM_RECRUITS] = "recruits",
    [TERM_PROMOTIONS] = "promotions",
    [TERM_CHARGE] = "charge",
    [TERM_FOE_HP] = "foe_hp",
    [TERM_FOE_HP_PER_KNOWN] = "foe_hp_per_known",
    [TERM_FOE_HP_PER_RANK] = "foe_hp_per_rank",
    [TERM_FOE_HEALS] = "foe_heals",
    [TERM_FOE_CHARGE] = "foe_charge",
    [TERM_FOE_STUNNED] = "foe_stunned",
    [TERM_FOE_WEAK] = "foe_weak",
    [TERM_FOE_STUN_WAIT] = "foe_stun_wait",
    [TERM_KNOWN] = "known",
    [TERM_REST_HP] = "rest_hp",
    [TERM_REST_HP_PER_READ] = "rest_hp_per_read",
    [TERM_REST_HP_PER_HEALER] = "rest_hp_per_healer",
    [TERM_REST_HEALS] = "rest_heals",
    [TERM_COMPANY_HP] = "company_hp",
    [TERM_COMPANY_ATTACK] = "company_attack",
    [TERM_COMPANY_CHARGE] = "company_charge",
    [TERM_ENEMIES] = "enemies",
    [TERM_ENEMY_WOUNDS] = "enemy_wounds",
    [TERM_SAVED] = "saved",
    [TERM_VOLUNTEERS] = "volunteers",
    [TERM_FALL_HP] = "fall_hp",
    [TERM_DEFEAT_HP] = "defeat_hp",
    [TERM_WAYS] = "ways",
    [TERM_OFFERS] = "offers",
};

static const struct {
    enum term first, last;
} terms_of[FIGHTS] = {[FIGHT_DUEL] = {TERM_CHARGE, TERM_REST_HEALS},
                      [FIGHT_BATTLE] = {TERM_COMPANY_HP, TERM_DEFEAT_HP}};

static bool read_map(const struct node *node, const struct node **map, struct error *error)
{
    *map = node && node->kind == NODE_MAP ? node : NULL;
    return node_is_map(node, error);
}

bool terms_read(const struct node *map, struct terms *terms, struct error *error)
{
    const char *keys[TERMS + 3] = {[TERMS] = "foe", "army", "plant"};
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
           read_map(node_get(map, "plant"), &terms->plant, error);
}

bool modifier_read(const struct node *map, struct modifier *modifier, struct error *error)
{
    return node_need(map, "name", error) && node_need(map, "about", error) &&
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
    sum->plant = node_merge(arena, sum->plant, more->plant);
}

bool terms_bear_on(const struct terms *terms, enum fight fight)
{
    bool bears = terms->mind[fight] || (fight == FIGHT_DUEL && terms->plant);
    for (enum term term = terms_of[fight].first; term <= terms_of[fight].last; term++)
        bears = bears || terms->hundredths[term] != 0;
    return bears;
}
