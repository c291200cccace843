#include "duellist/temper.h"

const struct judge *temper_judge(const struct temper *temper, const struct rules *rules)
{
    for (int i = 0; i < temper->judge_count; i++)
        if (judge_knows(&temper->judges[i], rules))
            return &temper->judges[i];
    return NULL;
}
