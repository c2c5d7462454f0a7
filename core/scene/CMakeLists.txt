stakeout_library(scene PUBLIC Qt6::Core)
