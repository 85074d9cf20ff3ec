#pragma once

#include "core/project/recipe/envelope.h"
#include "core/project/recipe/signing_step.h"

namespace tidemark {

/// How one signature was made, without the secret.
struct SigningTrace {
    QString name;
    QString text;
    /// From the first digest on.
    std::vector<StepOutcome> steps;
    QString signature;
};

/// How a system wants a request signed: which values, in what order and form, and through which steps.
struct Signature {
    enum class Order { Name, NameIgnoringCase, Pair, AsSent };

    QString name;
    /// Nothing for the form where the request has one, and else the query.
    std::optional<OpenRequest::Place> place;
    std::vector<OpenRequest::Place> over;
    QStringList except;
    bool skipsEmpty = false;
    Order order = Order::Name;
    QString join;
    std::vector<SigningStep> steps;

    // Templates.
    /// Pairs that are signed and not sent.
    Json added;
    QString pair;
    /// Gives `bytes` where lengths are not counted in characters.
    QString lengths;
    QString text;
    /// What is sent, around {{SIGNATURE}}.
    QString value;

    static Signature read(ObjectReader& reader, const RecipeScope& names, const Scope& scope);

    Json templates() const;
    /// Adds itself to the request, where a later signature can cover it.
    Result<SigningTrace> sign(OpenRequest& request, const Scope& scope, const RecipeScope& names) const;

private:
    Result<QString> pairsOf(const OpenRequest& request, const Scope& scope) const;
    Result<QString> textFor(const OpenRequest& request, const Scope& scope) const;
};

} // namespace tidemark
