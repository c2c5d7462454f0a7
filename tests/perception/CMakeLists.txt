stakeout_test(perception stakeout_perception Qt6::Network)
