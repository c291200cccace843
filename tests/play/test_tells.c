/* What holds of tells in every round of many seeded duels, whatever the brain and its settings. */
#include "play/duel_game.h"
#include "support/fixtures.h"

#define SEEDS test_size(120, 6000)

struct bout {
    struct player player[SEATS];
    struct duel_game game;
    struct rng rng; /* of the human in seat 0 */
};

/* Brains with every mechanism between them, at a depth that is quick. */
static const struct player_spec *opponent(int seed, const char *tells)
{
    static const char *const brains[] = {"recruit",         "veteran",     "berserker",
                                         "./checked.yaml",  "./wary.yaml", "./sly.yaml",
                                         "./replacing.yaml"};
    static const char *const policies[] = {"rotate", "drop", "keep"};
    write_file("checked.yaml", "extends: veteran\ncheck: {mix: 0.02, counter: 0.2}");
    write_file("wary.yaml", "extends: veteran\nwariness: {at: 1}");
    write_file("sly.yaml", "extends: ./wary.yaml\nnotes: on\ncheck: {mix: 0.05, counter: 1}");
    write_file("replacing.yaml", "extends: ./checked.yaml\nchain: {replace: on, classes: first}");
    return spec(arena_format(&test_arena,
                             "%s:chain.capacity=%d,chain.length=%d,chain.after_use=%s,tells=%s",
                             brains[seed % COUNT_OF(brains)], 2 * (seed % 5), 1 + seed % 4,
                             policies[seed % COUNT_OF(policies)], tells));
}

static void start(struct bout *bout, const struct player_spec *foe, int seed)
{
    player_init(&bout->player[0], &HUMAN);
    player_init(&bout->player[1], foe);
    bout->rng = (struct rng){(uint64_t)seed};
    duel_game_start(&bout->game, default_rules(), dice_for(seed, 0), 0, &bout->player[0],
                    &bout->player[1]);
}

/* The human often repeats itself, so that there is something to expect. */
static bool play_round(struct bout *bout)
{
    struct duel_game *game = &bout->game;
    const struct action_list choices = duel_choices(&game->duel.fighter[0]);
    if (rng_below(&bout->rng, 2) || !duel_game_submit(game, 0, game->duel.last[0]))
        duel_game_submit(game, 0, choices.action[rng_below(&bout->rng, choices.count)]);
    return duel_game_step(game) == GAME_EVENTS;
}

static bool same_tell(struct tell a, struct tell b)
{
    return a.action == b.action && a.doubtful == b.doubtful && a.under_way == b.under_way &&
           a.place.chain == b.place.chain && a.place.link == b.place.link &&
           a.will_think == b.will_think && a.expects == b.expects && a.meter == b.meter;
}

static bool same_mind(const struct player *a, const struct player *b)
{
    return same_networks(a->mind.network, b->mind.network) &&
           a->duellist.meter == b->duellist.meter &&
           memcmp(&a->duellist.notes, &b->duellist.notes, sizeof a->duellist.notes) == 0;
}

/* How many links are said to give the tell; each must be the one that the tell names. */
static int links_taken(const struct duel_game *game, struct tell tell, int *fits)
{
    const struct network *network = game->player[1]->mind.network;
    int taken = 0;
    for (struct link_place place = {0}; place.chain < network->count; place.chain++) {
        for (place.link = 0; place.link < network->chains[place.chain].length; place.link++) {
            struct appraisal appraisal;
            if (!duel_game_appraise(game, 1, place, &appraisal))
                continue;
            fits[appraisal.fit]++;
            taken += appraisal.fit == FIT_TAKEN;
            EXPECT(appraisal.fit != FIT_TAKEN ||
                   (place.chain == tell.place.chain && place.link == tell.place.link));
        }
    }
    return taken;
}

TEST(a_tell_that_is_not_doubtful_is_the_action_taken)
{
    int told = 0, bluffs = 0, expected = 0, fits[FIT_PASSED_OVER + 1] = {0};
    for (int seed = 0; seed < 3 * SEEDS; seed++) {
        struct bout bout;
        start(&bout, opponent(seed, "always"), seed);
        while (bout.game.verdict == VERDICT_OPEN) {
            const struct tell tell = duel_game_tell(&bout.game, 1);
            EXPECT(links_taken(&bout.game, tell, fits) == (tell.place.chain != NO_CHAIN));
            play_round(&bout);
            const enum action chosen = bout.game.choice[1];
            const struct aftermath after = duel_game_aftermath(&bout.game, 1);
            EXPECT(same_tell(tell, after.tell));
            EXPECT(tell.will_think == (chosen != ACTION_NONE && tell.action == ACTION_NONE));
            EXPECT(!tell.will_think || after.manner == MANNER_THOUGHT);
            EXPECT(tell.expects == ACTION_NONE || tell.will_think);
            if (tell.action != ACTION_NONE && !tell.doubtful)
                EXPECT(chosen == tell.action && after.manner == MANNER_HABIT);
            told += tell.action != ACTION_NONE;
            bluffs += after.bluffed;
            expected += tell.expects != ACTION_NONE;
        }
        player_free(&bout.player[1]);
    }
    ck_assert(told > 1000 && bluffs > 10 && expected > 10);
    for (int fit = 0; fit < COUNT_OF(fits); fit++)
        ck_assert_msg(fits[fit] > 0 || fit == FIT_TOO_DEEP, "no link had fit %d", fit);
}

TEST(neither_asking_nor_the_setting_changes_what_it_does)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        struct bout asked, left;
        start(&asked, opponent(seed, "always"), seed);
        start(&left, opponent(seed, seed % 2 ? "seen" : "off"), seed);
        do {
            EXPECT(asked.game.choice[1] == left.game.choice[1]);
            links_taken(&asked.game, duel_game_tell(&asked.game, 1), (int[FIT_PASSED_OVER + 1]){0});
            EXPECT(same_mind(&asked.player[1], &left.player[1]));
        } while (play_round(&asked) && play_round(&left));
        player_free(&asked.player[1]);
        player_free(&left.player[1]);
    }
}

TEST(no_choice_depends_on_the_secret_one)
{
    int compared = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        const struct player_spec *foe = opponent(seed, "always");
        enum action reply = ACTION_NONE;
        for (enum action secret = 0; secret < ACTION_NONE; secret++) {
            struct bout bout;
            start(&bout, foe, seed);
            while (bout.game.duel.round <= seed % 11 && play_round(&bout))
                continue;
            const struct tell tell = duel_game_tell(&bout.game, 1);
            if (bout.game.verdict == VERDICT_OPEN && duel_game_submit(&bout.game, 0, secret)) {
                EXPECT(same_tell(tell, duel_game_tell(&bout.game, 1)));
                duel_game_step(&bout.game);
                EXPECT(secret == ACTION_ATTACK || bout.game.choice[1] == reply);
                reply = bout.game.choice[1];
                compared++;
            }
            player_free(&bout.player[1]);
        }
    }
    ck_assert_int_gt(compared, 3 * SEEDS);
}

TEST(seen_shows_only_what_has_been_played_and_off_shows_nothing)
{
    int shown = 0, hidden = 0, fits[FIT_PASSED_OVER + 1] = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        struct bout always, seen, off;
        bool played[MOST_METHODS][PLAN_MOST_STEPS] = {{false}};
        start(&always, opponent(seed, "always"), seed);
        start(&seen, opponent(seed, "seen"), seed);
        start(&off, opponent(seed, "off"), seed);
        while (always.game.verdict == VERDICT_OPEN) {
            const struct tell truth = duel_game_tell(&always.game, 1);
            const struct tell tell = duel_game_tell(&seen.game, 1);
            EXPECT(same_tell(duel_game_tell(&off.game, 1), NO_TELL));
            EXPECT(links_taken(&off.game, truth, fits) == 0);
            EXPECT(links_taken(&seen.game, tell, fits) == (tell.place.chain != NO_CHAIN));
            EXPECT(!tell.will_think && tell.expects == truth.expects && tell.meter == truth.meter);
            play_round(&always), play_round(&seen), play_round(&off);
            const struct decision *decision = &seen.player[1].decision;
            bool *before = &played[decision->link.method][decision->step_index];
            if (tell.action != ACTION_NONE)
                EXPECT(same_tell(tell, truth) && (*before || tell.doubtful));
            *before = *before || seen.game.choice[1] != ACTION_NONE;
            shown += tell.action != ACTION_NONE;
            hidden += tell.action != truth.action;
        }
        player_free(&always.player[1]);
        player_free(&seen.player[1]);
        player_free(&off.player[1]);
    }
    ck_assert(shown > 100 && hidden > 100);
}
