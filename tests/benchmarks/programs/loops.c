/* The loops of the kernels in tests/ptx/programs/kernels.cu, for one thread of the host. */
void saxpy(int n, float a, const float *x, float *y) {
    for (int i = 0; i < n; i++) y[i] = a * x[i] + y[i];
}

void product(int n, const float *a, const float *b, float *c) {
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            float sum = 0;
            for (int k = 0; k < n; k++) sum += a[row * n + k] * b[k * n + column];
            c[row * n + column] = sum;
        }
    }
}

void tiled_product(int n, const float *a, const float *b, float *c) {
    float left[16][16], right[16][16];
    for (int top = 0; top < n; top += 16) {
        for (int side = 0; side < n; side += 16) {
            float sums[16][16] = {0};
            for (int start = 0; start < n; start += 16) {
                for (int y = 0; y < 16; y++) {
                    for (int x = 0; x < 16; x++) {
                        left[y][x] = a[(top + y) * n + start + x];
                        right[y][x] = b[(start + y) * n + side + x];
                    }
                }
                for (int y = 0; y < 16; y++)
                    for (int x = 0; x < 16; x++)
                        for (int k = 0; k < 16; k++) sums[y][x] += left[y][k] * right[k][x];
            }
            for (int y = 0; y < 16; y++)
                for (int x = 0; x < 16; x++) c[(top + y) * n + side + x] = sums[y][x];
        }
    }
}
