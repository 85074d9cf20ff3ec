add_library(tidemark_probe STATIC
    bindings.cpp draft_reader.cpp fields.cpp guesses.cpp hidden_questions.cpp paging_guess.cpp paging_questions.cpp
    paging_trial.cpp pasted_request.cpp preview.cpp probe.cpp proposal.cpp recorder.cpp sampler.cpp
    table_preview.cpp target_proposals.cpp window_cap.cpp window_question.cpp)
target_link_libraries(tidemark_probe PUBLIC tidemark_connectors tidemark_lint tidemark_report)
