// Random numbers go through cuBLAS and cuBLASLt, within a range of NVTX's.
#include <cublasLt.h>
#include <cublas_v2.h>
#include <cuda_runtime.h>
#include <curand.h>
#include <nvtx3/nvToolsExtCudaRt.h>

#include <cstdio>

int main() {
    nvtxRangePush("all");
    nvtxNameCudaStreamA(nullptr, "default");
    float *a, *d, *workspace, one = 1, zero = 0, sum = 0, twice = 0;
    cudaMalloc(&a, 16), cudaMalloc(&d, 16), cudaMalloc(&workspace, 4096);
    curandGenerator_t generator;
    curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT);
    curandSetPseudoRandomGeneratorSeed(generator, 1234);
    curandGenerateUniform(generator, a, 4);

    cublasLtHandle_t light;
    cublasLtMatmulDesc_t desc;
    cublasLtMatrixLayout_t layout;
    cublasLtMatmulPreference_t preference;
    cublasLtMatmulHeuristicResult_t found[4];
    size_t size = 4096;
    int count = 0;
    cublasLtCreate(&light);
    cublasLtMatmulDescCreate(&desc, CUBLAS_COMPUTE_32F, CUDA_R_32F);
    cublasLtMatrixLayoutCreate(&layout, CUDA_R_32F, 2, 2, 2);
    cublasLtMatmulPreferenceCreate(&preference);
    cublasLtMatmulPreferenceSetAttribute(preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES,
                                         &size, sizeof size);
    cublasLtMatmulAlgoGetHeuristic(light, desc, layout, layout, layout, layout, preference, 4,
                                   found, &count);
    cublasLtMatmul(light, desc, &one, a, layout, a, layout, &zero, d, layout, d, layout,
                   &found[0].algo, workspace, size, nullptr);

    cublasHandle_t blas;
    cublasCreate(&blas);
    cublasSasum(blas, 4, d, 1, &sum);
    cublasGemmEx(blas, CUBLAS_OP_N, CUBLAS_OP_N, 2, 2, 2, &one, a, CUDA_R_32F, 2, a, CUDA_R_32F, 2,
                 &one, d, CUDA_R_32F, 2, CUDA_R_32F, CUBLAS_GEMM_DEFAULT);
    cublasSasum(blas, 4, d, 1, &twice);
    std::printf("%d %zu %zu %.2f %.2f\n", count, found[0].workspaceSize, found[1].workspaceSize,
                sum, twice);

    cublasDestroy(blas), cublasLtDestroy(light), curandDestroyGenerator(generator);
    cublasLtMatmulDescDestroy(desc), cublasLtMatrixLayoutDestroy(layout);
    cublasLtMatmulPreferenceDestroy(preference);
    cudaFree(a), cudaFree(d), cudaFree(workspace);
    nvtxRangePop();
}
