add_library(tidemark_http STATIC call_budget.cpp curl.cpp http.cpp network_transport.cpp pacer.cpp redactor.cpp)
target_link_libraries(tidemark_http PUBLIC tidemark_base PRIVATE Qt6::Network)
