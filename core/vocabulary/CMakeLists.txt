stakeout_library(vocabulary PUBLIC stakeout_scene PRIVATE Eigen3::Eigen)
qt_add_resources(stakeout_vocabulary weights PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/weights/concepts.json OPTIONS --no-compress)
