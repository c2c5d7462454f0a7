stakeout_test(feedback stakeout_evaluation stakeout_synthetic Eigen3::Eigen)
