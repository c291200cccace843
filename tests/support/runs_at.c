#include "support/runs_at.h"

const struct campaign *campaign_with(const char *text)
{
    struct error error;
    const struct campaign *campaign =
        campaign_load_with(&test_arena, &CAMPAIGN_FILE, text ? yaml(text) : NULL, &error);
    ck_assert_msg(campaign, "%s", error.text);
    return campaign;
}

const struct campaign *straight_with(const char *text)
{
    const struct amendable file = {"../tests/data/campaigns/straight.yaml", CAMPAIGN_FILE.lists};
    struct campaign_sources sources = campaign_with(NULL)->sources;
    struct error error;
    sources.campaign = amendable_load_with(&test_arena, &file, text ? yaml(text) : NULL, &error);
    const struct campaign *campaign =
        sources.campaign ? campaign_compile(&test_arena, &sources, &error) : NULL;
    ck_assert_msg(campaign, "%s", error.text);
    return campaign;
}

const struct campaign *road_of(const char *stops, const char *more)
{
    return campaign_with(arena_format(
        &test_arena,
        "acts: {The Marches: [%s], The River Towns: , The High Pass: [{ways: rival}]}\n%s", stops,
        more));
}

void give_answer(struct run *run, int answer)
{
    make_move(run, question_move(run, answer));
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

struct move easy_move(const struct run *run)
{
    const struct question question = question_in(run, run->phase);
    int answer = 0;
    while (answer < question.count && question.answers[answer].objection != OBJECTION_NONE)
        answer++;
    if (run->phase == RUN_FIGHTING)
        return (struct move){MOVE_FOUGHT, .result = {true, 10, run->hp, .heals = run->heals}};
    if (phase_is_question(run->phase))
        return question_move(run, question.may_decline ? DECLINED : answer);
    return run->phase == RUN_DEPLOYING ? run_as_deployed(run) : (struct move){.kind = MOVE_WAY};
}

struct run run_at(const struct campaign *campaign, uint64_t seed, int stop)
{
    struct run run = run_new(campaign, (struct run_start){seed, .tier = 1});
    while (run.stop < stop || run.phase == RUN_AT_START)
        make_move(&run, easy_move(&run));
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
