#include "skirmish/preview.h"

struct preview preview_new(const struct view *view)
{
    return (struct preview){trial_new(view), trial_new(view)};
}

void preview_free(struct preview *preview)
{
    trial_free(preview->after);
    trial_free(preview->later);
}

void preview_update(struct preview *preview, const struct view *view,
                    const struct unit_command *command)
{
    trial_load(preview->after, view);
    if (command)
        trial_command(preview->after, command);
    trial_copy(preview->later, preview->after);
    trial_land_aims(preview->later);
}
