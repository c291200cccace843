/*
 * The files that this process has read, so that it can refuse to overwrite one. They are known by
 * device and inode, so links do not matter. The list is global and thread-safe, since a loader that
 * had to be passed a list could forget it.
 */
#ifndef CONTENT_INPUTS_H
#define CONTENT_INPUTS_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/stat.h>

void inputs_note(FILE *file);

bool inputs_include(const struct stat *file);

#endif
