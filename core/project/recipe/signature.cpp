#include "core/project/recipe/signature.h"

#include "core/expression/value_length.h"
#include "core/project/variables/variables.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

constexpr Named<Signature::Order> signingOrderNames[] = {{Signature::Order::Name, "name"},
                                                         {Signature::Order::NameIgnoringCase, "name_ignoring_case"},
                                                         {Signature::Order::Pair, "pair"},
                                                         {Signature::Order::AsSent, "none"}};

Scope withRequest(Scope scope, const OpenRequest& request)
{
    scope.values.insert("METHOD", Json(QString::fromLatin1(request.method)));
    scope.values.insert("PATH", Json(request.path));
    scope.values.insert("QUERY", Json(QString::fromLatin1(encodeQuery(request.query))));
    scope.values.insert("BODY", Json(QString::fromUtf8(request.body())));
    return scope;
}

Scope scopeOfPair(const QueryItem& item, bool countsBytes)
{
    const auto length = [&](const QString& text) {
        return Json(countsBytes ? text.toUtf8().size() : text.toUcs4().size());
    };
    return {.values = {{"NAME", Json(item.name)},
                       {"VALUE", Json(item.value)},
                       {"NAME_LENGTH", length(item.name)},
                       {"VALUE_LENGTH", length(item.value)}}};
}

std::vector<OpenRequest::Place> readSignedPlaces(ObjectReader& reader)
{
    if (!reader.has("over"))
        return {OpenRequest::Place::Query, OpenRequest::Place::Form};
    std::vector<OpenRequest::Place> places;
    QStringList names = reader.texts("over");
    names.removeDuplicates();
    for (const QString& name : std::as_const(names)) {
        if (const auto place = valueNamed(requestPlaceNames, name))
            places.push_back(*place);
        else
            reader.reject("over",
                          Message::tr("\"%1\" is not one of %2").arg(name, allNames(requestPlaceNames).join(", ")));
    }
    return places;
}

} // namespace

Signature Signature::read(ObjectReader& reader, const RecipeScope& names, const Scope& scope)
{
    const Scope trial = withRequest(withPayload(scope, {}), {});
    Signature signature{reader.requiredText("name")};
    if (reader.has("in"))
        signature.place = reader.choice("in", requestPlaceNames, std::nullopt);
    if (signature.place == OpenRequest::Place::Headers && !isRecipeHeader(signature.name))
        reader.reject("name", Message::tr("is not a header that a recipe may set"));
    signature.over = readSignedPlaces(reader);
    signature.except = reader.texts("except");
    signature.skipsEmpty = reader.flag("skip_empty");
    signature.added = reader.freeObject("add");
    signature.order = reader.choice("sort", signingOrderNames, Order::Name);
    signature.pair = reader.text("pair", "{{NAME}}{{VALUE}}");
    signature.lengths = reader.text("lengths", "characters");
    signature.join = reader.text("join");
    signature.text = reader.text("text", "{{PAIRS}}");
    signature.steps = SigningStep::readAll(reader, names, trial);
    signature.value = reader.text("value", "{{SIGNATURE}}");

    names.check(reader, "add", signature.added, trial);
    names.check(reader, "pair", signature.pair, scopeOfPair({"1", "1"}, false));
    names.check(reader, "lengths", signature.lengths, scope);
    names.check(reader, "text", signature.text, with(trial, "PAIRS", "1"));
    names.check(reader, "value", signature.value, with(scope, "SIGNATURE", "1"));
    if (!signature.lengths.contains(u"{{") && signature.lengths != u"characters" && signature.lengths != u"bytes")
        reader.reject("lengths",
                      Message::tr("\"%1\" is not one of %2").arg(signature.lengths, QString("characters, bytes")));

    // Without a secret of its own, a long word in the text is the key.
    static const QRegularExpression longWord(R"(\b[a-zA-Z\d]{20,}\b)");
    if (!names.usesSecret(signature.templates()) && signature.text.contains(longWord))
        reader.reject("text", Message::tr("would be stored in plain text; use {{SECRET}} or a setting in its place"));

    // Logs show signatures, and can hide a secret only as it is or in Base64.
    const bool isPlainBase64 = signature.steps.size() == 1 && signature.steps.front().kind == SigningStep::Kind::Base64;
    if (!signature.steps.empty() && !isPlainBase64 && std::ranges::none_of(signature.steps, &SigningStep::isDigest))
        reader.reject("steps",
                      Message::tr("must include a digest such as md5, or the signature would show the secret"));
    return signature;
}

Json Signature::templates() const
{
    return Json::array(
        {added, text, value, Json::arrayOf(steps, &SigningStep::key), Json::arrayOf(steps, &SigningStep::iv)});
}

Result<QString> Signature::pairsOf(const OpenRequest& request, const Scope& scope) const
{
    std::vector<QueryItem> items;
    for (const OpenRequest::Place one : over)
        std::ranges::copy(request.valuesIn(one), std::back_inserter(items));
    TM_TRY(const Json more, renderJson(added, scope));
    for (const Json::Member& member : more.members())
        items.push_back({member.key, member.value.plainText()});
    std::erase_if(items, [this](const QueryItem& item) {
        return item.name == name || except.contains(item.name) || (skipsEmpty && item.value.isEmpty());
    });
    if (order == Order::Name || order == Order::NameIgnoringCase) {
        std::ranges::stable_sort(items, {}, [this](const QueryItem& item) {
            return (order == Order::Name ? item.name : item.name.toLower()).toUtf8().toStdString();
        });
    }

    TM_TRY(const QString unit, renderText(lengths, scope));
    QStringList pairs;
    qsizetype length = 0;
    for (const QueryItem& item : items) {
        TM_TRY(pairs.emplace_back(), renderText(pair, scopeOfPair(item, unit == u"bytes")));
        TM_CHECK(checkValueLength(length += pairs.last().size() + join.size()));
    }
    if (order == Order::Pair)
        pairs.sort();
    return pairs.join(join);
}

Result<QString> Signature::textFor(const OpenRequest& request, const Scope& scope) const
{
    TM_TRY(const QString pairs, pairsOf(request, scope));
    return renderText(text, with(scope, "PAIRS", pairs));
}

Result<SigningTrace> Signature::sign(OpenRequest& request, const Scope& scope, const RecipeScope& names) const
{
    const Scope whole = withRequest(scope, request);
    SigningTrace trace{name};
    TM_TRY(const QString signedText, textFor(request, whole));
    TM_TRY(trace.text, textFor(request, names.masked(whole)));
    TM_TRY(trace.steps, takeSteps(steps, signedText, whole));
    trace.signature = trace.steps.empty() ? QString() : trace.steps.back().value;
    trace.steps.erase(trace.steps.begin(),
                      trace.steps.begin() + (std::ranges::find_if(steps, &SigningStep::isDigest) - steps.begin()));

    TM_TRY(const QString sent, renderText(value, with(scope, "SIGNATURE", trace.signature)));
    TM_CHECK(
        request.set(place.value_or(request.form ? OpenRequest::Place::Form : OpenRequest::Place::Query), name, sent));
    return trace;
}

} // namespace tidemark
