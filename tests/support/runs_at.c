#include "support/runs_at.h"

const struct campaign *campaign_with(const char *text)
{
    struct error error;
    const struct campaign *campaign =
        campaign_load_with(&test_arena, &CAMPAIGN_FILE, text ? yaml(text) : NULL, &error);
    ck_assert_msg(campaign, "%s", error.text);
    return campaign;
}

void make_move(struct run *run, struct move move)
{
    EXPECT(run_move(run, &move));
}

void take_way(struct run *run, int way)
{
    make_move(run, (struct move){.kind = MOVE_WAY, .choice = way});
    if (run->phase == RUN_DEPLOYING)
        make_move(run, run_as_deployed(run));
}

void end_fight(struct run *run, struct fight_result result)
{
    result.rounds = 10;
    make_move(run, (struct move){.kind = MOVE_FOUGHT, .result = result});
}

struct run run_at(const struct campaign *campaign, uint64_t seed, int stop)
{
    struct run run = run_new(campaign, (struct run_start){seed, .tier = 1});
    while (run.stop < stop) {
        take_way(&run, 0);
        end_fight(&run, (struct fight_result){true, .hp = run.hp, .heals = run.heals});
        if (run.phase == RUN_AT_REWARD)
            make_move(&run, (struct move){.kind = MOVE_REWARD, .choice = NO_REWARD});
    }
    return run;
}

const struct road_foe *foe_ahead(const struct run *run)
{
    struct error error;
    const struct site site = road_site(run, run->stop, 0);
    const struct road_foe *foe = foe_make(&test_arena, run, &site, &error);
    ck_assert_msg(foe, "%s", error.text);
    return foe;
}
