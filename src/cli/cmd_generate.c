#include "cli/command.h"
#include "content/generator/generator.h"

static bool read_kinds(struct call *call, struct generator *generator)
{
    const struct names modes = {mode_names, GENERATED_MODES, sizeof *mode_names};
    const char *mode = call->option[OPTION_MODE];
    if (mode && (generator->mode = names_find(modes, mode)) < 0)
        return error_unknown(&call->error, "mode", mode, modes);
    for (int i = 0; i < call->operand_count; i++)
        if (!generator_narrow(generator, call->operands[i], &call->error))
            return false;
    return true;
}

static enum status run(struct call *call)
{
    struct generator *generator = generator_load(&call->arena, GENERATED, &call->error);
    struct generated field;
    int64_t game = 0;
    if (!generator || !read_kinds(call, generator) ||
        !call_integer(call, OPTION_GAME, 0, MOST_GAMES, &game) ||
        !generator_make(&call->arena, generator,
                        generator_seed(call->seed, call_dice_number(call, game)), &field,
                        &call->error))
        return STATUS_BAD_INPUT;
    fputs(field.text.data, stdout);
    return STATUS_OK;
}

const struct command generate_command = {
    .name = "generate",
    .operands = "[KIND...]",
    .most = ANY_NUMBER,
    .options = WITH(MODE) | WITH(GAME) | WITH(NO_SWAP),
    .summary = "print a scenario made from the seed",
    .run = run,
};
