stakeout_library(index PUBLIC stakeout_vocabulary stakeout_archive)
# Position-independent code otherwise keeps the compiler from inlining any function that is not declared inline.
target_compile_options(stakeout_index PRIVATE -fno-semantic-interposition)
