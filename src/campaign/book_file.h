/* The book as it is today: the shipped campaign.yaml, with the user's laid over it. */
#ifndef CAMPAIGN_BOOK_FILE_H
#define CAMPAIGN_BOOK_FILE_H

#include "campaign/book.h"

enum book_edition { BOOK_WITH_USERS, BOOK_SHIPPED };

const struct book *book_load(struct arena *arena, enum book_edition edition, struct error *error);

/* The shipped one, with this document over it; or with none, if it is NULL. */
const struct book *book_load_with(struct arena *arena, const struct node *own, struct error *error);

/* Makes a foe or a battle with each part of the book, so that a slip is found before a run is
 * staked on it. */
bool book_check(const struct book *book, struct error *error);

const char *book_users_path(struct arena *arena);

#endif
