add_library(tidemark_connectors STATIC
    client.cpp dialect.cpp empty_reply.cpp galaxy_dialect.cpp kingdee_gateway.cpp page.cpp reply_sign.cpp
    rest_dialect.cpp source_api.cpp token_cache.cpp yxc_crypto.cpp yxc_dialect.cpp)
target_link_libraries(tidemark_connectors PUBLIC tidemark_http)
