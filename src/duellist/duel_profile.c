#include "duellist/duel_profile.h"

const struct judge *duel_profile_judge(const struct duel_profile *duel_profile,
                                       const struct rules *rules)
{
    for (int i = 0; i < duel_profile->judge_count; i++)
        if (judge_knows(&duel_profile->judges[i], rules))
            return &duel_profile->judges[i];
    return NULL;
}
