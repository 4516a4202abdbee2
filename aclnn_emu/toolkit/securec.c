/* libc_sec. A call that fails after it has accepted `dest` clears it, and says so in its code. */
#define _POSIX_C_SOURCE 200809L
#pragma GCC visibility push(default)
#include "../include/securec.h"
#pragma GCC visibility pop

#include <stdint.h>

static errno_t unfit(const void* dest, size_t destMax) {
    return !destMax || destMax > SECUREC_MEM_MAX_LEN ? ERANGE : dest ? EOK : EINVAL;
}

static errno_t cleared(void* dest, size_t size, errno_t code) {
    memset(dest, 0, size);
    return code;
}

static int overlap(const void* a, size_t a_size, const void* b, size_t b_size) {
    return (uintptr_t)a < (uintptr_t)b + b_size && (uintptr_t)b < (uintptr_t)a + a_size;
}

errno_t memset_s(void* dest, size_t destMax, int c, size_t count) {
    if (unfit(dest, destMax)) return unfit(dest, destMax);
    memset(dest, c, count > destMax ? destMax : count);
    return count > destMax ? ERANGE_AND_RESET : EOK;
}

errno_t memmove_s(void* dest, size_t destMax, const void* src, size_t count) {
    if (unfit(dest, destMax)) return unfit(dest, destMax);
    if (!src) return cleared(dest, destMax, EINVAL_AND_RESET);
    if (count > destMax) return cleared(dest, destMax, ERANGE_AND_RESET);
    memmove(dest, src, count);
    return EOK;
}

errno_t memcpy_s(void* dest, size_t destMax, const void* src, size_t count) {
    int fits = !unfit(dest, destMax) && src && count <= destMax;
    if (fits && dest != src && overlap(dest, count, src, count))
        return cleared(dest, destMax, EOVERLAP_AND_RESET);
    return memmove_s(dest, destMax, src, count);
}

/* Puts at most `count` characters of `src` after the text of `dest`, or in its place. */
static errno_t put(char* dest, size_t destMax, const char* src, size_t count, int appends) {
    if (unfit(dest, destMax)) return unfit(dest, destMax);
    if (!src) return cleared(dest, 1, EINVAL_AND_RESET);
    if (count > SECUREC_STRING_MAX_LEN) return cleared(dest, 1, ERANGE_AND_RESET);
    size_t kept = appends ? strnlen(dest, destMax) : 0, room = destMax - kept;
    if (!room) return cleared(dest, 1, EINVAL_AND_RESET);
    size_t length = strnlen(src, count < room ? count : room);
    if (length == room) return cleared(dest, 1, ERANGE_AND_RESET);
    if (length && (appends || dest != src) && overlap(dest, kept + length + 1, src, length + 1))
        return cleared(dest, 1, EOVERLAP_AND_RESET);
    memmove(dest + kept, src, length);
    dest[kept + length] = '\0';
    return EOK;
}

errno_t strcpy_s(char* dest, size_t destMax, const char* src) {
    return put(dest, destMax, src, SECUREC_STRING_MAX_LEN, 0);
}

errno_t strncpy_s(char* dest, size_t destMax, const char* src, size_t count) {
    return put(dest, destMax, src, count, 0);
}

errno_t strcat_s(char* dest, size_t destMax, const char* src) {
    return put(dest, destMax, src, SECUREC_STRING_MAX_LEN, 1);
}

errno_t strncat_s(char* dest, size_t destMax, const char* src, size_t count) {
    return put(dest, destMax, src, count, 1);
}

/* Text that `count` cuts short is kept. Text that `destMax` would cut short is not. */
int vsnprintf_s(char* dest, size_t destMax, size_t count, const char* format, va_list arguments) {
    if (unfit(dest, destMax)) return -1;
    if (!format || count >= SECUREC_STRING_MAX_LEN) return cleared(dest, 1, -1);
    size_t room = count < destMax ? count + 1 : destMax;
    int length = vsnprintf(dest, room, format, arguments);
    if (length >= 0 && (size_t)length < room) return length;
    return length >= 0 && count < destMax ? -1 : cleared(dest, 1, -1);
}

int vsprintf_s(char* dest, size_t destMax, const char* format, va_list arguments) {
    return vsnprintf_s(dest, destMax, SECUREC_STRING_MAX_LEN - 1, format, arguments);
}

int snprintf_s(char* dest, size_t destMax, size_t count, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf_s(dest, destMax, count, format, arguments);
    va_end(arguments);
    return length;
}

int sprintf_s(char* dest, size_t destMax, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsprintf_s(dest, destMax, format, arguments);
    va_end(arguments);
    return length;
}
