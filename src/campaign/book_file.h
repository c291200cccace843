/* The book as it is today: the shipped files, with the user's files and settings over them. */
#ifndef CAMPAIGN_BOOK_FILE_H
#define CAMPAIGN_BOOK_FILE_H

#include "campaign/book.h"
#include "content/config.h"

extern const struct amendable CAMPAIGN_FILE;

/* With DATA_SHIPPED the config is left out too, and may be NULL. */
const struct book *book_load(struct arena *arena, enum data_source source,
                             const struct config *config, struct error *error);

/* With no config, and with `own` in place of the user's amendment to one of the three files that a
 * book is made from. */
const struct book *book_load_with(struct arena *arena, const struct amendable *file,
                                  const struct node *own, struct error *error);

#endif
