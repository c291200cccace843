#include <fcntl.h>

#include "record/playback.h"
#include "record/saves.h"
#include "support/shell.h"

static struct error error;

/* The entries that it plays, or -1 if it is refused. */
static int entries_in(char *text, size_t size)
{
    struct recording *recording = NEW(struct recording, 1);
    FILE *file = fmemopen(text, size, "r");
    const bool read = recording_read_stream(recording, "x", file, &error);
    fclose(file);
    if (!read) {
        recording_free(recording);
        free(recording);
        return -1;
    }
    struct session *session = session_of(recording);
    const int count = playback_verify(session, &error) ? recording->count : -1;
    session_free(session);
    return count;
}

static char *recorded(const char *match)
{
    output_of(arena_format(&test_arena, "feint match %s --game 0 --seed 1 --record .", match));
    return arena_copy(&test_arena, read_file("game-000000.feint"));
}

static void cut_everywhere(char *text, size_t stride)
{
    const size_t header = strcspn(text, "\n");
    int whole = 0;
    ck_assert_int_eq(entries_in(text, header - 1), -1);
    for (size_t size = header; size <= strlen(text); size++) {
        whole += size > header && text[size] == '\n';
        if (size % stride == 0 || text[size] == '\n' || text[size - 1] == '\n')
            EXPECT(entries_in(text, size) == whole);
    }
    ck_assert_int_gt(whole, 5);
}

TEST(a_recording_cut_at_any_byte_opens_up_to_its_last_whole_turn)
{
    cut_everywhere(recorded("recruit random"), 1);
    cut_everywhere(recorded("random random --scenario drill --set rules.round_limit=3"),
                   test_size(29, 1));
}

TEST(damage_to_any_byte_is_noticed)
{
    char *text = recorded("script:attack,stun random");
    const size_t size = strlen(text);
    for (size_t at = 0; at < size - 1; at++) {
        text[at] ^= 1;
        EXPECT(entries_in(text, size) == -1);
        text[at] ^= 1;
    }
    ck_assert_int_gt(entries_in(text, size), 0);
}

TEST(a_damaged_or_newer_recording_is_refused_clearly)
{
    recorded("veteran recruit");
    expect_refusal("sed 4d game* >x; feint replay --verify x", "x:4:1: this recording is damaged");
    expect_refusal("sed '1s/\"format\": 3/\"format\": 4/' game* >x; feint replay --verify x",
                   "from a newer version");
    expect_refusal("echo hello >x; feint replay x", "no recording");
    expect_refusal(": >x; feint replay x", "empty");
    EXPECT_TEXT(output_of("{ printf '\\357\\273\\277'; sed 's/$/\\r/' game*; echo; } >x; feint "
                          "replay --verify x"),
                " won");
}

TEST(a_recording_outlives_its_files_and_never_starts_a_program)
{
    write_file("mine.yaml", "extends: veteran\nlookahead: 0\n");
    output_of("feint match mine.yaml 'exec:touch started; yes heal' --games 2 --jobs 1 --set "
              "rules.hp=9 --record d &&"
              "feint match commander random --scenario bridge --game 1 --record s && rm mine.yaml "
              "started");
    EXPECT_TEXT(output_of("FEINT_DATA=/nonexistent feint replay --verify d/game-000001.feint"),
                "mine.yaml won");
    EXPECT_TEXT(output_of("FEINT_DATA=/nonexistent feint replay --verify s/* && test ! -e started"),
                "bridge");
}

/* A continued game is worked out by showing it to the mind again, which needs the same judge. */
TEST(a_recording_keeps_the_judge_that_was_played)
{
    output_of("feint train --positions 3000 --out j.yaml");
    recorded("master:judge=j.yaml,lookahead=1 recruit");
    output_of("feint train --positions 3000 --seed 2 --out j.yaml");
    setenv("FEINT_DATA", "/nonexistent", 1);
    struct session *session = session_open("game-000000.feint", &error);
    ck_assert_msg(session, "%s", error.text);
    for (int round = 0; duel_game_step(&session->duel) == GAME_EVENTS; round++)
        ck_assert_int_eq(session->duel.choice[0], session->recording->entries[round].choice[0]);
    ck_assert_int_gt(session->duel.duel.round, 8);
    session_free(session);
}

TEST(where_a_mind_would_now_decide_otherwise_the_recorded_command_stands)
{
    recorded("commander mob --scenario patrol");
    struct session *session = session_open("game-000000.feint", &error);
    struct player_spec changed = *spec("mob:chain.capacity=0");
    session->player[0].spec = &changed;
    session_restart(session);
    ck_assert_msg(playback_verify(session, &error), "%s", error.text);
    ck_assert_int_ne(skirmish_game_viewpoint(session->skirmish).view->verdict, VERDICT_OPEN);
    session_free(session);
}

/* The files are mostly holes, and cost no time to make. */
TEST(nothing_is_written_past_the_limit_and_a_file_past_it_is_refused_unread)
{
    static const char LINE[] = "{\"winner\": 1, \"sum\": \"12345678\"}\n";
    const int file = open("full.feint", O_RDWR | O_CREAT, 0666);
    struct recorder *recorder =
        recorder_resume("full.feint", file,
                        &(struct logfile_end){.size = RECORDING_MOST_BYTES - (off_t)strlen(LINE)});
    recorder_write(recorder, json_pack("{si}", "winner", 1));
    ck_assert(!recorder->failed);
    recorder_write(recorder, json_pack("{si}", "winner", 1));
    EXPECT_TEXT(recorder->failure.text, "256 MiB");
    recorder_free(recorder);
    ck_assert_str_eq(output_of("wc -c <full.feint"), "268435456\n");

    expect_refusal("echo junk >big; truncate -s 256M big; feint replay --verify big",
                   "no recording");
    expect_refusal("truncate -s +1 big; feint replay --verify big", "256 MiB");
}

TEST(a_battle_is_recorded_whole_or_the_match_fails)
{
    write_file("standoff.yaml", "size: [100, 100]\n"
                                "sides:\n"
                                "  - name: West\n"
                                "    squads:\n"
                                "      - {name: S, at: [10, 12], copies: 4, step: [0, 24],\n"
                                "         formation: box, units: {soldier: 50}}\n"
                                "    tasks: [{name: wait, order: hold}]\n"
                                "  - {name: East, mirror: true}\n");
#define STANDOFF "feint match commander commander --scenario standoff.yaml --games 1 --record r "
    EXPECT_TEXT(output_of(STANDOFF "--set rules.round_limit=5 && feint replay --verify r/*"),
                "5 rounds, a draw");
    if (test_size(false, true)) {
        const struct ran ran = shell(STANDOFF "--set rules.round_limit=7200");
        ck_assert_int_eq(ran.status, 1);
        EXPECT_TEXT(ran.err, "256 MiB");
        ck_assert_str_eq(output_of("ls r"), "");
    }
}

TEST(a_duel_that_began_with_wounds_opens_with_them)
{
    const struct duel opening = position("hp=9,charge=1", "hp=16,heals=0,stunned=true", true);
    struct session *session = session_new(&(struct matchup){
        {spec("random"), spec("recruit")}, NULL, *default_rules(), .opening = &opening});
    ck_assert_int_eq(session->duel.duel.fighter[1].hp, 16);
    saves_record_at(session, "./x.feint");
    while (duel_game_step(&session->duel) == GAME_EVENTS)
        continue;
    session_free(session);

    session = session_open("x.feint", &error);
    ck_assert_int_eq(session->duel.duel.fighter[0].hp, 9);
    ck_assert(session->duel.duel.fighter[1].stunned);
    ck_assert(playback_verify(session, &error));
    session_free(session);
}
