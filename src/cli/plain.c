#include "cli/plain.h"

#include "record/flow.h"
#include "ui/duel/plain.h"

static enum status play(struct call *call, struct session *session)
{
    struct player *foe = &session->player[1];
    if (!call_jobs(call, &call->oracle.jobs) ||
        (player_spec_needs_solution(foe->spec) &&
         !(foe->solution = oracle_ask(&call->oracle, &session->matchup.rules, &call->error))))
        return STATUS_BAD_INPUT;
    if (!call->option[OPTION_SEED] && !session->recording)
        printf("Playing with --seed %llu\n", (unsigned long long)call->seed);
    return plain_duel(stdin, stdout, session, &call->oracle, &call->error) ? STATUS_OK
                                                                           : STATUS_FAILED;
}

enum status plain_run(struct call *call, struct session *session)
{
    const enum status status = play(call, session);
    flow_end(session);
    return status;
}
