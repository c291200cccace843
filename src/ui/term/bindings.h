/*
 * The keys in force. What is typed is turned into a command's usual key as it is read, so screens
 * know only those. One keyboard has one keymap, so the state is static, as the device's is.
 */
#ifndef UI_TERM_BINDINGS_H
#define UI_TERM_BINDINGS_H

#include "content/keymap.h"

/* The keymap's bindings are borrowed. Keys that the locale cannot type are left out. */
void bindings_use(const struct keymap *keymap);

/* Returns the key that a character stands for. That is the character itself if it is ASCII and no
 * binding concerns it, and INPUT_OTHER if it stands for nothing. A letter with no use of its own
 * works as its other case. */
int bindings_translate(uint32_t character);

/* Returns the name of the key that was bound to a command, or NULL if none was. */
const char *bindings_name(int command);

#endif
