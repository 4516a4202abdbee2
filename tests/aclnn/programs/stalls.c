/* A stream waits for an event. With "late" another thread records it, and otherwise none does. */
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "acl/acl.h"

static aclrtStream stream;
static aclrtEvent event;

static void *await(void *unused) {
    aclrtSetDevice(0);
    printf("%d\n", aclrtSynchronizeStream(stream));
    return unused;
}

int main(int count, char **words) {
    const char *mode = words[count - 1];
    aclrtSetDevice(0), aclrtCreateStream(&stream);
    aclrtCreateEventWithFlag(&event, ACL_EVENT_SYNC);
    aclrtStreamWaitEvent(stream, event);
    if (!strcmp(mode, "alone")) {
        await(NULL);
    } else {
        pthread_t waiter;
        pthread_create(&waiter, NULL, await, NULL);
        if (!strcmp(mode, "late")) usleep(300000), aclrtRecordEvent(event, NULL);
        pthread_join(waiter, NULL);
    }
    aclrtDestroyEvent(event), aclrtDestroyStream(stream);
}
