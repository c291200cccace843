/* Joining the reports of a match's shards into the report of the whole. */
#ifndef LAB_REPORT_MERGE_H
#define LAB_REPORT_MERGE_H

#include "lab/report/report.h"

enum { MOST_SHARDS = 100000 };

/* A zeroed merger is empty. */
struct merger {
    json_t *sum;
    const char **sources; /* by shard, the name of the file that held it */
};

/* Adds every report in a file. The name is borrowed. */
bool merger_add(struct merger *merger, const char *name, FILE *file, struct error *error);

/* Returns the whole report, which the merger still owns; or NULL if a shard is missing. */
json_t *merger_finish(struct merger *merger, struct error *error);

void merger_free(struct merger *merger);

#endif
