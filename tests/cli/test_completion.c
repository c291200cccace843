/* Completion in a real bash, which has its own ways of cutting a line into words. */
#include "support/tty.h"

TEST(bash_completes_a_line_as_its_user_expects)
{
    /* What is typed before Tab, and what that adds. */
    static const char *const cases[][2] = {
        {"feint sw", "eep "},
        {"feint match --sp", "rt "},
        {"~/bin/feint match --ga", "me"},
        {"~/bin/feint match vet", "eran "},
        {"feint duel --vs vet", "eran "},
        {"feint duel --vs=vet", "eran "},
        {"feint match --format=j", "son "},
        {"feint match --format=json --seed 1 vet", "eran "},
        {"feint watch mob mob --scenario fo", "rd "},
        {"feint watch --scenario=fo", "rd "},
        {"feint match read", "er "},
        {"feint match scr", "ipt:"},
        {"feint match script:cha", "rge "},
        {"feint duel --vs=script:charge,at", "tack "},
        {"feint match script:@mov", "es.txt "},
        {"feint watch --scenario generated:rout,wo", "ods "},
        {"feint generate --mode cap", "ture "},
        {"feint match 'vet", "eran' "},
        {"feint match veteran:st", "ock "},
        {"feint match veteran:lookahead=1,chain.cap", "acity="},
        {"feint match exec:cham", ""},
        {"feint match ./min", "e.yaml "},
        {"feint match --trace vet", ""},
        {"feint match --config=min", "e.yaml "},
        {"feint duel --set ui.sp", "eed="},
        {"feint duel --set=ui.theme=l", "ight "},
        {"feint sweep --games 4 look", "ahead="},
        {"feint match veteran:lookahead=1,behaviours.mend.wei", "ght="},
        {"feint tournament Ada=vet", "eran "},
        {"feint tournament Ada=script:cha", "rge "},
        {"feint tournament --sta", "te "},
        {"feint replay --format c", "ast "},
        {"feint duel --set keys.att", "ack="},
        {"feint rev", "iew "},
        {"feint review vet", "eran "},
        {"feint review mov", "es.txt "},
        {"feint tune vet", "eran "},
        {"feint tune --vs mob commander behaviours.flee.wei", "ght="},
        {"feint sweep weights.stunn", "ed="},
        {"feint sweep --format sv", "g "},
        {"feint skirmish ford --set scenario.objective.br", "eaks_at="},
        {"feint match --scenario=ford --set scenario.sig", "ht="},
        {"feint list keys for", "d "},
        {"feint sweep clumps=on,off comm", "ander "},
    };
    write_file("mine.yaml", "");
    write_file("moves.txt", "");
    write_file("rc", "PS1='> '; source \"$SOURCE\"/data/completion/feint\n");
    output_of("mkdir bin; ln -s \"$BUILD\"/feint bin");
    struct tty *tty = tty_start("INPUTRC=/dev/null bash --rcfile rc");
    tty_await(tty, ">");
    for (int i = 0; i < COUNT_OF(cases); i++)
        tty_press(tty, arena_format(&test_arena, "\025%s\t|", cases[i][0]),
                  arena_format(&test_arena, "> %s%s|", cases[i][0], cases[i][1]));
    tty_type(tty, "\025exit 0\r");
    ck_assert_int_eq(tty_finish(tty), 0);
}
