#include "cli/screen.h"

#include "record/playback.h"
#include "ui/duel/plain.h"

struct ui *screen_open(struct call *call)
{
    if (!call_jobs(call, &call->oracle.jobs))
        return NULL;
    struct ui *ui = ui_open(&call->config, &call->oracle, call->seed, &call->error);
    if (ui)
        playback_set_stop_flag(ui->stop);
    return ui;
}

enum status screen_close(struct call *call, struct ui *ui)
{
    const bool has_used_seed = ui->games > 0;
    call->error = ui->failure;
    ui_close(ui);
    if (call->error.text[0])
        return STATUS_FAILED;
    if (has_used_seed && !call->option[OPTION_SEED])
        fprintf(stderr, "Played with --seed %llu\n", (unsigned long long)call->seed);
    return STATUS_OK;
}

static enum status play_plain(struct call *call, struct session *session)
{
    struct player *foe = &session->player[1];
    if (!call_jobs(call, &call->oracle.jobs) ||
        (duel_is_standard(&session->duel.duel) && player_spec_needs_solution(foe->spec) &&
         !(foe->solution = oracle_ask(&call->oracle, &session->matchup.rules, &call->error))))
        return STATUS_BAD_INPUT;
    if (!call->option[OPTION_SEED] && !session->recording)
        printf("Playing with --seed %llu\n", (unsigned long long)call->seed);
    return plain_duel(stdin, stdout, session, &call->oracle, &call->error) ? STATUS_OK
                                                                           : STATUS_FAILED;
}

enum status plain_run(struct call *call, struct session *session)
{
    const enum status status = play_plain(call, session);
    flow_end(session);
    return status;
}
