add_library(tidemark_base STATIC
    clock.cpp crypto.cpp decimal.cpp encoding.cpp file_lock.cpp files.cpp format.cpp guarded.cpp json.cpp
    json_diff.cpp json_fault.cpp json_parser.cpp language.cpp log.cpp message.cpp output_path.cpp result.cpp
    scratch_folder.cpp shown_text.cpp task_thread.cpp time.cpp)
target_link_libraries(tidemark_base
    PUBLIC tidemark_platform
    PRIVATE ICU::uc simdjson::simdjson OpenSSL::Crypto libs::xxhash)

qt_add_lrelease(tidemark_base
    TS_FILES ${PROJECT_SOURCE_DIR}/translations/tidemark_en.ts ${PROJECT_SOURCE_DIR}/translations/tidemark_zh_CN.ts
    QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(tidemark_base translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
