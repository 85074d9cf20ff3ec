#pragma once

#include "core/project/recipe/recipe_scope.h"

namespace tidemark {

/// One step on the way from the text that is signed to the signature.
struct SigningStep {
    enum class Kind {
        Lower,
        Upper,
        Url,
        Hex,
        Base64,
        Md5,
        Sha1,
        Sha256,
        Sha512,
        HmacMd5,
        HmacSha1,
        HmacSha256,
        HmacSha512,
        AesEcb,
        AesCbc
    };

    Kind kind = Kind::Md5;
    /// Templates, for the kinds that have them.
    QString key;
    QString iv;

    /// The member `steps`, each of them a name or an object with its `key`.
    static std::vector<SigningStep> readAll(ObjectReader& signature, const RecipeScope& names, const Scope& scope);

    QString name() const;
    /// What it gives does not show what it was given.
    bool isDigest() const { return kind >= Kind::Md5 && kind <= Kind::HmacSha512; }
};

/// What one step made.
struct StepOutcome {
    QString step;
    QString value;
};

/// One for each step. The bytes of a digest or a cipher go on as lower-case hex, unless `base64` or `hex` comes next.
Result<std::vector<StepOutcome>> takeSteps(const std::vector<SigningStep>& steps, const QString& text,
                                           const Scope& scope);

} // namespace tidemark
