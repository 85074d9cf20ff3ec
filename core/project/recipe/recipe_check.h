#pragma once

#include "core/project/recipe/recipe.h"

namespace tidemark {

/// One of a recipe's worked examples, worked again.
struct SelfTest {
    Message note;
    std::vector<SigningTrace> traces;
    QString expected;

    bool passed() const { return !traces.empty() && traces.back().signature == expected; }
};

/// A call as the recipe writes it, with made-up settings and `***` for what is secret.
struct SampleCall {
    Message title;
    QString request;
    /// One for each signature.
    QStringList signedTexts;
};

/// All that can be told of a recipe without calling anything.
struct RecipeCheck {
    /// A self-test that fails is one of them.
    Problems problems;
    std::vector<SelfTest> selfTests;
    std::vector<SampleCall> samples;
    bool isSigned = false;

    /// Each problem's place starts with `place`.
    static RecipeCheck of(const Json& recipe, const QString& place = {});

    /// How the self-test went, or else that the recipe has problems.
    Message summary() const;
    /// The self-tests step by step, and then the samples.
    QString details() const;
    Json toJson() const;
};

} // namespace tidemark
