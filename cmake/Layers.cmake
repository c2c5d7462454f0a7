# From the lowest layer to the highest.
set(stakeout_core_layers scene media archive following formats synthetic perception vocabulary index query language overview
    search feedback evaluation workflows)
set(stakeout_layers ${stakeout_core_layers} widgets ui translations app tests)

# Makes it a build error for the current folder to include a layer that `target` does not link, directly or through
# another layer. The remaining arguments are the libraries that it links, which must be lower layers.
function(stakeout_check_includes target layer)
    set(allowed ${layer})
    foreach(library ${ARGN})
        if(library MATCHES "^stakeout_")
            if(NOT TARGET ${library})
                message(FATAL_ERROR "The layer ${layer} cannot link ${library}, which is not below it.")
            endif()
            get_target_property(inherited ${library} STAKEOUT_LAYERS)
            list(APPEND allowed ${inherited})
        endif()
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_target_properties(${target} PROPERTIES STAKEOUT_LAYERS "${allowed}")

    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.cc *.h)
    set(script ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
    add_custom_command(OUTPUT includes.checked DEPENDS ${sources} ${script}
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR} "-DALLOWED=${allowed}"
            "-DLAYERS=${stakeout_layers}" -P ${script}
        COMMAND ${CMAKE_COMMAND} -E touch includes.checked
        COMMENT "Checking the includes of ${layer}" VERBATIM)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/includes.checked)
endfunction()

# Makes the library stakeout_<name> from the sources of the current folder, apart from the subfolder EXCLUDE.
# INLINED is for the libraries in which a search spends its time.
function(stakeout_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "INLINED" "EXCLUDE" "PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
    if(arg_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX "^${arg_EXCLUDE}/")
    endif()
    add_library(stakeout_${name} STATIC ${sources})
    target_include_directories(stakeout_${name} PUBLIC ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR})
    target_link_libraries(stakeout_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(arg_INLINED)
        # Position-independent code otherwise keeps the compiler from inlining any function that is not declared inline.
        target_compile_options(stakeout_${name} PRIVATE -fno-semantic-interposition)
    endif()
    stakeout_check_includes(stakeout_${name} ${name} ${arg_PUBLIC})
endfunction()

# Makes the program test_<name> from the sources of the current folder.
function(stakeout_test name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(test_${name} ${sources})
    set_target_properties(test_${name} PROPERTIES AUTOMOC ON)
    target_compile_options(test_${name} PRIVATE -O0)
    target_link_libraries(test_${name} PRIVATE stakeout_test_main ${ARGN})
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endfunction()
