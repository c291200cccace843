#include "play/bot/lists.h"

#include <string.h>

#include "content/yaml/json_value.h"

const char *const bot_list_names[] = {"legal",   "throws",   "events",   "allies",
                                      "enemies", "vehicles", "firepots", "pots",
                                      "smoke",   "order",    "aims"};

static bool read_names(const json_t *names, unsigned *declined)
{
    *declined = 0;
    for (size_t i = 0; i < json_array_size(names); i++) {
        const int list = json_to_choice(json_array_get(names, i), NAMES(bot_list_names));
        if (list < 0)
            return false;
        *declined |= 1U << list;
    }
    return json_is_array(names);
}

enum declining bot_lists_read(const char *line, unsigned *declined, struct error *why)
{
    json_t *object = strstr(line, "\"decline\"") ? json_loads(line, 0, NULL) : NULL;
    const json_t *names = json_object_get(object, "decline");
    const enum declining result = !names || json_object_get(object, "action") ? DECLINING_NOTHING
                                  : read_names(names, declined)               ? DECLINING_READ
                                                                              : DECLINING_FAULTY;
    json_decref(object);
    if (result == DECLINING_FAULTY) {
        error_format(why, "may decline only a list of these:");
        for (int i = 0; i < BOT_LISTS; i++)
            TEXT_APPEND(why->text, "%s %s", i ? "," : "", bot_list_names[i]);
    }
    return result;
}
