/* Prints the settings of the interpreter that the first call has started. */
#define _GNU_SOURCE
#include <acl/acl.h>
#include <dlfcn.h>
#include <locale.h>
#include <stdio.h>

int main(void) {
    if (aclrtSetDevice(0)) return 1;
    int (*lock)(void) = dlsym(RTLD_DEFAULT, "PyGILState_Ensure");
    void (*unlock)(int) = dlsym(RTLD_DEFAULT, "PyGILState_Release");
    int (*run)(const char *) = dlsym(RTLD_DEFAULT, "PyRun_SimpleString");
    int state = lock();
    int failed = run("import sys\n"
                     "print(sys.version, sys.prefix, sep='\\n')\n"
                     "f = sys.flags\n"
                     "print(f.isolated, f.ignore_environment, f.no_user_site, f.utf8_mode)\n"
                     "print(f.dev_mode, sys.getfilesystemencoding(), '/nowhere' in sys.path)\n"
                     "sys.stdout.flush()\n");
    unlock(state);
    puts(setlocale(LC_ALL, NULL));
    return failed || aclrtResetDevice(0);
}
