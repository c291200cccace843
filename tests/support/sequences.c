#include "support/sequences.h"

#include <fnmatch.h>

static const char GAME_KEYS[] = "1234561234 qAofjkr?.;";

static char between(struct rng *rng, int low, int high)
{
    return (char)(low + rng_below(rng, high - low + 1));
}

static const char *run_of(struct rng *rng, int most, int low, int high)
{
    const int length = rng_below(rng, most + 1);
    char *text = ARENA_NEW(&test_arena, char, length + 1);
    for (int i = 0; i < length; i++)
        text[i] = between(rng, low, high);
    return text;
}

/* Keys, with one of the extras now and then. */
static const char *words(struct rng *rng, const char *const *extras, int count)
{
    char text[512] = "";
    for (int left = rng_below(rng, 40); left > 0; left--) {
        if (rng_below(rng, 6) == 0)
            TEXT_APPEND(text, "%s", extras[rng_below(rng, count)]);
        else
            TEXT_APPEND(text, "%c", GAME_KEYS[rng_below(rng, sizeof GAME_KEYS - 1)]);
    }
    return arena_copy(&test_arena, text);
}

static const char *control(struct rng *rng)
{
    const char *parameters = run_of(rng, rng_below(rng, 8) == 0 ? 80 : 4, '0', '?');
    const char *intermediates = run_of(rng, rng_below(rng, 4) == 0 ? 2 : 0, ' ', '/');
    return arena_format(&test_arena, "\033[%s%s%c", parameters, intermediates,
                        between(rng, '@', '~'));
}

static const char *shifted(struct rng *rng)
{
    const char *modifier = run_of(rng, 1, '2', '8');
    return arena_format(&test_arena, "\033O%s%c", modifier, between(rng, '@', '~'));
}

static const char *string(struct rng *rng)
{
    static const char *const extras[] = {"\\", "\r", "Ü", "✓"};
    const char opener = "]]]PX^_"[rng_below(rng, 7)];
    const char *end = opener == ']' && rng_below(rng, 2) ? "\a" : "\033\\";
    return arena_format(&test_arena, "\033%c%s%s", opener, words(rng, extras, COUNT_OF(extras)),
                        end);
}

static const char *paste(struct rng *rng)
{
    static const char *const extras[] = {"\r",     "\n",      "\t",        "\a",     "\033",
                                         "\033[A", "\033[20", "\033[200~", "\033\\", "é"};
    return arena_format(&test_arena, "\033[200~%s\033[201~", words(rng, extras, COUNT_OF(extras)));
}

static const char *alt_key(struct rng *rng)
{
    static const char *const keys[] = {"1", "2", "6", "q", "A", "o", "?", "\r", "é", "\033[A"};
    return arena_format(&test_arena, "\033%s", keys[rng_below(rng, COUNT_OF(keys))]);
}

static bool is_more_than_it_seems(const char *sequence)
{
    static const char *const patterns[] = {"\033\\[[A-DM[]", "\033O[q-y]", "\033\\[200~",
                                           "\033\\[<*M"};
    for (int i = 0; i < COUNT_OF(patterns); i++)
        if (fnmatch(patterns[i], sequence, 0) == 0)
            return true;
    return false;
}

const char *stray_sequence(struct rng *rng)
{
    static const char *(*const kinds[])(struct rng *) = {control, control, shifted,
                                                         string,  paste,   alt_key};
    const char *sequence;
    do
        sequence = kinds[rng_below(rng, COUNT_OF(kinds))](rng);
    while (is_more_than_it_seems(sequence));
    return sequence;
}
