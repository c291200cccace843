#include "play/duel_game.h"
#include "support/fixtures.h"

struct bout {
    struct player player[SEATS];
    struct duel_game game;
};

static void start(struct bout *bout, const struct player_spec *a, const struct player_spec *b,
                  int seed)
{
    player_init(&bout->player[0], a);
    player_init(&bout->player[1], b);
    duel_game_start(&bout->game, default_rules(), dice_for(seed, 0), 0, &bout->player[0],
                    &bout->player[1]);
}

static void finish(struct bout *bout)
{
    player_free(&bout->player[0]);
    player_free(&bout->player[1]);
}

TEST(the_game_waits_for_a_human_and_takes_only_legal_commands)
{
    struct bout bout;
    start(&bout, &HUMAN, spec("script:debuff"), 1);
    ck_assert_int_eq(duel_game_step(&bout.game), GAME_NEEDS_COMMAND);
    ck_assert(!duel_game_submit(&bout.game, 0, ACTION_HEAL));
    ck_assert_int_eq(duel_game_step(&bout.game), GAME_NEEDS_COMMAND);
    ck_assert(duel_game_submit(&bout.game, 0, ACTION_CHARGE));
    ck_assert_int_eq(duel_game_step(&bout.game), GAME_EVENTS);
    ck_assert_int_eq(bout.game.duel.fighter[0].charge, 1);
    finish(&bout);
}

static void expect_sound_decision(const struct duel_game *game)
{
    const struct player *player = game->player[0];
    const struct network *network = player->mind.network;
    const struct decision *decision = &player->decision;
    EXPECT(duel_refusal(&game->before.fighter[0], game->choice[0]) == REFUSAL_NONE);
    EXPECT(network->count <= player->spec->settings.capacity);
    EXPECT(decision->origin != ORIGIN_FAILED);
    if (decision->origin != ORIGIN_CONTINUED)
        EXPECT(decision->link.task == player->mind.brain->behaviours[decision->behaviour].task);
}

TEST(every_command_is_legal_under_any_settings)
{
    static const char *const policies[] = {"rotate", "drop", "keep"};
    for (int seed = 0; seed < test_size(90, 3000); seed++) {
        struct bout bout;
        start(&bout,
              spec(arena_format(
                  &test_arena,
                  "%s:chain.capacity=%d,chain.length=%d,chain.after_use=%s,chain.classes=%s",
                  seed % 2 ? "veteran" : "recruit", seed % 5, 1 + seed % 16, policies[seed % 3],
                  seed % 7 ? "none" : "first+foe.charge")),
              spec("random"), seed);
        while (duel_game_step(&bout.game) == GAME_EVENTS)
            if (bout.game.choice[0] != ACTION_NONE)
                expect_sound_decision(&bout.game);
        const int64_t *origins = bout.player[0].tally.mind.origins;
        EXPECT(origins[ORIGIN_RECYCLED] + origins[ORIGIN_CREATED] + origins[ORIGIN_CONTINUED] ==
               bout.player[0].tally.decisions);
        EXPECT(origins[ORIGIN_CREATED] - bout.player[0].tally.mind.deleted ==
               bout.player[0].mind.network->count);
        finish(&bout);
    }
}

TEST(a_script_loops_and_an_illegal_step_becomes_a_counted_attack)
{
    static const enum action expected[] = {ACTION_BLOCK, ACTION_ATTACK, ACTION_DEBUFF,
                                           ACTION_BLOCK};
    struct bout bout;
    write_file("moves", "\xef\xbb\xbf# mine\r\nBlock, block\r\n\r\ndebuff");
    start(&bout, spec("script:@moves"), spec("script:debuff"), 1);
    for (int round = 0; round < COUNT_OF(expected); round++) {
        duel_game_step(&bout.game);
        ck_assert_int_eq(bout.game.choice[0], expected[round]);
    }
    ck_assert_int_eq(bout.player[0].tally.illegal, 1);
    finish(&bout);
}
