stakeout_test(review stakeout_ui)
