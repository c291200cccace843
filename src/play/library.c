#include "play/library.h"

bool library_load(struct arena *arena, const struct config *config, struct library *library,
                  struct error *error)
{
    return roster_load(arena, &library->roster, error) &&
           scenarios_load(arena, true, &library->scenarios, error) &&
           (library->generator = generator_load(arena, GENERATED, error)) &&
           entrant_human_side(arena, config, &library->human_side, error);
}
