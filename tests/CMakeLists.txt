set(CMAKE_AUTOMOC ON)
# Each test file keeps its own names, and its own code is not worth optimising.
set(CMAKE_UNITY_BUILD OFF)
add_compile_options($<IF:$<BOOL:${MSVC}>,/Od,-O0>)

# Adds test files to a program, and a CTest entry for each. With DESKTOP they get a display, a bus and a keyring.
function(tidemark_add_tests program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "DESKTOP" "" "")
    target_sources(${program} PRIVATE ${arg_UNPARSED_ARGUMENTS})
    set(seconds 600)
    if(CMAKE_CROSSCOMPILING)
        set(seconds 2400) # Wine is several times slower with files and sockets.
        set(launcher ${CMAKE_CROSSCOMPILING_EMULATOR})
    elseif(arg_DESKTOP AND NOT WIN32)
        set(launcher ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/support/with-desktop)
    endif()
    foreach(file IN LISTS arg_UNPARSED_ARGUMENTS)
        get_filename_component(name ${file} NAME_WE)
        add_test(NAME ${name} COMMAND ${launcher} $<TARGET_FILE:${program}> ${name})
        # On Windows, Qt Test would otherwise print only to a debugger.
        set_tests_properties(${name} PROPERTIES
            TIMEOUT ${seconds}
            ENVIRONMENT "LC_ALL=C.UTF-8;QT_FORCE_STDERR_LOGGING=1;QTEST_FUNCTION_TIMEOUT=${seconds}000")
        if(arg_DESKTOP AND WIN32) # There they share one desktop, and would take each other's focus.
            set_tests_properties(${name} PROPERTIES RESOURCE_LOCK desktop)
        endif()
    endforeach()
endfunction()

add_subdirectory(support)
add_subdirectory(core)
add_subdirectory(scenarios)
add_subdirectory(fuzz)
add_subdirectory(ui)
if(NOT WIN32)
    add_subdirectory(bench)
endif()
