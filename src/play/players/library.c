#include "play/players/library.h"

#include <string.h>

#include "content/catalogue.h"

/* A broken fields.yaml of the user's is listed with the scenarios, and the shipped one serves. */
static bool load_generator(struct arena *arena, struct library *library, struct error *error)
{
    struct broken_files *broken = &library->scenarios.broken;
    struct error fault;
    if ((library->generator = generator_load(arena, GENERATED, &fault)))
        return true;
    const bool is_listed = broken->count > 0 && strcmp(broken->files[0].why, fault.text) == 0;
    if (!is_listed)
        broken_add(arena, broken, FIELDS_FILE.name, &fault);
    return (library->generator = generator_load(
                arena, arena_format(arena, "%s:%s", GENERATED, SHIPPED_WORD), error));
}

bool library_load_battles(struct library *library, struct error *error)
{
    struct arena *arena = library->arena;
    library->has_battles =
        library->has_battles ||
        (scenarios_load(arena, true, &library->scenarios, error) &&
         load_generator(arena, library, error) &&
         player_spec_human_side(arena, &(struct config){0}, &library->human_side, error));
    return library->has_battles;
}

static bool user_has_battle_files(struct arena *arena)
{
    const struct catalogue scenarios = catalogue_list(arena, SCENARIOS);
    for (int i = 0; i < scenarios.count; i++)
        if (scenarios.entries[i].own)
            return true;
    return scenarios.unnamed.count > 0 || amendment_path(arena, &ARMOURY_FILE) ||
           amendment_path(arena, &FIELDS_FILE);
}

bool library_load(struct arena *arena, struct library *library, struct error *error)
{
    *library = (struct library){.arena = arena};
    return roster_load(arena, BRAINS, &library->roster, error) &&
           (!user_has_battle_files(arena) || library_load_battles(library, error));
}
