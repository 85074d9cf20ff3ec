tidemark_add_tests(tidemark-core-tests
    alerts_test.cpp brake_test.cpp chain_simulation_test.cpp command_line_test.cpp credentials_test.cpp daemon_test.cpp
    database_test.cpp delivery_test.cpp django_test.cpp habits_test.cpp handover_test.cpp hidden_errors_test.cpp
    identity_test.cpp lossless_test.cpp proof_test.cpp reconcile_test.cpp replies_test.cpp retention_test.cpp
    run_kinds_test.cpp scheduler_test.cpp simulation_test.cpp
    browsing_test.cpp file_comparison_test.cpp inspector_test.cpp many_clients_test.cpp single_record_test.cpp
    list_shapes_test.cpp reach_test.cpp shipped_recipes_test.cpp sign_in_test.cpp table_source_test.cpp
    galaxy_delivery_test.cpp grouping_test.cpp lost_steps_test.cpp scale_test.cpp yxc_delivery_test.cpp)
target_sources(tidemark-core-tests PRIVATE
    chain_history.cpp delivery_chain.cpp list_api.cpp simulated_ledger.cpp simulated_shop.cpp simulated_source.cpp
    order_chain.cpp order_history.cpp timed_rig.cpp vendor_servers.cpp)
add_dependencies(tidemark-core-tests tidemark)
# It sorts its rows for each of a million calls.
set_source_files_properties(simulated_source.cpp TARGET_DIRECTORY tidemark-core-tests
    PROPERTIES COMPILE_OPTIONS $<IF:$<BOOL:${MSVC}>,/O2,-O2>)
