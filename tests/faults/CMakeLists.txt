stakeout_test(faults stakeout_archive stakeout_query stakeout_evaluation)
target_compile_definitions(test_faults PRIVATE STAKEOUT_PROGRAM="$<TARGET_FILE:stakeout>"
    STAKEOUT_RELEASES="${CMAKE_CURRENT_SOURCE_DIR}/releases")
add_dependencies(test_faults stakeout)
