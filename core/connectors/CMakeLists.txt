add_library(tidemark_connectors STATIC
    client.cpp detail.cpp dialect.cpp empty_page_check.cpp galaxy_dialect.cpp kingdee_gateway.cpp page.cpp
    reply_sign.cpp reply_status.cpp rest_dialect.cpp source_api.cpp source_calls.cpp token_cache.cpp yxc_crypto.cpp
    yxc_dialect.cpp)
target_link_libraries(tidemark_connectors PUBLIC tidemark_http)
