#include "content/brain/roster.h"
#include "play/players/learner.h"
#include "support/fixtures.h"
#include "ui/duel/chain_panel.h"
#include "ui/duel/tell_words.h"
#include "ui/widgets/fact_words.h"

/* At 80 by 24. A spectator's panels are the narrower. */
enum { PANEL_ROWS = 6, PLAYERS_COLUMNS = 40, SPECTATORS_COLUMNS = 36, LOG_COLUMNS = 72 };

static void append_words(char *text, size_t size, const char *words)
{
    if (words[0])
        text_append(text, size, "%s ", words);
}

/* A link's rows, joined again, hold all of its plan and its reason. */
static void expect_whole(const struct chain_panel *panel, const struct listed_link *link)
{
    char text[1000] = "", asides[400] = "";
    for (const struct panel_row *row = panel->row; row < panel->row + panel->count; row++) {
        if (row->link == link) {
            append_words(text, sizeof text, row->text.text);
            append_words(asides, sizeof asides, row->aside.text);
        }
    }
    EXPECT(strstr(text, link->plan.text));
    EXPECT(strstr(text, link->why.text) || strstr(asides, link->why.text));
    if (link->state == LINK_TELLS || link->state == LINK_OPEN)
        EXPECT(strstr(text, link->made_in.text));
}

static void expect_fit(const struct chain_list *list, int columns)
{
    static struct chain_panel panel;
    chain_panel_fit(&panel, list, columns, PANEL_ROWS, "c shows all");
    EXPECT(panel.count > 0 && panel.count <= PANEL_ROWS);
    int accounted = panel.left_out, stored = 0, tells = 0;
    for (const struct panel_row *row = panel.row; row < panel.row + panel.count; row++) {
        const int aside = draw_width(row->aside.text);
        EXPECT(row->indent + draw_width(row->text.text) + (aside ? 1 + aside : 0) <= columns);
        if (row->opens) {
            expect_whole(&panel, row->link);
            accounted += row->link->state != LINK_FORGOTTEN;
            tells += row->link->state == LINK_TELLS;
        }
    }
    for (int i = 0; i < list->count; i++) {
        stored += list->links[i].state != LINK_FORGOTTEN;
        tells -= list->links[i].state == LINK_TELLS;
    }
    EXPECT(accounted == stored && tells == 0);
    if (list->count == 0 && columns == PLAYERS_COLUMNS)
        EXPECT(strcmp(panel.row[0].text.text, list->why_empty) == 0);
}

/* One line is marked if a stored link gives a tell, and it names that action. No other line is
 * left unexplained, unless the setting hides it. */
static void expect_truth(const struct chain_list *list, const struct sign *sign, enum tells tells)
{
    int marked = 0;
    for (int i = 0; i < list->count; i++) {
        const struct listed_link *link = &list->links[i];
        if (link->state == LINK_TELLS) {
            marked++;
            EXPECT(strstr(link->plan.text, action_capitals[sign->tell.action]));
            EXPECT(strstr(sign->headline, action_capitals[sign->tell.action]));
        } else if (tells == TELLS_ALWAYS) {
            EXPECT(link->why.text[0]);
        }
        EXPECT(tells == TELLS_ALWAYS || link->played > 0);
    }
    EXPECT(marked == (sign->tell.place.chain != NO_CHAIN));
}

static void follow_duels(const struct player_spec *brain, int duels)
{
    const struct player_names cast = {{"Berserker", brain->title}, false};
    struct player foe, it;
    struct chain_list list = {0};
    player_init(&foe, spec("veteran"));
    player_init(&it, brain);
    for (int number = 0; number < duels; number++) {
        struct duel_game game;
        duel_game_start(&game, default_rules(), dice_for(7, number), 0, &foe, &it);
        while (game.verdict == VERDICT_OPEN) {
            const struct sign sign = sign_of(&game, 1);
            chain_list_of(&list, &game, 1);
            expect_truth(&list, &sign, it.duellist.tells);
            expect_fit(&list, PLAYERS_COLUMNS);
            expect_fit(&list, SPECTATORS_COLUMNS);
            duel_game_step(&game);
            const struct round_log news = words_for_round(&game, &cast);
            for (int i = 0; i < news.count; i++)
                EXPECT(draw_width(news.line[i].words.text) <= LOG_COLUMNS);
        }
    }
    chain_list_free(&list);
    player_free(&foe);
    player_free(&it);
}

TEST(for_every_shipped_brain_the_panel_is_true_and_nothing_is_cut_short)
{
    static const char *const changes[] = {"tells=always",
                                          "tells=seen",
                                          "tells=off",
                                          "chain.after_use=rotate,chain.length=3",
                                          "chain.after_use=drop,chain.length=3",
                                          "chain.after_use=keep,chain.length=3",
                                          "chain.after_use=drop,tells=seen",
                                          "chain.capacity=0"};
    struct roster all;
    struct error error;
    ck_assert(roster_load(&test_arena, BRAINS, &all, &error));
    const struct roster roster = roster_for(&test_arena, &all, BATTLE_DUEL);
    for (int i = 0; i < roster.count; i++)
        for (int change = 0; change < COUNT_OF(changes); change++)
            follow_duels(
                spec(arena_format(&test_arena, "%s:%s", roster.brains[i]->id, changes[change])),
                change == 0 ? test_size(12, 300) : test_size(2, 50));
}

/* The lines for a brain that has met these positions, and now faces the last of them. */
static const char *lines_after(const char *brain, const struct duel *met, int count)
{
    struct player it, foe;
    struct duel_game game;
    struct chain_list list = {0};
    struct rng rng = {1};
    player_init(&it, spec(brain));
    player_init(&foe, &HUMAN);
    duel_game_start(&game, default_rules(), dice_for(1, 0), 0, &it, &foe);
    for (int i = 0; i < count - 1; i++)
        player_choose(&it, &met[i], 0, &NO_TELL, &rng);
    game.duel = met[count - 1];
    chain_list_of(&list, &game, 0);
    const char *text = "";
    for (int i = 0; i < list.count; i++)
        text = arena_format(&test_arena, "%s%s\n", text, chain_list_line(&list.links[i]).text);
    chain_list_free(&list);
    player_free(&it);
    return text;
}

#define LINES_AFTER(brain, ...) \
    lines_after(brain, (struct duel[]){__VA_ARGS__}, COUNT_OF(((struct duel[]){__VA_ARGS__})))

TEST(each_line_says_why_it_does_not_apply_and_counts_what_was_played)
{
    write_file("b.yaml", "chain: {capacity: 4, length: 1, after_use: keep}\n"
                         "behaviours:\n"
                         "  - {name: a, when: foe.charge > 0, weight: 50, want: answer}\n"
                         "  - {name: b, weight: 10, want: start}\n"
                         "tasks:\n"
                         "  answer: {says: Answer, methods: [{method: m, when: first, do: stun}]}\n"
                         "  start: {says: Start, methods: [{method: m, do: [charge, attack]}]}\n");
    const struct duel calm = position("", "", true), threat = position("", "charge=1", true);
    ck_assert_str_eq(LINES_AFTER("./b.yaml", calm, calm, threat, threat, threat),
                     "Chain 1. Answer: STUN (seen 2 times). This is the tell.\n"
                     "Chain 2. Start: CHARGE then ATTACK (seen once; less urgent).\n");
    ck_assert_str_eq(LINES_AFTER("./b.yaml", threat, calm, threat),
                     "Chain 1. Start: charge then ATTACK (seen once). This is the tell.\n"
                     "Chain 2. Answer: STUN (seen once; it is busy).\n");
    EXPECT_TEXT(LINES_AFTER("./b.yaml", threat, calm), "STUN (seen once; not now)");
    EXPECT_TEXT(LINES_AFTER("./b.yaml", threat, position("", "charge=1", false)),
                "only if it is first");
    EXPECT_TEXT(LINES_AFTER("./b.yaml", threat, position("stun_wait=1", "charge=1", true)),
                "can't now");
    EXPECT_TEXT(
        LINES_AFTER("./b.yaml:chain.classes=foe.charge", threat, position("", "charge=2", true)),
        "STUN, if your charge is 1 (seen once; only if your charge is 1)");
    EXPECT_TEXT(LINES_AFTER("./b.yaml:chain.capacity=1", threat, calm, calm),
                "Answer: STUN (seen once; forgotten)");
    ck_assert_str_eq(LINES_AFTER("./b.yaml:tells=seen", calm, calm),
                     "Chain 1. Start: charge then ? (seen once).\n");
    ck_assert_str_eq(LINES_AFTER("./b.yaml:tells=off", threat, threat),
                     "Chain 1. Answer: STUN (seen once).\n");
    EXPECT_TEXT(LINES_AFTER("veteran", calm, calm), "(not yet seen");
    ck_assert(!strstr(LINES_AFTER("veteran:tells=seen", calm, calm), "(not yet seen"));
}

TEST(conditions_are_put_as_the_player_would_put_them)
{
    static const char *const cases[][2] = {
        {"not first", "it is second"},
        {"foe.charge > 0", "you are charged"},
        {"foe.charge >= 1", "you are charged"},
        {"me.charge == 0", "it is not charged"},
        {"me.charge == 1", "its charge is 1"},
        {"foe.weak <= 1", "your weakness is at most 1"},
        {"foe.block_wait == 0", "you can block"},
        {"me.stun_wait > 0", "it cannot stun"},
        {"not me.can_heal", "it cannot heal"},
        {"foe.stunned == 1", "you are stunned"},
        {"me.hp_percent <= 75", "its health is at most 75%"},
        {"me.damage >= foe.hp", "its damage is at least your health"},
        {"foe.last != block", "your last action is not block"},
        {"round < 3", "the round is under 3"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct condition condition;
        struct error error;
        ck_assert(condition_compile(&condition, cases[i][0], duel_language.vocabulary, &error));
        const struct sentence words = words_for_condition(&condition, OWNER_OPPONENT);
        ck_assert_str_eq(words.text, cases[i][1]);
    }
}

/* It answers a sure tell by the table of counters, and otherwise attacks. */
static double score_against_recruit(const char *tells)
{
    const int games = test_size(1000, 20000);
    struct player human, recruit;
    player_init(&human, &HUMAN);
    player_init(&recruit, spec(arena_format(&test_arena, "recruit:tells=%s", tells)));
    double points = 0;
    for (int number = 0; number < games; number++) {
        struct duel_game game;
        player_forget(&recruit);
        duel_game_start(&game, default_rules(), dice_for(1, number), 0, &human, &recruit);
        for (enum game_step step; (step = duel_game_step(&game)) != GAME_OVER;) {
            const struct sign sign = sign_of(&game, 1);
            if (step == GAME_NEEDS_COMMAND &&
                !(sign.kind == SIGN_SURE &&
                  duel_game_submit(&game, 0,
                                   learner_counter(sign.tell.action, game.duel.first == 0))))
                duel_game_submit(&game, 0, ACTION_ATTACK);
        }
        points += game.verdict == VERDICT_SEAT_0 ? 1 : game.verdict == VERDICT_DRAW ? 0.5 : 0;
    }
    player_free(&recruit);
    return points / games;
}

TEST(the_sign_and_the_table_of_counters_are_worth_ten_points_against_recruit)
{
    ck_assert_double_ge(score_against_recruit("always"), score_against_recruit("off") + 0.10);
}
