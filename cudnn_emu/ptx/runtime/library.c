/* What kernels call: printf, assert and the heap, and the arithmetic that is too long to inline. */
#include <fenv.h>
#include <stdio.h>

#include "run.h"

enum { MAX_TEXT = 4096, MAX_ARGUMENTS = 32 };

void ptx_set_rounding(enum rounding mode) {
    static const int modes[] = {FE_TONEAREST, FE_TOWARDZERO, FE_DOWNWARD, FE_UPWARD};
    fesetround(modes[mode]);
}

u32 ptx_narrow(f64 x, enum rounding mode, int keep_finite, int exponent, int fraction, u32 largest) {
    u64 bits = bits_of_f64(x);
    u32 negative = bits >> 63, sign = negative << (exponent + fraction);
    if (is_nan(x)) return low_bits(exponent + fraction);
    if (x == 0) return sign;
    /* Below the least exponent, more of the significand is lost. */
    s32 biased = (s32)(bits >> 52 & 0x7ff) - 1023 + (1 << (exponent - 1)) - 1;
    u32 lost = at_most(52 - fraction + (biased < 1 ? 1 - biased : 0), 63);
    u64 significand = (bits & low_bits(52)) | 1ull << 52;
    u64 code = (significand >> lost) + (biased < 1 ? 0 : (u64)(biased - 1) << fraction);
    u64 rest = significand & low_bits(lost), half = 1ull << (lost - 1);
    bool outwards = mode == (negative ? rm : rp), nearest = mode == rn || mode == rna;
    code += nearest ? rest > half || (rest == half && (mode == rna || code & 1)) : outwards && rest;
    if (code <= largest) return sign | code;
    return sign | (largest + (!keep_finite && (nearest || outwards || __builtin_isinf(x))));
}

/* An mbarrier. Its lowest bit is the phase, which ends when no arrival and no byte is missing. */
typedef struct {
    u64 phase : 1, expected : 20, missing : 21;
    s64 bytes : 22;
} MemoryBarrier;

/* Gives the phase that it was in. */
u64 ptx_update_barrier(u8 *barrier, s32 arrivals, s32 bytes, s32 leaving) {
    MemoryBarrier state = AT(MemoryBarrier, barrier);
    u64 phase = state.phase;
    state.expected -= leaving, state.missing -= arrivals, state.bytes += bytes;
    if (!state.missing && !state.bytes) state.phase ^= 1, state.missing = state.expected;
    AT(MemoryBarrier, barrier) = state;
    return phase;
}

/* Time passes only by being looked at, so a kernel that waits for the clock ends soon. */
u64 ptx_clock(Thread *t) { return t->run->clock += 1024; }

u64 ptx_workspace(Thread *t) { return t->run->launch.workspace; }

void ptx_trap(Thread *t, u32 site) {
    ask(t, "trap", site, 0, 0, 0);
    abort();
}

void ptx_bad_jump(Thread *t, u32 site, u64 target) {
    ask(t, "bad_jump", site, target, 0, 0);
    abort();
}

u64 ptx_malloc(Thread *t, u32 site, u64 size) { return ask(t, "allocate", site, size, 0, 0); }

u64 ptx_free(Thread *t, u32 site, u64 address) {
    for (Region **link = &t->run->regions; *link; link = &(*link)->next) {
        if ((*link)->start != address) continue;
        *link = (*link)->next;
        memset(t->windows, 0, t->run->launch.kernel->sites * sizeof(Window));
        break;
    }
    return ask(t, "release", site, address, 0, 0);
}

static char *text_at(Thread *t, u32 site, u64 address, char text[MAX_TEXT]) {
    u32 length = 0;
    while (length < MAX_TEXT - 1 && (text[length] = *ptx_reach(t, site, address + length, 1, LOAD)))
        length++;
    text[length] = 0;
    return text;
}

u64 ptx_assertfail(Thread *t, u32 site, u64 text, u64 file, u64 line, u64 function, u64 char_size) {
    char parts[3][MAX_TEXT], whole[4 * MAX_TEXT];
    snprintf(whole, sizeof whole, "%s:%u: %s: block: [%u,%u,%u], thread: [%u,%u,%u] Assertion `%s`",
             text_at(t, site, file, parts[0]), (u32)line, text_at(t, site, function, parts[1]),
             t->ctaid[0], t->ctaid[1], t->ctaid[2], t->tid[0], t->tid[1], t->tid[2],
             text_at(t, site, text, parts[2]));
    return ask(t, "assertion", site, (u64)whole, (u64)parts[2], 0);
}

static u64 next_argument(Thread *t, u32 site, u64 *arguments, u32 size) {
    u64 at = (*arguments + size - 1) & -(u64)size;
    const u8 *bytes = ptx_reach(t, site, at, size, LOAD);
    *arguments = at + size;
    return size == 8 ? AT(u64, bytes) : AT(u32, bytes);
}

static int next_number(Thread *t, u32 site, const char **format, u64 *arguments) {
    long number = 0;
    if (**format == '*') number = (s32)next_argument(t, site, arguments, 4), ++*format;
    else if (**format >= '0' && **format <= '9') number = strtol(*format, (char **)format, 10);
    return clamped(number, -MAX_TEXT, MAX_TEXT);
}

/* The host's printf never sees the kernel's format: each conversion is taken apart and rebuilt. */
u64 ptx_vprintf(Thread *t, u32 site, u64 format_address, u64 arguments) {
    char format[MAX_TEXT], text[MAX_TEXT], piece[3 * MAX_TEXT];
    u32 count = 0;
    if (!format_address) return -1;
    for (const char *at = text_at(t, site, format_address, format); *at;) {
        const char *start = at;
        if (*at != '%' || at[1] == '%' || count == MAX_ARGUMENTS) {
            at += *at == '%' ? 1 + (at[1] == '%') : strcspn(at, "%");
            ask(t, "output", site, (u64)start, *start == '%' ? 1 : at - start, 0);
            continue;
        }
        int flags = strspn(++at, "#0- +");
        at += flags;
        int width = next_number(t, site, &at, &arguments), precision = -1, length;
        if (*at == '.') at++, precision = next_number(t, site, &at, &arguments);
        int shorts = at_most(strspn(at, "h"), 2), longs = strspn(at + shorts, "lzjt");
        at += shorts + longs;
        char kind = *at, rebuilt[32];
        at += kind != 0;
        bool is_integer = kind && strchr("diouxX", kind);
        snprintf(rebuilt, sizeof rebuilt, "%%%.*s*.*%s%c", at_most(flags, 8), start + 1,
                 !is_integer ? "" : longs ? "ll" : &"hh"[2 - shorts], kind);
#define FORMATTED(value) snprintf(piece, sizeof piece, rebuilt, width, precision, value)
#define NEXT(size) (count++, next_argument(t, site, &arguments, size))
        if (is_integer && longs) length = FORMATTED(NEXT(8));
        else if (is_integer || kind == 'c') length = FORMATTED((u32)NEXT(4));
        else if (kind && strchr("fFeEgGaA", kind)) length = FORMATTED(f64_of(NEXT(8)));
        else if (kind == 'p') length = FORMATTED((void *)NEXT(8));
        else if (kind == 's') {
            u64 address = NEXT(8);
            length = FORMATTED(address ? text_at(t, site, address, text) : "(null)");
        } else length = snprintf(piece, sizeof piece, "%.*s", (int)(at - start), start);
        ask(t, "output", site, (u64)piece, clamped(length, 0, sizeof piece - 1), 0);
    }
    return count;
}
