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

bool usesSecret(const Json& json, const Variables& available)
{
    return std::ranges::any_of(variablesUsedIn(json, available), &Variable::isSecret);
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

Detail readDetail(ObjectReader&& reader, const RowKey& key, const Variables& available)
{
    const Scope trial = detailScope(QTimeZone::utc(), 1, key.partsOf({}));
    return {readEndpoint(reader, withVariables(trial, available, anyTime)),
            FieldPath(reader.text("row")),
            FieldPath(reader.text("modified")),
            Condition::read(reader, "missing_when"),
            Condition::read(reader, "open_when"),
            reader.flag("required"),
            reader.flag("own_ids"),
            reader.flag("rare")};
}

LineList readLineList(ObjectReader&& reader)
{
    LineList list{reader.requiredText("entity").trimmed()};
    for (const QString& field : reader.texts("fields").join(u',').split(u',')) {
        if (!field.trimmed().isEmpty())
            list.fields.append(field.trimmed());
    }
    if (list.fields.isEmpty())
        reader.reject("fields", Message::tr("is missing"));
    return list;
}

/// One object, or a list of them.
std::vector<LineList> readLineLists(ObjectReader& source)
{
    std::vector<LineList> lists;
    const Json& written = source.value("lines");
    if (!written.isNull() && !written.isArray())
        lists.push_back(readLineList(source.child("lines")));
    for (std::size_t i = 0; i < written.items().size(); ++i) {
        LineList list = readLineList(source.item("lines", i));
        if (std::ranges::count(lists, list.entity, &LineList::entity) > 0)
            source.reject("lines", Message::tr("\"%1\" is defined twice").arg(list.entity));
        lists.push_back(std::move(list));
    }
    return lists;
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

void readParent(Source& source, ObjectReader& reader, const std::vector<Template::Placeholder>& placeholders)
{
    const auto note = [&](const FieldPath& path) {
        if (path.keys().size() > 1 && path.keys().first() == variables::parent)
            source.parentFields.emplace_back(path.keys().mid(1).join(u'.'));
    };
    for (const Template::Placeholder& placeholder : placeholders)
        note(FieldPath(placeholder.variable));
    if (source.parentFields.empty())
        reader.reject("parent", Message::tr("has no effect until the request uses a field such as {{PARENT.id}}"));
    std::ranges::for_each(source.id.paths(), note);
}

/// What each key allows by itself, and not together with another.
void checkCombinations(const Source& source, ObjectReader& reader)
{
    const Paging& paging = source.paging;
    if (paging.style == Paging::Style::Key && paging.version.isEmpty() && source.id.paths().size() > 1)
        reader.reject("id", Message::tr("must be one field, because the pages go by the last key"));
    if (!paging.version.isEmpty() &&
        (source.bounds != Source::Bounds::None || source.passes.size() > 1 || !source.parent.isEmpty()))
        reader.reject("paging.version", Message::tr("cannot be used together with a time window, passes or a parent"));
    if (source.rowsVanish && !source.pullsEveryRow())
        reader.reject("rows_vanish", Message::tr("needs pulls that read all rows, with no time window or version"));
    if (!source.lines.empty() && (paging.style != Paging::Style::Key || !paging.version.isEmpty()))
        reader.reject("lines", Message::tr("needs paging by the last key, with no version field"));

    const std::optional<Seconds> length = source.reach.sliceLength(source.resolution);
    if (length && source.bounds != Source::Bounds::Both)
        reader.reject("longest_window_seconds",
                      Message::tr("needs a time window with both LAST_SYNC_TIME and CURRENT_TIME"));
    else if (length && length < source.resolution)
        reader.reject("longest_window_seconds", Message::tr("is too short for a time that is sent without its "
                                                            "seconds; send the time of day, or allow a longer window"));
    if (source.reach.history && source.bounds == Source::Bounds::None)
        reader.reject("history_days", Message::tr("needs a time window, which LAST_SYNC_TIME starts"));
}

void readList(Source& source, ObjectReader& reader, const ConnectionType& type, const Variables& available)
{
    source.parent = reader.text("parent").trimmed();
    Scope trial = withVariables(listScope(QTimeZone::utc(), {anyTime, anyTime}, {}), available, anyTime);
    if (!source.parent.isEmpty())
        trial = withParent(trial, {});
    source.endpoint = readEndpoint(reader, trial);
    source.headers = readHeaders(reader, trial, available);
    source.passes = readPasses(reader, trial);
    adoptDaysAgo(source, reader);

    const std::vector<Template::Placeholder> placeholders = placeholdersIn(listTemplates(source));
    const bool pagedByTemplate = std::ranges::any_of(placeholders, [](const Template::Placeholder& placeholder) {
        return placeholder.variable == variables::page || placeholder.variable == variables::startRow;
    });
    source.paging = Paging::read(reader, pagedByTemplate || type.lists.areShapedByConnector);
    source.reach = Reach::read(reader);

    source.okWhen = Condition::read(reader, "ok_when");
    source.replies = ReplyRule::readAll(reader);
    source.rows = FieldPath(reader.text("rows"));
    source.total = FieldPath(reader.text("total"));
    source.modifiedFallback = FieldPath(reader.text("modified_fallback"));
    source.shaping = Shaping::read(reader);
    source.rowsVanish = reader.flag("rows_vanish");
    if (reader.has("detail"))
        source.detail = readDetail(reader.child("detail"), source.id, available);
    if (type.lists.haveSeparateLines)
        source.lines = readLineLists(reader);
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
    if (!source.parent.isEmpty())
        readParent(source, reader, placeholders);
    deriveBounds(source, placeholders, type);
    checkCombinations(source, reader);
    source.variables =
        variablesUsedIn(Json::array({listTemplates(source), reader.value("detail"), source.lookup}), available);
}

void readTable(Source& source, ObjectReader& reader)
{
    source.table = {reader.text("schema").trimmed(), reader.requiredText("table"), reader.texts("columns")};
    source.passes.resize(1);
    source.paging = {.style = Paging::Style::Range, .size = 2000};
    source.total = FieldPath("COUNT(*)");
    source.bounds = source.modified.isEmpty() ? Source::Bounds::None : Source::Bounds::Both;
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

Source Source::read(ObjectReader& reader, const ConnectionType& type, const Variables& available)
{
    Source source;
    source.id = RowKey::read(reader);
    source.number = FieldPath(reader.text("number"));
    source.name = FieldPath(reader.text("name"));
    source.modified = FieldPath(reader.text("modified"));
    source.enabled = Condition::read(reader, "enabled");
    if (type.isApi())
        readList(source, reader, type, available);
    else
        readTable(source, reader);
    return source;
}

int Source::passCount() const
{
    return static_cast<int>(passes.size() * (parent.isEmpty() ? 1 : parents.size()));
}

const Pass& Source::passAt(int index) const
{
    return passes[index % passes.size()];
}

const Parent* Source::parentAt(int index) const
{
    return parents.empty() ? nullptr : &parents[index / passes.size()];
}

Window Source::widestWindow(Instant end) const
{
    const std::optional<Seconds> length = reach.sliceLength(resolution);
    const Instant start = length ? std::max(reach.startAt(end), end - *length) : reach.startAt(end);
    return {std::min(start, end - 1s), end};
}

} // namespace tidemark
