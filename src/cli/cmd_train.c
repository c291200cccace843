#include <inttypes.h>

#include "cli/meter.h"
#include "cli/output.h"
#include "content/brain/judge_file.h"
#include "content/catalogue.h"
#include "content/file.h"
#include "content/paths.h"

/* These defaults reproduce the shipped judge. */
enum { USUAL_SEED = 1, USUAL_POSITIONS = 4000000 };

#define MOST_POSITIONS INT64_C(1000000000000)

static const char *users_judge(struct arena *arena, const char *name)
{
    return paths_user(arena, USER_DATA, arena_format(arena, "%s/%s.yaml", JUDGES.folder, name));
}

/* Returns --out, or else a path in the user's judges folder, where brains look. If the usual name
 * would hide a shipped judge or replace a better trained one, `*other_name` is set and used. */
static const char *choose_path(struct call *call, const struct training *training,
                               const char **other_name)
{
    struct arena *arena = &call->arena;
    const char *path = call->option[OPTION_OUT];
    if (path)
        return output_check(call, OPTION_OUT, path, JUDGE_FILE_PREFIX) ? path : NULL;
    const char *name = judge_file_name(arena, &training->rules);
    if (catalogue_find(arena, JUDGES, arena_format(arena, "%s:%s", name, SHIPPED_WORD), NULL,
                       &(struct error){0}) ||
        judge_file_positions(users_judge(arena, name)) > training->positions)
        name = *other_name = arena_format(arena, "%s-trial", name);
    path = users_judge(arena, name);
    return file_make_private_parents(path, &call->error) ? path : NULL;
}

static void say_how_to_use(struct call *call, const char *path, const char *other_name)
{
    if (other_name) {
        text_line(
            stdout,
            "Brains keep the judge that they had. To compare: feint match master:judge=%s master",
            other_name);
        return;
    }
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
    const char *other_name = NULL, *path = choose_path(call, &training, &other_name);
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
    say_how_to_use(call, path, other_name);
    return STATUS_OK;
}

const struct command train_command = {
    .name = "train",
    .operands = "",
    .options = WITH(OUT) | WITH(POSITIONS),
    .summary = "make a judge for the rules in force, by self-play",
    .run = run,
};
