# Projects include this whether or not they have a kernel, so only asking for one fails.
function(ascendc_library target)
  message(FATAL_ERROR
    "aclnn-emu cannot build the Ascend C kernels of `${target}`: it runs no device code. "
    "The gap is the emulator's, and not a fault of this project. To test the host code of "
    "your own operator, give it a NumPy body with `aclnn-emu run --ops FILE`.")
endfunction()

function(ascendc_fatbin_library target)
  ascendc_library(${target})
endfunction()
