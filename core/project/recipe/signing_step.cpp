#include "core/project/recipe/signing_step.h"

#include "core/base/crypto.h"

#include <QMessageAuthenticationCode>

namespace tidemark {
namespace {

using Step = SigningStep::Kind;

constexpr Named<Step> signingStepNames[] = {{Step::Lower, "lower"},
                                            {Step::Upper, "upper"},
                                            {Step::Url, "url"},
                                            {Step::Hex, "hex"},
                                            {Step::Base64, "base64"},
                                            {Step::Md5, "md5"},
                                            {Step::Sha1, "sha1"},
                                            {Step::Sha256, "sha256"},
                                            {Step::Sha512, "sha512"},
                                            {Step::HmacMd5, "hmac_md5"},
                                            {Step::HmacSha1, "hmac_sha1"},
                                            {Step::HmacSha256, "hmac_sha256"},
                                            {Step::HmacSha512, "hmac_sha512"},
                                            {Step::AesEcb, "aes_ecb"},
                                            {Step::AesCbc, "aes_cbc"}};

QCryptographicHash::Algorithm algorithmOf(Step step, Step firstOfItsFamily)
{
    constexpr QCryptographicHash::Algorithm algorithms[] = {QCryptographicHash::Md5, QCryptographicHash::Sha1,
                                                            QCryptographicHash::Sha256, QCryptographicHash::Sha512};
    return algorithms[static_cast<int>(step) - static_cast<int>(firstOfItsFamily)];
}

Result<QByteArray> takeKeyedStep(const SigningStep& step, const QByteArray& input, const Scope& scope)
{
    TM_TRY(const QString key, renderText(step.key, scope));
    if (step.isDigest())
        return QMessageAuthenticationCode::hash(input, key.toUtf8(), algorithmOf(step.kind, Step::HmacMd5));
    TM_TRY(const QString iv, renderText(step.iv, scope));
    if (const auto encrypted = encryptAes(input, Secret(key.toUtf8()),
                                          step.kind == Step::AesCbc ? std::optional(iv.toUtf8()) : std::nullopt))
        return *encrypted;
    return invalid(Message::tr("AES needs a key of 16, 24 or 32 bytes, and for CBC an iv of 16; the key %1 has %2")
                       .arg(step.key, key.toUtf8().size()));
}

Result<QByteArray> takeStep(const SigningStep& step, const QByteArray& input, const Scope& scope)
{
    switch (step.kind) {
    case Step::Lower:
        return QString::fromUtf8(input).toLower().toUtf8();
    case Step::Upper:
        return QString::fromUtf8(input).toUpper().toUtf8();
    case Step::Url:
        return input.toPercentEncoding();
    case Step::Hex:
        return input.toHex();
    case Step::Base64:
        return input.toBase64();
    default:
        return step.kind < Step::HmacMd5 ? QCryptographicHash::hash(input, algorithmOf(step.kind, Step::Md5))
                                         : takeKeyedStep(step, input, scope);
    }
}

} // namespace

std::vector<SigningStep> SigningStep::readAll(ObjectReader& signature, const RecipeScope& names, const Scope& scope)
{
    // Each may triple the length of the text.
    constexpr std::size_t mostSteps = 6;
    const std::vector<Json>& written = signature.list("steps");
    if (written.empty() || written.size() > mostSteps) {
        signature.reject("steps", Message::tr("must list 1 to %1 steps, such as [\"md5\", \"upper\"]").arg(mostSteps));
        return {};
    }
    std::vector<SigningStep> steps(written.size());
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const Json whole = written[i].isObject() ? written[i] : Json::object({{"step", written[i]}});
        ObjectReader reader = signature.standIn(whole, QString("steps[%1]").arg(i));
        SigningStep& step = steps[i];
        step.kind = reader.choice("step", signingStepNames, std::nullopt);
        if (step.kind >= Step::HmacMd5)
            step.key = reader.text("key", "{{" + names.secretParts().first() + "}}");
        if (step.kind == Step::AesCbc)
            step.iv = reader.requiredText("iv");
        // What goes into a key is never sent, so it may have any filter.
        for (const auto& [key, text] : {std::pair("key", step.key), std::pair("iv", step.iv)}) {
            if (const Result<QString> tried = renderText(text, scope); !tried)
                reader.reject(key, tried.error().what);
        }
        if (step.kind >= Step::HmacMd5 && !step.key.contains(u"{{"))
            reader.reject("key",
                          Message::tr("would be stored in plain text; use {{SECRET}} or a setting in its place"));
    }
    return steps;
}

QString SigningStep::name() const
{
    return nameOf(signingStepNames, kind);
}

Result<std::vector<StepOutcome>> takeSteps(const std::vector<SigningStep>& steps, const QString& text,
                                           const Scope& scope)
{
    std::vector<StepOutcome> outcomes;
    QByteArray bytes = text.toUtf8();
    bool isRaw = false;
    for (const SigningStep& step : steps) {
        const bool encodes = step.kind == Step::Hex || step.kind == Step::Base64;
        TM_TRY(bytes, takeStep(step, isRaw && !encodes ? bytes.toHex() : bytes, scope));
        isRaw = step.kind >= Step::Md5;
        outcomes.push_back({step.name(), QString::fromUtf8(isRaw ? bytes.toHex() : bytes)});
    }
    return outcomes;
}

} // namespace tidemark
