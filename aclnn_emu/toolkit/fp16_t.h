// A half-precision number for host code. Link with -lascendcl.
#ifndef EMU_FP16_T_H
#define EMU_FP16_T_H

#include <cstdint>
#include <type_traits>

#include "acl/acl.h"

namespace op {

struct fp16_t {
    uint16_t val = 0;

    fp16_t() = default;
    // As in CANN, a uint16_t gives the bits when it constructs, and the value when it is assigned.
    fp16_t(const uint16_t &bits) : val(bits) {}

    template <typename T, typename = typename std::enable_if<std::is_arithmetic<T>::value>::type>
    fp16_t(const T &value) { *this = value; }

    template <typename T, typename = typename std::enable_if<std::is_arithmetic<T>::value>::type>
    fp16_t &operator=(const T &value) {
        val = aclFloatToFloat16(static_cast<float>(value));
        return *this;
    }

    operator float() const { return toFloat(); }
    float toFloat() const { return aclFloat16ToFloat(val); }
    double toDouble() const { return toFloat(); }

    fp16_t operator+(fp16_t other) const { return toFloat() + other.toFloat(); }
    fp16_t operator-(fp16_t other) const { return toFloat() - other.toFloat(); }
    fp16_t operator*(fp16_t other) const { return toFloat() * other.toFloat(); }
    fp16_t operator/(fp16_t other) const { return toFloat() / other.toFloat(); }
    fp16_t operator+=(fp16_t other) { return *this = *this + other; }
    fp16_t operator-=(fp16_t other) { return *this = *this - other; }
    fp16_t operator*=(fp16_t other) { return *this = *this * other; }
    fp16_t operator/=(fp16_t other) { return *this = *this / other; }
};

}  // namespace op

#endif
