#include "cli/options.h"

#include <stddef.h>

#define OPTION_ROW(id, name, value, help) {name, value, help},
const struct option_row options_table[] = {OPTION_TABLE(OPTION_ROW)};
