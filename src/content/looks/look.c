#include "content/looks/look.h"

#include <string.h>

#include "content/looks/wardrobe.h"
#include "content/paths.h"
#include "content/yaml/document.h"

#define DEFAULT_LOOK "default"

const struct content_kind SPRITES = {"sprites", .noun = "sprite"};

/* `from` is the file that gives the look, or NULL. */
static bool load(struct arena *arena, const char *look, const char *from, struct sprite *sprite,
                 struct error *error)
{
    int64_t seed;
    const bool seeded = text_to_integer(look, &seed);
    const char *path = seeded ? paths_shipped(arena, WARDROBE_FILE)
                              : catalogue_find(arena, SPRITES, look, from, error);
    const struct node *root = document_read_regular(arena, path, error);
    return root && (seeded ? wardrobe_make_sprite(root, (uint64_t)seed, sprite, error)
                           : sprite_read(root, sprite, error));
}

static bool load_or_default(const char *look, const char *from, struct sprite *sprite,
                            struct error *error)
{
    struct arena arena = {0};
    struct error unused;
    const bool ok = load(&arena, look, from, sprite, error);
    if (!ok &&
        !load(&arena, arena_format(&arena, "%s:%s", look, SHIPPED_WORD), NULL, sprite, &unused) &&
        !load(&arena, DEFAULT_LOOK ":" SHIPPED_WORD, NULL, sprite, &unused))
        memset(sprite, 0, sizeof *sprite);
    arena_free(&arena);
    return ok;
}

bool look_load(const char *look, struct sprite *sprite, struct error *error)
{
    return load_or_default(look, NULL, sprite, error);
}

bool look_of_brain(const struct brain_file *brain, struct sprite *sprite, struct error *error)
{
    const struct node *key = brain->look;
    if (key)
        return load_or_default(key->text, key->place.file, sprite, error) ||
               error_place(error, key->place);

    /* In a recording, a brain's id is all that the user typed, with any path and suffix. */
    struct arena arena = {0};
    const char *name = catalogue_name_of(
        &arena, arena_format(&arena, "%.*s", (int)strcspn(brain->id, ":"), brain->id));
    const struct catalogue sprites = catalogue_list(&arena, SPRITES);
    const bool named = names_find(NAMES_IN(sprites.entries, sprites.count), name) >= 0;
    const bool ok = look_load(named ? name : DEFAULT_LOOK, sprite, error);
    arena_free(&arena);
    return ok;
}
