/* Finds the slips in a book that only a fight would show, before a run is staked on it. */
#ifndef CAMPAIGN_BOOK_CHECK_H
#define CAMPAIGN_BOOK_CHECK_H

#include "campaign/book.h"

bool book_check(const struct book *book, struct error *error);

#endif
