/* Lining up text that may be in any script. printf's widths count bytes, which will not do. */
#ifndef BASE_COLUMNS_H
#define BASE_COLUMNS_H

/* The spaces that bring UTF-8 text to so many columns, for "%s%*s"; none if it is wider. */
int columns_lacking(const char *text, int columns);

#endif
