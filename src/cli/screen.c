#include "cli/screen.h"

#include "record/playback.h"

struct ui *screen_open(struct call *call)
{
    return call_jobs(call, &call->oracle.jobs)
               ? ui_open(&call->config, &call->oracle, call->seed, &call->error)
               : NULL;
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
