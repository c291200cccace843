#include "fuzz/targets.h"

#include <locale.h>
#include <sys/mman.h>
#include <unistd.h>

#include "army/plays/play_world.h"
#include "base/hash.h"
#include "campaign/campaign_file.h"
#include "campaign/run_flow.h"
#include "campaign/run_json.h"
#include "content/brain/examples.h"
#include "content/brain/judge_file.h"
#include "content/dead/dead.h"
#include "content/generator/generator.h"
#include "content/looks/sprite.h"
#include "content/yaml/document.h"
#include "duellist/duellist.h"
#include "lab/runs/runs.h"
#include "lab/series/standings.h"
#include "lab/series/sweep.h"
#include "lab/series/tournament.h"
#include "lab/tune/params.h"
#include "lab/tune/tune.h"
#include "play/battle/referee.h"
#include "play/bot/command_json.h"
#include "play/bot/duel_bot.h"
#include "record/playback.h"
#include "ui/skirmish/board/plain_board.h"
#include "ui/term/bindings.h"
#include "ui/term/key_labels.h"
#include "ui/term/keys.h"

enum { MOST_STEPS = 400 };

/* The shipped things that an input is tried with. */
static struct {
    struct arena arena;
    struct player_spec commander, random;
    const struct scenario *scenario, *brawl, *encounter;
    const struct generator *generator;
    const char *run_header; /* with room for its checksum */
} stock;

static const char BRAWL[] =
    "{name: Brawl, size: [7, 5], vehicles: {class: wagon, at: [2, 0]}, sides: ["
    " {squads: {name: A, at: [1, 2], units: {sapper: 1, cleric: 1, captain: 1}}},"
    " {squads: {name: B, at: [4, 2], units: {sapper: 1, archer: 1}}}]}";

static const struct scenario *load_brawl(struct error *error)
{
    const struct node *root =
        document_parse(&stock.arena, "brawl",
                       (struct bytes){arena_copy(&stock.arena, BRAWL), strlen(BRAWL)}, error);
    return root ? scenario_from_node(&stock.arena, root, error) : NULL;
}

static const char *load_run_header(struct error *error)
{
    const struct campaign *campaign = campaign_load(&stock.arena, DATA_SHIPPED, NULL, error);
    if (!campaign)
        return NULL;
    const struct run run = run_new(campaign, (struct run_start){1, .tier = 1});
    json_t *header = run_header_to_json(&run);
    char *text = json_dumps(header, 0);
    const char *line =
        arena_format(&stock.arena, "%.*s%*s", (int)strlen(text) - 1, text, RECORDER_SUM_LENGTH, "");
    free(text);
    json_decref(header);
    return line;
}

static void load_stock(void)
{
    struct error error;
    const struct config none = {0};
    if (!stock.scenario &&
        !(player_spec_parse(&stock.arena, "commander", &none, &stock.commander, &error) &&
          player_spec_parse(&stock.arena, "random", &none, &stock.random, &error) &&
          (stock.brawl = load_brawl(&error)) && (stock.run_header = load_run_header(&error)) &&
          (stock.generator = generator_load(&stock.arena, GENERATED, &error)) &&
          (stock.encounter = scenario_load(&stock.arena, "millpond", &error)) &&
          (stock.scenario = scenario_load(&stock.arena, "patrol", &error))))
        abort();
}

static bool is_small(const struct matchup *matchup)
{
    const struct setup *setup = matchup->scenario ? &matchup->scenario->setup : NULL;
    return setup ? map_cells(&setup->map) <= 10000 && setup->unit_count <= 200
                 : matchup->spec[0]->settings.lookahead < 2 &&
                       matchup->spec[1]->settings.lookahead < 2;
}

/* No player may ever give a command that is not legal. */
static void play(const struct player_spec *a, const struct player_spec *b,
                 const struct scenario *scenario)
{
    const struct matchup matchup = {{a, b}, scenario, settings_default().rules, .seed = 1};
    struct session *session = is_small(&matchup) ? session_new(&matchup) : NULL;
    for (int steps = 0; session && steps < MOST_STEPS; steps++)
        if ((scenario ? skirmish_game_step(session->skirmish) : duel_game_step(&session->duel)) !=
            GAME_EVENTS)
            break;
    if (session && scenario &&
        session->player[0].tally.illegal + session->player[1].tally.illegal > 0)
        abort();
    session_free(session);
}

static int read_own_number(const void *context, const void *state, int fact)
{
    (void)context, (void)state;
    return fact;
}

static bool try_condition(struct arena *arena, struct bytes input)
{
    (void)arena;
    const struct language *const languages[] = {&duel_language, &unit_language, &play_language};
    bool accepted = false;
    for (int i = 0; i < COUNT_OF(languages); i++) {
        struct condition condition;
        struct error error;
        step_id step;
        if (condition_compile(&condition, input.data, languages[i]->vocabulary, &error)) {
            condition_holds(&condition, &(struct world){.read = read_own_number}, NULL);
            accepted = true;
        }
        step_id again;
        if (languages[i]->parse_step(input.data, &step, &error) &&
            !(languages[i]->parse_step(languages[i]->name_step(step).text, &again, &error) &&
              again == step))
            abort();
    }
    return accepted;
}

/* It is compiled from its own document alone, so that no input names a file to be opened. */
static bool try_brain(struct arena *arena, struct bytes input)
{
    struct error error;
    const struct node *root = document_parse(arena, "input", input, &error);
    const struct brain_file *file =
        root ? brain_file_compile(arena, "input", &(struct lineage){{root}, .count = 1}, &error)
             : NULL;
    if (!file)
        return false;
    const struct player_spec spec = player_spec_from_brain(file, &(struct config){0});
    dead_in_brain(arena, file);
    const struct node_list examples = examples_of(file);
    if (examples.count > 0 && spec.settings.lookahead < 2)
        example_run(file, &examples.items[examples.count - 1], &error);
    if (brain_file_duels(file))
        play(&spec, &stock.random, NULL);
    else
        play(&spec, &stock.commander,
             brain_file_kind(file) == BATTLE_ENCOUNTER ? stock.encounter : stock.scenario);
    return true;
}

/* One that is accepted must give a chance for every position of a duel under its rules. */
static bool try_judge(struct arena *arena, struct bytes input)
{
    struct error error;
    const struct node *root = document_parse(arena, "input", input, &error);
    const struct judge *judge = root ? judge_file_compile(arena, root, &error) : NULL;
    if (!judge)
        return false;
    const struct rules *rules = &judge->rules;
    struct rng rng = {1};
    struct duel duel = duel_new(rules);
    while (duel_verdict(&duel) == VERDICT_OPEN && duel.round < MOST_STEPS) {
        const double chance = lookahead_score(&(struct lookahead){.judge = judge}, duel.fighter);
        if (!judge_covers(judge, duel.fighter) || !(chance > 0 && chance < 1))
            abort();
        enum action choice[SEATS];
        for (int seat = 0; seat < SEATS; seat++) {
            const struct action_list choices = duel_choices(&duel.fighter[seat]);
            choice[seat] = choices.action[rng_below(&rng, choices.count)];
        }
        duel_play(&duel, choice, NULL);
    }
    return true;
}

/* One that is accepted must fight a duel against itself, within its own limits. */
static bool try_fighter(struct arena *arena, struct bytes input)
{
    struct error error;
    const struct node *root = document_parse(arena, "input", input, &error);
    const struct fighter_file *file =
        root ? fighter_file_compile(arena, "input", root, &error) : NULL;
    if (!file)
        return false;
    const struct rules rules = settings_default().rules;
    struct rules own[SEATS];
    struct duel duel = duel_new(&rules);
    struct rng rng = {input.size};
    duel_equip(&duel, (const struct build *[]){&file->build, &file->build}, own);
    while (duel_verdict(&duel) == VERDICT_OPEN) {
        enum action choice[SEATS];
        for (int seat = 0; seat < SEATS; seat++) {
            const struct fighter *fighter = &duel.fighter[seat];
            const struct action_list choices = duel_choices(fighter);
            choice[seat] = choices.action[rng_below(&rng, choices.count)];
            if (fighter->hp < 0 || fighter->hp > fighter->max_hp ||
                fighter->charge > own[seat].charge_max)
                abort();
        }
        duel_roll_initiative(&duel, &rng);
        duel_play(&duel, choice, NULL);
    }
    return true;
}

static bool try_sprite(struct arena *arena, struct bytes input)
{
    struct error error;
    struct sprite sprite;
    const struct node *root = document_parse(arena, "input", input, &error);
    if (!root || !sprite_read(root, &sprite, &error))
        return false;
    for (const struct picture *pose = sprite.pose; pose < sprite.pose + STANCE_COUNT; pose++)
        if (pose->width > PICTURE_MOST_COLUMNS || pose->height > PICTURE_MOST_ROWS)
            abort();
    return true;
}

static bool try_scenario(struct arena *arena, struct bytes input)
{
    struct error error;
    const struct node *root = document_parse(arena, "input", input, &error);
    const struct scenario *scenario =
        root ? scenario_compile(arena, "input", root, stock.generator->shipped, EDITION_CURRENT,
                                &error)
             : NULL;
    if (!scenario)
        return false;
    dead_in_scenario(arena, scenario);
    play(&stock.commander, &stock.commander, scenario);
    return true;
}

static bool try_fields(struct arena *arena, struct bytes input)
{
    enum { SEEDS = 4 };
    struct error error;
    struct generator generator = {"input",
                                  .shipped = stock.generator->shipped,
                                  .armoury = stock.generator->armoury,
                                  .mode = ANY,
                                  .land = ANY,
                                  .army = ANY};
    const struct node *root = document_parse(arena, "input", input, &error);
    bool ok =
        root && recipes_read(arena, root, generator.armoury.terrains, &generator.recipes, &error);
    struct generated field;
    for (uint64_t seed = 0; ok && seed < SEEDS; seed++)
        ok = generator_make(arena, &generator, seed, &field, &error);
    generator.level = generator.encounter.goal = ANY;
    if (ok && generator_narrow(&generator, "encounter", &error) &&
        generator_make(arena, &generator, 1, &field, &error))
        play(&stock.random, &stock.commander, field.scenario);
    return ok;
}

static bool try_stream(char *text, size_t size)
{
    struct error error;
    struct recording *recording = NEW(struct recording, 1);
    FILE *file = fmemopen(text, size, "r");
    const bool read = file && recording_read_stream(recording, "input", file, &error) &&
                      is_small(&recording->matchup);
    if (file)
        fclose(file);
    if (!read) {
        recording_free(recording);
        free(recording);
        return false;
    }
    struct session *session = session_of(recording);
    const bool played = playback_verify(session, &error);
    session_free(session);
    return played;
}

/* Checksums would keep nearly every change out, so a copy is tried with them put right. */
static void seal_again(char *text)
{
    uint64_t sum = HASH_START;
    for (char *line = text, *end; (end = strchr(line, '\n')); line = end + 1) {
        if (end - line > RECORDER_SUM_LENGTH)
            recorder_checksum(&sum, line, (size_t)(end - line) - RECORDER_SUM_LENGTH,
                              end - RECORDER_SUM_LENGTH);
        *end = '\n';
    }
}

static bool try_recording(struct arena *arena, struct bytes input)
{
    char *text = memcpy(arena_new(arena, input.size + 1, 1), input.data, input.size);
    if (try_stream(text, input.size))
        return true;
    seal_again(text);
    return try_stream(text, input.size);
}

/* As a user's file. One that is accepted must set up every fight of a run at its last tier. */
static bool try_campaign(struct arena *arena, struct bytes input)
{
    struct error error;
    const struct node *root = document_parse(arena, "input", input, &error);
    const struct campaign *campaign =
        root ? campaign_load_with(arena, &CAMPAIGN_FILE, root, &error) : NULL;
    if (!campaign)
        return false;
    struct run run =
        run_new(campaign, (struct run_start){input.size, .tier = campaign->tier_count});
    while (run.phase != RUN_OVER) {
        struct matchup matchup;
        struct move move = {MOVE_FOUGHT, .result = {true, 1, .hp = 1}};
        if (run.phase != RUN_FIGHTING)
            move = picks_move(&run, PICKS_RANDOM, NULL);
        else if (!fight_matchup(arena, &run, (struct own_players){.duellist = &HUMAN}, &matchup,
                                &error))
            abort();
        if (!run_move(&run, &move))
            abort();
    }
    return true;
}

static bool try_run_text(struct arena *arena, char *text)
{
    struct error error;
    seal_again(text);
    FILE *stream = fmemopen(text, strlen(text), "r");
    struct run_session *file = stream ? run_file_read_stream("input", stream, &error) : NULL;
    const bool accepted = file;
    if (stream)
        fclose(stream);
    if (file && file->run.phase == RUN_FIGHTING)
        fight_matchup(arena, &file->run, (struct own_players){.duellist = &HUMAN},
                      &(struct matchup){0}, &error);
    run_file_free(file);
    return accepted;
}

/* A header holds a whole campaign, so the input is also tried as the moves after a sound one. */
static bool try_run(struct arena *arena, struct bytes input)
{
    return try_run_text(arena, arena_copy(arena, input.data)) ||
           try_run_text(arena, arena_format(arena, "%s\n%s", stock.run_header, input.data));
}

/* A name that would open a file of its own choosing is left out, and a bot is never started. */
static bool try_player(struct arena *arena, struct bytes input)
{
    struct player_spec spec;
    struct error error;
    if (strpbrk(input.data, "/@") ||
        !player_spec_parse(arena, input.data, &(struct config){0}, &spec, &error))
        return false;
    player_spec_changes(&spec);
    if (spec.kind != PLAYER_BOT && !player_spec_needs_solution(&spec) &&
        player_spec_suits(&spec, BATTLE_DUEL, &error))
        play(&spec, &stock.random, NULL);
    return true;
}

/* As a sweep's operand and as a tuning's. A range that a tuning accepts can be set anywhere. */
static bool try_range(struct arena *arena, struct bytes input)
{
    const struct match match = {
        {&stock.commander, &stock.random}, settings_default(), .scenario = stock.scenario};
    struct sweep sweep;
    struct params params;
    struct error error;
    if (params_parse(arena, &input.data, 1, &match, &params, &error)) {
        struct player_spec player = stock.commander;
        if (!player_spec_change(arena, &player,
                                params_to_changes(arena, &params, &(double){0.37}, NULL), &error))
            abort();
    }
    return sweep_parse(arena, input.data, &match, &sweep, &error);
}

static bool try_reply(struct arena *arena, struct bytes input)
{
    struct bot *bot = ARENA_NEW(arena, struct bot, 1);
    const struct rules rules = settings_default().rules;
    const struct fighter fighter = fighter_new(&rules);
    bot->process = (struct process){.output = memfd_create("reply", 0), .errors = -1};
    if (!file_write_all(bot->process.output, input.data, input.size) ||
        lseek(bot->process.output, 0, SEEK_SET) != 0)
        abort();
    bool accepted = false;
    for (char line[PROCESS_LONGEST_LINE + 1];
         process_receive(&bot->process, line, &(struct countdown){0}) == PROCESS_OK;) {
        enum action action;
        unsigned declined = 0;
        if (bot_lists_read(line, &declined, &(struct error){0}) == DECLINING_READ &&
            declined >> BOT_LISTS)
            abort();
        if (duel_bot_read(text_trim(line), &fighter, &action) != FORFEIT_NONE)
            continue;
        if (duel_refusal(&fighter, action) != REFUSAL_NONE)
            abort();
        accepted = true;
    }
    close(bot->process.output);
    return accepted;
}

/* Each line is the answer to a turn in a crowded battle, which must take whatever is found legal.
 */
static bool try_command(struct arena *arena, struct bytes input)
{
    struct session *session = session_new(&(struct matchup){
        {&stock.random, &stock.random}, stock.brawl, settings_default().rules, .seed = 1});
    const struct skirmish *battle = &session->skirmish->battle;
    bool accepted = false;
    for (char *rest = arena_copy(arena, input.data), *line; (line = strtok_r(rest, "\n", &rest));) {
        while (battle->truth.actor == NOBODY &&
               skirmish_game_step(session->skirmish) == GAME_EVENTS)
            continue;
        if (battle->truth.actor == NOBODY)
            break;
        const struct view *view = &battle->view[battle->truth.units[battle->truth.actor].side];
        struct unit_command command;
        struct error why;
        if (command_from_line(view, &session->pathfinder->reach, line, &command, &why) ==
            FORFEIT_NONE) {
            if (!skirmish_game_submit(session->skirmish, &command))
                abort();
            accepted = true;
        }
        skirmish_game_step(session->skirmish);
    }
    session_free(session);
    return accepted;
}

/* Each line is typed at an encounter in plain text. Whatever is accepted must be legal. */
static bool try_plan(struct arena *arena, struct bytes input)
{
    struct session *session = session_new(&(struct matchup){
        {&stock.random, &stock.random}, stock.encounter, settings_default().rules, .seed = 1});
    const struct skirmish *battle = &session->skirmish->battle;
    struct turn_plan plan;
    bool accepted = false;
    while (battle->truth.actor != 0 && skirmish_game_step(session->skirmish) == GAME_EVENTS)
        continue;
    turn_plan_init(&plan, &battle->view[0]);
    for (char *rest = arena_copy(arena, input.data), *line; (line = strtok_r(rest, "\n", &rest));) {
        accepted |= plain_board_read_plan(&plan, line, &(struct error){0});
        if (!skirmish_allows(battle, &plan.command))
            abort();
    }
    turn_plan_free(&plan);
    session_free(session);
    return accepted;
}

static int count_keys(struct keys *keys, const char *bytes, size_t size)
{
    int count = 0;
    for (size_t i = 0; i < size; i++) {
        const int key = keys_take(keys, (unsigned char)bytes[i]);
        if (key < 0 || key >= INPUT_ITEM || (key == INPUT_CLICK && (keys->x < 0 || keys->y < 0)))
            abort();
        count += key != INPUT_NONE;
    }
    return count;
}

/* After any bytes, silence brings the decoder to rest; and pasted, they give no key. */
static bool try_keys(struct arena *arena, struct bytes input)
{
    enum { MOST_SILENCES = 3 };
    static const struct key_code codes[] = {
        {"\033OA", INPUT_UP}, {"\033[3$", INPUT_NONE}, {"\033?q", INPUT_HOME}, {"\001@\r", 'a'}};
    static const char START[] = "\033[200~", END[] = "\033[201~";
    (void)arena;
    setlocale(LC_CTYPE, "C.UTF-8");
    int count = 0;
    for (enum mouse_reports mouse = MOUSE_NONE; mouse <= MOUSE_DECIMAL; mouse++) {
        struct keys keys = {.keyboard = {codes, COUNT_OF(codes), mouse}};
        count += count_keys(&keys, input.data, input.size);
        for (int i = 0; i < MOST_SILENCES; i++)
            keys_expire(&keys);
        if (keys_timeout(&keys) != FOREVER || keys_take(&keys, '1') != '1')
            abort();
        if (memmem(input.data, input.size, END, strlen(END)))
            continue;
        count_keys(&keys, START, strlen(START));
        if (count_keys(&keys, input.data, input.size) > 0 ||
            count_keys(&keys, END, strlen(END)) > 0 || keys_take(&keys, '1') != '1')
            abort();
    }
    return count > 0;
}

/* A config that is accepted must leave every command a key that works. */
static bool try_keymap(struct arena *arena, struct bytes input)
{
    struct error error;
    struct config config = {0};
    const struct node *root = document_parse(arena, "input", input, &error);
    if (!root || !config_from_node(arena, root, &config, &error))
        return false;
    setlocale(LC_CTYPE, "C.UTF-8");
    bindings_use(&config.keys);
    key_label("1-9, arrows; Enter Space ? ,");
    for (int i = 0; i < key_command_count; i++) {
        const uint32_t character = keymap_keys(&config.keys, i).keys[0].character;
        if (character && bindings_translate(character) == INPUT_OTHER)
            abort();
    }
    bindings_use(&(struct keymap){0});
    return true;
}

static bool resume_tournament(const struct match *match, struct state_file *state)
{
    const struct player_spec players[] = {stock.random, stock.random, stock.random};
    json_t *report = tournament_play(match, players, COUNT_OF(players), state, &(struct error){0});
    FILE *out = report ? fopen("/dev/null", "we") : NULL;
    if (out) {
        standings_print_text(out, report);
        standings_print_csv(out, report);
        fclose(out);
    }
    json_decref(report);
    return out;
}

static bool resume_tuning(struct arena *arena, struct match match, struct state_file *state)
{
    struct player_spec brain;
    struct params params;
    struct tuned tuned;
    struct error error;
    match.spec[0] = &brain;
    match.games = tune_fewest_games(&match);
    return player_spec_parse(arena, "recruit", &(struct config){0}, &brain, &error) &&
           params_parse(arena, &(const char *){"chain.capacity=0..4"}, 1, &match, &params,
                        &error) &&
           tune_play(arena, &match, &params, state, &tuned, &error);
}

/* Whatever its set-up says, a small tournament or tuning goes on from its entries. */
static bool try_state(struct arena *arena, struct bytes input)
{
    static const atomic_bool never;
    const struct match match = {
        {&stock.random, &stock.random}, settings_default(), .games = 4, .interruption = &never};
    char *text = arena_copy(arena, input.data);
    seal_again(text);
    FILE *stream = fmemopen(text, strlen(text), "r");
    struct state_file *state =
        stream ? state_file_read_stream("input", stream, &(struct error){0}) : NULL;
    if (stream)
        fclose(stream);
    const bool accepted =
        state && (resume_tournament(&match, state) || resume_tuning(arena, match, state));
    state_file_free(state);
    return accepted;
}

const struct fuzz_target fuzz_targets[] = {{"condition", try_condition},
                                           {"brain", try_brain},
                                           {"scenario", try_scenario},
                                           {"recording", try_recording},
                                           {"player", try_player},
                                           {"reply", try_reply},
                                           {"keys", try_keys},
                                           {"judge", try_judge},
                                           {"fields", try_fields},
                                           {"range", try_range},
                                           {"command", try_command},
                                           {"campaign", try_campaign},
                                           {"run", try_run},
                                           {"fighter", try_fighter},
                                           {"plan", try_plan},
                                           {"sprite", try_sprite},
                                           {"keymap", try_keymap},
                                           {"state", try_state}};

bool fuzz_run(const struct fuzz_target *target, const void *bytes, size_t size)
{
    struct arena arena = {0};
    char *copy = NEW(char, size + 1);
    load_stock();
    const bool accepted = target->run(&arena, (struct bytes){memcpy(copy, bytes, size), size});
    free(copy);
    arena_free(&arena);
    return accepted;
}
