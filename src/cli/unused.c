#include "cli/unused.h"

#include "content/file.h"

struct part {
    const char *name;
    bool unused;
    const char *state, *effect;
};

/* Returns the unused part that the key belongs to. Its name is NULL if there is none. */
static struct part part_of(const struct player_spec *player, const struct rules *rules,
                           const char *key)
{
    if (!player->brain || !brain_file_duels(player->brain))
        return (struct part){0};
    const struct duel_profile *duel_profile = &player->brain->duel_profile;
    const struct part parts[] = {
        {"weights", duel_profile_judge(duel_profile, rules) != NULL, "a judge is used",
         player->judge ? "changes nothing" : "drops the judge"},
        {"check", !duel_profile->check.on, "check is off", "switches check on"},
        {"wariness", !duel_profile->wariness.on, "wariness is off", "switches wariness on"},
        {"notes", !duel_profile->notes.on, "notes are off", "switches notes on"},
    };
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (parts[i].unused && numbers_key_is_under(key, parts[i].name))
            return parts[i];
    return (struct part){0};
}

void unused_mark(const struct player_spec *player, const struct rules *rules, const char *key)
{
    const struct part part = part_of(player, rules, key);
    if (!part.name)
        return;
    fflush(stdout);
    text_line(stderr, "# %s is not in force: %s; giving it %s", key, part.state, part.effect);
}

bool unused_warn(const struct player_spec *player, const struct rules *rules, const char *key)
{
    const struct part part = part_of(player, rules, key);
    if (player->brain && part.name)
        text_line(stderr, "feint: %s was not in force for %s, where %s; giving it %s", key,
                  player->brain->id, part.state, part.effect);
    return part.name;
}

void unused_warn_of_suffix(struct arena *arena, const struct player_spec *player,
                           const struct rules *rules)
{
    if (!player->numbers)
        return;
    struct error unused;
    struct player_spec before = *player;
    const char *path = player->brain->lineage.documents[0]->place.file;
    /* A pipe cannot be read again. */
    before.brain = file_is_regular(path, &unused) ? brain_file_load(arena, path, &unused) : NULL;
    for (int i = 0; i < player->numbers->count; i++) {
        const char *key = numbers_spelling(arena, player->numbers->items[i].name);
        /* A judge named in the suffix overrides the file's, and no weight drops it. */
        unused_warn(player->judge && numbers_key_is_under(key, "weights") ? player : &before, rules,
                    key);
    }
}
