/* The calls that have other parameters in cuDNN 5. */
#include <assert.h>
#include <cudnn.h>

int main(void) {
    cudnnHandle_t handle;
    cudnnTensorDescriptor_t x, y;
    cudnnFilterDescriptor_t w;
    cudnnConvolutionDescriptor_t conv;
    cudnnRNNDescriptor_t rnn;
    cudnnCreate(&handle);
    cudnnCreateTensorDescriptor(&x);
    cudnnCreateTensorDescriptor(&y);
    cudnnCreateFilterDescriptor(&w);
    cudnnCreateConvolutionDescriptor(&conv);
    cudnnCreateRNNDescriptor(&rnn);
    assert(cudnnGetVersion() == 5110 && CUDNN_BN_MIN_EPSILON == 1e-5);

    int n[6];
    cudnnConvolutionMode_t mode;
    assert(cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 2, 2, CUDNN_CONVOLUTION) == 9);
    assert(!cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 2, 1, 1, CUDNN_CROSS_CORRELATION));
    assert(!cudnnGetConvolution2dDescriptor(conv, n, n + 1, n + 2, n + 3, n + 4, n + 5, &mode));
    assert(n[3] == 2 && mode == CUDNN_CROSS_CORRELATION);

    /* A float could not hold the sum. */
    double *data, one = 1, zero = 0;
    cudaMallocManaged((void**)&data, 5 * sizeof *data, cudaMemAttachGlobal);
    data[0] = 1e12, data[1] = data[2] = data[3] = 1;
    cudnnSetTensor4dDescriptor(x, CUDNN_TENSOR_NCHW, CUDNN_DATA_DOUBLE, 1, 1, 1, 2);
    cudnnSetTensor4dDescriptor(y, CUDNN_TENSOR_NCHW, CUDNN_DATA_DOUBLE, 1, 1, 1, 1);
    cudnnSetFilter4dDescriptor(w, CUDNN_DATA_DOUBLE, CUDNN_TENSOR_NCHW, 1, 1, 1, 2);
    assert(!cudnnConvolutionForward(handle, &one, x, data, w, data + 2, conv, 0, 0, 0, &zero, y,
                                    data + 4));
    assert(!cudaDeviceSynchronize() && data[4] == 1e12 + 1);

    cudnnConvolutionFwdAlgoPerf_t ranked[3] = {[2].memory = 77};
    assert(!cudnnFindConvolutionForwardAlgorithm(handle, x, w, conv, y, 2, n, ranked));
    assert(sizeof *ranked == 24 && ranked[0].algo != ranked[1].algo && ranked[2].memory == 77);

    size_t bytes;
    cudnnSetTensorNdDescriptor(x, CUDNN_DATA_FLOAT, 3, (int[]){1, 2, 1}, (int[]){2, 1, 1});
    assert(!cudnnSetRNNDescriptor(rnn, 3, 1, 0, CUDNN_LINEAR_INPUT, CUDNN_UNIDIRECTIONAL,
                                  CUDNN_RNN_RELU, CUDNN_DATA_FLOAT));
    assert(!cudnnGetRNNParamsSize(handle, rnn, x, &bytes, CUDNN_DATA_FLOAT));
    assert(bytes == 4 * (3 * 2 + 3 * 3 + 2 * 3));
}
