// Kernels for the tests that need no nvcc. `python -m tests.ptx.regenerate` writes kernels.ptx.
// They use nothing that NVIDIA's headers would add to the PTX, hence the inline assembly.
#define KERNEL extern "C" __global__ void
#define INDEX (blockIdx.x * blockDim.x + threadIdx.x)
#include <assert.h>
#include <stdio.h>

__device__ int add_atomically(int *p, int value) {
    asm volatile("atom.add.s32 %0, [%1], %0;" : "+r"(value) : "l"(p) : "memory");
    return value;
}

__device__ int swap_if(int *p, int old, int value) {
    asm volatile("atom.cas.b32 %0, [%1], %0, %2;" : "+r"(old) : "l"(p), "r"(value) : "memory");
    return old;
}

KERNEL saxpy(int n, float a, const float *x, float *y) {
    int i = INDEX;
    if (i < n) y[i] = a * x[i] + y[i];  // line: saxpy
}

KERNEL product(int n, const float *a, const float *b, float *c) {
    int row = blockIdx.y * blockDim.y + threadIdx.y, column = INDEX;
    if (row >= n || column >= n) return;
    float sum = 0;
    for (int k = 0; k < n; k++) sum += a[row * n + k] * b[k * n + column];
    c[row * n + column] = sum;
}

KERNEL tiled_product(int n, const float *a, const float *b, float *c) {
    __shared__ float left[16][16], right[16][16];
    int x = threadIdx.x, y = threadIdx.y, row = blockIdx.y * 16 + y, column = blockIdx.x * 16 + x;
    float sum = 0;
    for (int start = 0; start < n; start += 16) {
        left[y][x] = a[row * n + start + x], right[y][x] = b[(start + y) * n + column];
        __syncthreads();
        for (int k = 0; k < 16; k++) sum += left[y][k] * right[k][x];
        __syncthreads();
    }
    c[row * n + column] = sum;
}

KERNEL fill(int *p, int stride, int value) { p[(int)INDEX * stride] = value; }

KERNEL count(int *total) { add_atomically(total, 1); }

struct Padded {
    char tag;
    double value;
};

KERNEL make_padded(Padded *p) { p[INDEX].tag = 1, p[INDEX].value = INDEX; }

KERNEL copy_vectors(const int4 *from, int4 *to) { to[INDEX] = from[INDEX]; }

KERNEL sum_of_first(const float4 *p, int n, float *sum) {
    float4 v = *p;
    *sum = v.x + (n > 1 ? v.y : 0) + (n > 2 ? v.z : 0) + (n > 3 ? v.w : 0);
}

// Threads past n leave before the barrier, and the last warp relies on running in step.
KERNEL old_reduction(int n, const int *in, int *out) {
    extern __shared__ int parts[];
    int t = threadIdx.x;
    if (t >= n) return;
    parts[t] = in[blockIdx.x * n + t];
    __syncthreads();
    for (int half = n / 2; half > 32; half /= 2) {
        if (t < half) parts[t] += parts[t + half];
        __syncthreads();
    }
    volatile int *v = parts;
    if (t < 32)
        for (int half = 32; half; half /= 2) v[t] += v[t + half];
    if (!t) out[blockIdx.x] = parts[0];
}

KERNEL divergent(int *p) {
    if (threadIdx.x < 16) {
        p[threadIdx.x] = 1;
        __syncthreads();  // line: inner barrier
    }
    p[threadIdx.x] = 2;
    __syncthreads();  // line: outer barrier
}

// Each block waits for the one after it.
KERNEL chain(volatile int *sums) {
    if (threadIdx.x) return;
    while (!sums[blockIdx.x + 1]) {}
    sums[blockIdx.x] = sums[blockIdx.x + 1] + 1;
}

KERNEL locked(int *lock, volatile int *total) {
    while (swap_if(lock, 0, 1)) {}
    *total = *total + 1;
    swap_if(lock, 1, 0);
}

__device__ __noinline__ int depth(int n) { return n ? (depth(n - 1) ^ n) + 1 : 0; }

KERNEL recurse(int n, int *out) { out[INDEX] = depth(n + INDEX); }

struct Triple {
    short items[3];
    double scale;
};

__device__ __noinline__ Triple exchanged(Triple own, int at) {
    __shared__ short seen[64];
    seen[threadIdx.x] = own.items[at];
    __syncthreads();
    own.items[at] = seen[63 - threadIdx.x];
    return own;
}

KERNEL by_value(char at, Triple given, double *out) {
    given.items[at] += threadIdx.x;
    Triple result = exchanged(given, at);
    out[threadIdx.x] = (result.items[0] + result.items[1] + result.items[2]) * result.scale;
}

__device__ int twice(int x) { return 2 * x; }
__device__ int squared(int x) { return x * x; }
__device__ int (*choices[3])(int) = {twice, squared};
__constant__ short steps[4] = {1, -2, 3};
__device__ int calls = 10, *counter = &calls;

KERNEL choose(int which, int *out) {
    out[INDEX] = choices[which](steps[INDEX]);
    add_atomically(counter, 1);
}

KERNEL in_local(int at, int *out) {
    int table[8];
    for (int i = 0; i < 8; i++) table[i] = i * out[0];
    out[0] = table[at];
}

KERNEL speak(int n) {
    printf("%d|%5.2f|%-4s|%c|%llx|%*d|100%%\n", -n, 1.5, "ab", 'z', 1ull << 40, 3, threadIdx.x);
    assert(n != 13);
}

KERNEL on_heap(long size, int *out) {
    volatile int *p = (int *)malloc(size);
    if (p) p[1] = 7;
    out[INDEX] = p ? p[1] : -1;
    free((void *)p);
}

KERNEL forever(int *p) {
    for (;;) asm volatile("");
}
