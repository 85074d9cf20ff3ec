set(CMAKE_AUTOMOC ON)
# Each test file keeps its own names, and its own code is not worth optimising.
set(CMAKE_UNITY_BUILD OFF)
add_compile_options(-O0)

# Adds test files to a program, and a CTest entry for each. With DESKTOP they get a display, a bus and a keyring.
function(tidemark_add_tests program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "DESKTOP" "" "")
    target_sources(${program} PRIVATE ${arg_UNPARSED_ARGUMENTS})
    if(arg_DESKTOP)
        set(launcher ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/support/with-desktop)
    endif()
    foreach(file IN LISTS arg_UNPARSED_ARGUMENTS)
        get_filename_component(name ${file} NAME_WE)
        add_test(NAME ${name} COMMAND ${launcher} $<TARGET_FILE:${program}> ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "LC_ALL=C.UTF-8")
    endforeach()
endfunction()

add_subdirectory(support)
add_subdirectory(core)
add_subdirectory(scenarios)
add_subdirectory(ui)
add_subdirectory(bench)
