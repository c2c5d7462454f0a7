stakeout_library(vocabulary PUBLIC stakeout_scene PRIVATE Eigen3::Eigen)
