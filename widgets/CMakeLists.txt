stakeout_library(widgets
    PUBLIC Qt6::Widgets stakeout_language stakeout_media
    PRIVATE Qt6::Svg Qt6::Charts Qt6::Concurrent)
set_target_properties(stakeout_widgets PROPERTIES AUTOMOC ON)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(stakeout_widgets style PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${icons} ${PROJECT_SOURCE_DIR}/resources/style.qss)
