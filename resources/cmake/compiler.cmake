# Warnings, and what each compiler and system needs.
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${TIDEMARK_WERROR})
if(MSVC)
    add_compile_options(/W3 /utf-8 /bigobj /Zc:preprocessor)
else()
    add_compile_options(-Wall -Wextra -Wpedantic $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local> -Wnon-virtual-dtor
                        -Woverloaded-virtual -Wno-missing-field-initializers)
endif()

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
    # The limits on how deep JSON and formulas may nest were set for Linux's stack of 8 MiB.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,-Wl$<COMMA>--stack=8388608>)
endif()
if(MINGW)
    add_compile_options(-Wa,-mbig-obj)
    # GCC 12's own semaphore can miss its wake-up here, and a std::stop_callback then waits for ever.
    add_compile_definitions(_GLIBCXX_USE_POSIX_SEMAPHORE=1)
    # A windowed program would otherwise get MinGW's own, which destroys thread_local objects after they are freed.
    add_link_options("SHELL:-u __cxa_thread_atexit -lstdc++")
endif()

if(TIDEMARK_SANITIZE)
    add_compile_options(-fsanitize=${TIDEMARK_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${TIDEMARK_SANITIZE})
endif()

# Gives a Windows program its icon, its version information and its manifest.
function(tidemark_describe_program target description)
    if(NOT WIN32)
        return()
    endif()
    set(folder ${PROJECT_SOURCE_DIR}/resources/packaging/windows)
    configure_file(${folder}/program.rc.in ${target}.rc @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${target}.rc PROPERTIES
        OBJECT_DEPENDS "${folder}/program.manifest;${folder}/tidemark.ico")
    target_link_options(${target} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endfunction()
