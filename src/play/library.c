#include "play/library.h"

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

bool library_load(struct arena *arena, const struct config *config, struct library *library,
                  struct error *error)
{
    return roster_load(arena, &library->roster, error) &&
           scenarios_load(arena, true, &library->scenarios, error) &&
           load_generator(arena, library, error) &&
           entrant_human_side(arena, config, &library->human_side, error);
}
