stakeout_library(search PUBLIC stakeout_index)
