stakeout_library(workflows PUBLIC stakeout_scene)
foreach(layer evaluation feedback search query index vocabulary perception synthetic formats archive media)
    target_link_libraries(stakeout_workflows PUBLIC $<TARGET_NAME_IF_EXISTS:stakeout_${layer}>)
endforeach()
