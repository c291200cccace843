#include "cli/screen.h"

#include "record/playback.h"

struct ui *screen_open(struct call *call)
{
    if (!call_jobs(call, &call->oracle.jobs))
        return NULL;
    struct ui *ui = ui_open(&call->config, &call->oracle, call->seed, &call->error);
    if (ui)
        playback_heed(ui->stop);
    return ui;
}

enum status screen_close(struct call *call, struct ui *ui)
{
    call->error = ui->failure;
    ui_close(ui);
    if (call->error.text[0])
        return STATUS_FAILED;
    if (!call->option[OPTION_SEED])
        fprintf(stderr, "Played with --seed %llu\n", (unsigned long long)call->seed);
    return STATUS_OK;
}
