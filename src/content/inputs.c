#include "content/inputs.h"

#include <pthread.h>

#include "base/memory.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* guards the rest */
static struct identity {
    dev_t device;
    ino_t inode;
} * inputs;
static int count, room;

static bool is_listed(const struct stat *file)
{
    for (int i = 0; i < count; i++)
        if (inputs[i].device == file->st_dev && inputs[i].inode == file->st_ino)
            return true;
    return false;
}

void inputs_note(FILE *file)
{
    struct stat status;
    if (fstat(fileno(file), &status) != 0)
        return;
    pthread_mutex_lock(&lock);
    if (!is_listed(&status)) {
        GROW(inputs, count, room);
        inputs[count++] = (struct identity){status.st_dev, status.st_ino};
    }
    pthread_mutex_unlock(&lock);
}

bool inputs_include(const struct stat *file)
{
    pthread_mutex_lock(&lock);
    const bool listed = is_listed(file);
    pthread_mutex_unlock(&lock);
    return listed;
}
