/* The shipped foes: what they promise to show, and the figures that they are built to. */
#include "content/brain/roster.h"
#include "support/duels.h"
#include "support/shell.h"

/* The foes were tuned on seeds below 100. */
enum { SEED = 1000001 };

static struct roster foes(void)
{
    struct roster roster;
    struct error error;
    ck_assert_msg(roster_load(&test_arena, FOES, &roster, &error) && roster.broken.count == 0, "%s",
                  error.text);
    ck_assert_int_ge(roster.count, 12);
    return roster;
}

static const struct player_spec *variant(const struct brain_file *foe, const char *suffix)
{
    return spec(arena_format(&test_arena, "%s%s", foe->id, suffix));
}

/* Summed over the foes. */
static struct duel_counts against_all(const char *player, const char *suffix)
{
    const struct roster roster = foes();
    struct duel_counts sum = {0};
    for (int i = 0; i < roster.count; i++) {
        const struct duel_counts counts =
            duels_play(spec(player), variant(roster.brains[i], suffix), SEED, test_size(60, 1000));
        duels_add(&sum, &counts);
    }
    return sum;
}

TEST(looking_along_the_plan_pays_and_duels_have_their_shape)
{
    const struct duel_counts good = against_all("tactician:fighter=adept", ""),
                             fair = against_all("learner:fighter=adept", "");
    EXPECT(duels_score(&good) >= 0.75 && duels_score(&good) >= duels_score(&fair) + 0.25);
    EXPECT(good.rounds >= 8 * good.games && good.rounds <= 14 * good.games);
    EXPECT(good.without_tell <= 0.20 * good.choices && good.with_two_steps >= 0.45 * good.choices);
    EXPECT(2 * good.feints >= good.games && good.foe_feints > 0);
}

TEST(plans_pay_and_capacity_is_a_dial)
{
    static const char LEARNER[] = "learner:fighter=adept";
    const struct duel_counts usual = against_all(LEARNER, ""),
                             cut = against_all(LEARNER, ":plans=off"),
                             fresh = against_all(LEARNER, ":chain.capacity=0");
    EXPECT(duels_score(&cut) >= duels_score(&usual) + 0.12);
    EXPECT(duels_score(&fresh) <= duels_score(&usual) - 0.15);
}

TEST(every_foe_beats_itself_without_plans)
{
    const struct roster roster = foes();
    for (int i = 0; i < roster.count; i++) {
        const struct duel_counts counts =
            duels_play(variant(roster.brains[i], ""), variant(roster.brains[i], ":plans=off"), SEED,
                       test_size(200, 2000));
        ck_assert_msg(duels_score(&counts) >= 0.55, "%s scores %.2f", roster.brains[i]->id,
                      duels_score(&counts));
    }
}

LONG_TEST(no_fixed_cycle_beats_the_foes)
{
    const struct roster roster = foes();
    const struct cycle_scores scores = duels_best_cycles(
        roster.brains, roster.count, spec("learner:fighter=adept")->fighter, SEED);
    ck_assert_msg(scores.on_average <= 0.35 && scores.on_one_foe <= 0.80, "%.2f and %.2f",
                  scores.on_average, scores.on_one_foe);
}

static void play_at_random(struct duel_game *game, struct rng *rng)
{
    const struct action_list choices = duel_choices(&game->duel.fighter[0]);
    duel_game_submit(game, 0, choices.action[rng_below(rng, choices.count)]);
    duel_game_step(game);
}

static void start(struct duel_game *game, struct player players[SEATS],
                  const struct brain_file *foe, int seed)
{
    struct player_spec *human = ARENA_NEW(&test_arena, struct player_spec, 1);
    *human = HUMAN;
    human->fighter = spec("random:fighter=adept")->fighter;
    player_init(&players[0], human);
    player_init(&players[1], variant(foe, ""));
    duel_game_start(game, default_rules(), dice_for(seed, 0), 0, &players[0], &players[1]);
}

TEST(a_plan_that_is_shown_is_played_until_it_is_broken)
{
    const struct roster roster = foes();
    int kept = 0, broken = 0;
    for (int seed = 0; seed < test_size(130, 5000); seed++) {
        struct player players[SEATS];
        struct duel_game game;
        struct rng rng = {seed};
        start(&game, players, roster.brains[seed % roster.count], seed);
        for (struct shown_plan owed = {0}; game.verdict == VERDICT_OPEN;) {
            const struct tell tell = duel_game_tell(&game, 1);
            if (owed.done < owed.count && tell.broken.why == BREAK_NONE) {
                EXPECT(memcmp(&tell.plan, &owed, sizeof owed) == 0);
                kept++;
            }
            play_at_random(&game, &rng);
            const struct aftermath after = duel_game_aftermath(&game, 1);
            EXPECT(tell.plan.count == 0 || tell.doubtful ||
                   game.choice[1] == tell.plan.steps[tell.plan.done]);
            broken += after.broken.why != BREAK_NONE;
            owed = after.broken.why == BREAK_NONE ? tell.plan : (struct shown_plan){0};
            owed.done = (uint8_t)(owed.done + !after.bluffed);
        }
        player_free(&players[1]);
    }
    EXPECT(kept > 200 && broken > 20);
}

TEST(no_foes_choice_depends_on_the_players_secret_one)
{
    const struct roster roster = foes();
    for (int seed = 0; seed < test_size(65, 2000); seed++) {
        enum action first_seen = ACTION_NONE;
        for (enum action secret = 0; secret < ACTION_NONE; secret++) {
            struct player players[SEATS];
            struct duel_game game;
            struct rng rng = {seed};
            start(&game, players, roster.brains[seed % roster.count], seed);
            while (game.duel.round <= seed % 5 && game.verdict == VERDICT_OPEN)
                play_at_random(&game, &rng);
            if (duel_game_submit(&game, 0, secret) && duel_game_step(&game) == GAME_EVENTS) {
                first_seen = secret == ACTION_ATTACK ? game.choice[1] : first_seen;
                ck_assert_int_eq(game.choice[1], first_seen);
            }
            player_free(&players[1]);
        }
    }
}

TEST(a_trace_has_plans_combos_and_feints)
{
    output_of("feint match tactician:fighter=adept boxer --games 4 --seed 1 --trace t");
    const char *trace = read_file("t");
    EXPECT_TEXT(trace, "\"plans\": {\"a\": [], \"b\": [\"attack\", \"attack\"]}");
    EXPECT_TEXT(trace, "\"combos\": {\"a\": \"Riposte\"");
    EXPECT_TEXT(trace, "\"feints\": {\"a\": true, \"b\": false}");
}

TEST(a_bot_is_told_of_fighters_plans_and_progress)
{
    output_of("feint match \"exec:tee heard | python3 $SOURCE/data/bots/example.py:fighter=adept\" "
              "boxer --games 2 --jobs 1 --seed 1 --bot-timeout 20000");
    const char *heard = read_file("heard");
    EXPECT_TEXT(heard, "\"fighters\": {\"me\": {\"name\": \"Adept\"");
    EXPECT_TEXT(heard, "{\"name\": \"Haymaker\", \"steps\": [\"attack\", \"attack\", \"attack\"]");
    EXPECT_TEXT(heard, "\"plan\": [], \"progress\": {\"me\": [0, 0, 0], \"foe\": [0, 0, 0]}");
    EXPECT_TEXT(heard, "\"plan\": [\"");
}

TEST(the_solver_says_that_it_knows_only_equal_fighters)
{
    expect_refusal("feint match perfect boxer", "knows only the standard duel");
    expect_refusal("feint duel --plain --vs perfect --fighter adept",
                   "knows only the standard duel");
    EXPECT(report_real(json_from("feint match reader:fighter=adept boxer --games 20 --seed 1 "
                                 "--record r --format json"),
                       "score") > 0.6);
    EXPECT_TEXT(output_of("feint review r/game-000001.feint"), "by an estimate");
}
