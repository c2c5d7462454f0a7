find_package(ZLIB REQUIRED)
find_package(yaml-cpp REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
stakeout_library(formats PUBLIC stakeout_scene PRIVATE ZLIB::ZLIB yaml-cpp ${CSV_LIBRARY})
