#include "ui/campaign/plain_run.h"

#include <string.h>

#include "ui/campaign/page_words.h"
#include "ui/campaign/question_words.h"
#include "ui/campaign/reward_words.h"
#include "ui/campaign/run_words.h"
#include "ui/campaign/way_words.h"
#include "ui/duel/plain.h"
#include "ui/skirmish/board/plain_board.h"

enum { LONGEST_ANSWER = 80 };

/* What the player types, other than a number. */
enum { LEAVES = -3, GIVES_UP = -2, SKIPS = DECLINED };

struct plain_run {
    FILE *in, *out;
    struct run_session *session;
    const struct run *run;
    struct oracle *oracle;
    struct arena arena; /* for the words of one move */
    struct error *error;
    bool has_failed;
};

/* Notes that `error` says why the run stops, and returns false. */
static bool fail(struct plain_run *io)
{
    io->has_failed = true;
    return false;
}

/* Prints a page a line at a time, so that the user's words are made safe. */
static void say(struct plain_run *io, const char *page)
{
    char *text = arena_copy(&io->arena, page);
    for (char *line; (line = strtok_r(text, "\n", &text));) {
        const int term = (int)strcspn(line, "\t");
        const char *rest = line + term + (line[term] != '\0');
        text_line(io->out, "%.*s%s%s", term, line, !line[term] ? "" : rest[0] ? ": " : ":", rest);
    }
}

static void say_status(struct plain_run *io)
{
    text_line(io->out, "You have %d of %d health, %s.", io->run->hp, io->run->max_hp,
              words_for_supplies(&io->arena, io->run));
}

/* Says each way of the rest of the act, and which ways of the next stop it leads to. */
static void say_map(struct plain_run *io)
{
    const struct run *run = io->run;
    const struct campaign *campaign = run->campaign;
    for (int stop = run->stop; stop < campaign->stop_count &&
                               campaign->stops[stop].act_number == run_stop(run)->act_number;
         stop++) {
        for (int way = 0; way < road_ways(run, stop); way++) {
            const struct site site = road_site(run, stop, way);
            const char *leads = "";
            for (int to = 0; stop + 1 < campaign->stop_count && to < road_ways(run, stop + 1); to++)
                if (road_leads(run, stop + 1, way, to))
                    leads = arena_format(&io->arena, "%s%s%c", leads, leads[0] ? " or " : ", then ",
                                         'A' + to);
            text_line(io->out, "Stop %d, way %c: %s%s%s.", stop + 1, 'A' + way,
                      site.way->is_elite ? "elite " : "", way_label(&site), leads);
        }
    }
}

static void say_bestiary(struct plain_run *io)
{
    const struct campaign *campaign = io->run->campaign;
    const struct progress progress = progress_read(&io->arena);
    for (int i = 0; i <= campaign->foe_count; i++) {
        const struct foe_kind *kind =
            i < campaign->foe_count ? &campaign->foes[i] : &campaign->rival;
        if (progress_find(&progress, CONTEST_FOE, kind->id).played > 0)
            say(io, arena_format(&io->arena, "%s\t%s", kind->name,
                                 page_of_beast(&io->arena, &progress, kind)));
    }
    text_line(io->out, "You have met no other kind.");
}

static void answer_request(struct plain_run *io, const char *word)
{
    if (text_same(word, "map"))
        say_map(io);
    else if (text_same(word, "company"))
        say(io, page_of_company(&io->arena, io->run));
    else if (text_same(word, "notes"))
        say(io, page_of_notes(&io->arena, io->run));
    else if (text_same(word, "bestiary"))
        say_bestiary(io);
    else
        text_line(
            io->out,
            "Type the number of a choice; or map, company, bestiary, notes, give up or quit.");
}

/* Returns the index of a choice, or one of the other things that the player may type. */
static int ask(struct plain_run *io, int count, bool may_skip)
{
    for (;;) {
        char line[LONGEST_ANSWER];
        size_t length = 0;
        int byte;
        int64_t number;
        text_line(io->out, "Your choice? (? for help)");
        fflush(io->out);
        while ((byte = getc(io->in)) != EOF && byte != '\n')
            if (length < sizeof line - 1)
                line[length++] = (char)byte;
        line[length] = '\0';
        const char *word = text_trim(line);
        if ((byte == EOF && length == 0) || text_same(word, "quit") || text_same(word, "q"))
            return LEAVES;
        if (text_same(word, "give up"))
            return GIVES_UP;
        if (text_to_integer(word, &number) && number >= !may_skip && number <= count)
            return number == 0 ? SKIPS : (int)number - 1;
        answer_request(io, word);
    }
}

static bool ask_for_way(struct plain_run *io, struct move *move)
{
    const struct run *run = io->run;
    const struct progress progress = progress_read(&io->arena);
    int open[MOST_WAYS] = {0}, count = 0;
    text_line(io->out, "%s. Choose your way.", words_for_place(&io->arena, run));
    say_status(io);
    for (int way = 0; way < MOST_WAYS; way++) {
        struct way_preview preview;
        if (!road_is_open(run, way))
            continue;
        if (!way_preview_make(&io->arena, run, &progress, road_site(run, run->stop, way), &preview,
                              io->error))
            return fail(io);
        open[count++] = way;
        const char *const parts[] = {preview.about, preview.facts, preview.lore, preview.prize};
        const char *words =
            arena_format(&io->arena, "%d, way %c: %s.", count, 'A' + way, preview.title);
        for (int i = 0; i < COUNT_OF(parts); i++)
            words = words_joined(&io->arena, words, " ", parts[i]);
        say(io, words);
    }
    const int answer = ask(io, count, false);
    *move = answer < 0 ? (struct move){.kind = MOVE_GIVE_UP}
                       : (struct move){MOVE_WAY, .choice = open[answer]};
    return answer != LEAVES;
}

static bool ask_question(struct plain_run *io, struct move *move)
{
    struct arena *arena = &io->arena;
    const struct question_words words = words_for_question(arena, io->run);
    say(io, arena_format(arena, "%s. %s", words.title, words.text));
    if (io->run->phase != RUN_AT_START)
        say_status(io);
    for (const struct card_words *card = words.cards; card < words.cards + words.count; card++)
        say(io, arena_format(arena, "%d, %s. %s", (int)(card - words.cards) + 1,
                             words_joined(arena, card->title, ", ", card->tag),
                             words_joined(arena, words_joined(arena, card->steps, ": ", card->text),
                                          " ", card->note)));
    if (words.declining)
        text_line(io->out, "0, %s.", words.declining);
    int answer;
    while ((answer = ask(io, words.count, words.declining)) >= 0 && !words.cards[answer].is_open)
        say(io, words.cards[answer].note);
    *move = answer < SKIPS ? (struct move){.kind = MOVE_GIVE_UP} : question_move(io->run, answer);
    return answer != LEAVES;
}

static bool fight(struct plain_run *io, struct move *move)
{
    struct session *fight = io->session->fight;
    if (road_chosen(io->run, io->run->stop).fight == FIGHT_BATTLE)
        return error_set(io->error, "this run has come to a large battle, which needs the screen; "
                                    "go on with it without --plain") ||
               fail(io);
    const bool stayed = fight->skirmish
                            ? plain_board_play(fight, io->in, io->out)
                            : plain_duel(io->in, io->out, fight, io->oracle, io->error) || fail(io);
    if (!stayed || !flow_has_result(fight))
        return false;
    *move = run_flow_fight_result(io->session);
    return true;
}

static bool play_move(struct plain_run *io)
{
    const struct run *run = io->run;
    const int stop = run->stop;
    struct move move;
    struct error failure;
    if (!(run->phase == RUN_AT_FORK       ? ask_for_way
          : phase_is_question(run->phase) ? ask_question
                                          : fight)(io, &move) ||
        !(run_flow_move(io->session, &move, io->error) || fail(io)))
        return false;
    if (run_flow_take_failure(io->session, &failure))
        text_line(io->out, "The run is no longer being saved, but you can play on. %s",
                  failure.text);
    /* A question would begin with this. */
    if (move.kind == MOVE_FOUGHT && run->phase == RUN_AT_FORK)
        say(io, words_for_aftermath(&io->arena, run, stop));
    return true;
}

bool plain_run_play(FILE *in, FILE *out, struct run_session *session, struct oracle *oracle,
                    struct error *error)
{
    const struct run *run = &session->run;
    struct plain_run io = {in, out, session, run, oracle, .error = error};
    text_line(out, "%s.", words_for_start(&io.arena, run));
    while (run->phase != RUN_OVER && play_move(&io))
        arena_free(&io.arena);
    if (run->phase == RUN_OVER) {
        if (run->fate != FATE_GAVE_UP)
            say(&io, page_of_ending(&io.arena, run));
        text_line(out, "%s.", words_for_fate(&io.arena, run));
        say(&io, page_of_highlights(&io.arena, run));
    } else if (session->has_moves && !session->recorder->failed) {
        text_line(out, "The run is saved: 'feint campaign --plain' goes on with it.");
    }
    arena_free(&io.arena);
    run_flow_end(session);
    return !io.has_failed;
}
