#include "campaign/campaign_file.h"
#include "campaign/run_summary.h"
#include "cli/meter.h"
#include "cli/screen.h"
#include "lab/runs/pairs.h"
#include "lab/runs/runs_report.h"
#include "ui/campaign/campaign_menu.h"
#include "ui/campaign/plain_run.h"
#include "ui/campaign/run_screens.h"

enum { USUAL_RUNS = 1000, MOST_RUNS = 100000000 };

static bool read_auto_player(struct call *call, const char *name, bool duel,
                             const struct player_spec **player)
{
    struct player_spec *spec = ARENA_NEW(&call->arena, struct player_spec, 1);
    *player = spec;
    return player_spec_parse(&call->arena, name, &call->config, spec, &call->error) &&
           player_spec_suits(spec, duel ? BATTLE_DUEL : BATTLE_ENCOUNTER, &call->error) &&
           (spec->kind != PLAYER_BOT ||
            error_set(
                &call->error,
                "a bot cannot play a campaign; expected a brain, or a player such as learner"));
}

static bool read_own_players(struct call *call, struct runs *runs)
{
    struct own_players *own = &runs->own_players;
    if (!read_auto_player(call, call->operand_count > 0 ? call->operands[0] : "learner", true,
                          &own->duellist))
        return false;
    if (call->option[OPTION_LEADER])
        return read_auto_player(call, call->option[OPTION_LEADER], false, &own->commander);
    const bool can_lead = player_spec_suits(own->duellist, BATTLE_ENCOUNTER, &(struct error){0});
    own->commander =
        can_lead ? own->duellist
                 : fight_army(&call->arena, runs->campaign, FIGHT_BATTLE, NULL, &call->error);
    return own->commander;
}

/* Reads an option that must be one of `names`. `index` is -1 if it was not given. */
static bool read_choice(struct call *call, enum option_id option, const char *noun,
                        struct names names, int *index)
{
    const char *name = call->option[option];
    *index = name ? names_find(names, name) : -1;
    return !name || *index >= 0 || error_unknown(&call->error, noun, name, names);
}

static bool read_hero(struct call *call, const struct campaign *campaign, int *hero)
{
    return read_choice(call, OPTION_FIGHTER, "fighter",
                       IDS_IN(campaign->heroes, campaign->hero_count), hero);
}

static bool read_picks(struct call *call, struct runs *runs)
{
    int hero, picks;
    if (!read_hero(call, runs->campaign, &hero) ||
        !read_choice(call, OPTION_PICKS, "way to pick", NAMES(picks_names), &picks))
        return false;
    runs->hero = hero >= 0 ? &runs->campaign->heroes[hero] : NULL;
    runs->picks = picks >= 0 ? (enum picks)picks : PICKS_RANDOM;
    runs->weighs_rewards = runs->picks == PICKS_RANDOM;
    return true;
}

static enum data_source source_for(const struct call *call)
{
    return call->option[OPTION_DAILY] || call->option[OPTION_STOCK] ? DATA_SHIPPED
                                                                    : DATA_WITH_USERS;
}

static const struct campaign *campaign_for(struct call *call)
{
    const struct campaign *campaign =
        campaign_load(&call->arena, source_for(call), &call->config, &call->error);
    int64_t tier;
    return campaign && call_integer(call, OPTION_TIER, 1, campaign->tier_count, &tier) ? campaign
                                                                                       : NULL;
}

static json_t *play_runs(struct call *call, const struct runs *runs)
{
    struct runs_tally *tally = ARENA_NEW(&call->arena, struct runs_tally, 1);
    return runs_play(runs, tally, &call->error) ? runs_report(runs, tally) : NULL;
}

static enum status play_headless(struct call *call, struct run_start start)
{
    const struct campaign *campaign = campaign_for(call);
    struct runs runs = {campaign, .seed = start.seed, .count = USUAL_RUNS, .tier = start.tier};
    enum format format = FORMAT_TEXT;
    if (!campaign || !call_integer(call, OPTION_RUNS, 1, MOST_RUNS, &runs.count) ||
        !call_format(call, FORMAT_JSON, &format) || !call_jobs(call, &runs.jobs) ||
        !read_own_players(call, &runs) || !read_picks(call, &runs))
        return STATUS_BAD_INPUT;
    if (campaign->hero_count > 0 && runs.own_players.duellist->kind == PLAYER_PERFECT) {
        error_format(&call->error, "'perfect' knows only the standard duel, and a run has "
                                   "fighters; expected 'reader' or 'tactician'");
        return STATUS_BAD_INPUT;
    }
    if (campaign->hero_count == 0 && player_spec_needs_solution(runs.own_players.duellist)) {
        const enum status solved = call_solve(call, &campaign->sources.rules);
        if (solved != STATUS_OK)
            return solved;
        runs.solution = call->oracle.solution;
    }

    struct meter meter;
    const bool weighs_pairs = call->option[OPTION_PAIRS];
    runs.heartbeat = meter_start(&meter, "playing", true);
    json_t *report = weighs_pairs ? pairs_report(&runs, &call->error) : play_runs(call, &runs);
    meter_finish(&meter);
    if (!report)
        return STATUS_FAILED;
    if (format == FORMAT_JSON)
        json_print_line(stdout, json_incref(report));
    else
        (weighs_pairs ? pairs_report_print : runs_report_print)(stdout, report);
    json_decref(report);
    return STATUS_OK;
}

/* An unfinished run stores its own campaign, so it opens even if the current files are broken. */
static struct run_session *open_named(struct call *call, struct run_start start)
{
    const struct campaign *campaign = campaign_for(call);
    if (campaign)
        return run_flow_begin(campaign, start, &call->error);
    const struct saves runs = run_files_list(&call->arena, SAVES_UNFINISHED);
    struct run_summary run;
    for (int i = 0; i < runs.count; i++)
        if (run_summary_read(runs.entries[i].path, &run) && run.start.seed == start.seed &&
            run.start.tier == start.tier && run.start.daily == start.daily)
            return run_flow_resume(runs.entries[i].path, &call->error);
    return NULL;
}

/* --fighter answers a new run's first question. */
static struct run_session *with_hero(struct call *call, struct run_session *file)
{
    int hero;
    if (file && read_hero(call, file->run.campaign, &hero) &&
        (hero < 0 || file->run.phase != RUN_AT_START ||
         run_flow_move(file, &(struct move){MOVE_ANSWER, .choice = hero}, &call->error)))
        return file;
    run_flow_end(file);
    return NULL;
}

static bool names_a_run(const struct call *call)
{
    return call->option[OPTION_SEED] || call->option[OPTION_TIER] || call->option[OPTION_STOCK] ||
           call->option[OPTION_FIGHTER];
}

/* There is no menu: unless a run is named, the latest goes on, or else a new one starts. */
static enum status play_plain(struct call *call, struct run_start start)
{
    const struct saves open = run_files_list(&call->arena, SAVES_UNFINISHED);
    struct run_session *file = !names_a_run(call) && open.count > 0
                                   ? run_flow_resume(open.entries[0].path, &call->error)
                                   : with_hero(call, open_named(call, start));
    if (!file || !call_jobs(call, &call->oracle.jobs)) {
        run_flow_end(file);
        return STATUS_BAD_INPUT;
    }
    return plain_run_play(stdin, stdout, file, &call->oracle, &call->error) ? STATUS_OK
                                                                            : STATUS_FAILED;
}

static enum status play_on_screen(struct call *call, struct run_start start)
{
    struct run_session *file = names_a_run(call) ? with_hero(call, open_named(call, start)) : NULL;
    if (names_a_run(call) && !file)
        return STATUS_BAD_INPUT;
    struct ui *ui = screen_open(call);
    if (!ui) {
        run_flow_end(file);
        return STATUS_BAD_INPUT;
    }
    if (file) {
        ui->games++;
        run_screens_play(ui, file);
    } else {
        ui_campaign(ui);
    }
    return screen_close(call, ui);
}

static bool check_screen_options(struct call *call)
{
    static const enum option_id headless[] = {OPTION_RUNS, OPTION_LEADER, OPTION_FORMAT,
                                              OPTION_PICKS, OPTION_PAIRS};
    for (int i = 0; i < COUNT_OF(headless); i++)
        if (call->option[headless[i]])
            return error_set(&call->error, "--%s goes only with --auto",
                             options_table[headless[i]].name);
    return call->operand_count == 0 || error_set(&call->error, "a PLAYER goes only with --auto");
}

static enum status run(struct call *call)
{
    const bool daily = call->option[OPTION_DAILY], headless = call->option[OPTION_AUTO];
    if (!call_exclusive(call, OPTION_SEED, OPTION_DAILY) ||
        !call_exclusive(call, OPTION_AUTO, OPTION_PLAIN) ||
        !call_exclusive(call, OPTION_PICKS, OPTION_PAIRS) ||
        (!headless && !check_screen_options(call)))
        return STATUS_BAD_INPUT;
    if (daily) {
        call->seed = run_daily_seed();
        call->option[OPTION_SEED] = "today"; /* so that the seed is not printed */
    }
    if (headless && source_for(call) == DATA_SHIPPED && call->config.options.count > 0)
        text_line(stderr, "feint: note: --set does not change a daily or a stock run");
    int64_t tier = 1;
    if (!call_integer(call, OPTION_TIER, 1, MOST_TIERS, &tier))
        return STATUS_BAD_INPUT;
    return (headless ? play_headless
            : call->option[OPTION_PLAIN]
                ? play_plain
                : play_on_screen)(call, (struct run_start){call->seed, (int)tier, .daily = daily});
}

const struct command campaign_command = {
    .name = "campaign",
    .operands = "[PLAYER]",
    .most = 1,
    .options = WITH(DAILY) | WITH(STOCK) | WITH(TIER) | WITH(AUTO) | WITH(RUNS) | WITH(LEADER) |
               WITH(JOBS) | WITH(FORMAT) | WITH(FIGHTER) | WITH(PICKS) | WITH(PAIRS) | WITH(PLAIN),
    .summary = "follow the rival, through duels and battles",
    .run = run,
};
