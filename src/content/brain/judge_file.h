/*
 * Judge files: a judge's rules and weights as YAML. `feint train` ends each with a checksum, so
 * that it never replaces a file that somebody has edited.
 */
#ifndef CONTENT_BRAIN_JUDGE_FILE_H
#define CONTENT_BRAIN_JUDGE_FILE_H

#include "content/yaml/node.h"
#include "duellist/training.h"

#define JUDGE_FILE_PREFIX "# A judge of duels"

/* The judge lives in the arena. */
const struct judge *judge_file_compile(struct arena *arena, const struct node *root,
                                       struct error *error);

/* Returns the name of a judge for these rules: "standard", or one such as "hp-30". */
const char *judge_file_name(struct arena *arena, const struct rules *rules);

/* Returns the number of training positions that the file's first comment gives, or 0. */
int64_t judge_file_positions(const char *path);

/* Fails if the path is not writable, or holds anything but an unedited trained judge. */
bool judge_file_may_write(const char *path, struct error *error);

bool judge_file_write(const char *path, const struct judge *judge, const struct training *training,
                      struct error *error);

#endif
