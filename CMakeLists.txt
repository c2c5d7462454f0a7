cmake_minimum_required(VERSION 3.25)
project(Stakeout VERSION 0.1.0 DESCRIPTION "Search surveillance video by activity" LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
# The moc of Qt 6.4 cannot parse what <compare> includes.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_COMPARE)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -fno-math-errno)

include(CTest)
include(GNUInstallDirs)
include(cmake/Layers.cmake)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Concurrent Charts Svg Network Test)
find_package(PkgConfig REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)

# In the order of the layers: each may use only those before it.
foreach(layer scene media archive formats synthetic perception vocabulary index query search feedback evaluation
        workflows)
    add_subdirectory(core/${layer})
endforeach()
foreach(folder widgets ui translations app packaging)
    add_subdirectory(${folder})
endforeach()
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
