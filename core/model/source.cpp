#include "core/model/source.h"

#include "core/model/variables.h"

namespace tidemark {
namespace {

Scope trialListScope()
{
    const Instant anyTime = fromEpochSeconds(1'700'000'000);
    return listScope(QTimeZone::utc(), {anyTime, anyTime}, {});
}

/// Renders each member once, so that a wrong variable or filter is found now and not in the first run.
Json readTemplates(ObjectReader& reader, const QString& key, const Scope& scope)
{
    Json object = reader.freeObject(key);
    for (const Json::Member& member : object.members()) {
        if (const Result<Json> trial = renderJson(member.value, scope); !trial)
            reader.reject(key + u'.' + member.key, trial.error().what);
    }
    return object;
}

Endpoint readEndpoint(ObjectReader& reader, const Scope& scope)
{
    Endpoint endpoint{reader.choice("method", methodNames, Method::Get), reader.requiredText("path"),
                      readTemplates(reader, "params", scope)};
    if (const Result<Json> trial = renderJson(endpoint.path, scope); !trial)
        reader.reject("path", trial.error().what);
    else if (!endpoint.path.isEmpty() && (!endpoint.path.startsWith(u'/') || endpoint.path.contains(u'#')))
        reader.reject("path", Message::tr("must start with /, and follows the connection's address"));
    return endpoint;
}

Json readHeaders(ObjectReader& reader)
{
    Json headers = readTemplates(reader, "headers", trialListScope());
    for (const Json::Member& header : headers.members()) {
        const QString place = "headers." + header.key;
        const QString& value = header.value.text();
        if (!isHeaderName(header.key))
            reader.reject(place, Message::tr("is not a header's name"));
        else if (header.value.isArray() || header.value.isObject() || value.contains(u'\n') || value.contains(u'\r'))
            reader.reject(place, Message::tr("must be on one line"));
        else if (header.key.compare(u"Authorization", Qt::CaseInsensitive) == 0)
            reader.reject(place, Message::tr("would store a secret in clear; set the connection's auth instead"));
    }
    return headers;
}

std::optional<Condition> readCondition(ObjectReader& parent, const QString& key)
{
    if (!parent.has(key))
        return std::nullopt;
    ObjectReader reader = parent.child(key);
    if (!reader.has("equals"))
        reader.reject("equals", Message::tr("is missing"));
    return Condition{FieldPath(reader.requiredText("field")), reader.text("equals")};
}

/// `implied` says that the connector or a template carries the position, so that no parameter need be named.
Paging readPaging(ObjectReader&& reader, bool implied)
{
    using Style = Paging::Style;
    Paging paging;
    paging.style = reader.choice("style", pagingStyleNames, reader.has("size") ? Style::Page : Style::None);
    paging.sizeParam = reader.text("size_param").trimmed();
    paging.size = reader.integer("size", paging.size, 1, 100'000);
    paging.first = reader.integer("first", paging.style == Style::Offset ? 0 : 1, 0, 1);
    paging.next = FieldPath(paging.style == Style::Cursor ? reader.requiredText("next") : reader.text("next"));
    // All four are known keys in any style, since a preset's own stays behind when its style is overridden.
    for (const Style style : {Style::Page, Style::Offset, Style::Cursor, Style::Key}) {
        const QString key = nameOf(pagingStyleNames, style) + "_param";
        const QString name = style == paging.style && !implied ? reader.requiredText(key) : reader.text(key).trimmed();
        if (style == paging.style)
            paging.positionParam = name;
    }
    return paging;
}

std::vector<Pass> readPasses(ObjectReader& parent)
{
    std::vector<Pass> passes(std::max<std::size_t>(parent.list("passes").size(), 1));
    for (std::size_t i = 0; i < parent.value("passes").items().size(); ++i) {
        ObjectReader reader = parent.item("passes", i);
        passes[i].params = readTemplates(reader, "params", trialListScope());
        if (reader.has("enabled"))
            passes[i].enabled = reader.flag("enabled");
    }
    return passes;
}

Detail readDetail(ObjectReader&& reader)
{
    return {readEndpoint(reader, detailScope(QTimeZone::utc(), 1)), FieldPath(reader.text("row")),
            FieldPath(reader.text("modified")), readCondition(reader, "missing_when")};
}

void deriveBounds(Source& source, const std::vector<Template::Placeholder>& placeholders, ConnectionType type)
{
    bool lower = false;
    bool upper = false;
    for (const Template::Placeholder& placeholder : placeholders) {
        lower |= variables::isLowerBound(placeholder.variable);
        upper |= placeholder.variable == variables::currentTime;
        source.usesNewestSeen |= placeholder.variable == variables::lastSyncValue;
        if (variables::isBound(placeholder.variable))
            source.resolution = std::max(source.resolution, placeholder.resolution());
    }
    source.filtersOnModified = !lower && type == ConnectionType::Galaxy && !source.modified.isEmpty();
    if (source.filtersOnModified || (lower && upper))
        source.bounds = Source::Bounds::Both;
    else if (lower)
        source.bounds = Source::Bounds::Lower;
}

} // namespace

Source Source::read(ObjectReader& reader, ConnectionType type)
{
    Source source;
    source.endpoint = readEndpoint(reader, trialListScope());
    source.headers = readHeaders(reader);
    source.passes = readPasses(reader);

    const std::vector<Template::Placeholder> placeholders = placeholdersIn(Json::array(
        {source.endpoint.path, source.endpoint.params, source.headers, Json::arrayOf(source.passes, &Pass::params)}));
    const bool pagedByTemplate = std::ranges::any_of(placeholders, [](const Template::Placeholder& placeholder) {
        return placeholder.variable == variables::page || placeholder.variable == variables::startRow;
    });
    source.paging = readPaging(reader.child("paging"), pagedByTemplate || type == ConnectionType::Galaxy);

    source.okWhen = readCondition(reader, "ok_when");
    source.rows = FieldPath(reader.text("rows"));
    source.total = FieldPath(reader.text("total"));
    source.id = FieldPath(reader.requiredText("id"));
    source.number = FieldPath(reader.text("number"));
    source.name = FieldPath(reader.text("name"));
    source.modified = FieldPath(reader.text("modified"));
    source.modifiedFallback = FieldPath(reader.text("modified_fallback"));
    source.enabled = readCondition(reader, "enabled");
    if (reader.has("detail"))
        source.detail = readDetail(reader.child("detail"));
    for (const Json& field : reader.list("encrypted"))
        source.encrypted.append(field.text());
    deriveBounds(source, placeholders, type);
    return source;
}

} // namespace tidemark
