add_library(tidemark_explore STATIC
    bindings.cpp explorer.cpp fields.cpp guesses.cpp hidden_questions.cpp paging_guess.cpp paging_questions.cpp
    preview.cpp probe.cpp proposal.cpp recorder.cpp sampler.cpp window_question.cpp)
target_link_libraries(tidemark_explore PUBLIC tidemark_model PRIVATE tidemark_connectors)
