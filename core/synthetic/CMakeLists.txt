stakeout_library(synthetic PUBLIC stakeout_scene PRIVATE Qt6::Gui)
