"""C text for the types that host programs use and no call takes: vectors and 16-bit floats."""

from string import Template

from emu_core.bridge.headers import HeaderFile

# Each family's element type, and its size.
_ELEMENTS = {
    "char": ("signed char", 1),
    "uchar": ("unsigned char", 1),
    "short": ("short", 2),
    "ushort": ("unsigned short", 2),
    "int": ("int", 4),
    "uint": ("unsigned int", 4),
    "long": ("long", 8),
    "ulong": ("unsigned long", 8),
    "longlong": ("long long", 8),
    "ulonglong": ("unsigned long long", 8),
    "float": ("float", 4),
    "double": ("double", 8),
}

_QUALIFIERS = """\
#ifndef __host__
#define __host__
#define __device__
#define __global__
#define __forceinline__ __inline__ __attribute__((always_inline))
#define __align__(n) __attribute__((aligned(n)))
#endif"""

_DIM3 = """\
typedef struct dim3 {
    unsigned int x, y, z;
#ifdef __cplusplus
    constexpr dim3(unsigned int vx = 1, unsigned int vy = 1, unsigned int vz = 1)
        : x(vx), y(vy), z(vz) {}
    constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
    constexpr operator uint3() const { return uint3{x, y, z}; }
#endif
} dim3;"""


def _vector(family: str, length: int) -> str:
    element, size = _ELEMENTS[family]
    name, axes = f"{family}{length}", "xyzw"[:length]
    alignment = size if length == 3 else min(size * length, 16)
    parameters, listed = ", ".join(f"{element} {axis}" for axis in axes), ", ".join(axes)
    return (
        f"typedef struct __align__({alignment}) {name} {{ {element} {listed}; }} {name};\n"
        f"static inline {name} make_{name}({parameters}) {{ {name} v = {{{listed}}}; return v; }}"
    )


_SHORT_FLOAT = Template("""\
struct $type {
    $type() = default;
    $type(const ${type}_raw& raw) : __x(raw.x) {}
    template <class T, class = typename std::enable_if<std::is_arithmetic<T>::value>::type>
    $type(T value) : __x(nearest(static_cast<double>(value))) {}

    operator ${type}_raw() const { return {__x}; }
    operator float() const {
        int exponent = (__x & ALL_ONES) >> FRACTION, fraction = __x & ((1 << FRACTION) - 1);
        float size = exponent ? __builtin_ldexpf(float(fraction | 1 << FRACTION), exponent - SCALE)
                              : __builtin_ldexpf(float(fraction), 1 - SCALE);
        if ((__x & ALL_ONES) == ALL_ONES) size = fraction ? __builtin_nanf("") : __builtin_inff();
        return __x & 0x8000 ? -size : size;
    }

  protected:
    unsigned short __x;

  private:
    static const int FRACTION = $fraction, BIAS = (1 << (14 - FRACTION)) - 1;
    static const int SCALE = BIAS + FRACTION, ALL_ONES = 0x7fff >> FRACTION << FRACTION;

    /* By integer arithmetic, so that ties go to even whatever the rounding mode. */
    static unsigned short nearest(double value) {
        if (value != value) return 0x7fff;
        unsigned long long bits;
        std::memcpy(&bits, &value, sizeof bits);
        int sign = int(bits >> 48 & 0x8000), exponent = int(bits >> 52 & 0x7ff) - 1023 + BIAS;
        int dropped = 52 - FRACTION + (exponent < 1 ? 1 - exponent : 0);
        if (dropped > 53) return static_cast<unsigned short>(sign);
        bits = (bits & ((1ULL << 52) - 1)) | 1ULL << 52;
        int size = int((bits + (1ULL << (dropped - 1)) - 1 + (bits >> dropped & 1)) >> dropped);
        if (exponent > 1) size += (exponent - 1) << FRACTION;
        return static_cast<unsigned short>(sign | (size < ALL_ONES ? size : ALL_ONES));
    }
};
typedef $type $alias;

inline $type __float2$name(float a) { return a; }
inline $type __float2${name}_rn(float a) { return a; }
inline $type __double2$name(double a) { return a; }
inline float __${name}2float($type a) { return a; }
inline $type operator-($type a) { return -float(a); }
""")

_OPERATOR = Template("""\
inline $type operator$op($type a, $type b) { return float(a) $op float(b); }
inline $type& operator$op=($type& a, $type b) { return a = a $op b; }
""")


def _short_float(path: str, type: str, alias: str, name: str, fraction: int) -> HeaderFile:
    text = _SHORT_FLOAT.substitute(type=type, alias=alias, name=name, fraction=fraction)
    text += "".join(_OPERATOR.substitute(type=type, op=op) for op in "+-*/")
    raw = f"typedef struct {{\n    unsigned short x;\n}} {type}_raw;"
    includes = "#include <cstring>\n#include <type_traits>\n#include <utility>\n"
    return HeaderFile(path, ('"vector_types.h"',), (raw,), includes + text)


def headers() -> tuple[HeaderFile, ...]:
    vectors = "\n".join(_vector(family, length) for family in _ELEMENTS for length in range(1, 5))
    return (
        HeaderFile("vector_types.h", (), (_QUALIFIERS, vectors, _DIM3)),
        HeaderFile("vector_functions.h", ('"vector_types.h"',)),
        HeaderFile("device_functions.h", ('"vector_types.h"',)),  # FindCUDA looks for it
        HeaderFile("device_launch_parameters.h", ('"vector_types.h"',)),
        _short_float("cuda_fp16.h", "__half", "half", "half", 10),
        _short_float("cuda_bf16.h", "__nv_bfloat16", "nv_bfloat16", "bfloat16", 7),
    )
