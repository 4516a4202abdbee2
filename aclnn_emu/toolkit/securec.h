/* The bounds-checked functions that CANN ships beside ACL. Link with -lc_sec. */
#ifndef EMU_SECUREC_H
#define EMU_SECUREC_H

#include <errno.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef errno_t
typedef int errno_t;
#endif
#ifndef EOK
#define EOK 0
#endif
#define EINVAL_AND_RESET 150
#define ERANGE_AND_RESET 162
#define EOVERLAP_AND_RESET 182
#define SECUREC_MEM_MAX_LEN 0x7fffffffUL
#define SECUREC_STRING_MAX_LEN 0x7fffffffUL

#ifdef __cplusplus
extern "C" {
#endif

errno_t memset_s(void* dest, size_t destMax, int c, size_t count);
errno_t memcpy_s(void* dest, size_t destMax, const void* src, size_t count);
errno_t memmove_s(void* dest, size_t destMax, const void* src, size_t count);
errno_t strcpy_s(char* dest, size_t destMax, const char* src);
errno_t strncpy_s(char* dest, size_t destMax, const char* src, size_t count);
errno_t strcat_s(char* dest, size_t destMax, const char* src);
errno_t strncat_s(char* dest, size_t destMax, const char* src, size_t count);
int sprintf_s(char* dest, size_t destMax, const char* format, ...);
int vsprintf_s(char* dest, size_t destMax, const char* format, va_list arguments);
int snprintf_s(char* dest, size_t destMax, size_t count, const char* format, ...);
int vsnprintf_s(char* dest, size_t destMax, size_t count, const char* format, va_list arguments);

#ifdef __cplusplus
}
#endif

#endif
