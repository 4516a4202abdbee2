# aclnn-emu run -- cudnn-emu run -- cmake -S samples/c -B build && cmake --build build
cmake_minimum_required(VERSION 3.16)
project(samples C CXX)

find_package(aclnn-emu REQUIRED)
foreach(name add scatter upsample)
  add_executable(${name} ${name}.c)
  target_link_libraries(${name} aclnn-emu::aclnn-emu)
endforeach()
find_package(Threads REQUIRED)
add_executable(all_reduce all_reduce.cpp)
target_link_libraries(all_reduce aclnn-emu::aclnn-emu Threads::Threads)

find_package(cudnn-emu REQUIRED)
foreach(name convolution graph lenet)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} cudnn-emu::cudnn-emu)
endforeach()
