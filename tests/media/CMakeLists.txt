stakeout_test(media stakeout_media Qt6::Network)
