#include <inttypes.h>

#include "cli/command.h"
#include "cli/meter.h"
#include "cli/output.h"
#include "content/catalogue.h"
#include "content/file.h"
#include "content/judge_file.h"
#include "content/paths.h"

/* Together they make the shipped judge. */
enum { USUAL_SEED = 1, USUAL_POSITIONS = 4000000 };

#define MOST_POSITIONS INT64_C(1000000000000)

/* With no --out, a judge goes among the user's own, where brains look for one. */
static const char *choose_path(struct call *call, const struct rules *rules)
{
    const char *path = call->option[OPTION_OUT];
    if (path)
        return output_check(call, OPTION_OUT, path, JUDGE_FILE_OPENING) ? path : NULL;
    path = paths_user(&call->arena, USER_DATA,
                      arena_format(&call->arena, "%s/%s.yaml", JUDGES.folder,
                                   judge_file_name(&call->arena, rules)));
    return file_make_private_parents(path, &call->error) ? path : NULL;
}

static void say_how_to_use(struct call *call, const char *path)
{
    if (!call->option[OPTION_OUT]) {
        puts("Under these rules, brains that have a judge now use this one.");
        return;
    }
    text_line(stdout, "Under these rules, play it as master:judge=%s%s",
              strchr(path, '/') ? "" : "./", path);
    text_line(stdout, "Brains find a judge by themselves if it is a .yaml file in %s",
              paths_user(&call->arena, USER_DATA, JUDGES.folder));
}

static enum status run(struct call *call)
{
    struct training training = {config_settings(&call->config).rules,
                                call->option[OPTION_SEED] ? call->seed : USUAL_SEED,
                                USUAL_POSITIONS};
    if (!call_integer(call, OPTION_POSITIONS, 1, MOST_POSITIONS, &training.positions))
        return STATUS_BAD_INPUT;
    struct meter meter;
    const struct heartbeat heartbeat = meter_start(&meter, "training", true);
    const char *path = choose_path(call, &training.rules);
    if (!path || !judge_file_may_write(path, &call->error))
        return STATUS_BAD_INPUT;

    const struct judge *judge = training_run(&call->arena, &training, heartbeat);
    meter_finish(&meter);
    if (!judge)
        error_format(&call->error, "interrupted; nothing was written");
    if (!judge || !judge_file_write(path, judge, &training, &call->error))
        return STATUS_FAILED;

    text_line(stdout, "Wrote %s, from %" PRId64 " position%s of self-play with seed %" PRIu64 ".",
              path, training.positions, text_plural(training.positions), training.seed);
    say_how_to_use(call, path);
    return STATUS_OK;
}

const struct command train_command = {
    .name = "train",
    .operands = "",
    .options = WITH(OUT) | WITH(POSITIONS),
    .summary = "make a judge for the rules in force, by self-play",
    .run = run,
};
