# Benchmarks are built on request: `cmake --build build --target NAME_benchmark`, or `benchmarks` for all.
add_custom_target(benchmarks)
file(GLOB sources CONFIGURE_DEPENDS *_benchmark.cpp)
foreach(source ${sources})
    cmake_path(GET source STEM name)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${name} PRIVATE stakeout_workflows stakeout_ui Qt6::Test)
    add_dependencies(benchmarks ${name})
endforeach()
