#include "outside/outside.h"

__attribute__((constructor)) static void need_reference(void)
{
    const char *folder = getenv("FEINT_REFERENCE");
    test_needed_folder = folder ? folder : SOURCE_DIR "/../shared/reference";
}

const char *outside_file(const char *name)
{
    return arena_format(&test_arena, "%s/%s", test_needed_folder, name);
}
