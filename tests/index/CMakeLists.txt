stakeout_test(index stakeout_index)
