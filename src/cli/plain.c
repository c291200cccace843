#include "cli/plain.h"

#include "ui/duel/plain.h"

enum status plain_run(struct call *call, struct session *session)
{
    struct player *foe = &session->player[1];
    const bool ready =
        call_jobs(call, &call->oracle.jobs) &&
        (foe->entrant->kind != ENTRANT_PERFECT ||
         (foe->solution = oracle_ask(&call->oracle, &session->matchup.rules, &call->error)));
    if (ready && !call->option[OPTION_SEED] && !session->tape)
        printf("Playing with --seed %llu\n", (unsigned long long)call->seed);
    if (ready)
        plain_duel(stdin, stdout, session, &call->oracle);
    session_free(session);
    return ready ? STATUS_OK : STATUS_BAD_INPUT;
}
