stakeout_test(commands stakeout_archive stakeout_media stakeout_synthetic stakeout_vocabulary)
target_compile_definitions(test_commands PRIVATE STAKEOUT_PROGRAM="$<TARGET_FILE:stakeout>"
    STAKEOUT_SLURM="${PROJECT_SOURCE_DIR}/packaging/slurm/stakeout-slurm")
add_dependencies(test_commands stakeout)
