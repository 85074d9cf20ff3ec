cmake_minimum_required(VERSION 3.25)
project(Tidemark VERSION 0.1.0 LANGUAGES CXX)

option(TIDEMARK_WERROR "Treat compiler warnings as errors" OFF)
set(TIDEMARK_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# Reading Qt's headers is most of the work on a short file, for the compiler and for clang-tidy alike.
option(CMAKE_UNITY_BUILD "Compile the files of a folder as one" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Sql Widgets Charts Svg Test)
# In a cross build, these are the build machine's.
find_package(Qt6LinguistTools REQUIRED HINTS ${Qt6_DIR}/.. ${QT_HOST_PATH_CMAKE_DIR} NO_CMAKE_FIND_ROOT_PATH)
include(resources/cmake/libraries.cmake)
include(resources/cmake/compiler.cmake)
include_directories(${PROJECT_SOURCE_DIR})

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
if(NOT WIN32)
    include(resources/packaging/install.cmake)
endif()

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
