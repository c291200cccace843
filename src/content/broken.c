#include "content/broken.h"

#include <errno.h>
#include <string.h>

#include "content/file.h"
#include "content/paths.h"

static struct broken_files with_room(struct arena *arena, struct broken_files list, int room)
{
    struct broken_files larger = {ARENA_NEW(arena, struct broken_file, room), list.count, room};
    for (int i = 0; i < list.count; i++)
        larger.files[i] = list.files[i];
    return larger;
}

void broken_add(struct arena *arena, struct broken_files *broken, const char *path,
                const struct error *error)
{
    if (broken->count == broken->room)
        *broken = with_room(arena, *broken, 2 * broken->count + 1);
    broken->files[broken->count++] =
        (struct broken_file){arena_copy(arena, paths_last(path)), arena_copy(arena, error->text)};
}

void broken_add_folder(struct arena *arena, struct broken_files *broken, const char *folder)
{
    struct error error;
    error_format(&error, "%s: cannot open the folder: %s", folder, strerror(errno));
    if (file_exists(folder))
        broken_add(arena, broken, folder, &error);
}

struct broken_files broken_join(struct arena *arena, struct broken_files first,
                                struct broken_files second)
{
    struct broken_files both = with_room(arena, first, first.count + second.count);
    for (int i = 0; i < second.count; i++)
        both.files[both.count++] = second.files[i];
    return both;
}
