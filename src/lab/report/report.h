/*
 * A match's report. It is JSON first, and the other formats are written from that. It holds the
 * set-up, raw counts, and figures that follow from the counts; so shards are merged by adding their
 * counts and working the figures out again.
 */
#ifndef LAB_REPORT_REPORT_H
#define LAB_REPORT_REPORT_H

#include "lab/match/match.h"
#include "play/json.h"

enum { REPORT_FORMAT = 1 };

json_t *report_new(const struct match *match, const struct match_result *result);

/* Why a bot forfeited, made safe to print although it quotes the bot; null if it is empty. */
json_t *json_of_complaint(const struct error *why);

/* Returns an object of counts, each under its name. */
json_t *report_counts_by_name(const char *const *names, const int64_t *counts, int count);

/* Sets every figure that follows from the counts. */
void report_derive(json_t *report);

void report_print_text(FILE *out, const json_t *report);

/* Prints a row for each report. With a sweep's `key`, the first column is that key's value. */
void report_print_csv(FILE *out, const json_t *reports, const char *key);

/* These read a field by dotted path, such as "chains.recycled". A missing one is 0, NAN or "". */
json_t *report_field(const json_t *object, const char *path);
long long report_count(const json_t *object, const char *path);
double report_real(const json_t *object, const char *path);
const char *report_text(const json_t *object, const char *path);

/* A figure for people to read; a dash if it has no finite value. */
struct figure {
    char text[40];
};

struct figure figure_percent(double share);
struct figure figure_elo(double elo);
struct figure figure_duration(double microseconds);

/* For a heading: ", in bouts of 3", or nothing. */
struct figure figure_bouts(const json_t *report);

#endif
