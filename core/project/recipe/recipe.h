#pragma once

#include "core/project/recipe/signature.h"
#include "core/project/source/reply_rule.h"

namespace tidemark {

/// A call that gives a token.
struct TokenRequest {
    QByteArray method;
    /// With the call's own path.
    Envelope envelope;
    bool isSigned = true;
};

/// How a system gives tokens, and where its reply has them.
struct TokenRules {
    TokenRequest signIn;
    FieldPath value;
    /// In seconds.
    FieldPath life;
    /// Where the reply does not say.
    Seconds usualLife = 1h;
    std::optional<TokenRequest> refresh;
    FieldPath refreshValue;
};

/// A signature that the vendor has worked out.
struct WorkedExample {
    /// Where it comes from.
    Message note;
    QString secret;
    /// Of settings, and of variables such as NOW.
    Json values;
    OpenRequest request;
    /// What the last signature must come to.
    QString signature;
};

struct SignedRequest {
    OpenRequest request;
    std::vector<SigningTrace> traces;
};

/// How calls to one system are wrapped, signed and answered, as data. The rest of a recipe file is in its
/// ConnectionType.
struct Recipe {
    /// The whole file.
    Json written;
    RecipeScope names;
    Message secretCaption;
    Message secretHint;
    Envelope envelope;
    std::vector<Signature> signatures;
    std::optional<TokenRules> token;
    std::optional<Condition> okWhen;
    std::vector<ReplyRule> replies;
    std::vector<WorkedExample> examples;

    /// The members named above. `settings` are the keys of the recipe's settings.
    static Recipe read(ObjectReader& reader, const QStringList& settings);

    bool usesSecret() const;
    Result<SignedRequest> requestFor(const Payload& payload, const Scope& scope) const;
    Result<SignedRequest> requestFor(const TokenRequest& call, const Scope& scope) const;
    Result<SignedRequest> sign(OpenRequest request, const Scope& scope) const;
};

/// A text, or an object with one in `en` and one in `zh`.
Message readCaption(ObjectReader& reader, const QString& key);

} // namespace tidemark
