/* What the files that read a book share. */
#ifndef CAMPAIGN_BOOK_PARTS_H
#define CAMPAIGN_BOOK_PARTS_H

#include "campaign/book.h"

struct book_reader {
    struct arena *arena;
    struct book *book;
    struct error *error;
};

/* The items of the map under `key`. A run of format 2 has those that were struck out, empty. */
bool book_read_entries(const struct book_reader *reader, const struct node *map, const char *key,
                       int most, struct node_list *entries);

bool book_read_list(const struct book_reader *reader, const struct node *map, const char *key,
                    struct node_list *list);
/* The list under `key`, each item of which is one of `names`. */
bool book_read_choices(const struct book_reader *reader, const struct node *map, const char *key,
                       const char *noun, struct names names, struct choices *choices);

bool book_read_words(const struct book_reader *reader, const struct node *map, const char **name,
                     const char **about);

/* book_road.c: ways, acts, rewards and tiers. */
bool book_read_road(const struct book_reader *reader, const struct node *root);

/* book_forces.c: the company, and the armies that it meets. The generator is read first. */
bool book_read_forces(const struct book_reader *reader, const struct node *root);

#endif
