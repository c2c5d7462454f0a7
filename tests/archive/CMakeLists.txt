find_package(SQLite3 REQUIRED)
stakeout_test(archive stakeout_archive SQLite::SQLite3)
