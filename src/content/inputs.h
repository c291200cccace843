/*
 * The files that this process has read, so that it can refuse to write over one. They are known by
 * device and inode, which no link or other spelling changes. It is the one list for the whole
 * process, and any thread may use it: a loader that had to be handed the list could forget it.
 */
#ifndef CONTENT_INPUTS_H
#define CONTENT_INPUTS_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/stat.h>

void inputs_note(FILE *file);

bool inputs_include(const struct stat *file);

#endif
