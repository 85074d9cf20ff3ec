add_library(tidemark_base STATIC
    clock.cpp crypto.cpp file_lock.cpp json.cpp json_parser.cpp message.cpp result.cpp time.cpp)
target_link_libraries(tidemark_base
    PUBLIC Qt6::Core tl::expected
    PRIVATE simdjson::simdjson OpenSSL::Crypto PkgConfig::xxhash)
