/* A bout that is put down and taken up again meets the mind that an unbroken one would. */
#include "record/playback.h"
#include "record/saves.h"
#include "support/fixtures.h"

/* Often as it did last, so that there is something to expect. */
static void play_round(struct session *session, struct rng *rng)
{
    struct duel_game *game = &session->duel;
    const struct action_list choices = duel_choices(&game->duel.fighter[0]);
    if (rng_below(rng, 2) || !duel_game_submit(game, 0, game->duel.last[0]))
        duel_game_submit(game, 0, choices.action[rng_below(rng, choices.count)]);
    duel_game_step(game);
}

static struct session *put_down_and_take_up(struct session *session)
{
    struct error error;
    saves_close(session);
    session_free(session);
    const struct saves saves = saves_list(&test_arena, SAVES_UNFINISHED);
    ck_assert_int_eq(saves.count, 1);
    session = saves_open(saves.entries[0].path, &error);
    ck_assert_msg(session, "%s", error.text);
    ck_assert(playback_verify(session, &error));
    saves_resume(session);
    return session;
}

static void expect_same_mind(const struct duellist *a, const struct duellist *b)
{
    EXPECT(same_networks(a->mind->network, b->mind->network));
    EXPECT(a->meter == b->meter && memcmp(&a->notes, &b->notes, sizeof a->notes) == 0);
}

TEST(a_continued_game_has_the_same_chains_meter_and_notes)
{
    static const char *const foes[] = {"./sly.yaml", "./sly.yaml:chain.after_use=keep,tells=seen",
                                       "juggler", "fencer:chain.after_use=rotate"};
    write_file("sly.yaml", "extends: veteran\nchain: {capacity: 8}\nwariness: on\nnotes: on\n"
                           "tasks: {take_opening: [{method: nested, do: strike}]}");
    int wary = 0, noted = 0;
    for (int seed = 0; seed < test_size(16, 400); seed++) {
        struct player_spec human = HUMAN;
        human.fighter = seed % 4 >= 2 ? spec("random:fighter=adept")->fighter : NULL;
        const struct matchup matchup = {.spec = {&human, spec(foes[seed % 4])},
                                        .rules = *default_rules(),
                                        .seed = seed,
                                        .standing.gauntlet = true};
        struct session *whole = session_new(&matchup), *broken = session_new(&matchup);
        struct rng rng[] = {{seed}, {seed}};
        saves_record(broken);
        for (int duels = 0, round = 1; duels < 3; round++) {
            play_round(whole, &rng[0]);
            play_round(broken, &rng[1]);
            if (whole->duel.verdict != VERDICT_OPEN && ++duels < 3) {
                session_rematch(whole);
                saves_rematch(broken);
            }
            if (duels < 3 && round % 7 == 0) {
                broken = put_down_and_take_up(broken);
                wary += broken->player[1].duellist.meter > 0;
                noted += broken->matchup.notes[1].on[0].run > 0;
            }
            expect_same_mind(&whole->player[1].duellist, &broken->player[1].duellist);
            EXPECT(duel_fingerprint(&whole->duel.duel) == duel_fingerprint(&broken->duel.duel));
        }
        saves_close(broken);
        session_free(broken);
        session_free(whole);
    }
    ck_assert(wary > 0 && noted > 0);
}
