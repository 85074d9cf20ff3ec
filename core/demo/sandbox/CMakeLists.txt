add_library(tidemark_sandbox STATIC
    chain.cpp conditions.cpp credentials.cpp faults.cpp http.cpp index.cpp ledger.cpp project.cpp retail.cpp
    sandbox.cpp server.cpp shape.cpp table.cpp
    cloud/api.cpp cloud/cloud.cpp cloud/store.cpp
    crm/api.cpp crm/auth.cpp crm/parameters.cpp crm/rows.cpp
    galaxy/api.cpp galaxy/bills.cpp galaxy/books.cpp galaxy/column.cpp galaxy/filter.cpp galaxy/forms.cpp
    galaxy/master_data.cpp galaxy/operations.cpp galaxy/query.cpp galaxy/rows.cpp galaxy/save.cpp galaxy/views.cpp
    shop/api.cpp shop/rows.cpp
    yxc/api.cpp yxc/bills.cpp yxc/cipher.cpp yxc/gateway.cpp yxc/inventory.cpp yxc/lists.cpp yxc/master_data.cpp
    yxc/operate.cpp yxc/rows.cpp yxc/save.cpp yxc/settings.cpp yxc/writes.cpp)
target_link_libraries(tidemark_sandbox
    PUBLIC tidemark_base
    PRIVATE OpenSSL::Crypto libs::httplib)
