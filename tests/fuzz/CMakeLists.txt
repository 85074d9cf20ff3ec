add_library(tidemark_fuzz_targets STATIC targets.cpp)
target_link_libraries(tidemark_fuzz_targets PUBLIC tidemark_probe tidemark_qeasy tidemark_sheets PRIVATE libs::zip)

tidemark_add_tests(tidemark-core-tests corpus_test.cpp)
target_link_libraries(tidemark-core-tests PRIVATE tidemark_fuzz_targets)
set_source_files_properties(corpus_test.cpp TARGET_DIRECTORY tidemark-core-tests
    PROPERTIES COMPILE_DEFINITIONS TIDEMARK_CORPUS="${CMAKE_CURRENT_SOURCE_DIR}/corpus")

# Only clang has libFuzzer. Other builds still compile the entry point, so that it is linted.
if(TIDEMARK_SANITIZE MATCHES fuzzer)
    add_executable(tidemark-fuzz entry.cpp json_mutator.cpp)
    target_link_options(tidemark-fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(tidemark-fuzz OBJECT entry.cpp json_mutator.cpp)
endif()
target_link_libraries(tidemark-fuzz PRIVATE tidemark_fuzz_targets)
