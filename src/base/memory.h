/*
 * Allocation. Every input has a limit, so a user can neither cause nor fix running out of memory:
 * it aborts, and no caller checks for NULL. An arena holds things that are freed together.
 */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

#include "base/text.h"

#define NEVER_NULL __attribute__((returns_nonnull))

/* Zeroed memory, to be given to free(). */
void *memory_new(size_t count, size_t size) NEVER_NULL;
#define NEW(type, count) ((type *)memory_new((size_t)(count), sizeof(type)))

/* GROW() makes room in an array for one more than `count` items. It may move it, and returns it. */
void *memory_grow(void *items, int count, int *room, size_t size) NEVER_NULL;
#define GROW(items, count, room) \
    ((count) < (room) ? (items) : ((items) = memory_grow(items, count, &(room), sizeof *(items))))

/* A zeroed arena is empty and ready. */
struct arena {
    struct arena_block *blocks;
};

/* Zeroed memory that lives until the arena is freed. */
void *arena_new(struct arena *arena, size_t count, size_t size) NEVER_NULL;
#define ARENA_NEW(arena, type, count) ((type *)arena_new(arena, (size_t)(count), sizeof(type)))

char *arena_copy(struct arena *arena, const char *text) NEVER_NULL;
char *arena_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2, 3) NEVER_NULL;
void arena_free(struct arena *arena);

/* Moves all the allocations of `other` into `arena`, and leaves `other` empty. */
void arena_absorb(struct arena *arena, struct arena *other);

#endif
