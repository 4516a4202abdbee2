// A LeNet learns to read noisy seven-segment digits, with cuDNN and cuBLAS alone.
#include <cublas_v2.h>
#include <cuda_runtime.h>
#include <cudnn.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <functional>
#include <random>
#include <vector>

// All three libraries give 0 for success.
#define CHECK(call)                                                       \
    do {                                                                  \
        if (int status = (call)) {                                        \
            std::fprintf(stderr, "%s gave status %d\n", #call, status);   \
            std::exit(1);                                                 \
        }                                                                 \
    } while (0)

constexpr int BATCH = 32, SIDE = 28, DIGITS = 10;
constexpr float ONE = 1, ZERO = 0, MINUS_ONE = -1, RATE = 0.1f;

static float uniform(float low, float high) {
    static std::mt19937 generator;
    return low + (high - low) * (generator() / 4294967296.0f);
}

// Draws a digit somewhere on an image, over noise.
static void draw(int digit, float *image) {
    static const char *lit[] = {"abcdef", "bc",     "abdeg", "abcdg",   "bcfg",
                                "acdfg",  "acdefg", "abc",   "abcdefg", "abcdfg"};
    static const struct { int top, left, height, width; } segments[] = {
        {0, 0, 2, 10}, {0, 8, 10, 2}, {8, 8, 10, 2}, {16, 0, 2, 10},
        {8, 0, 10, 2}, {0, 0, 10, 2}, {8, 0, 2, 10}};
    std::generate_n(image, SIDE * SIDE, [] { return uniform(-0.3f, 0.3f); });
    int top = uniform(2, 8), left = uniform(6, 12);
    for (const char *name = lit[digit]; *name; name++) {
        auto s = segments[*name - 'a'];
        for (int row = top + s.top; row < top + s.top + s.height; row++)
            std::fill_n(image + row * SIDE + left + s.left, s.width, 1.0f);
    }
}

// Values on the device, and the gradient of the loss with respect to them.
struct Tensor {
    const int n, c, h, w, size = n * c * h * w;
    cudnnTensorDescriptor_t desc;
    float *value, *grad;

    Tensor(int n, int c, int h, int w) : n(n), c(c), h(h), w(w) {
        CHECK(cudnnCreateTensorDescriptor(&desc));
        CHECK(cudnnSetTensor4dDescriptor(desc, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, n, c, h, w));
        CHECK(cudaMalloc(&value, size * sizeof(float)));
        CHECK(cudaMalloc(&grad, size * sizeof(float)));
    }
    Tensor(const Tensor &) = delete;
    ~Tensor() {
        CHECK(cudaFree(grad));
        CHECK(cudaFree(value));
        CHECK(cudnnDestroyTensorDescriptor(desc));
    }
    void set(const std::vector<float> &host) {
        CHECK(cudaMemcpy(value, host.data(), size * sizeof(float), cudaMemcpyHostToDevice));
    }
    std::vector<float> get() const {
        std::vector<float> host(size);
        CHECK(cudaMemcpy(host.data(), value, size * sizeof(float), cudaMemcpyDeviceToHost));
        return host;
    }
};

// Each layer takes the last one's output, and adds a step to the forward and the backward pass.
class Network {
  public:
    Network() {
        CHECK(cudnnCreate(&dnn));
        CHECK(cublasCreate(&blas));
        CHECK(cudnnCreateConvolutionDescriptor(&conv));
        CHECK(cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION,
                                              CUDNN_DATA_FLOAT));
        CHECK(cudnnCreateActivationDescriptor(&activation));
        CHECK(cudnnSetActivationDescriptor(activation, CUDNN_ACTIVATION_RELU, CUDNN_PROPAGATE_NAN, 0));
        CHECK(cudnnCreatePoolingDescriptor(&pooling));
        CHECK(cudnnSetPooling2dDescriptor(pooling, CUDNN_POOLING_MAX, CUDNN_PROPAGATE_NAN,
                                          2, 2, 0, 0, 2, 2));

        outputs.emplace_back(BATCH, 1, SIDE, SIDE);
        convolve(6, 5), relu(), pool();
        convolve(16, 5), relu(), pool();
        connect(64), relu();
        connect(DIGITS), softmax();
        CHECK(cudaMalloc(&workspace, workspaceSize));
    }

    ~Network() {
        CHECK(cudaFree(workspace));
        for (auto filter : filters) CHECK(cudnnDestroyFilterDescriptor(filter));
        CHECK(cudnnDestroyPoolingDescriptor(pooling));
        CHECK(cudnnDestroyActivationDescriptor(activation));
        CHECK(cudnnDestroyConvolutionDescriptor(conv));
        CHECK(cublasDestroy(blas));
        CHECK(cudnnDestroy(dnn));
    }

    // The probability of each digit, for each image.
    std::vector<float> predict(const std::vector<float> &images) {
        outputs.front().set(images);
        for (auto &step : forward) step();
        return outputs.back().get();
    }

    // One step of gradient descent, from the last prediction towards the right one.
    void learn(const std::vector<float> &right) {
        truth.set(right);
        for (auto &step : backward) step();
        const float scale = -RATE / BATCH;
        for (Tensor &p : parameters) CHECK(cublasSaxpy(blas, p.size, &scale, p.grad, 1, p.value, 1));
    }

  private:
    void convolve(int channels, int side) {
        Tensor &x = outputs.back(), &w = weights(channels, x.c, side, side);
        Tensor &y = outputs.emplace_back(BATCH, channels, x.h - side + 1, x.w - side + 1);
        auto &filter = filters.emplace_back();
        CHECK(cudnnCreateFilterDescriptor(&filter));
        CHECK(cudnnSetFilter4dDescriptor(filter, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, w.n, w.c, w.h, w.w));

        // All passes of all layers share one workspace, as large as the greediest needs.
        constexpr auto yAlgo = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM;
        constexpr auto dwAlgo = CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1;
        constexpr auto dxAlgo = CUDNN_CONVOLUTION_BWD_DATA_ALGO_1;
        size_t ySize, dwSize, dxSize;
        CHECK(cudnnGetConvolutionForwardWorkspaceSize(dnn, x.desc, filter, conv, y.desc, yAlgo, &ySize));
        CHECK(cudnnGetConvolutionBackwardFilterWorkspaceSize(dnn, x.desc, y.desc, conv, filter, dwAlgo,
                                                             &dwSize));
        CHECK(cudnnGetConvolutionBackwardDataWorkspaceSize(dnn, filter, y.desc, conv, x.desc, dxAlgo,
                                                           &dxSize));
        workspaceSize = std::max({workspaceSize, ySize, dwSize, dxSize});

        forward.push_back([&] {
            CHECK(cudnnConvolutionForward(dnn, &ONE, x.desc, x.value, filter, w.value, conv, yAlgo,
                                          workspace, workspaceSize, &ZERO, y.desc, y.value));
        });
        backward.push_front([&] {
            CHECK(cudnnConvolutionBackwardFilter(dnn, &ONE, x.desc, x.value, y.desc, y.grad, conv, dwAlgo,
                                                 workspace, workspaceSize, &ZERO, filter, w.grad));
            if (&x == &outputs.front()) return;  // The images need no gradient.
            CHECK(cudnnConvolutionBackwardData(dnn, &ONE, filter, w.value, y.desc, y.grad, conv, dxAlgo,
                                               workspace, workspaceSize, &ZERO, x.desc, x.grad));
        });
        addBias(y);
    }

    // cuBLAS stores matrices by columns, so it sees x as k by BATCH, w as k by m and y as m by BATCH.
    void connect(int m) {
        Tensor &x = outputs.back(), &w = weights(m, x.c, x.h, x.w);
        Tensor &y = outputs.emplace_back(BATCH, m, 1, 1);
        const int k = x.size / BATCH;
        forward.push_back([&, m, k] {
            CHECK(cublasSgemm(blas, CUBLAS_OP_T, CUBLAS_OP_N, m, BATCH, k,
                              &ONE, w.value, k, x.value, k, &ZERO, y.value, m));
        });
        backward.push_front([&, m, k] {
            CHECK(cublasSgemm(blas, CUBLAS_OP_N, CUBLAS_OP_T, k, m, BATCH,
                              &ONE, x.value, k, y.grad, m, &ZERO, w.grad, k));
            CHECK(cublasSgemm(blas, CUBLAS_OP_N, CUBLAS_OP_N, k, BATCH, m,
                              &ONE, w.value, k, y.grad, m, &ZERO, x.grad, k));
        });
        addBias(y);
    }

    void addBias(Tensor &y) {
        Tensor &b = parameters.emplace_back(1, y.c, 1, 1);
        b.set(std::vector<float>(b.size));
        forward.push_back([&] {
            CHECK(cudnnAddTensor(dnn, &ONE, b.desc, b.value, &ONE, y.desc, y.value));
        });
        backward.push_front([&] {
            CHECK(cudnnConvolutionBackwardBias(dnn, &ONE, y.desc, y.grad, &ZERO, b.desc, b.grad));
        });
    }

    void relu() {
        Tensor &x = outputs.back(), &y = outputs.emplace_back(BATCH, x.c, x.h, x.w);
        forward.push_back([&] {
            CHECK(cudnnActivationForward(dnn, activation, &ONE, x.desc, x.value, &ZERO, y.desc, y.value));
        });
        backward.push_front([&] {
            CHECK(cudnnActivationBackward(dnn, activation, &ONE, y.desc, y.value, y.desc, y.grad,
                                          x.desc, x.value, &ZERO, x.desc, x.grad));
        });
    }

    void pool() {
        Tensor &x = outputs.back(), &y = outputs.emplace_back(BATCH, x.c, x.h / 2, x.w / 2);
        forward.push_back([&] {
            CHECK(cudnnPoolingForward(dnn, pooling, &ONE, x.desc, x.value, &ZERO, y.desc, y.value));
        });
        backward.push_front([&] {
            CHECK(cudnnPoolingBackward(dnn, pooling, &ONE, y.desc, y.value, y.desc, y.grad,
                                       x.desc, x.value, &ZERO, x.desc, x.grad));
        });
    }

    void softmax() {
        Tensor &x = outputs.back(), &y = outputs.emplace_back(BATCH, x.c, 1, 1);
        forward.push_back([&] {
            CHECK(cudnnSoftmaxForward(dnn, CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_INSTANCE,
                                      &ONE, x.desc, x.value, &ZERO, y.desc, y.value));
        });
        // The gradient of the cross-entropy, taken through the softmax, is y - truth.
        backward.push_front([&] {
            CHECK(cudaMemcpy(x.grad, y.value, y.size * sizeof(float), cudaMemcpyDeviceToDevice));
            CHECK(cublasSaxpy(blas, y.size, &MINUS_ONE, truth.value, 1, x.grad, 1));
        });
    }

    Tensor &weights(int k, int c, int h, int w) {
        Tensor &tensor = parameters.emplace_back(k, c, h, w);
        const float bound = std::sqrt(3.0f / (c * h * w));
        std::vector<float> host(tensor.size);
        for (float &weight : host) weight = uniform(-bound, bound);
        tensor.set(host);
        return tensor;
    }

    cudnnHandle_t dnn;
    cublasHandle_t blas;
    cudnnConvolutionDescriptor_t conv;
    cudnnActivationDescriptor_t activation;
    cudnnPoolingDescriptor_t pooling;
    void *workspace;
    size_t workspaceSize = 0;
    Tensor truth{BATCH, DIGITS, 1, 1};
    // A deque never moves its elements, so the steps can keep references to them.
    std::deque<Tensor> outputs, parameters;
    std::deque<cudnnFilterDescriptor_t> filters;
    std::deque<std::function<void()>> forward, backward;
};

struct Score { float loss = 0, accuracy = 0; };

// Shows the network some batches of new images, and gives its mean score on them.
static Score show(Network &network, int batches, bool learning) {
    Score score;
    for (int batch = 0; batch < batches; batch++) {
        std::vector<float> images(BATCH * SIDE * SIDE), truth(BATCH * DIGITS);
        int digits[BATCH];
        for (int i = 0; i < BATCH; i++) {
            digits[i] = int(uniform(0, DIGITS)) % DIGITS;
            draw(digits[i], &images[i * SIDE * SIDE]);
            truth[i * DIGITS + digits[i]] = 1;
        }
        std::vector<float> predicted = network.predict(images);
        for (int i = 0; i < BATCH; i++) {
            const float *p = &predicted[i * DIGITS];
            score.loss -= std::log(p[digits[i]]);
            score.accuracy += std::max_element(p, p + DIGITS) - p == digits[i];
        }
        if (learning) network.learn(truth);
    }
    return {score.loss / (batches * BATCH), score.accuracy / (batches * BATCH)};
}

int main() {
    Network network;
    for (int step = 20; step <= 120; step += 20)
        std::printf("step %3d: loss %.3f\n", step, show(network, 20, true).loss);
    std::printf("accuracy on new images: %.1f%%\n", 100 * show(network, 10, false).accuracy);
}
