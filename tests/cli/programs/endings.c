/* Does what each argument names, in turn. `wrong` draws an error finding, which it overlooks. */
#define _GNU_SOURCE
#include <acl/acl.h>
#include <aclnnop/aclnn_add.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#define IS(step) (!strcmp(argv[at], step))

int main(int argc, char **argv) {
    for (int at = 1; at < argc; at++) {
        if (IS("start") && aclrtSetDevice(0)) return 3;
        if (IS("wrong")) aclrtSetDevice(0), aclrtFree((void *)64);
        if (IS("operator")) aclnnAdd(NULL, 0, NULL, NULL);
        if (IS("clearenv")) clearenv();
        if (IS("setuid") && setuid(65534)) return 4;
        if (IS("fork") && fork()) return 0;
        if (IS("_exit")) _exit(0);
        if (IS("exec")) execl("/bin/true", "true", (char *)NULL);
        for (int number = 3; IS("close") && number < 256; number++) close(number);
        for (int n = 0; IS("files") && n < 32; n++) open("file", O_WRONLY | O_CREAT, 0600);
        if (IS("no-descriptors")) {
            setrlimit(RLIMIT_NOFILE, &(struct rlimit){64, 64});
            while (open("/dev/null", O_RDONLY) >= 0) continue;
        }
    }
    return 0;
}
