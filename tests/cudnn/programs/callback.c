#include <assert.h>
#include <cudnn.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static void print(cudnnSeverity_t sev, void* udata, const cudnnDebug_t* dbg, const char* msg) {
    assert(dbg->pid == (unsigned long long)getpid());
    for (; *msg; msg += strlen(msg) + 1)
        printf("%s %d %s %s\n", (char*)udata, sev, cudnnGetErrorString(dbg->cudnnStatus), msg);
}

int main(void) {
    unsigned mask;
    void* udata;
    cudnnCallback_t function;
    assert(!cudnnSetCallback(CUDNN_SEV_ERROR_EN, "log:", print));
    assert(!cudnnGetCallback(&mask, &udata, &function) && function == print);
    assert(cudnnSetStream(NULL, NULL));
}
