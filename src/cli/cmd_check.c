#include <string.h>

#include "campaign/book_file.h"
#include "cli/command.h"
#include "content/catalogue.h"
#include "content/dead/dead.h"
#include "content/document.h"
#include "content/examples.h"
#include "content/judge_file.h"
#include "content/looks/look.h"
#include "content/scenario.h"

static enum status complain(const struct error *error, enum status status)
{
    text_line(stderr, "%s", error->text);
    return status;
}

static void warn_of(const struct dead_part *part)
{
    for (; part; part = part->next) {
        struct error warning;
        error_format(&warning, "warning: %s", part->why);
        error_prefix(&warning, part->place);
        text_line(stderr, "%s", warning.text);
    }
}

static enum status worse(enum status a, enum status b)
{
    return a > b ? a : b;
}

static enum status check_brain(struct arena *arena, const struct node *root)
{
    struct error error;
    const struct brain_file *file = brain_file_from_node(arena, root, &error);
    if (!file)
        return complain(&error, STATUS_BAD_INPUT);

    warn_of(dead_in_brain(arena, file));
    const struct node_list examples = examples_of(file);
    enum status status = STATUS_OK;
    struct sprite sprite;
    if (brain_file_duels(file) && !look_of_brain(file, &sprite, &error))
        status = complain(&error, STATUS_BAD_INPUT);
    int held = 0;
    for (int i = 0; i < examples.count; i++) {
        const enum example_result result = example_run(file, &examples.items[i], &error);
        if (result == EXAMPLE_HOLDS)
            held++;
        else
            status = worse(status, complain(&error, result == EXAMPLE_FAILS ? STATUS_FAILED
                                                                            : STATUS_BAD_INPUT));
    }
    text_line(stdout, "%s: %s: brain '%s', %d behaviour%s, %d task%s, %d of %d examples hold",
              root->place.file, status == STATUS_OK ? "ok" : "failed", file->brain.name,
              file->brain.behaviour_count, text_plural(file->brain.behaviour_count),
              file->brain.domain.task_count, text_plural(file->brain.domain.task_count), held,
              examples.count);
    return status;
}

static enum status check_config(struct arena *arena, const struct node *root)
{
    struct error error;
    struct config config = {0};
    if (!config_from_node(arena, root, &config, &error))
        return complain(&error, STATUS_BAD_INPUT);
    text_line(stdout, "%s: ok: config, %d setting%s", root->place.file, config.file.count,
              text_plural(config.file.count));
    return STATUS_OK;
}

static enum status check_scenario(struct arena *arena, const struct node *root)
{
    struct error error;
    const struct scenario *scenario = scenario_from_node(arena, root, &error);
    if (!scenario)
        return complain(&error, STATUS_BAD_INPUT);
    const struct node *opponent = node_get(root, "opponent");
    struct entrant entrant;
    struct error passed_over;
    if (opponent && !entrant_usual(arena, scenario->opponent, false, &(struct config){0}, &entrant,
                                   &passed_over, &error)) {
        error_prefix(&error, opponent->place);
        return complain(&error, STATUS_BAD_INPUT);
    }
    warn_of(dead_in_scenario(arena, scenario));
    const struct setup *setup = &scenario->setup;
    const int limit = settings_default().rules.round_limit;
    if (setup->objective.rounds > limit)
        text_line(stderr,
                  "%s: note: it is a draw after round %d, unless rules.round_limit is raised to %d",
                  root->place.file, limit, setup->objective.rounds);
    const int first = scenario->doctrine[1].squads[0].first;
    text_line(stdout, "%s: ok: scenario '%s', %s, %d by %d, %d units against %d", root->place.file,
              scenario->name, mode_names[setup->objective.mode], setup->map.width,
              setup->map.height, first, setup->unit_count - first);
    return STATUS_OK;
}

static enum status check_judge(struct arena *arena, const struct node *root)
{
    struct error error;
    const struct judge *judge = judge_file_compile(arena, root, &error);
    if (!judge)
        return complain(&error, STATUS_BAD_INPUT);
    text_line(stdout, "%s: ok: judge, for the rules '%s'", root->place.file,
              judge_file_name(arena, &judge->rules));
    return STATUS_OK;
}

static enum status check_sprite(const struct node *root)
{
    struct error error;
    struct sprite sprite;
    if (!sprite_read(root, &sprite, &error))
        return complain(&error, STATUS_BAD_INPUT);
    text_line(stdout, "%s: ok: sprite, %d by %d", root->place.file, sprite.pose[STANCE_READY].width,
              sprite.pose[STANCE_READY].height);
    return STATUS_OK;
}

static enum status check_campaign(struct arena *arena, const struct node *root)
{
    struct error error;
    const struct book *book = book_load_with(arena, root, &error);
    if (!book)
        return complain(&error, STATUS_BAD_INPUT);
    text_line(stdout, "%s: ok: campaign, %d stop%s, %d reward%s, %d kind%s of foe, %d tier%s",
              root->place.file, book->stop_count, text_plural(book->stop_count), book->reward_count,
              text_plural(book->reward_count), book->foe_count, text_plural(book->foe_count),
              book->tier_count, text_plural(book->tier_count));
    return STATUS_OK;
}

static bool has_any(const struct node *root, struct names keys)
{
    for (int i = 0; i < keys.count; i++)
        if (node_get(root, names_at(keys, i)))
            return true;
    return false;
}

/* Whether the word names something of that kind, or is the path of a user's file among them. */
static bool is_of(struct arena *arena, struct content_kind kind, const char *word)
{
    struct error unused;
    return file_exists(word) || catalogue_is_path(word)
               ? catalogue_holds(arena, kind, word)
               : catalogue_find(arena, kind, word, NULL, &unused) != NULL;
}

/* A file is told by where it is kept, or else by its keys. A word that is no file may be a name. */
static enum status check(struct arena *arena, const char *word)
{
    static const char *const brain_keys[] = {"behaviours", "tasks", "extends", "name", "examples"};
    static const char *const scenario_keys[] = {"sides", "map", "size", "objective"};
    static const char *const judge_keys[] = {"output", "me", "foe"};
    static const char *const sprite_keys[] = {"palette", "ready"};
    const struct content_kind *kind = is_of(arena, BRAINS, word)      ? &BRAINS
                                      : is_of(arena, SCENARIOS, word) ? &SCENARIOS
                                      : is_of(arena, JUDGES, word)    ? &JUDGES
                                      : is_of(arena, SPRITES, word)   ? &SPRITES
                                                                      : NULL;
    struct error error;
    const char *path = kind ? catalogue_find(arena, *kind, word, NULL, &error) : word;
    const struct node *root = path && (!kind || file_is_regular(path, &error))
                                  ? document_read(arena, path, &error)
                                  : NULL;
    if (!root)
        return complain(&error, STATUS_BAD_INPUT);
    if (kind ? kind == &SPRITES : has_any(root, NAMES(sprite_keys)))
        return check_sprite(root);
    if (kind ? kind == &JUDGES : has_any(root, NAMES(judge_keys)))
        return check_judge(arena, root);
    if (kind ? kind == &SCENARIOS : has_any(root, NAMES(scenario_keys)))
        return check_scenario(arena, root);
    if (kind || has_any(root, NAMES(brain_keys)))
        return check_brain(arena, root);
    return has_any(root, book_keys()) || strcmp(path, book_users_path(arena)) == 0
               ? check_campaign(arena, root)
               : check_config(arena, root);
}

static enum status run(struct call *call)
{
    enum status status = STATUS_OK;
    for (int i = 0; i < call->operand_count; i++) {
        struct arena arena = {0};
        status = worse(status, check(&arena, call->operands[i]));
        arena_free(&arena);
    }
    return status;
}

const struct command check_command = {
    .name = "check",
    .operands = "FILE...",
    .fewest = 1,
    .most = ANY_NUMBER,
    .summary = "validate files, run a brain's examples, warn of dead parts",
    .run = run,
};
