#include "content/brain/brain_parts.h"

enum { MOST = 1000 };

struct key {
    const char *name;
    size_t offset; /* in a valuation, or in the values of a place */
    double low, high;
};

struct group {
    const char *name;
    size_t offset; /* that its keys' offsets are added to */
    const struct key *keys;
    int count;
};

/* clang-format off */
#define WEIGHT -MOST, MOST
#define FACTOR 0, MOST
#define SHARE 0, 1
#define PERCENT 0, 100
#define OF_PLACE(key) #key, offsetof(struct place_values, key)
/* NOLINTNEXTLINE(bugprone-macro-parentheses): these are names of members */
#define OF(group, key) #key, offsetof(struct valuation, group.key)

static const struct key place[] = {
    {OF_PLACE(fire), WEIGHT}, {OF_PLACE(cover), WEIGHT}, {OF_PLACE(stray), WEIGHT},
    {OF_PLACE(zone), WEIGHT}, {OF_PLACE(lone), WEIGHT}, {OF_PLACE(ally), WEIGHT},
    {OF_PLACE(enemy), WEIGHT}, {OF_PLACE(clearance), WEIGHT}, {OF_PLACE(slot), WEIGHT},
    {OF_PLACE(post), WEIGHT}, {OF_PLACE(goal), WEIGHT}, {OF_PLACE(engaged), SHARE},
    {OF_PLACE(danger), WEIGHT}, {OF_PLACE(threat), WEIGHT}, {OF_PLACE(company), WEIGHT}};
static const struct key weakest[] = {
    {OF(weakest, share), WEIGHT}, {OF(weakest, kill), WEIGHT}, {OF(weakest, leader), WEIGHT},
    {OF(weakest, quarry), WEIGHT}, {OF(weakest, distance), WEIGHT}, {OF(weakest, focus), WEIGHT}};
static const struct key threat[] = {{OF(threat, damage), WEIGHT}, {OF(threat, distance), WEIGHT}};
static const struct key crowd[] = {{OF(crowd, ally), WEIGHT}, {OF(crowd, least), WEIGHT}};
static const struct key patient[] = {
    {OF(patient, below), PERCENT}, {OF(patient, grave), PERCENT}, {OF(patient, calls), PERCENT},
    {OF(patient, taken), WEIGHT}, {OF(patient, leader), WEIGHT}, {OF(patient, distance), WEIGHT},
    {OF(patient, calling), WEIGHT}};
static const struct key wounded[] = {{OF(wounded, below), PERCENT}};
static const struct key worth[] = {
    {OF(worth, shooter), FACTOR}, {OF(worth, heal), FACTOR}, {OF(worth, firepot), FACTOR},
    {OF(worth, leader), FACTOR}, {OF(worth, captain), FACTOR}};
static const struct key fear[] = {
    {OF(fear, acted), SHARE}, {OF(fear, spread), FACTOR}, {OF(fear, rear), FACTOR},
    {OF(fear, heeded), 1, MOST_HEEDED}, {OF(fear, quick), FACTOR}, {OF(fear, twice), SHARE},
    {OF(fear, unseen), SHARE}, {OF(fear, shot), FACTOR}, {OF(fear, screened), SHARE},
    {OF(fear, idle), FACTOR}, {OF(fear, others), FACTOR}, {OF(fear, together), SHARE}};
static const struct key patience[] = {
    {OF(patience, wound), FACTOR}, {OF(patience, death), FACTOR}, {OF(patience, fade), SHARE}};
static const struct key gain[] = {
    {OF(gain, kill), FACTOR}, {OF(gain, quarry), FACTOR}, {OF(gain, stun), FACTOR},
    {OF(gain, debuff), FACTOR}, {OF(gain, heal), FACTOR}, {OF(gain, charge), FACTOR},
    {OF(gain, block), FACTOR}, {OF(gain, firepot), FACTOR}, {OF(gain, smoke), FACTOR},
    {OF(gain, disarm), FACTOR}, {OF(gain, spend), FACTOR}, {OF(gain, volley), SHARE},
    {OF(gain, strip), FACTOR}, {OF(gain, burn), FACTOR}, {OF(gain, drill), WEIGHT}};
static const struct key runners[] = {{OF(runners, range), FACTOR}, {OF(runners, share), SHARE}};
static const struct key answer[] = {
    {OF(answer, trust), SHARE}, {OF(answer, dodge), FACTOR}, {OF(answer, relax), SHARE},
    {OF(answer, foil), FACTOR}, {OF(answer, guard), FACTOR}, {OF(answer, shield), FACTOR}};

#define PLACE(name) {#name, offsetof(struct valuation, name), place, COUNT_OF(place)}
#define GROUP(name) {#name, 0, name, COUNT_OF(name)}

static const struct group groups[] = {
    PLACE(near), PLACE(afar), PLACE(away), PLACE(best),
    GROUP(weakest), GROUP(threat), GROUP(crowd), GROUP(patient), GROUP(wounded),
    GROUP(worth), GROUP(fear), GROUP(patience), GROUP(gain), GROUP(runners), GROUP(answer)};
/* clang-format on */

static bool read_group(const struct node *map, const struct group *group, struct valuation *values,
                       struct error *error)
{
    bool ok = node_has_only(map, NAMES_IN(group->keys, group->count), error);
    for (const struct key *key = group->keys; ok && key < group->keys + group->count; key++) {
        void *number = (char *)values + group->offset + key->offset;
        ok = node_real(node_get(map, key->name), key->low, key->high, number, error);
    }
    return ok;
}

static bool read_values(const struct node *map, struct valuation *values, struct error *error)
{
    bool ok = node_has_only(map, NAMES(groups), error);
    for (int i = 0; ok && i < COUNT_OF(groups); i++)
        ok = read_group(node_get(map, groups[i].name), &groups[i], values, error);
    return ok;
}

bool brain_read_unit_profile(const struct node *document, struct unit_profile *unit_profile,
                             struct error *error)
{
    static const char *const keys[] = {"keep"};
    const struct node *drills = node_get(document, "drills");
    return read_values(node_get(document, "values"), &unit_profile->values, error) &&
           brain_read_switch(drills, NAMES(keys), &unit_profile->drills, error) &&
           node_real(node_get(drills, "keep"), 0, 1, &unit_profile->keep, error);
}
