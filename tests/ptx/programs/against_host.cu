// The same source, compiled for the device and for the host. It prints each result that differs.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

#include <cmath>
#include <cstdio>

#define BOTH __host__ __device__

struct Shape {
    BOTH virtual float area(float) const = 0;
};
struct Square : Shape {
    BOTH float area(float side) const override { return side * side; }
};
struct Circle : Shape {
    BOTH float area(float radius) const override { return 3.14f * radius * radius; }
};
BOTH __noinline__ float area_of(const Shape &shape, float size) { return shape.area(size); }
BOTH int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

#define MATH(X, f) X(f((float)x)) X(f((double)x))
#define CASES(X)                                                                                  \
    MATH(X, exp) MATH(X, sin) MATH(X, cos) MATH(X, tan) MATH(X, tanh) MATH(X, erf) MATH(X, atan)  \
    MATH(X, cbrt) MATH(X, round) MATH(X, floor) MATH(X, expm1) MATH(X, asinh) MATH(X, log)        \
    MATH(X, sqrt) X(lgamma(y)) X(pow(y, x)) X(powf(y, x)) X(fmodf(x, y)) X(atan2(x, y))           \
    X(sinf(x * 1e20f)) X(sin(x * 1e100)) X(hypotf(x, y)) X(ldexpf(x, n % 9)) X(x / y)             \
    X(n / 7) X(n % 13) X((long long)x * n / (n | 1)) X((unsigned char)n * (signed char)n)         \
    X((double)((__int128)n * n * n * n * 99991 / 12345)) X(fibonacci(n % 12))                     \
    X(n % 2 ? area_of(Square(), x) : area_of(Circle(), x))                                        \
    X((float)(__half(x) * __half(y) + __half(1.f))) X(__half(x) < __half(y))                      \
    X((float)(__nv_bfloat16(x) * __nv_bfloat16(y))) X((float)__nv_fp8_e4m3(x))                    \
    X(__high2float(__hmul2(__floats2half2_rn(y, x), __floats2half2_rn(x, y))))                    \
    X(__low2float(__hsub2(__floats2bfloat162_rn(y, x), __floats2bfloat162_rn(x, y))))

#define NAME(expression) #expression,
const char *names[] = {CASES(NAME)};
constexpr int COUNT = sizeof names / sizeof *names, THREADS = 200;

BOTH void compute(int thread, double *out) {
    float x = (thread - 100) * 0.203125f, y = thread * 0.03125f + 0.25f;
    int n = thread * thread * 31;
#define COMPUTE(expression) *out++ = expression;
    CASES(COMPUTE)
}

__global__ void on_device(double *out) { compute(threadIdx.x, out + COUNT * threadIdx.x); }

int main() {
    double *device, host[COUNT];
    cudaMallocManaged(&device, THREADS * sizeof host);
    on_device<<<1, THREADS>>>(device);
    if (cudaGetLastError() || cudaDeviceSynchronize()) return 1;
    for (int thread = 0; thread < THREADS; thread++) {
        compute(thread, host);
        for (int i = 0; i < COUNT; i++) {
            double ours = device[thread * COUNT + i];
            if (std::isnan(ours) != std::isnan(host[i]) || fabs(ours - host[i]) > 1e-6 * fabs(host[i]))
                printf("%s in thread %d is %g, not %g\n", names[i], thread, ours, host[i]);
        }
    }
    puts("done");
    return cudaFree(device);
}
