#include "support/fixtures.h"

#include "content/position.h"
#include "content/scenario/armoury.h"
#include "content/yaml/document.h"
#include "play/battle/referee.h"
#include "record/flow.h"

enum { MOST_COLUMNS = 16 };

struct arena test_arena;

static struct error error;

const struct rules *default_rules(void)
{
    static struct rules rules;
    rules = settings_default().rules;
    return &rules;
}

const char *write_file(const char *path, const char *text)
{
    ck_assert_msg(file_make_parents(path, &error), "%s", error.text);
    FILE *file = fopen(path, "w");
    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
    return path;
}

const char *read_file(const char *path)
{
    struct bytes bytes;
    ck_assert_msg(file_read(&test_arena, path, &bytes, &error), "%s", error.text);
    return bytes.data;
}

const struct node *yaml(const char *text)
{
    const struct node *root =
        document_parse(&test_arena, "test.yaml", (struct bytes){text, strlen(text)}, &error);
    ck_assert_msg(root, "%s", error.text);
    return root;
}

const struct player_spec *spec(const char *text)
{
    struct player_spec *parsed = ARENA_NEW(&test_arena, struct player_spec, 1);
    ck_assert_msg(player_spec_parse(&test_arena, text, &(struct config){0}, parsed, &error), "%s",
                  error.text);
    return parsed;
}

struct duel position(const char *me, const char *foe, bool first)
{
    struct duel duel = duel_new(default_rules());
    ck_assert_msg(position_parse(me, foe, &duel, &error), "%s", error.text);
    duel.first = !first;
    return duel;
}

bool same_networks(const struct network *a, const struct network *b)
{
    bool same = a->count == b->count && network_busy(a) == network_busy(b) &&
                (!network_busy(a) ||
                 (a->steps_done == b->steps_done && a->running.method == b->running.method));
    for (int i = 0; same && i < a->count; i++) {
        const struct chain *x = &a->chains[i], *y = &b->chains[i];
        same = memcmp(&x->made_in, &y->made_in, sizeof x->made_in) == 0 && x->length == y->length &&
               x->next == y->next && x->recycled == y->recycled;
        /* All of a link up to its gain, which no duellist has, is whole numbers. */
        for (int link = 0; same && link < x->length; link++)
            same = memcmp(&x->links[link], &y->links[link], offsetof(struct link, gain)) == 0;
    }
    return same;
}

struct fighter fighter_from_row(const char *text)
{
    int n[7];
    for (int i = 0; i < COUNT_OF(n); i++) {
        char *end;
        n[i] = (int)strtol(text, &end, 10);
        text = end + 1;
    }
    return (struct fighter){
        default_rules(), n[0], default_rules()->hp, n[1], n[2], .status = {n[3], n[4], n[5], n[6]}};
}

struct tsv read_tsv(const char *path)
{
    char *rest = arena_copy(&test_arena, read_file(path));
    struct tsv tsv = {ARENA_NEW(&test_arena, char **, strlen(rest) / 2), 0};
    strtok_r(rest, "\n", &rest);
    for (char *line; (line = strtok_r(rest, "\n", &rest));) {
        char **cells = tsv.row[tsv.count++] = ARENA_NEW(&test_arena, char *, MOST_COLUMNS);
        for (int i = 0; i < MOST_COLUMNS; i++)
            cells[i] = strtok_r(line, "\t", &line);
    }
    return tsv;
}

struct match match_of(const char *a, const char *b, int games)
{
    return (struct match){
        {spec(a), spec(b)}, settings_default(), .seed = 1, .games = games, .jobs = 2};
}

const struct match_tally *played(struct match match)
{
    struct match_result *result = ARENA_NEW(&test_arena, struct match_result, 1);
    ck_assert_msg(match_play(&match, result, &error), "%s", error.text);
    return &result->tally;
}

double score_of(const char *a, const char *b, int games)
{
    return match_score(played(match_of(a, b, games)));
}

double match_score(const struct match_tally *tally)
{
    return share_of(2 * tally->games[POINTS_WIN] + tally->games[POINTS_DRAW],
                    2 * match_games(tally));
}

struct terrains shipped_terrains(void)
{
    static struct armoury armoury;
    struct error error;
    const struct node *document =
        armoury.classes ? NULL : amendable_load(&test_arena, &ARMOURY_FILE, DATA_SHIPPED, &error);
    ck_assert_msg(armoury.classes ||
                      (document && armoury_read(&test_arena, document, NULL, &armoury, &error)),
                  "%s", error.text);
    return armoury.terrains;
}

struct move auto_move(const struct runs *runs, struct run *run)
{
    struct error error;
    struct run_session *session = run_flow_unsaved(run, runs->own_players, &error);
    ck_assert_msg(session, "%s", error.text);
    const struct move move = runs_next_move(runs, session, runs->picks);
    run_flow_end(session);
    ck_assert(run_move(run, &move));
    return move;
}

const struct build *build_of(const char *text)
{
    struct error error;
    const struct fighter_file *file = fighter_file_compile(&test_arena, "test", yaml(text), &error);
    ck_assert_msg(file, "%s", error.text);
    return &file->build;
}

void record_a_move(struct session *fight)
{
    const off_t before = fight->recorder ? fight->recorder->size : fight->recording->end.size;
    for (enum flow_step step = FLOW_EVENTS;
         step != FLOW_OVER && (!fight->recorder || fight->recorder->size == before);) {
        step = flow_step(fight, &(struct error){0});
        if (step == FLOW_NEEDS_COMMAND && fight->skirmish)
            skirmish_game_direct(fight->skirmish,
                                 &(struct directive){.kind = DIRECT_DELEGATE, .on = true});
        else if (step == FLOW_NEEDS_COMMAND)
            duel_game_submit(&fight->duel, 0, ACTION_ATTACK);
    }
}
