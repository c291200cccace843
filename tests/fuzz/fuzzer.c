/* libFuzzer's way in. $FEINT_FUZZ names the target. */
#include <stdlib.h>

#include "fuzz/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const char *name = getenv("FEINT_FUZZ");
    const int target = names_find(NAMES_IN(fuzz_targets, FUZZ_TARGETS), name ? name : "");
    if (target < 0)
        abort();
    fuzz_run(&fuzz_targets[target], bytes, size);
    return 0;
}
