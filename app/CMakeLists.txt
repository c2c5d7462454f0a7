find_package(CLI11 REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(stakeout ${sources})
target_compile_definitions(stakeout PRIVATE STAKEOUT_VERSION="${PROJECT_VERSION}")
foreach(layer ui workflows evaluation feedback search query index vocabulary perception synthetic formats archive media
        scene)
    target_link_libraries(stakeout PRIVATE $<TARGET_NAME_IF_EXISTS:stakeout_${layer}>)
endforeach()
target_link_libraries(stakeout PRIVATE stakeout_translations Qt6::Widgets CLI11::CLI11)
