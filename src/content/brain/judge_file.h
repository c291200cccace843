/*
 * Judge files: a judge's rules and weights as YAML. `feint train` writes them, and ends each with a
 * checksum, by which it knows a file that it may replace from one that somebody has worked on.
 */
#ifndef CONTENT_BRAIN_JUDGE_FILE_H
#define CONTENT_BRAIN_JUDGE_FILE_H

#include "content/yaml/node.h"
#include "duellist/training.h"

#define JUDGE_FILE_PREFIX "# A judge of duels"

/* The judge lives in the arena. */
const struct judge *judge_file_compile(struct arena *arena, const struct node *root,
                                       struct error *error);

/* What a judge for these rules is called: "standard", or such as "hp-30". */
const char *judge_file_name(struct arena *arena, const struct rules *rules);

/* How many positions the judge in a file says that it learnt from, or 0. */
int64_t judge_file_positions(const char *path);

/* Fails if it could not be written, or if something is there that training did not leave so. */
bool judge_file_may_write(const char *path, struct error *error);

bool judge_file_write(const char *path, const struct judge *judge, const struct training *training,
                      struct error *error);

#endif
