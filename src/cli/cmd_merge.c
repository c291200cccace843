#include <errno.h>
#include <string.h>

#include "cli/lab.h"
#include "lab/report/merge.h"

static bool add_file(struct call *call, struct merger *merger, const char *name)
{
    FILE *file = strcmp(name, "-") == 0 ? stdin : fopen(name, "rb");
    if (!file)
        return error_set(&call->error, "%s: cannot open it: %s", name, strerror(errno));
    const bool added = merger_add(merger, name, file, &call->error);
    if (file != stdin)
        fclose(file);
    return added;
}

static enum status run(struct call *call)
{
    struct lab lab = {0};
    struct merger merger = {0};
    bool ok = lab_read_output(call, FORMAT_CSV, &lab);
    for (int i = 0; ok && i < call->operand_count; i++)
        ok = add_file(call, &merger, call->operands[i]);
    json_t *report = ok ? merger_finish(&merger, &call->error) : NULL;
    const enum status status = report ? lab_conclude(call, &lab, report) : STATUS_BAD_INPUT;
    merger_free(&merger);
    return status;
}

const struct command merge_command = {
    .name = "merge",
    .operands = "FILE...",
    .fewest = 1,
    .most = ANY_NUMBER,
    .options = WITH(FORMAT) | WITH(EXPECT_SCORE),
    .config_optional = true,
    .summary = "join the JSON results of a match's shards",
    .run = run,
};
