# FFmpeg is loaded on first use, not linked: see ffmpeg.h.
pkg_check_modules(FFMPEG REQUIRED libavformat libavcodec libavutil libswscale)
find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
stakeout_library(media PUBLIC stakeout_scene Qt6::Gui PRIVATE OpenSSL::Crypto)
target_include_directories(stakeout_media SYSTEM PRIVATE ${FFMPEG_INCLUDE_DIRS})
