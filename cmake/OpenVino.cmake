# Builds lib/stakeout/libstakeout_openvino.so, which the program loads only to ingest with a network.
# packaging/fetch_openvino.sh reads these two lines.
set(openvino_version 2026.5.1)
set(openvino_wheel_sha256 edbdf0c106b3bd6c303efb890994cb3c9e5d603c0b694aa4b5e18f7205ac99e6)

# A build tree loads OpenVINO from here whenever it ingests, so this is no place in a cache.
if(STAKEOUT_OPENVINO_DIR)
    set(openvino_dir ${STAKEOUT_OPENVINO_DIR})
elseif(NOT "$ENV{STAKEOUT_OPENVINO_DIR}" STREQUAL "")
    set(openvino_dir $ENV{STAKEOUT_OPENVINO_DIR})
elseif(NOT "$ENV{XDG_DATA_HOME}" STREQUAL "")
    set(openvino_dir $ENV{XDG_DATA_HOME}/stakeout/openvino-${openvino_version})
else()
    set(openvino_dir $ENV{HOME}/.local/share/stakeout/openvino-${openvino_version})
endif()

file(GLOB openvino_runtime CONFIGURE_DEPENDS ${openvino_dir}/libs/libopenvino.so.*)
if(NOT openvino_runtime)
    message(NOTICE "OpenVINO is not in ${openvino_dir}, so this build has only the motion detector. "
                   "packaging/fetch_openvino.sh gets it.")
    return()
endif()

file(GLOB openvino_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/perception/models/openvino/*.cc)
add_library(stakeout_openvino MODULE ${openvino_sources})
target_include_directories(stakeout_openvino PRIVATE ${PROJECT_SOURCE_DIR}/core)
target_include_directories(stakeout_openvino SYSTEM PRIVATE ${openvino_dir}/include)
target_link_libraries(stakeout_openvino PRIVATE ${openvino_runtime})
set_target_properties(stakeout_openvino PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/stakeout
    OPENVINO_LIBRARIES ${openvino_dir}/libs
    INSTALL_RPATH "$ORIGIN")

install(TARGETS stakeout_openvino LIBRARY DESTINATION lib/stakeout)
install(DIRECTORY ${openvino_dir}/libs/ DESTINATION lib/stakeout)
install(DIRECTORY ${openvino_dir}/licenses/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/stakeout/openvino OPTIONAL)
