// A C++ program that links to a function of every header that a user of the mind needs.
#include <cstdio>

#include "htn/invent.h"
#include "htn/mind.h"

int main()
{
    const fact coins = {"coins", "", nullptr, 0, false};
    const vocabulary words = {"purse", &coins, 1};
    condition is_poor;
    error trouble;
    if (!condition_compile(&is_poor, "coins < 2", &words, &trouble))
        return 1;

    const subtask earn = {false, 7};
    const method work = {"work", {&is_poor, 1}, &earn, 1, 1, false, {}, nullptr};
    const task live = {"live", "", 0, 1, false, false};
    const behaviour want = {"want", {}, 50, nullptr, 0, 0, false, 0, 1};
    const brain thinker = {"thinker", "", nullptr, {&live, &work, 1, 1}, &want, 1};
    tuning dials = {};
    dials.capacity = dials.length = 1;
    if (!brain_check(&thinker, &dials, &trouble) || domain_find_endless_task(&thinker.domain) >= 0)
        return 1;

    const int purse = 0;
    situation now = {};
    now.state = &purse;
    now.world.state_size = sizeof purse;
    now.world.read = [](const void *, const void *state, int) {
        return *static_cast<const int *>(state);
    };
    now.world.apply = [](const void *, void *, step_id) { return true; };

    mind_tally tally = {};
    mind actor;
    decision choice;
    rng dice = {1};
    mind_init(&actor, &thinker, &dials, &tally);
    mind_decide(&actor, &now, &dice, &choice, nullptr);
    mind_execute(&actor, &choice);
    const recall next = recall_of(&thinker, &dials, actor.network, &now);
    std::printf("%s %d, %s, then %s\n", origin_names[choice.origin], choice.step,
                plan_result_text(choice.failure), origin_names[next.origin]);

    bids offers;
    const double weights[] = {0, 1};
    network_clear(actor.network);
    mind_free(&actor);
    return behaviour_choose(&thinker, &now.world, &purse, &offers) != 0 ||
           rng_weighted(&dice, weights, 2) != 1 || !text_same("a", "A");
}
