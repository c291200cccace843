/* A review for people: the costliest methods, recycled beside fresh, and what to do about them. */
#include <assert.h>
#include <stdlib.h>

#include "lab/report/costs_report.h"

enum { METHODS_SHOWN = 6, NAME_WIDTH = 30 };

/* The habits of one method, together. */
struct row {
    const json_t *worst;
    double loss;
    const json_t *by_origin[ORIGIN_COUNT];
};

static int origin_of(const json_t *habit)
{
    const int origin = json_to_choice(json_object_get(habit, "origin"), NAMES(origin_names));
    assert(origin >= 0);
    return origin;
}

static int costliest_first(const void *one, const void *other)
{
    const struct row *a = one, *b = other;
    return a->loss > b->loss   ? -1
           : a->loss < b->loss ? 1
                               : costs_compare_methods(a->worst, b->worst);
}

static int gather(const json_t *habits, struct row *rows)
{
    int count = 0;
    for (size_t i = 0; i < json_array_size(habits); i++) {
        const json_t *habit = json_array_get(habits, i);
        int at = 0;
        while (at < count && costs_compare_methods(rows[at].worst, habit) != 0)
            at++;
        if (at == count)
            rows[count++].worst = habit;
        rows[at].loss += report_real(habit, "loss");
        rows[at].by_origin[origin_of(habit)] = habit;
    }
    qsort(rows, (size_t)count, sizeof *rows, costliest_first);
    return count;
}

static double loss_each(const json_t *habit)
{
    return report_real(habit, "loss") / report_real(habit, "count");
}

static struct figure figure_uses(const json_t *habit)
{
    struct figure figure = {"-"};
    if (habit)
        TEXT_FORMAT(figure.text, "%lld x %4.1f", report_count(habit, "count"),
                    100 * loss_each(habit));
    return figure;
}

static void print_row(FILE *out, const struct row *row, long long games)
{
    const json_t *failed = row->by_origin[ORIGIN_FAILED], *later = row->by_origin[ORIGIN_CONTINUED];
    char name[400] = "(no plan, so it attacks)";
    if (!failed)
        TEXT_FORMAT(name, "%s/%s", report_text(row->worst, "task"),
                    report_text(row->worst, "method"));
    text_line(out, "  %s%*s %6.1f %14s %14s  %s", name, columns_lacking(name, NAME_WIDTH), "",
              100 * row->loss / (double)games, figure_uses(row->by_origin[ORIGIN_RECYCLED]).text,
              figure_uses(failed ? failed : row->by_origin[ORIGIN_CREATED]).text,
              report_text(row->worst, "better"));
    if (later)
        text_line(out, "  %-*s %6s %14s", NAME_WIDTH, "  and its later steps", "",
                  figure_uses(later).text);
}

/* What is wrong with a habit, and what can be changed in the brain's file. */
struct remedy {
    const char *fault, *cure;
};

static struct remedy remedy_for(const struct row *row, bool checks)
{
    const json_t *fresh = row->by_origin[ORIGIN_CREATED];
    const int origin = origin_of(row->worst);
    if (origin == ORIGIN_FAILED)
        return (struct remedy){
            "It attacks for want of a plan",
            "Add a behaviour with no 'when', and to each task a method that always works."};
    if (origin == ORIGIN_CONTINUED)
        return (struct remedy){
            "It goes on after the position has changed",
            "Shorten its 'do', or give 'interrupts' to a behaviour that should break in."};
    if (origin == ORIGIN_RECYCLED && (!fresh || loss_each(row->worst) > 2 * loss_each(fresh)))
        return (struct remedy){
            "It is recycled where it no longer suits",
            checks
                ? "Narrow its 'when', mark it 'stored: no' or tighten the margins of 'check'."
                : "Narrow its 'when', mark it 'stored: no' or, with lookahead, use 'check: on'."};
    return (struct remedy){
        "It is costly even when fresh",
        "Narrow its 'when', take it out or, with no lookahead, lower its 'weight'."};
}

static void print_remedy(FILE *out, const struct row *row, bool checks)
{
    const struct remedy remedy = remedy_for(row, checks);
    if (!row->by_origin[ORIGIN_FAILED])
        text_line(out, "  To mend: the method '%s' of the task '%s'.",
                  report_text(row->worst, "method"), report_text(row->worst, "task"));
    text_line(out, "  %s, mostly when %s is better.", remedy.fault,
              report_text(row->worst, "better"));
    text_line(out, "  %s", remedy.cure);
}

void costs_print(FILE *out, const json_t *player, long long games)
{
    const json_t *habits = json_object_get(player, "habits");
    if (games == 0)
        return;
    text_line(out, "  loses      %.1f points of its chance to win in each game, against best play",
              100 * report_real(player, "loss_per_game"));
    struct row *rows = NEW(struct row, json_array_size(habits) + 1);
    const int count = gather(habits, rows);
    if (rows[0].loss > 0) {
        fputc('\n', out);
        text_line(out, "  %-*s %6s %14s %14s", NAME_WIDTH, "Its costliest habits", "points",
                  "recycled:", "fresh:");
        text_line(out, "  %-*s %6s %14s %14s  %s", NAME_WIDTH, "task/method", "a game",
                  "times x points", "times x points", "better");
        for (int i = 0; i < min_int(count, METHODS_SHOWN) && rows[i].loss > 0; i++)
            print_row(out, &rows[i], games);
        fputc('\n', out);
        print_remedy(out, &rows[0], json_is_true(json_object_get(player, "check")));
    }
    free(rows);
}
