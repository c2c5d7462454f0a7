# Other presets only compile the targets, so that they cannot rot unseen.
set(STAKEOUT_FUZZ_SECONDS 30 CACHE STRING "How long ctest runs each libFuzzer target")
foreach(name tracks lists paths query)
    if(STAKEOUT_FUZZ)
        add_executable(fuzz_${name} ${name}_fuzzer.cpp)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        set(corpus ${CMAKE_CURRENT_BINARY_DIR}/corpus/${name})
        file(MAKE_DIRECTORY ${corpus})
        add_test(NAME fuzz_${name} COMMAND fuzz_${name} -max_total_time=${STAKEOUT_FUZZ_SECONDS} -max_len=4096
            -timeout=10 -print_final_stats=1 ${corpus} ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
    else()
        add_library(fuzz_${name} OBJECT ${name}_fuzzer.cpp)
        target_compile_options(fuzz_${name} PRIVATE -O0)
    endif()
    target_link_libraries(fuzz_${name} PRIVATE stakeout_formats stakeout_media stakeout_query)
endforeach()
# Linking all the workflows for these would lengthen the instrumented build.
set(ingesting ${PROJECT_SOURCE_DIR}/core/workflows/ingesting)
target_sources(fuzz_paths PRIVATE ${ingesting}/cameras.cpp ${ingesting}/camera_labels.cpp)
