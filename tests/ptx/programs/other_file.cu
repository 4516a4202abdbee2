__device__ int offset;
__device__ int shifted(int x) { return x + offset; }
