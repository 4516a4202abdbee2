/* Programs convert whole tensors with these, one call for each element, so they skip the bridge. */
#include <string.h>

#include "acl/acl_base.h"

aclFloat16 aclFloatToFloat16(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    uint32_t sign = bits >> 16 & 0x8000, size = bits & 0x7fffffff, exponent = size >> 23;
    if (size > 0x7f800000) return sign | 0x7e00 | (size >> 13 & 0x3ff);
    if (exponent > 142) return sign | 0x7c00;
    if (exponent < 102) return sign;
    /* A subnormal half loses more bits, and has no exponent. A carry raises the exponent. */
    uint32_t lost = exponent < 113 ? 126 - exponent : 13;
    uint32_t whole = exponent < 113 ? (size & 0x7fffff) | 0x800000 : size - (112u << 23);
    return sign | (whole + (1u << (lost - 1)) - 1 + (whole >> lost & 1)) >> lost;
}

float aclFloat16ToFloat(aclFloat16 value) {
    uint32_t size = value & 0x7fffu, bits = (size << 13) + ((size >= 0x7c00 ? 224u : 112u) << 23);
    float result = size * 0x1p-24f;
    if (size >= 0x400) memcpy(&result, &bits, sizeof bits);
    return value & 0x8000 ? -result : result;
}
