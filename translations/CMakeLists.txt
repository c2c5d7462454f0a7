find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
stakeout_library(translations PUBLIC Qt6::Core)

file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
foreach(catalogue ${catalogues})
    cmake_path(GET catalogue STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue} COMMAND Qt6::lrelease -silent ${catalogue} -qm ${compiled})
    list(APPEND all_compiled ${compiled})
endforeach()
qt_add_resources(stakeout_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${all_compiled})

# lupdate does not read JSON, so the templates' descriptions are copied into a source that is never compiled.
file(GLOB templates CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/templates/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${templates})
set(descriptions "")
foreach(template ${templates})
    file(READ ${template} json)
    string(JSON description GET "${json}" description)
    string(REPLACE "\"" "\\\"" description "${description}")
    string(APPEND descriptions "QT_TRANSLATE_NOOP(\"templates\", \"${description}\")\n")
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/templates.cpp "${descriptions}")

set(sources app core ui widgets)
list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/)
list(JOIN sources "\n" sources)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/sources.txt "${sources}\n${CMAKE_CURRENT_BINARY_DIR}/templates.cpp\n"
    "-I${PROJECT_SOURCE_DIR}\n-I${PROJECT_SOURCE_DIR}/core\n")

set(update Qt6::lupdate -locations none -no-obsolete -disable-heuristic similartext @sources.txt)
list(FILTER catalogues EXCLUDE REGEX "_en\\.ts$")
add_custom_target(update_translations
    COMMAND ${update} -ts ${catalogues}
    COMMAND ${update} -pluralonly -ts ${CMAKE_CURRENT_SOURCE_DIR}/stakeout_en.ts
    VERBATIM)
