stakeout_test(workflows stakeout_workflows Qt6::Network)
