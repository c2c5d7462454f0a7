set(CMAKE_AUTOMOC_MOC_OPTIONS -D_COMPARE)
stakeout_test(query stakeout_query)
