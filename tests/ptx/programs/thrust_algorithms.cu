// Thrust's algorithms, which CUB's kernels do, beside the standard library's.
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sort.h>
#include <thrust/transform.h>

#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>

struct Odd {
    __host__ __device__ int operator()(int x) const { return x & 1; }
};

int main() {
    std::vector<int> host(30011), expected(host.size());
    for (size_t i = 0; i < host.size(); i++) host[i] = i * 7919 % 1009 - 500;
    thrust::device_vector<int> in(host.begin(), host.end()), out(host.size());
    auto report = [&](const char *name, long count) {
        std::vector<int> found(count);
        thrust::copy_n(out.begin(), count, found.begin());
        printf("%s %d\n", name, std::equal(found.begin(), found.end(), expected.begin()));
    };
    printf("reduce %d\n", thrust::reduce(in.begin(), in.end()) == std::reduce(host.begin(), host.end()));
    thrust::transform(in.begin() + 1, in.end(), out.begin(), Odd());
    std::transform(host.begin() + 1, host.end(), expected.begin(), Odd());
    report("transform", host.size() - 1);
    thrust::inclusive_scan(in.begin(), in.end(), out.begin());
    std::partial_sum(host.begin(), host.end(), expected.begin());
    report("scan", host.size());
    thrust::copy_if(in.begin(), in.end(), out.begin(), Odd());
    report("select", std::copy_if(host.begin(), host.end(), expected.begin(), Odd()) - expected.begin());
    out = in, expected = host;
    thrust::sort(out.begin(), out.end());
    std::sort(expected.begin(), expected.end());
    report("sort", host.size());
}
