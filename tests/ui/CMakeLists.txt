stakeout_test(ui stakeout_ui stakeout_synthetic)
target_compile_definitions(test_ui PRIVATE STAKEOUT_PROGRAM="$<TARGET_FILE:stakeout>")
add_dependencies(test_ui stakeout)
set_target_properties(test_ui PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
