// Callbacks as C++ programs use and misuse them. The argument chooses what to do.
#include <pthread.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <stdexcept>
#include <string>
#include <thread>

#include "acl/acl.h"

#define REQUIRE(fact) ((fact) ? (void)0 : (printf("line %d\n", __LINE__), exit(1)))
#define OK(call) REQUIRE((call) == ACL_SUCCESS)

static aclrtStream stream;
static uint64_t *word, *host;
static std::atomic<uint64_t> seen;
static std::mutex mutex;

static void download(uint64_t value) {
    OK(aclrtValueWrite(word, value, 0, stream));
    OK(aclrtMemcpyAsync(host, 8, word, 8, ACL_MEMCPY_DEVICE_TO_HOST, stream));
}

static void look(void *data) { seen = *static_cast<uint64_t *>(data); }

static void fail(void *) {
    std::lock_guard<std::mutex> held(mutex);
    throw std::runtime_error("no");
}

static void spin() {
    for (uint64_t value = 1; value <= 20; value++) {
        download(value);
        OK(aclrtLaunchHostFunc(stream, look, host));
        while (seen != value) {
        }
        REQUIRE(*host == value);
    }
}

// The thread is still in its wait when the process exits.
static void report() {
    std::thread thread([] {
        while (true) aclrtProcessReport(-1);
    });
    OK(aclrtSubscribeReport(thread.native_handle(), nullptr));
    OK(aclrtSubscribeReport(thread.native_handle(), stream));
    thread.detach();
    download(7);
    OK(aclrtLaunchCallback(look, host, ACL_CALLBACK_BLOCK, stream));
    OK(aclrtSynchronizeStream(stream));
    REQUIRE(seen == 7);
}

static void throwing() {
    OK(aclrtLaunchHostFunc(stream, fail, nullptr));
    OK(aclrtSynchronizeStream(stream));
    OK(aclrtSubscribeReport(pthread_self(), nullptr));
    OK(aclrtLaunchCallback(fail, nullptr, ACL_CALLBACK_BLOCK, nullptr));
    try {
        OK(aclrtProcessReport(-1));
    } catch (...) {
        REQUIRE(false);
    }
    REQUIRE(!std::uncaught_exceptions() && !std::current_exception() && mutex.try_lock());
    spin();
}

static void locked() {
    std::lock_guard<std::mutex> held(mutex);
    OK(aclrtLaunchHostFunc(stream, [](void *) { mutex.lock(), mutex.unlock(); }, nullptr));
    REQUIRE(aclrtSynchronizeStream(stream) == ACL_ERROR_RT_WAIT_TIMEOUT);
}

static void alone() {
    OK(aclrtSubscribeReport(pthread_self(), stream));
    REQUIRE(aclrtProcessReport(-1) == ACL_ERROR_RT_REPORT_TIMEOUT);
}

static void branch() {
    aclmdlRI model, bodies[2];
    aclmdlRICaptureStatus status;
    aclmdlRICondHandle condition;
    aclrtStream other;
    OK(aclrtRegStreamStateCallback("count", [](aclrtStream, aclrtStreamState state, void *data) {
        *static_cast<std::atomic<uint64_t> *>(data) += state;
    }, &seen));
    OK(aclrtCreateStream(&other));
    OK(aclmdlRICaptureBegin(stream, ACL_MODEL_RI_CAPTURE_MODE_GLOBAL));
    OK(aclmdlRICaptureGetInfo(stream, &status, &model));
    OK(aclmdlRICondHandleCreate(model, 1, ACL_MODEL_RI_COND_HANDLE_ASSIGN_DEFAULT, &condition));
    OK(aclmdlRIAddCondTask({condition, ACL_MODEL_RI_COND_TYPE_SWITCH, 2, bodies}, stream, 0));
    for (int at = 0; at < 2; at++) {
        OK(aclmdlRICaptureToModelRIBegin(other, bodies[at], ACL_MODEL_RI_CAPTURE_MODE_GLOBAL));
        OK(aclrtValueWrite(word, 10 + at, 0, other));
        OK(aclmdlRICaptureEnd(other, &bodies[at]));
    }
    OK(aclrtMemcpyAsync(host, 8, word, 8, ACL_MEMCPY_DEVICE_TO_HOST, stream));
    OK(aclmdlRICaptureEnd(stream, &model));
    OK(aclmdlRIExecuteAsync(model, stream));
    OK(aclrtSynchronizeStream(stream));
    OK(aclmdlRIDestroy(model));
    OK(aclrtDestroyStream(other));
    aclrtErrorInfo info = {1, 1, {}, ACL_RT_ERROR_OTHERS, {}};
    OK(aclrtGetErrorVerbose(0, &info));
    REQUIRE(*host == 11 && seen == 3 && !info.hasDetail && info.errorType == ACL_RT_NO_ERROR);
}

int main(int, char **arguments) {
    OK(aclInit(nullptr));
    OK(aclrtSetDevice(0));
    OK(aclrtCreateStream(&stream));
    OK(aclrtMalloc((void **)&word, 8, ACL_MEM_MALLOC_HUGE_FIRST));
    OK(aclrtMallocHost((void **)&host, 8));
    std::string what = arguments[1];
    if (what == "spin") spin();
    if (what == "report") report();
    if (what == "throwing") throwing();
    if (what == "locked") locked();
    if (what == "alone") alone();
    if (what == "branch") branch();
    OK(aclrtDestroyStream(stream));
    OK(aclrtFree(word));
    OK(aclrtFreeHost(host));
    puts("done");
}
