stakeout_library(ui PUBLIC Qt6::Widgets stakeout_widgets stakeout_workflows stakeout_evaluation stakeout_feedback
    stakeout_search stakeout_overview stakeout_index stakeout_formats stakeout_archive stakeout_media)
set_target_properties(stakeout_ui PROPERTIES AUTOMOC ON)
# Most of the time to compile these small files goes on Qt's headers.
if(NOT CMAKE_UNITY_BUILD)
    set_target_properties(stakeout_ui PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 9)
endif()
