add_library(tidemark_sandbox STATIC
    chain.cpp conditions.cpp credentials.cpp faults.cpp http.cpp index.cpp ledger.cpp project.cpp retail.cpp
    sandbox.cpp server.cpp shape.cpp table.cpp
    cloud/api.cpp cloud/cloud.cpp cloud/store.cpp
    crm/api.cpp crm/auth.cpp crm/parameters.cpp crm/rows.cpp
    galaxy/api.cpp galaxy/filter.cpp galaxy/forms.cpp
    shop/api.cpp shop/rows.cpp
    yxc/api.cpp yxc/bills.cpp yxc/cipher.cpp yxc/gateway.cpp yxc/lists.cpp yxc/master_data.cpp yxc/rows.cpp
    yxc/settings.cpp)
target_link_libraries(tidemark_sandbox
    PUBLIC tidemark_base
    PRIVATE OpenSSL::Crypto PkgConfig::httplib)
