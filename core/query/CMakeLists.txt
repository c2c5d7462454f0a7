stakeout_library(query PUBLIC stakeout_vocabulary)

file(GLOB templates CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/templates/*.json)
if(templates)
    qt_add_resources(stakeout_query templates PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${templates})
endif()
