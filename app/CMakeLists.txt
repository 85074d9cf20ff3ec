add_executable(tidemark
    cli/input.cpp cli/main.cpp cli/output.cpp cli/progress.cpp cli/session.cpp cli/syntax.cpp
    cli/commands/alerts.cpp cli/commands/check.cpp cli/commands/connection.cpp cli/commands/cron.cpp
    cli/commands/daemon.cpp cli/commands/delivery.cpp cli/commands/demo.cpp cli/commands/dictionary.cpp
    cli/commands/dictionary_edit.cpp cli/commands/maintenance.cpp cli/commands/overview.cpp cli/commands/preview.cpp
    cli/commands/probe.cpp cli/commands/project.cpp cli/commands/read.cpp cli/commands/recipe.cpp
    cli/commands/reconcile.cpp
    cli/commands/record.cpp cli/commands/record_options.cpp cli/commands/records.cpp cli/commands/rollout.cpp
    cli/commands/runs.cpp cli/commands/sandbox.cpp cli/commands/schedule.cpp cli/commands/service.cpp
    cli/commands/setup.cpp cli/commands/status.cpp cli/commands/storage.cpp cli/commands/strategy.cpp
    cli/commands/watermark.cpp)
target_link_libraries(tidemark PRIVATE tidemark_demo CLI11::CLI11 ICU::uc)
tidemark_describe_program(tidemark "Tidemark command line")

add_executable(tidemark-console WIN32 console/main.cpp)
target_link_libraries(tidemark-console PRIVATE tidemark_ui)
tidemark_describe_program(tidemark-console "Tidemark")
