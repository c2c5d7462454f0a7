find_library(LIBLINEAR linear REQUIRED)
stakeout_library(workflows
    PUBLIC stakeout_evaluation stakeout_following stakeout_perception stakeout_synthetic stakeout_formats
    PRIVATE ${LIBLINEAR})
