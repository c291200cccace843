/*
 * Text that names keys. Screens write the usual ones, and these put those in force in their place.
 *
 * A label is words with spaces between, each perhaps followed by a comma or a semicolon. These are
 * keys: one character; Enter, Esc, Tab and Space; a range, as "1-6" or "1 to 6"; and directions, as
 * "arrows", "←→", "h l", "j k", "hjkl" or "hjklyubn". Any other word is left as it is.
 */
#ifndef UI_TERM_KEY_LABELS_H
#define UI_TERM_KEY_LABELS_H

struct key_label {
    char text[200];
};

struct key_label key_label(const char *usual);

/* The label of one key, which is a character. */
struct key_label key_label_of(int usual);

/* Returns the text with each label in braces replaced: "Press {r} for a rematch." It is only for
 * the program's own constant text, and never for a user's. The result lives until
 * key_labels_forget(). */
const char *keyed(const char *text);
void key_labels_forget(void);

#endif
