/* PTX's number types, and the operations on them that C lacks. It includes no header, since every
   kernel's compilation would pay for that. */
typedef unsigned char u8, pred;
typedef unsigned short u16;
typedef unsigned int u32;
typedef unsigned long long u64;
typedef unsigned __int128 u128;
typedef signed char s8;
typedef short s16;
typedef int s32;
typedef long long s64;
typedef __int128 s128;
typedef float f32;
typedef double f64;

#define INLINE static inline __attribute__((always_inline, unused))
#define HELPER static __attribute__((unused))
#define LIKELY(x) __builtin_expect(!!(x), 1)

#define BITS_AS(To, From, x) ((union { From from; To to; }){x}.to)
#define f32_of(x) BITS_AS(f32, u32, x)
#define f64_of(x) BITS_AS(f64, u64, x)
#define bits_of_f32(x) BITS_AS(u32, f32, x)
#define bits_of_f64(x) BITS_AS(u64, f64, x)

/* ---- Floating point ---- */

#define MATH(name, x) _Generic(x, f32: __builtin_##name##f, default: __builtin_##name)
#define is_nan __builtin_isnan
#define NOT_A_NUMBER f32_of(0x7fffffff)

enum rounding { rn, rz, rm, rp, rna };
void ptx_set_rounding(enum rounding mode);

/* Volatile, so that the compiler keeps the arithmetic between the two changes of mode. */
#define PINNED(x) ({ volatile __auto_type pinned = x; pinned; })
#define ROUNDED(mode, x) \
    ({ ptx_set_rounding(mode); volatile __auto_type rounded = x; ptx_set_rounding(rn); rounded; })

INLINE f32 flushed(f32 x) { return __builtin_fabsf(x) < 0x1p-126f ? __builtin_copysignf(0, x) : x; }
INLINE f64 saturated(f64 x) { return x > 0 ? (x < 1 ? x : 1) : 0; }
INLINE f64 rectified(f64 x) { return x <= 0 ? 0 : x; }

/* A number wins over NaN, and -0 is less than 0. */
#define least(a, b) (a < b || is_nan(b) || (a == b && __builtin_signbit(a)) ? a : b)
#define greatest(a, b) (a > b || is_nan(b) || (a == b && !__builtin_signbit(a)) ? a : b)

/* a * b + c for halves. An inexact sum is made odd, so that narrowing it rounds only once. */
HELPER f64 fused_to_odd(f64 a, f64 b, f64 c) {
    f64 product = a * b, sum = product + c, taken = sum - product;
    f64 error = (product - (sum - taken)) + (c - taken);
    if (!__builtin_islessgreater(error, 0) || bits_of_f64(sum) & 1) return sum;
    return f64_of(bits_of_f64(sum) + ((error > 0) == (sum > 0) ? 1 : -1));
}

/* The formats narrower than float: bits of exponent and of fraction, and the largest finite code. */
#define FORMAT_f16 5, 10, 0x7bff
#define FORMAT_bf16 8, 7, 0x7f7f
#define FORMAT_tf32 8, 10, 0x3fbff
#define FORMAT_e4m3 4, 3, 0x7e
#define FORMAT_e5m2 5, 2, 0x7b
u32 ptx_narrow(f64 x, enum rounding mode, int keep_finite, int exponent, int fraction, u32 largest);

INLINE f32 widen_bf16(u16 x) { return f32_of((u32)x << 16); }
INLINE f32 widen_tf32(u32 x) { return f32_of(x & ~0x1fffu); }

HELPER f32 widen_f16(u16 x) {
    u32 sign = (u32)(x & 0x8000) << 16, rest = (u32)(x & 0x7fff) << 13;
    if (rest >= 0x7c00 << 13) return f32_of(sign | rest | 0x7f800000);
    return f32_of(sign | bits_of_f32(f32_of(rest) * 0x1p112f));
}

INLINE f32 widen_e5m2(u8 x) { return widen_f16(x << 8); }

HELPER f32 widen_e4m3(u8 x) {
    return (x & 0x7f) == 0x7f ? NOT_A_NUMBER : widen_f16((x & 0x80) << 8 | (x & 0x7f) << 7) * 256;
}

INLINE u16 flushed_f16(u16 x) { return x & 0x7c00 ? x : x & 0x8000; }
INLINE u16 flushed_bf16(u16 x) { return x & 0x7f80 ? x : x & 0x8000; }

/* ---- Integers ---- */

INLINE s128 clamped(s128 x, s128 low, s128 high) { return x < low ? low : x > high ? high : x; }
INLINE s64 clamped_s32(s64 x) { return clamped(x, -0x80000000ll, 0x7fffffff); }
INLINE u32 at_most(u32 x, u32 limit) { return x < limit ? x : limit; }
INLINE u64 low_bits(u32 count) { return count < 64 ? (1ull << count) - 1 : ~0ull; }

INLINE u64 extended(u64 x, u32 bits, int is_signed) {
    x &= low_bits(bits);
    return is_signed && bits && x >> (bits - 1) ? x | ~low_bits(bits) : x;
}

HELPER u64 field_of(u64 x, u8 start, u8 length, u32 width, int is_signed) {
    if (start >= width) return is_signed && length ? -(x >> (width - 1) & 1) : 0;
    return extended(x >> start, at_most(length, width - start), is_signed);
}

HELPER u64 with_field(u64 field, u64 x, u8 start, u8 length) {
    if (start >= 64) return x;
    u64 mask = low_bits(length) << start;
    return (x & ~mask) | (field << start & mask);
}

HELPER u64 reversed(u64 x) {
    x = (x & 0x5555555555555555) << 1 | (x >> 1 & 0x5555555555555555);
    x = (x & 0x3333333333333333) << 2 | (x >> 2 & 0x3333333333333333);
    return __builtin_bswap64((x & 0x0f0f0f0f0f0f0f0f) << 4 | (x >> 4 & 0x0f0f0f0f0f0f0f0f));
}

/* -1 if no bit is set. */
INLINE s32 top_bit(u64 x) { return x ? 63 - __builtin_clzll(x) : -1; }

HELPER u32 nth_set_bit(u32 mask, u32 base, s32 n) {
    if (!n) return base < 32 && mask >> base & 1 ? base : ~0u;
    for (s32 step = n > 0 ? 1 : -1; base < 32; base += step)
        if (mask >> base & 1 && !(n -= step)) return base;
    return ~0u;
}

HELPER u32 permuted(u32 low, u32 high, u32 selectors) {
    u32 result = 0;
    for (int i = 0; i < 4; i++, selectors >>= 4) {
        s8 byte = ((u64)high << 32 | low) >> 8 * (selectors & 7);
        result |= (u32)(u8)(selectors & 8 ? byte >> 7 : byte) << 8 * i;
    }
    return result;
}

INLINE u32 looked_up(u32 a, u32 b, u32 c, u8 table) {
#define ROW(i) (-(table >> i & 1) & (i & 4 ? a : ~a) & (i & 2 ? b : ~b) & (i & 1 ? c : ~c))
    return ROW(0) | ROW(1) | ROW(2) | ROW(3) | ROW(4) | ROW(5) | ROW(6) | ROW(7);
#undef ROW
}

HELPER u32 byte_distances(u32 a, u32 b) {
    u32 result = 0;
    for (int at = 0; at < 32; at += 8) result |= (u32)__builtin_abs((u8)(a >> at) - (u8)(b >> at)) << at;
    return result;
}

/* The parts of `a`, each of `bits`, times the bytes of `b`. */
HELPER u32 dot(u32 a, u32 b, u32 bits, int a_is_signed, int b_is_signed) {
    u32 sum = 0;
    for (u32 i = 0; i < 32 / bits; i++)
        sum += extended(a >> bits * i, bits, a_is_signed) * extended(b >> 8 * i, 8, b_is_signed);
    return sum;
}
