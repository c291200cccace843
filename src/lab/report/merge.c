#include "lab/report/merge.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "lab/report/costs_report.h"

enum { MOST_MISSING_NAMED = 8, LONGEST_REPORT = 32 << 20 };

static const json_int_t LARGEST_COUNT = (json_int_t)1 << 60;

/* What all shards of one match have in common. */
static const struct {
    const char *path, *words;
} shared[] = {
    {"seed", "seed"},
    {"shard.count", "number of shards"},
    {"shard.match_games", "number of games"},
    {"bout.games", "length of bout"},
    {"no_swap", "use of --no-swap"},
    {"rules", "rules"},
    {"scenario", "scenario"},
    {"players.0.fingerprint", "player A"},
    {"players.1.fingerprint", "player B"},
    {"players.0.judge", "judge for player A"},
    {"players.1.judge", "judge for player B"},
    {"players.0.settings", "settings for player A"},
    {"players.1.settings", "settings for player B"},
};

/* The fields that are summed. */
static const char *const match_counts[] = {"games", "wins",  "losses", "draws",
                                           "pairs", "turns", "rounds", "at_round_limit"};
static const char *const side_counts[] = {"sides.0.wins", "sides.1.wins", "endings"};
static const char *const bout_counts[] = {"pairs"};
static const char *const player_counts[] = {"decisions",
                                            "actions",
                                            "chains",
                                            "illegal",
                                            "forfeit_reasons",
                                            "repeats",
                                            "multi_step",
                                            "uses",
                                            "perception_queries",
                                            "turns_in_plays",
                                            "other_deeds",
                                            "near_enemy",
                                            "unplayed"};
static const char *const timing_counts[] = {"timed", "nanoseconds"};

/* Adds counts, or arrays and objects of them. Returns false if the two differ in shape. With a
 * `times` of 0 it only checks. */
static bool add(json_t *sum, const json_t *part, int times)
{
    bool ok = sum && part && json_typeof(sum) == json_typeof(part);
    if (ok && json_is_array(sum)) {
        for (size_t i = 0; ok && i < json_array_size(sum); i++)
            ok = add(json_array_get(sum, i), json_array_get(part, i), times);
        return ok;
    }
    if (ok && json_is_object(sum)) {
        const char *key;
        json_t *value;
        json_object_foreach (sum, key, value)
            ok = ok && add(value, json_object_get(part, key), times);
        return ok;
    }
    const json_int_t before = json_integer_value(sum), more = json_integer_value(part);
    return ok && more >= 0 && more < LARGEST_COUNT && before < LARGEST_COUNT &&
           json_integer_set(sum, before + times * more) == 0;
}

static bool add_fields(json_t *sum, const json_t *part, const char *within, struct names keys,
                       int times)
{
    bool ok = true;
    for (int i = 0; ok && i < keys.count; i++) {
        char path[80];
        TEXT_FORMAT(path, "%s%s", within, names_at(keys, i));
        ok = add(report_field(sum, path), report_field(part, path), times);
    }
    return ok;
}

/* The first shard is the sum itself, so its habits are removed and added back, to check them. */
static bool add_costs(json_t *player, const json_t *part)
{
    if (!costs_are_present(player) && !costs_are_present(part))
        return true;
    json_t *first = player == part ? json_copy(player) : NULL;
    if (first)
        json_absorb(player, json_pack("{si s[]}", "loss_millionths", 0, "habits"));
    const bool ok = costs_merge(player, first ? first : part);
    json_decref(first);
    return ok;
}

static bool keep_first_forfeit(json_t *sum, const json_t *part, int times)
{
    json_t *theirs = report_field(part, "first_forfeit");
    const json_t *mine = report_field(sum, "first_forfeit");
    const bool is_earlier =
        json_is_object(theirs) &&
        (!json_is_object(mine) || report_count(theirs, "game") < report_count(mine, "game"));
    return !times || !is_earlier || json_object_set(sum, "first_forfeit", theirs) == 0;
}

static bool add_report(json_t *sum, const json_t *part, int times)
{
    json_t *seconds = report_field(sum, "timing.seconds");
    json_real_set(seconds, json_real_value(seconds) +
                               times * json_real_value(report_field(part, "timing.seconds")));
    return add_fields(sum, part, "", NAMES(match_counts), times) &&
           (!report_field(sum, "sides") || add_fields(sum, part, "", NAMES(side_counts), times)) &&
           (!report_field(sum, "bout") ||
            add_fields(sum, part, "bout.", NAMES(bout_counts), times)) &&
           add_fields(sum, part, "players.0.", NAMES(player_counts), times) &&
           add_fields(sum, part, "players.1.", NAMES(player_counts), times) &&
           add_costs(report_field(sum, "players.0"), report_field(part, "players.0")) &&
           add_costs(report_field(sum, "players.1"), report_field(part, "players.1")) &&
           keep_first_forfeit(report_field(sum, "players.0"), report_field(part, "players.0"),
                              times) &&
           keep_first_forfeit(report_field(sum, "players.1"), report_field(part, "players.1"),
                              times) &&
           add_fields(sum, part, "timing.players.0.", NAMES(timing_counts), times) &&
           add_fields(sum, part, "timing.players.1.", NAMES(timing_counts), times);
}

static bool belongs(const struct merger *merger, const json_t *shard, struct error *error)
{
    const long long first = report_count(merger->sum, "shard.index");
    for (int i = 0; i < COUNT_OF(shared); i++) {
        const json_t *mine = report_field(merger->sum, shared[i].path);
        const json_t *theirs = report_field(shard, shared[i].path);
        if ((mine || theirs) && !json_equal(mine, theirs))
            return error_set(error, "this differs from %s in its %s; expected shards of one match",
                             merger->sources[first], shared[i].words);
    }
    return costs_are_present(report_field(merger->sum, "players.0")) ==
               costs_are_present(report_field(shard, "players.0")) ||
           error_set(error, "of this and %s, only one is a review; expected shards of one match",
                     merger->sources[first]);
}

static bool add_shard(struct merger *merger, const char *name, json_t *shard, struct error *error)
{
    const long long index = report_count(shard, "shard.index");
    const long long count = report_count(shard, "shard.count");
    if (report_count(shard, "format") != REPORT_FORMAT || index < 1 || index > count ||
        count > MOST_SHARDS)
        return error_set(error, "this is no shard; expected the output of 'feint match --shard I/N "
                                "--format json'");
    const char *version = report_text(shard, "version");
    if (strcmp(version, PACKAGE_VERSION) != 0)
        return error_set(error, "this shard is from Feint %.*s; expected one from " PACKAGE_VERSION,
                         CLIP(version, 20));
    if (!json_is_false(report_field(shard, "interrupted")))
        return error_set(error, "shard %lld/%lld was interrupted; run it again", index, count);

    const bool is_first = !merger->sum;
    if (is_first) {
        merger->sum = json_incref(shard);
        merger->sources = NEW(const char *, count + 1);
    } else if (!belongs(merger, shard, error)) {
        return false;
    }
    if (merger->sources[index])
        return error_set(error, "shard %lld/%lld is repeated from %s; expected each once", index,
                         count, merger->sources[index]);
    merger->sources[index] = name;
    return add_report(merger->sum, shard, !is_first) ||
           error_set(error, "the counts of shard %lld/%lld are damaged; run it again", index,
                     count);
}

/* A file of reports, taken a byte at a time so that the parser leaves the next report alone. */
struct source {
    FILE *file;
    int line;
    int taken; /* of this report */
};

static size_t take_byte(void *buffer, size_t room, void *context)
{
    (void)room;
    struct source *source = context;
    const int byte = source->taken++ < LONGEST_REPORT ? getc(source->file) : EOF;
    source->line += byte == '\n';
    *(char *)buffer = (char)byte;
    return byte != EOF;
}

/* Skips white space and byte order marks. Returns false at the end of the file. */
static bool find_report(struct source *source)
{
    int byte;
    while ((byte = getc(source->file)) != EOF &&
           (isspace(byte) || (byte && strchr("\xef\xbb\xbf", byte))))
        source->line += byte == '\n';
    source->taken = 0;
    return ungetc(byte, source->file) != EOF;
}

static bool add_next(struct merger *merger, const char *name, struct source *source,
                     struct error *error)
{
    const struct place start = {name, source->line, 1};
    json_error_t fault;
    json_t *shard = json_load_callback(take_byte, source, JSON_DISABLE_EOF_CHECK, &fault);
    if (!shard && source->taken > LONGEST_REPORT)
        return error_at(error, start, "too large; the limit for a report is 32 MiB");
    if (!shard)
        return error_at(
            error, ((struct place){name, start.line + fault.line - 1, max_int(fault.column, 1)}),
            "%s; expected the JSON report of a shard", fault.text);
    const bool added = add_shard(merger, name, shard, error);
    json_decref(shard);
    return added || error_place(error, start);
}

bool merger_add(struct merger *merger, const char *name, FILE *file, struct error *error)
{
    struct source source = {file, .line = 1};
    bool ok;
    find_report(&source);
    do
        ok = add_next(merger, name, &source, error);
    while (ok && find_report(&source));
    return ferror(file) ? error_set(error, "%s: cannot read it: %s", name, strerror(errno)) : ok;
}

json_t *merger_finish(struct merger *merger, struct error *error)
{
    const long long count = report_count(merger->sum, "shard.count");
    char names[200] = "";
    int missing = 0;
    for (long long index = 1; index <= count; index++)
        if (!merger->sources[index] && missing++ < MOST_MISSING_NAMED)
            TEXT_APPEND(names, " %lld/%lld", index, count);
    if (missing > 0) {
        error_format(error, "missing shard%s%s%s; run %s again", text_plural(missing), names,
                     missing > MOST_MISSING_NAMED ? " and more" : "", missing > 1 ? "them" : "it");
        return NULL;
    }
    json_object_del(merger->sum, "shard");
    report_derive(merger->sum);
    return merger->sum;
}

void merger_free(struct merger *merger)
{
    json_decref(merger->sum);
    free(merger->sources);
}
