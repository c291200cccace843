#include "ui/term/repeats.h"

#include <string.h>

#include "ui/term/keys.h"

/* No keyboard repeats this fast, so a few keys that come together were typed ahead. */
enum { TOGETHER_MILLISECONDS = 5, MOST_TYPED_AHEAD = 16 };

/* Whether the key only moves a cursor or backs out of a screen. */
static bool is_harmless(int key)
{
    return key >= INPUT_CLICK || key == INPUT_ESCAPE || strchr("hjklyubn\tq", key);
}

int repeats_next(struct repeats *repeats)
{
    if (repeats->released > 0) {
        repeats->released--;
        return repeats->key;
    }
    const int key = repeats->next;
    repeats->key = key == INPUT_NONE ? repeats->key : key;
    repeats->next = INPUT_NONE;
    return key;
}

void repeats_end(struct repeats *repeats)
{
    repeats->released = repeats->is_held ? 0 : repeats->withheld;
    repeats->withheld = 0;
    repeats->is_held = false;
}

void repeats_take(struct repeats *repeats, int key, int silence)
{
    if (key != repeats->key || silence > REPEAT_DELAY_MILLISECONDS || is_harmless(key)) {
        repeats_end(repeats);
        repeats->next = key;
    } else if (repeats->are_harmless) {
        repeats->is_held = true;
        repeats->next = key;
    } else {
        const bool is_paced = repeats->withheld > 0 && silence > TOGETHER_MILLISECONDS;
        repeats->withheld++;
        repeats->is_held = repeats->is_held || is_paced || repeats->withheld > MOST_TYPED_AHEAD;
    }
}
