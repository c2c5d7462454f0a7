stakeout_library(synthetic PUBLIC stakeout_scene Qt6::Gui)
