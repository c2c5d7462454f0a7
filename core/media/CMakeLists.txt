find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
stakeout_library(media PUBLIC stakeout_scene Qt6::Gui PRIVATE OpenSSL::Crypto EXCLUDE ffmpeg)

# Whatever calls FFmpeg is a plug-in: see backend.h. Of the library, it may use inline functions and the files named here.
pkg_check_modules(FFMPEG REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil libswscale)
file(GLOB sources CONFIGURE_DEPENDS ffmpeg/*.cpp ffmpeg/*.h)
add_library(stakeout_ffmpeg MODULE ${sources} frame_times.cpp image_sequence.cpp)
target_link_libraries(stakeout_ffmpeg PRIVATE stakeout_scene Qt6::Gui PkgConfig::FFMPEG)
set_target_properties(stakeout_ffmpeg PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/stakeout)
add_dependencies(stakeout_media stakeout_ffmpeg)
install(TARGETS stakeout_ffmpeg LIBRARY DESTINATION lib/stakeout)
