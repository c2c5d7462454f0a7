stakeout_test(ui stakeout_ui stakeout_synthetic)
set_target_properties(test_ui PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

add_executable(benchmark_window ../benchmarks/window_benchmark.cpp)
target_link_libraries(benchmark_window PRIVATE stakeout_ui)
