#include "core/project/source/source.h"

#include "core/base/json_parser.h"
#include "core/project/variables/variables.h"

#include <QRegularExpression>
#include <QSet>

namespace tidemark {
namespace {

constexpr Instant anyTime{Seconds(1'700'000'000)};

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
    return {reader.choice("method", methodNames, Method::Get), readPath(reader, scope),
            readTemplates(reader, "params", scope)};
}

Condition readCondition(ObjectReader& reader)
{
    if (!reader.has("equals"))
        reader.reject("equals", Message::tr("is missing"));
    return {FieldPath(reader.requiredText("field")), reader.text("equals")};
}

bool usesSecret(const Json& json, const Variables& available)
{
    return std::ranges::any_of(variablesUsedIn(json, available), &Variable::isSecret);
}

/// Those whose parameter a `paging` object names.
std::vector<Paging::Style> stylesNamedIn(const Json& paging)
{
    using Style = Paging::Style;
    std::vector<Style> styles{Style::Page, Style::Offset, Style::Cursor, Style::Key};
    std::erase_if(styles,
                  [&](Style style) { return paging[nameOf(pagingStyleNames, style) + "_param"].text().isEmpty(); });
    return styles;
}

Paging::Style usualStyle(const Json& paging)
{
    using Style = Paging::Style;
    if (const std::vector<Style> named = stylesNamedIn(paging); !named.empty())
        return named.front();
    return !paging["next"].isNull() ? Style::Link : !paging["size"].isNull() ? Style::Page : Style::None;
}

/// `implied` says that the connector or a template carries the position, so that no parameter need be named.
Paging readPaging(ObjectReader& parent, bool implied)
{
    using Style = Paging::Style;
    const Json& written = parent.value("paging");
    ObjectReader reader = parent.child("paging");
    if (!reader.has("style") && stylesNamedIn(written).size() > 1)
        reader.reject("style", Message::tr("is required, because parameters of several paging styles are set"));
    Paging paging;
    paging.style = reader.choice("style", pagingStyleNames, usualStyle(written));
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
    if (!paging.sizeParam.isEmpty() && paging.sizeParam == paging.positionParam)
        reader.reject("size_param", Message::tr("has the same name as the page position parameter"));
    return paging;
}

std::vector<Pass> readPasses(ObjectReader& parent, const Scope& scope)
{
    std::vector<Pass> passes(std::max<std::size_t>(parent.list("passes").size(), 1));
    for (std::size_t i = 0; i < parent.value("passes").items().size(); ++i) {
        ObjectReader reader = parent.item("passes", i);
        passes[i].params = readTemplates(reader, "params", scope);
        if (reader.has("enabled"))
            passes[i].enabled = reader.flag("enabled");
    }
    return passes;
}

std::vector<ReplyRule> readReplyRules(ObjectReader& parent)
{
    std::vector<ReplyRule> rules(parent.list("replies").size());
    for (std::size_t i = 0; i < rules.size(); ++i) {
        ObjectReader reader = parent.item("replies", i);
        if (reader.has("status"))
            rules[i].status = reader.integer("status", 0, 100, 599);
        if (!rules[i].status || reader.has("field"))
            rules[i].when = readCondition(reader);
        rules[i].means = reader.choice("means", replyMeaningNames, std::nullopt);
    }
    return rules;
}

Detail readDetail(ObjectReader&& reader, const Variables& available)
{
    return {readEndpoint(reader, withVariables(detailScope(QTimeZone::utc(), 1), available, anyTime)),
            FieldPath(reader.text("row")), FieldPath(reader.text("modified")), Condition::read(reader, "missing_when")};
}

Json listTemplates(const Source& source)
{
    return Json::array(
        {source.endpoint.path, source.endpoint.params, source.headers, Json::arrayOf(source.passes, &Pass::params)});
}

/// A window that starts n days ago would lose rows after n days of downtime. So where DAYS_AGO_n is the only start,
/// it becomes the window's own start, which then reaches back n days or to the watermark, whichever is further.
void adoptDaysAgo(Source& source, ObjectReader& reader)
{
    QSet<QString> daysAgo;
    bool hasStart = false;
    bool hasEnd = false;
    for (const Template::Placeholder& placeholder : placeholdersIn(listTemplates(source))) {
        hasStart |= variables::isLowerBound(placeholder.variable);
        hasEnd |= placeholder.variable == variables::currentTime;
        if (variables::daysAgo(placeholder.variable))
            daysAgo.insert(placeholder.variable);
    }
    if (hasStart && !hasEnd && !daysAgo.isEmpty())
        reader.reject("params", Message::tr("DAYS_AGO_n cannot be the end time, because the watermark would move past "
                                            "unread rows; use CURRENT_TIME"));
    if (hasStart || daysAgo.size() != 1)
        return;

    source.reachBack = *variables::daysAgo(*daysAgo.begin()) * 24h;
    const auto adopted = [](const Json& json) {
        static const QRegularExpression use(R"(\{\{\s*DAYS_AGO_\d+)");
        return parseStoredJson(QString::fromUtf8(json.toUtf8()).replace(use, "{{" + variables::lastSyncTime).toUtf8());
    };
    source.endpoint = {source.endpoint.method, adopted(source.endpoint.path).text(), adopted(source.endpoint.params)};
    source.headers = adopted(source.headers);
    for (Pass& pass : source.passes)
        pass.params = adopted(pass.params);
}

void deriveBounds(Source& source, const std::vector<Template::Placeholder>& placeholders, const ConnectionType& type)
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
    source.filtersOnModified = !lower && type.lists.areShapedByConnector && !source.modified.isEmpty();
    if (source.filtersOnModified || (lower && upper))
        source.bounds = Source::Bounds::Both;
    else if (lower)
        source.bounds = Source::Bounds::Lower;
}

} // namespace

Json readHeaders(ObjectReader& reader, const Scope& scope, const Variables& available)
{
    Json headers = readTemplates(reader, "headers", scope);
    for (const Json::Member& header : headers.members()) {
        const QString place = "headers." + header.key;
        const QString& value = header.value.text();
        if (!isHeaderName(header.key))
            reader.reject(place, Message::tr("is not a valid header name"));
        else if (header.value.isArray() || header.value.isObject() || value.contains(u'\n') || value.contains(u'\r'))
            reader.reject(place, Message::tr("must be on one line"));
        else if (header.key.compare(u"Authorization", Qt::CaseInsensitive) == 0 && !usesSecret(value, available))
            reader.reject(
                place,
                Message::tr(
                    "would store a secret in plain text; use the connection's authentication or a secret variable"));
    }
    return headers;
}

std::optional<Condition> Condition::read(ObjectReader& parent, const QString& key)
{
    if (!parent.has(key))
        return std::nullopt;
    ObjectReader reader = parent.child(key);
    return readCondition(reader);
}

bool sendsForm(const Json& headers)
{
    return std::ranges::any_of(headers.members(), [](const Json::Member& header) {
        return header.key.compare(u"Content-Type", Qt::CaseInsensitive) == 0 &&
               header.value.text().contains(u"x-www-form-urlencoded", Qt::CaseInsensitive);
    });
}

QString readPath(ObjectReader& reader, const Scope& scope)
{
    QString path = reader.requiredText("path");
    if (const Result<Json> trial = renderJson(path, scope); !trial)
        reader.reject("path", trial.error().what);
    else if (!path.isEmpty() && (!path.startsWith(u'/') || path.contains(u'#')))
        reader.reject("path", Message::tr("must start with /; it is appended to the connection's address"));
    return path;
}

Paging::Style Paging::styleOf(const Json& paging)
{
    return valueNamed(pagingStyleNames, paging["style"].text().trimmed().toLower()).value_or(usualStyle(paging));
}

Source Source::read(ObjectReader& reader, const ConnectionType& type, const Variables& available)
{
    const Scope trial = withVariables(listScope(QTimeZone::utc(), {anyTime, anyTime}, {}), available, anyTime);
    Source source;
    source.endpoint = readEndpoint(reader, trial);
    source.headers = readHeaders(reader, trial, available);
    source.passes = readPasses(reader, trial);
    adoptDaysAgo(source, reader);

    const std::vector<Template::Placeholder> placeholders = placeholdersIn(listTemplates(source));
    const bool pagedByTemplate = std::ranges::any_of(placeholders, [](const Template::Placeholder& placeholder) {
        return placeholder.variable == variables::page || placeholder.variable == variables::startRow;
    });
    source.paging = readPaging(reader, pagedByTemplate || type.lists.areShapedByConnector);

    source.okWhen = Condition::read(reader, "ok_when");
    source.replies = readReplyRules(reader);
    source.rows = FieldPath(reader.text("rows"));
    source.total = FieldPath(reader.text("total"));
    source.id = FieldPath(reader.text("id"));
    source.number = FieldPath(reader.text("number"));
    source.name = FieldPath(reader.text("name"));
    source.modified = FieldPath(reader.text("modified"));
    source.modifiedFallback = FieldPath(reader.text("modified_fallback"));
    source.enabled = Condition::read(reader, "enabled");
    if (reader.has("detail"))
        source.detail = readDetail(reader.child("detail"), available);
    if (reader.has("lookup")) {
        ObjectReader lookup = reader.child("lookup");
        source.lookup = lookup.freeObject("params");
        if (const Result<Json> tried = renderJson(source.lookup, withSoughtRow(trial, "1", "1")); !tried)
            lookup.reject("params", tried.error().what);
    }
    for (const Json& field : reader.list("encrypted"))
        source.encrypted.append(field.text());
    if (type.hasSettingFor(Setting::Role::Organisation))
        source.organisation = reader.text("organisation").trimmed();
    deriveBounds(source, placeholders, type);
    source.variables =
        variablesUsedIn(Json::array({listTemplates(source), reader.value("detail"), source.lookup}), available);
    return source;
}

} // namespace tidemark
