stakeout_test(scene stakeout_scene)
