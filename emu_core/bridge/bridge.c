/* Starts CPython, or joins the one that is running, and carries each call to its handler.
   No rule of any API lives here. Python is reached through dlsym, so this needs no Python
   headers and does not bring a second interpreter into a Python host. */
#define _GNU_SOURCE
#include "bridge.h"

#include <dlfcn.h>
#include <fenv.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <unwind.h>

#if __has_include(<valgrind/valgrind.h>)
#include <valgrind/valgrind.h>
#else
#define VALGRIND_DISABLE_ERROR_REPORTING
#define VALGRIND_ENABLE_ERROR_REPORTING
#endif

#include "config.h" /* EMU_LIBPYTHON, EMU_EXECUTABLE and EMU_BOOTSTRAP */
#include "stack.h"

typedef struct {
    int type;
    const char *function, *message;
    int exit_code;
} python_status;

#define PYTHON_API(X)                                                 \
    X(int, Py_IsInitialized, (void))                                  \
    X(void, PyPreConfig_InitIsolatedConfig, (void *))                 \
    X(python_status, Py_PreInitialize, (const void *))                \
    X(wchar_t *, Py_DecodeLocale, (const char *, size_t *))           \
    X(void, Py_SetProgramName, (const wchar_t *))                     \
    X(void, PyConfig_InitIsolatedConfig, (void *))                    \
    X(python_status, Py_InitializeFromConfig, (const void *))         \
    X(void *, PyImport_ImportModule, (const char *))                  \
    X(void *, PySys_GetObject, (const char *))                        \
    X(void *, PyObject_GetAttrString, (void *, const char *))         \
    X(void *, PyEval_SaveThread, (void))                              \
    X(void, PyEval_RestoreThread, (void *))                           \
    X(int, PyGILState_Ensure, (void))                                 \
    X(void, PyGILState_Release, (int))                                \
    X(void *, PyGILState_GetThisThreadState, (void))                  \
    X(void, PyThreadState_Clear, (void *))                            \
    X(void, PyThreadState_DeleteCurrent, (void))                      \
    X(void *, Py_CompileString, (const char *, const char *, int))    \
    X(void *, PyEval_EvalCode, (void *, void *, void *))              \
    X(void *, PyDict_New, (void))                                     \
    X(void *, PyDict_GetItemString, (void *, const char *))           \
    X(void *, PyBytes_FromStringAndSize, (const void *, ssize_t))     \
    X(void *, PyObject_CallFunctionObjArgs, (void *, ...))            \
    X(void *, PyObject_CallMethod, (void *, const char *, const char *, ...)) \
    X(unsigned long long, PyLong_AsUnsignedLongLongMask, (void *))    \
    X(void, Py_DecRef, (void *))                                      \
    X(int, PyErr_ExceptionMatches, (void *))                          \
    X(void, PyErr_Fetch, (void **, void **, void **))                 \
    X(void, PyErr_Restore, (void *, void *, void *))                  \
    X(int, Py_AddPendingCall, (int (*)(void *), void *))              \
    X(void, PyErr_WriteUnraisable, (void *))                          \
    X(int, PyGC_Disable, (void))                                      \
    X(int, PyGC_Enable, (void))                                       \
    X(void, PyOS_BeforeFork, (void))                                  \
    X(void, PyOS_AfterFork_Parent, (void))                            \
    X(void, PyOS_AfterFork_Child, (void))

#define DECLARE(result, name, parameters) static result(*name) parameters;
PYTHON_API(DECLARE)
static void **ordinary_exception;

/* LeakSanitizer would blame the host for the interpreter's memory. */
extern void __lsan_disable(void) __attribute__((weak));
extern void __lsan_enable(void) __attribute__((weak));

static pthread_once_t once = PTHREAD_ONCE_INIT;
static bool usable;
static bool started_here;
static void *dispatch; /* the Python module; guarded by the GIL, as are the next three */
static bool import_failed;
static int calls_not_collecting;
static bool was_collecting;
static pthread_key_t thread_state_key;
static atomic_int calls_in_flight;
static __thread int calls_on_this_thread;
static __thread int gil_at_fork;

static bool complain(const char *what, const char *why) {
    fprintf(stderr, "The emulator cannot %s: %s\n", what, why ? why : "no reason was given");
    return false;
}

static bool find_python(void) {
    void *library = RTLD_DEFAULT;
    if (!dlsym(library, "Py_IsInitialized")) {
        /* Global, or NumPy's extension modules would not find the interpreter's symbols. */
        library = dlopen(EMU_LIBPYTHON, RTLD_NOW | RTLD_GLOBAL);
        if (!library) return complain("load Python", dlerror());
    }
#define FIND(result, name, parameters)              \
    if (!(*(void **)&name = dlsym(library, #name))) \
        return complain("use this Python", "it needs 3.11 or later, for " #name);
    PYTHON_API(FIND)
    ordinary_exception = dlsym(library, "PyExc_Exception");
    return true;
}

static bool flag_is_set(const char *name) {
    void *value = PyObject_GetAttrString(PySys_GetObject("flags"), name);
    bool set = value && PyLong_AsUnsignedLongLongMask(value) == 1;
    Py_DecRef(value);
    return set;
}

static bool unknown_layout(void) {
    return complain("start this Python", "its start-up settings are not laid out as those of "
                                         "3.11 to 3.14 are. Install the emulator in one of those");
}

/* Isolated, so that the host's locale stays as it is and PYTHONHOME and the like are ignored. */
static bool start_python(void) {
    /* With no headers, the layout is a guess, so it is checked before and after. PyPreConfig is a
       row of ints, in the same order since 3.8. Python clears as much room as it uses. */
    enum { ISOLATED = 2, UTF8_MODE = 7, ROOM = 1024, UNUSED = 0x5AFE };
    int preconfig[ROOM] = {[ROOM / 2] = UNUSED};
    PyPreConfig_InitIsolatedConfig(preconfig);
    if (preconfig[ISOLATED] != 1 || preconfig[UTF8_MODE] || preconfig[ROOM / 2] != UNUSED)
        return unknown_layout();
    preconfig[UTF8_MODE] = 1;
    python_status status = Py_PreInitialize(preconfig);
    if (status.type) return complain("start Python", status.message);

    Py_SetProgramName(Py_DecodeLocale(EMU_EXECUTABLE, NULL)); /* which finds the venv */
    uint64_t config[ROOM] = {[ROOM / 2] = UNUSED};
    PyConfig_InitIsolatedConfig(config);
    if (config[ROOM / 2] != UNUSED) return unknown_layout();
    status = Py_InitializeFromConfig(config);
    if (status.type) return complain("start Python", status.message);
    if (!flag_is_set("isolated") || !flag_is_set("utf8_mode")) {
        PyEval_SaveThread();
        return unknown_layout();
    }

    /* The first import of `signal` takes over SIGINT. Have it happen now, and undo it. */
    struct sigaction hosts;
    sigaction(SIGINT, NULL, &hosts);
    Py_DecRef(PyImport_ImportModule("signal"));
    sigaction(SIGINT, &hosts, NULL);

    PyEval_SaveThread();
    return true;
}

static void before_fork(void) {
    gil_at_fork = PyGILState_Ensure();
    PyOS_BeforeFork();
}

static void after_fork_in_parent(void) {
    PyOS_AfterFork_Parent();
    PyGILState_Release(gil_at_fork);
}

static void after_fork_in_child(void) {
    calls_in_flight = calls_on_this_thread;
    PyOS_AfterFork_Child();
    PyGILState_Release(gil_at_fork);
}

/* OpenBLAS hangs if it is unloaded under another thread's matrix product. */
static void drain(void) {
    for (int ms = 0; ms < 10000 && calls_in_flight > calls_on_this_thread; ms++) usleep(1000);
}

static unsigned long long faulting_instruction(const ucontext_t *context) {
#if defined(__x86_64__)
    return (unsigned long long)context->uc_mcontext.gregs[REG_RIP];
#elif defined(__aarch64__)
    return context->uc_mcontext.pc;
#else
    return 0;
#endif
}

static void *packed_stack(const call_stack *stack) {
    return PyBytes_FromStringAndSize(stack->addresses, stack->count * (ssize_t)sizeof(uintptr_t));
}

/* The process is about to die of this fault. If it touched device memory, say so first. */
static void on_fault(int number, siginfo_t *info, void *context) {
    if (info->si_code == SEGV_ACCERR && dispatch && !calls_on_this_thread) {
        call_stack stack;
        take_stack(&stack, NULL, faulting_instruction(context) + 1);
        int gil = PyGILState_Ensure();
        PyObject_CallMethod(dispatch, "explain_fault", "KN", (unsigned long long)info->si_addr,
                            packed_stack(&stack));
        PyGILState_Release(gil);
    }
    raise(number);
}

static void watch_for_faults(void) {
    struct sigaction action;
    sigaction(SIGSEGV, NULL, &action);
    if (action.sa_handler != SIG_DFL) return; /* the host or a sanitizer has its own */
    action.sa_sigaction = on_fault;
    action.sa_flags = SA_SIGINFO | SA_RESETHAND;
    sigaction(SIGSEGV, &action, NULL);
}

static void drop_thread_state(void *state) {
    if (!Py_IsInitialized()) return;
    PyEval_RestoreThread(state);
    PyThreadState_Clear(state);
    PyThreadState_DeleteCurrent();
}

static void start(void) {
    if (!find_python()) return;
    pthread_key_create(&thread_state_key, drop_thread_state);
    if (!Py_IsInitialized()) {
        /* It is never finalised, so calls from static destructors still work. */
        if (!start_python()) return;
        started_here = true;
        pthread_atfork(before_fork, after_fork_in_parent, after_fork_in_child);
        atexit(drain);
        watch_for_faults();
    }
    usable = true;
}

/* Without a lasting thread state, the thread's current device would be forgotten between calls. */
static void keep_thread_state(void) {
    if (PyGILState_GetThisThreadState()) return;
    PyGILState_Ensure();
    pthread_setspecific(thread_state_key, PyEval_SaveThread());
}

static int raise_again(void *saved) {
    void **parts = saved;
    PyErr_Restore(parts[0], parts[1], parts[2]);
    free(saved);
    return -1;
}

/* Ctrl-C, or a signal handler's sys.exit, belongs to a Python host: it is raised when the host's
   own code next runs. The result says whether the exception was the emulator's. */
static bool clear_exception(void) {
    void **parts;
    if (started_here || PyErr_ExceptionMatches(*ordinary_exception) ||
        !(parts = calloc(3, sizeof *parts))) {
        PyErr_WriteUnraisable(NULL);
        return true;
    }
    PyErr_Fetch(&parts[0], &parts[1], &parts[2]);
    Py_AddPendingCall(raise_again, parts);
    return false;
}

static bool import_dispatch(void) {
    enum { FILE_INPUT = 257 };
    void *globals = PyDict_New();
    void *code = Py_CompileString(EMU_BOOTSTRAP, "<emulator start-up>", FILE_INPUT);
    /* Valgrind may blame the host when the loader reads past the rpath of NumPy's libraries. */
    VALGRIND_DISABLE_ERROR_REPORTING;
    bool imported = code && PyEval_EvalCode(code, globals, globals);
    VALGRIND_ENABLE_ERROR_REPORTING;
    if (imported) {
        dispatch = PyDict_GetItemString(globals, "dispatch");
        return true;
    }
    if (!(import_failed = clear_exception())) return false;
    return complain("import its Python package",
                    "fix the error above, or install it again and run its `home` command");
}

static uint64_t call_handler(emu_function *function, const void *arguments, size_t size,
                             const call_stack *stack) {
    if (!dispatch && (import_failed || !import_dispatch())) return function->failure;
    if (!function->handler) {
        function->handler =
            PyObject_CallMethod(dispatch, "Handler", "ss", function->package, function->name);
    }
    void *packed = function->handler ? PyBytes_FromStringAndSize(arguments, (ssize_t)size) : NULL;
    void *callers = packed ? packed_stack(stack) : NULL;
    void *answer =
        callers ? PyObject_CallFunctionObjArgs(function->handler, packed, callers, NULL) : NULL;
    uint64_t result = answer ? PyLong_AsUnsignedLongLongMask(answer) : function->failure;
    if (!answer) clear_exception();
    Py_DecRef(answer);
    Py_DecRef(callers);
    Py_DecRef(packed);
    return result;
}

/* A Python host's garbage may have destructors that wait for the very thread, or take the very
   lock, that is now calling us. So none is collected while any call is in progress. */
static void hold_collector(bool hold) {
    if (started_here) return;
    if (hold && !calls_not_collecting++) was_collecting = PyGC_Disable();
    if (!hold && !--calls_not_collecting && was_collecting) PyGC_Enable();
}

/* Called with the GIL, around a wait for callbacks. That may last for the life of the process, so
   it must hold up neither the collector nor the exit. */
void emu_rest(bool resting) {
    if (!calls_on_this_thread) return;
    calls_in_flight += resting ? -1 : 1;
    hold_collector(!resting);
}

static __thread jmp_buf *catcher;

/* What `catch (...)` does, with no need for a C++ compiler or its library. */
__attribute__((used, visibility("hidden"))) _Unwind_Reason_Code
emu_catch(int version, _Unwind_Action actions, uint64_t kind, void *exception, void *context) {
    if (actions & _UA_SEARCH_PHASE) return _URC_HANDLER_FOUND;
    if (!(actions & _UA_HANDLER_FRAME)) return _URC_CONTINUE_UNWIND; /* the thread is exiting */
    void *(*begin)(void *) = (void *(*)(void *))dlsym(RTLD_DEFAULT, "__cxa_begin_catch");
    void (*end)(void) = (void (*)(void))dlsym(RTLD_DEFAULT, "__cxa_end_catch");
    if (begin && end) begin(exception), end();
    longjmp(*catcher, 1);
}

/* Calls the host's function. False if it threw: that must not unwind the interpreter's frames. */
bool emu_call_back(void (*function)(uintptr_t, uintptr_t, uintptr_t), uintptr_t a, uintptr_t b,
                   uintptr_t c) {
#ifdef __GCC_HAVE_DWARF2_CFI_ASM
    __asm__(".cfi_personality 0x1b, emu_catch");
#endif
    jmp_buf here, *outer = catcher;
    volatile bool returned = false;
    catcher = &here;
    if (!setjmp(here)) {
        function(a, b, c);
        returned = true;
    }
    catcher = outer;
    return returned;
}

/* A library's destructor runs after the program's own, which may still have released things.
   A Python host has `atexit` for this. */
__attribute__((destructor)) static void finish(void) {
    if (!started_here || !dispatch || calls_on_this_thread) return;
    fesetenv(FE_DFL_ENV);
    if (__lsan_disable) __lsan_disable();
    int gil = PyGILState_Ensure();
    if (!PyObject_CallMethod(dispatch, "finish", NULL)) clear_exception();
    PyGILState_Release(gil);
}

uint64_t emu_call(emu_function *function, const void *arguments, size_t size) {
    uint64_t result = function->failure;
    fenv_t hosts; /* the host's rounding mode, flush-to-zero and traps must not reach NumPy */
    fegetenv(&hosts);
    fesetenv(FE_DFL_ENV);
    if (__lsan_disable) __lsan_disable();
    calls_on_this_thread++;
    calls_in_flight++;

    pthread_once(&once, start);
    if (usable && Py_IsInitialized()) { /* a Python host may have finalised by now */
        call_stack stack;
        /* Above a frame of varying size, a remembered place may now hold nothing. */
        VALGRIND_DISABLE_ERROR_REPORTING;
        take_stack(&stack, function, *(const uintptr_t *)arguments);
        VALGRIND_ENABLE_ERROR_REPORTING;
        keep_thread_state();
        int gil = PyGILState_Ensure();
        hold_collector(true);
        result = call_handler(function, arguments, size, &stack);
        hold_collector(false);
        PyGILState_Release(gil);
    } else if (usable && function->winds_up) {
        result = 0;
    }

    calls_in_flight--;
    calls_on_this_thread--;
    if (__lsan_enable) __lsan_enable();
    fesetenv(&hosts);
    return result;
}
