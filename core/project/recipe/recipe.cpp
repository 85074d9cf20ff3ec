#include "core/project/recipe/recipe.h"

#include "core/project/source/source.h"
#include "core/project/variables/variables.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

QStringList readSecretParts(ObjectReader& secret)
{
    static const QRegularExpression capitals(R"(\A[A-Z][A-Z_]*\z)");
    static const QStringList taken{variables::token,
                                   variables::refreshToken,
                                   variables::now,
                                   variables::random,
                                   variables::uuid,
                                   variables::params,
                                   variables::paramsList,
                                   variables::operation,
                                   "METHOD",
                                   "PATH",
                                   "QUERY",
                                   "BODY",
                                   "PAIRS",
                                   "SIGNATURE"};
    QStringList parts = secret.texts("parts");
    for (const QString& part : std::as_const(parts)) {
        if (!part.contains(capitals) || taken.contains(part) || parts.count(part) > 1)
            secret.reject("parts",
                          Message::tr("\"%1\" must be a name in capitals that no other variable has").arg(part));
    }
    return parts.isEmpty() ? QStringList(variables::secret) : parts;
}

TokenRequest readTokenRequest(ObjectReader& reader, const RecipeScope& names, const Scope& scope)
{
    if (!reader.has("path"))
        reader.reject("path", Message::tr("is missing"));
    return {nameOf(methodNames, reader.choice("method", methodNames, Method::Post)).toUpper().toLatin1(),
            Envelope::read(reader, names, scope), !reader.has("signed") || reader.flag("signed")};
}

TokenRules readTokenRules(ObjectReader&& reader, const RecipeScope& names)
{
    TokenRules rules{readTokenRequest(reader, names, names.trial()), FieldPath(reader.requiredText("value")),
                     FieldPath(reader.text("life"))};
    rules.usualLife =
        Seconds(reader.integer("life_seconds", static_cast<int>(rules.usualLife.count()), 1, 366 * 86'400));
    if (reader.has("refresh")) {
        ObjectReader refresh = reader.child("refresh");
        rules.refresh = readTokenRequest(refresh, names, with(names.trial(), variables::refreshToken, "1"));
        rules.refreshValue = FieldPath(refresh.requiredText("value"));
    }
    return rules;
}

/// Its `params` stand where the first signature looks for values.
WorkedExample readExample(ObjectReader&& reader, const Signature& first)
{
    using Place = OpenRequest::Place;
    WorkedExample example{readCaption(reader, "note"), reader.text("secret"), reader.freeObject("values")};
    OpenRequest& request = example.request;
    request.method = reader.text("method", "POST").toUpper().toLatin1();
    request.path = reader.text("path");
    request.json = reader.value("json");
    const Place place = first.over.empty() ? Place::Query : first.over.front();
    if (place == Place::Form || (request.json.isNull() && first.place == Place::Form))
        request.form.emplace();
    else if (request.json.isNull() && (place == Place::Json || first.place == Place::Json))
        request.json = Json::object();
    const Json params = reader.freeObject("params");
    for (const Json::Member& param : params.members()) {
        if (const Result<> placed = request.set(place, param.key, param.value); !placed)
            reader.reject("params", placed.error().what);
    }
    example.signature = reader.requiredText("signature");
    return example;
}

bool mentions(const Json& templates, const QString& variable)
{
    return std::ranges::count(placeholdersIn(templates), variable, &Template::Placeholder::variable) > 0;
}

} // namespace

Message readCaption(ObjectReader& reader, const QString& key)
{
    if (!reader.value(key).isObject())
        return Message::verbatim(reader.text(key).trimmed());
    ObjectReader languages = reader.child(key);
    const QString english = languages.text("en").trimmed();
    return Message::bilingual(english, languages.text("zh").trimmed());
}

Recipe Recipe::read(ObjectReader& reader, const QStringList& settings)
{
    constexpr std::size_t mostSignatures = 4;
    Recipe recipe;
    {
        ObjectReader secret = reader.child("secret");
        recipe.secretCaption = readCaption(secret, "caption");
        recipe.secretHint = readCaption(secret, "hint");
        recipe.names = RecipeScope(readSecretParts(secret), settings);
    }
    const RecipeScope& names = recipe.names;
    const Scope trial = reader.has("token") ? with(names.trial(), variables::token, "1") : names.trial();
    {
        ObjectReader request = reader.child("request");
        recipe.envelope = Envelope::read(request, names, trial);
        if (!recipe.envelope.path.isEmpty() && !mentions(recipe.envelope.templates(), variables::operation))
            request.reject(
                "path",
                Message::tr("sends every call to one path, so {{OPERATION}} must stand somewhere in the request"));
    }
    if (reader.list("signatures").size() > mostSignatures)
        reader.reject("signatures", Message::tr("must have at most %1 entries").arg(mostSignatures));
    for (std::size_t i = 0; i < std::min(reader.value("signatures").items().size(), mostSignatures); ++i) {
        ObjectReader signature = reader.item("signatures", i);
        recipe.signatures.push_back(Signature::read(signature, names, trial));
    }
    if (reader.has("token")) {
        recipe.token = readTokenRules(reader.child("token"), names);
        if (!mentions(
                Json::array({recipe.envelope.templates(), Json::arrayOf(recipe.signatures, &Signature::templates)}),
                variables::token))
            reader.reject("request", Message::tr("must say where {{TOKEN}} goes"));
    }
    recipe.okWhen = Condition::read(reader, "ok_when");
    recipe.replies = ReplyRule::readAll(reader);

    if (!reader.list("examples").empty() && recipe.signatures.empty())
        reader.reject("examples", Message::tr("has no signature to test"));
    for (std::size_t i = 0; !recipe.signatures.empty() && i < reader.value("examples").items().size(); ++i)
        recipe.examples.push_back(readExample(reader.item("examples", i), recipe.signatures.front()));
    return recipe;
}

bool Recipe::usesSecret() const
{
    return token ||
           names.usesSecret(Json::array({envelope.templates(), Json::arrayOf(signatures, &Signature::templates)}));
}

Result<SignedRequest> Recipe::requestFor(const Payload& payload, const Scope& scope) const
{
    TM_TRY(OpenRequest request, envelope.wrap(payload, scope));
    return sign(std::move(request), withPayload(scope, payload));
}

Result<SignedRequest> Recipe::requestFor(const TokenRequest& call, const Scope& scope) const
{
    // A signature that covers the token has none to cover yet.
    const Scope whole = withPayload(with(scope, variables::token, ""), {});
    TM_TRY(OpenRequest request, call.envelope.wrap({call.method}, whole));
    return call.isSigned ? sign(std::move(request), whole) : SignedRequest{std::move(request)};
}

Result<SignedRequest> Recipe::sign(OpenRequest request, const Scope& scope) const
{
    SignedRequest done{std::move(request)};
    for (const Signature& signature : signatures) {
        TM_TRY(done.traces.emplace_back(), signature.sign(done.request, scope, names));
    }
    return done;
}

} // namespace tidemark
