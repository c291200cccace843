#include "base/threads.h"

#include <pthread.h>
#include <stdlib.h>

#include "base/memory.h"

struct thread {
    pthread_t id;
    thread_work *work;
    void *context;
    int index;
};

static void *enter(void *argument)
{
    const struct thread *thread = argument;
    thread->work(thread->context, thread->index);
    return NULL;
}

struct threads threads_start(int first, int end, thread_work *work, void *context)
{
    struct threads threads = {first < end ? NEW(struct thread, end - first) : NULL, 0};
    for (; first + threads.count < end; threads.count++) {
        struct thread *thread = &threads.each[threads.count];
        *thread = (struct thread){.work = work, .context = context, .index = first + threads.count};
        if (pthread_create(&thread->id, NULL, enter, thread) != 0)
            break;
    }
    return threads;
}

void threads_join(struct threads threads)
{
    for (int i = 0; i < threads.count; i++)
        pthread_join(threads.each[i].id, NULL);
    free(threads.each);
}

void threads_run(int count, thread_work *work, void *context)
{
    const struct threads others = threads_start(1, count, work, context);
    work(context, 0);
    threads_join(others);
}
