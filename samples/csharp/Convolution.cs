// The sum of each 3 by 3 window of a 4 by 4 image, in double precision, through plain P/Invoke.
//
//     cudnn-emu run -- dotnet run
using System;
using System.Linq;
using System.Runtime.InteropServices;
using static Native;

double[] image = [.. Enumerable.Range(0, 16).Select(i => (double)i)];
double[] filter = [.. Enumerable.Repeat(1.0, 9)], result = new double[4];
nint x = Upload(image), w = Upload(filter), y = Upload(result);

Check(cudnnCreate(out nint handle));
Check(cudnnCreateTensorDescriptor(out nint xDesc));
Check(cudnnCreateTensorDescriptor(out nint yDesc));
Check(cudnnCreateFilterDescriptor(out nint wDesc));
Check(cudnnCreateConvolutionDescriptor(out nint conv));

Check(cudnnSetTensor4dDescriptor(xDesc, Nchw, DataDouble, 1, 1, 4, 4));
Check(cudnnSetFilter4dDescriptor(wDesc, DataDouble, Nchw, 1, 1, 3, 3));
Check(cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 1, 1, CrossCorrelation, DataDouble));
Check(cudnnGetConvolution2dForwardOutputDim(conv, xDesc, wDesc, out int n, out int k, out int p, out int q));
Check(cudnnSetTensor4dDescriptor(yDesc, Nchw, DataDouble, n, k, p, q));

// Phase 1: learn what workspace the algorithm needs for these descriptors.
Check(cudnnGetConvolutionForwardWorkspaceSize(handle, xDesc, wDesc, conv, yDesc, Gemm, out nuint size));
Check(cudaMalloc(out nint workspace, size));

// Phase 2 queues the work. The scale factors are doubles because the data is.
double alpha = 1, beta = 0;
Check(cudnnConvolutionForward(handle, in alpha, xDesc, x, wDesc, w, conv, Gemm, workspace, size, in beta, yDesc, y));
Check(cudaMemcpy(result, y, Bytes(result), DeviceToHost));
Console.WriteLine(string.Join(" ", result));

foreach (nint memory in new[] { workspace, x, w, y }) Check(cudaFree(memory));
Check(cudnnDestroyConvolutionDescriptor(conv));
Check(cudnnDestroyFilterDescriptor(wDesc));
Check(cudnnDestroyTensorDescriptor(xDesc));
Check(cudnnDestroyTensorDescriptor(yDesc));
Check(cudnnDestroy(handle));

static nuint Bytes(double[] values) => (nuint)values.Length * sizeof(double);

static nint Upload(double[] values)
{
    Check(cudaMalloc(out nint memory, Bytes(values)));
    Check(cudaMemcpy(memory, values, Bytes(values), HostToDevice));
    return memory;
}

static class Native
{
    const string Cudart = "libcudart.so.13", Cudnn = "libcudnn.so.9";

    public const int HostToDevice = 1, DeviceToHost = 2;
    public const int Nchw = 0, DataDouble = 1, CrossCorrelation = 1, Gemm = 2;

    public enum Error { Success }
    public enum Status { Success }

    public static void Check(Error error)
    {
        if (error != Error.Success) throw new Exception(Marshal.PtrToStringUTF8(cudaGetErrorString(error)));
    }

    public static void Check(Status status)
    {
        if (status != Status.Success) throw new Exception(Marshal.PtrToStringUTF8(cudnnGetErrorString(status)));
    }

    [DllImport(Cudart)] static extern nint cudaGetErrorString(Error error);
    [DllImport(Cudart)] public static extern Error cudaMalloc(out nint memory, nuint size);
    [DllImport(Cudart)] public static extern Error cudaFree(nint memory);
    [DllImport(Cudart)] public static extern Error cudaMemcpy(nint dst, double[] src, nuint count, int kind);
    [DllImport(Cudart)] public static extern Error cudaMemcpy([Out] double[] dst, nint src, nuint count, int kind);

    [DllImport(Cudnn)] static extern nint cudnnGetErrorString(Status status);
    [DllImport(Cudnn)] public static extern Status cudnnCreate(out nint handle);
    [DllImport(Cudnn)] public static extern Status cudnnDestroy(nint handle);
    [DllImport(Cudnn)] public static extern Status cudnnCreateTensorDescriptor(out nint desc);
    [DllImport(Cudnn)] public static extern Status cudnnDestroyTensorDescriptor(nint desc);
    [DllImport(Cudnn)] public static extern Status cudnnCreateFilterDescriptor(out nint desc);
    [DllImport(Cudnn)] public static extern Status cudnnDestroyFilterDescriptor(nint desc);
    [DllImport(Cudnn)] public static extern Status cudnnCreateConvolutionDescriptor(out nint desc);
    [DllImport(Cudnn)] public static extern Status cudnnDestroyConvolutionDescriptor(nint desc);

    [DllImport(Cudnn)] public static extern Status cudnnSetTensor4dDescriptor(
        nint desc, int format, int dataType, int n, int c, int h, int w);
    [DllImport(Cudnn)] public static extern Status cudnnSetFilter4dDescriptor(
        nint desc, int dataType, int format, int k, int c, int h, int w);
    [DllImport(Cudnn)] public static extern Status cudnnSetConvolution2dDescriptor(
        nint desc, int padH, int padW, int u, int v, int dilationH, int dilationW, int mode, int computeType);
    [DllImport(Cudnn)] public static extern Status cudnnGetConvolution2dForwardOutputDim(
        nint conv, nint xDesc, nint wDesc, out int n, out int c, out int h, out int w);
    [DllImport(Cudnn)] public static extern Status cudnnGetConvolutionForwardWorkspaceSize(
        nint handle, nint xDesc, nint wDesc, nint conv, nint yDesc, int algo, out nuint size);
    [DllImport(Cudnn)] public static extern Status cudnnConvolutionForward(
        nint handle, in double alpha, nint xDesc, nint x, nint wDesc, nint w, nint conv, int algo,
        nint workspace, nuint size, in double beta, nint yDesc, nint y);
}
