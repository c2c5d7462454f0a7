add_library(stakeout_test_main STATIC support/main.cpp)
target_include_directories(stakeout_test_main PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(stakeout_test_main PUBLIC Qt6::Test Qt6::Widgets)

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list ${lists})
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
