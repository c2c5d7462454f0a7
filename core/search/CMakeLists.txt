stakeout_library(search PUBLIC stakeout_index stakeout_following stakeout_query)
# Position-independent code otherwise keeps the compiler from inlining any function that is not declared inline.
target_compile_options(stakeout_search PRIVATE -fno-semantic-interposition)
