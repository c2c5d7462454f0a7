find_package(SQLite3 3.40 REQUIRED)
stakeout_library(archive PUBLIC stakeout_scene PRIVATE SQLite::SQLite3)
