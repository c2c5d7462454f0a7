find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
stakeout_test(translations stakeout_translations stakeout_query)
target_compile_definitions(test_translations PRIVATE
    LUPDATE="$<TARGET_FILE:Qt6::lupdate>" SOURCE_LIST="${PROJECT_BINARY_DIR}/translations/sources.txt")
