/* Running work on threads. If the system grants fewer than requested, the rest are skipped. */
#ifndef BASE_THREADS_H
#define BASE_THREADS_H

#include "base/linkage.h"

C_LINKAGE_BEGIN

enum { MOST_THREADS = 1024 };

typedef void thread_work(void *context, int index);

struct threads {
    struct thread *each;
    int count; /* that were started */
};

/* Calls `work` on a new thread for each index from `first` up to `end`. */
struct threads threads_start(int first, int end, thread_work *work, void *context);
void threads_join(struct threads threads);

/* Calls `work` for each index up to `count`, with 0 on the caller's thread, and waits for all. */
void threads_run(int count, thread_work *work, void *context);

C_LINKAGE_END

#endif
