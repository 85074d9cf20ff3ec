#include "core/project/strategy.h"

#include "core/base/crypto.h"
#include "core/project/variables/variables.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

constexpr Named<Strategy::WatermarkFrom> watermarkFromNames[] = {{Strategy::WatermarkFrom::Window, "window"},
                                                                 {Strategy::WatermarkFrom::NewestSeen, "newest_seen"}};

/// A bare number could be a year or epoch seconds, so only a date is taken.
std::optional<Instant> parseSince(const QString& text, const QTimeZone& zone)
{
    static const QRegularExpression startsWithDate(R"(\A\d{4}(\D\d|[01]\d[0-3]\d(\D|\z)))");
    const std::optional<Instant> time = text.contains(startsWithDate) ? parseTime(text, zone) : std::nullopt;
    return time ? std::optional(std::max(*time, earliestTime)) : std::nullopt;
}

void readPulling(ObjectReader& reader, Strategy& strategy)
{
    strategy.connection = reader.requiredText("connection");
    strategy.preset = reader.text("preset").trimmed().toLower();
    if (reader.has("source"))
        strategy.source = reader.freeObject("source");
    else if (strategy.preset.isEmpty())
        reader.reject("source", Message::tr("is missing, and no preset is set"));
    strategy.since = reader.text("since").trimmed();
    strategy.overlap =
        Seconds(reader.integer("overlap_seconds", static_cast<int>(strategy.overlap.count()), 0, 366 * 86'400));
    strategy.watermarkFrom = reader.choice("watermark_from", watermarkFromNames, Strategy::WatermarkFrom::Window);
    strategy.fetchDetails = reader.flag("fetch_details");
    strategy.leavesDetailsToPreset = !reader.has("fetch_details") && strategy.mayFetchDetailsUnasked();
    strategy.decrypt = reader.flag("decrypt");
    strategy.deletionBrakePercent = reader.integer("deletion_brake_percent", strategy.deletionBrakePercent, 0, 100);
    strategy.countsDaily = !reader.has("daily_count") || reader.flag("daily_count");
    strategy.pageLimit = reader.integer("page_limit", 0, 1, 100'000'000);
}

void writePulling(Json& json, const Strategy& strategy)
{
    const Strategy usual;
    json.set("connection", strategy.connection);
    if (!strategy.preset.isEmpty())
        json.set("preset", strategy.preset);
    if (!strategy.source.isNull())
        json.set("source", strategy.source);
    if (!strategy.since.isEmpty())
        json.set("since", strategy.since);
    json.set("overlap_seconds", strategy.overlap.count());
    if (strategy.watermarkFrom != usual.watermarkFrom)
        json.set("watermark_from", nameOf(watermarkFromNames, strategy.watermarkFrom));
    if (strategy.fetchDetails || (strategy.mayFetchDetailsUnasked() && !strategy.leavesDetailsToPreset))
        json.set("fetch_details", strategy.fetchDetails);
    if (strategy.decrypt)
        json.set("decrypt", true);
    if (strategy.deletionBrakePercent != usual.deletionBrakePercent)
        json.set("deletion_brake_percent", strategy.deletionBrakePercent);
    if (!strategy.countsDaily)
        json.set("daily_count", false);
    if (strategy.pageLimit != usual.pageLimit)
        json.set("page_limit", strategy.pageLimit);
}

void readScheduling(ObjectReader& reader, Strategy& strategy)
{
    if (reader.has("sequence"))
        strategy.sequence = reader.integer("sequence", 0, 0, 1'000'000'000);
    for (const Json& name : reader.list("depends_on"))
        strategy.dependsOn.append(name.plainText().trimmed());
    strategy.dependsOn.removeDuplicates();
    for (std::size_t i = 0, count = reader.list("schedules").size(); i < count; ++i) {
        ObjectReader item = reader.item("schedules", i);
        strategy.schedules.push_back(Schedule::read(item));
    }
    strategy.deliversAfterPull = reader.flag("deliver_after_pull");
    strategy.deliveryHours = DailyHours::parse(reader.text("deliver_between"));
    if (reader.has("deliver_between") && !strategy.deliveryHours)
        reader.reject("deliver_between", Message::tr("must be two different times of day, such as 22:00-06:00"));
    if (reader.has("alerts")) {
        ObjectReader alerts = reader.child("alerts");
        strategy.alerts = AlertSettings::read(alerts);
    }
}

void writeScheduling(Json& json, const Strategy& strategy)
{
    if (strategy.sequence)
        json.set("sequence", *strategy.sequence);
    if (!strategy.dependsOn.isEmpty())
        json.set("depends_on", Json::arrayOf(strategy.dependsOn));
    if (!strategy.schedules.empty())
        json.set("schedules", Json::arrayOf(strategy.schedules, &Schedule::toJson));
    if (strategy.deliversAfterPull)
        json.set("deliver_after_pull", true);
    if (strategy.deliveryHours)
        json.set("deliver_between", strategy.deliveryHours->text());
    if (const Json alerts = strategy.alerts.toJson(); !alerts.members().empty())
        json.set("alerts", alerts);
}

} // namespace

Strategy Strategy::read(ObjectReader& reader)
{
    Strategy strategy;
    strategy.name = readName(reader);
    strategy.group = reader.text("group").trimmed();
    strategy.from = reader.text("from").trimmed();
    if (strategy.pulls())
        readPulling(reader, strategy);
    strategy.groupBy = reader.texts("group_by");
    if (strategy.pulls() && !strategy.groupBy.isEmpty())
        reader.reject("group_by",
                      Message::tr("needs \"from\": pull the rows with one strategy, and group them with another"));
    readScheduling(reader, strategy);
    strategy.changeBrakePercent = reader.integer("change_brake_percent", strategy.changeBrakePercent, 0, 100);
    strategy.variables = readVariables(reader);
    strategy.condition = reader.value("condition");
    strategy.fields = reader.value("fields");
    strategy.target = TargetDefinition(reader.value("target"));
    strategy.reconcile = reader.value("reconcile");
    strategy.unconverted = reader.value("unconverted");
    return strategy;
}

Json Strategy::toJson() const
{
    Json json = Json::object({{"name", name}});
    if (!group.isEmpty())
        json.set("group", group);
    if (pulls())
        writePulling(json, *this);
    else
        json.set("from", from);
    if (!groupBy.isEmpty())
        json.set("group_by", Json::arrayOf(groupBy));
    writeScheduling(json, *this);
    if (changeBrakePercent != Strategy().changeBrakePercent)
        json.set("change_brake_percent", changeBrakePercent);
    writeVariables(json, variables);
    const Json parts = Json::object({{"condition", condition},
                                     {"fields", fields},
                                     {"target", target.toJson()},
                                     {"reconcile", reconcile},
                                     {"unconverted", unconverted}});
    for (const Json::Member& part : parts.members()) {
        if (!part.value.isNull())
            json.set(part.key, part.value);
    }
    return json;
}

bool Strategy::usuallyFetchesDetails(const ConnectionType& type) const
{
    const Preset* shipped = type.findPreset(preset);
    return shipped && shipped->needsDetails && wholeSource(type).find("detail");
}

bool Strategy::mayFetchDetailsUnasked() const
{
    return std::ranges::any_of(ConnectionType::all(),
                               [this](const ConnectionType* type) { return usuallyFetchesDetails(*type); });
}

void Strategy::takeDetailsFrom(const ConnectionType& type)
{
    if (std::exchange(leavesDetailsToPreset, false))
        fetchDetails = usuallyFetchesDetails(type);
}

bool Strategy::hasSchedule(Schedule::Action action) const
{
    return std::ranges::find(schedules, action, &Schedule::action) != schedules.end();
}

QStringList Strategy::prerequisites() const
{
    return parent().isEmpty() || dependsOn.contains(parent()) ? dependsOn : dependsOn + QStringList(parent());
}

Json Strategy::wholeSource(const ConnectionType& type) const
{
    const Preset* shipped = type.findPreset(preset);
    return laidOver(source, shipped ? shipped->definition : type.commonKeys);
}

Source Strategy::resolve(const ConnectionType& type, const QString& place, Problems& problems) const
{
    const QString prefix = place.isEmpty() ? place : place + u'.';
    const auto reject = [&](const QString& key, const Message& what) { problems.push_back({prefix + key, what}); };

    // One that was built in the editor has not been through read(), and must not be saved with a wrong line.
    for (std::size_t i = 0; i < schedules.size(); ++i) {
        const Json schedule = schedules[i].toJson();
        ObjectReader item(schedule, prefix + QString("schedules[%1]").arg(i), problems);
        Schedule::read(item);
    }

    if (!pulls())
        return {};
    if (!preset.isEmpty() && !type.findPreset(preset)) {
        reject("preset", Preset::unknown(type.presets, preset));
        return {};
    }
    Variables available = overlaid(inherited, variables);
    if (const Preset* shipped = type.findPreset(preset))
        available = shipped->completed(available, wholeSource(type), prefix, problems);
    const Json json = wholeSource(type);
    ObjectReader reader(json, prefix + "source", problems);
    Source resolved = Source::read(reader, type, available);

    resolved.reach.since = parseSince(since, QTimeZone::utc());
    if (!since.isEmpty() && !resolved.reach.since)
        reject("since", Message::tr("must be a date or a time, such as 2027-01-05 or 2027-01-05T08:00:00+08:00"));
    else if (!since.isEmpty() && resolved.bounds == Source::Bounds::None)
        reject("since", type.isApi() ? Message::tr("needs a time window, which LAST_SYNC_TIME starts")
                                     : Message::tr("needs a time column in source.modified"));

    for (const ConnectionType::Mistake& mistake : type.lists.findMistakes(resolved))
        reject(mistake.place, mistake.what);
    if (fetchDetails && !resolved.detail)
        reject("source.detail.path", Message::tr("is missing, and is needed to fetch details"));
    if (decrypt && (!type.lists.haveEncryptedFields || resolved.encrypted.isEmpty()))
        reject("decrypt", Message::tr("this source has no encrypted fields"));

    resolved.usesNewestSeen |= watermarkFrom == WatermarkFrom::NewestSeen;
    const bool detailsAreDated =
        resolved.detail && (fetchDetails || resolved.detail->isRequired) && !resolved.detail->modified.isEmpty();
    if (resolved.usesNewestSeen && resolved.modified.isEmpty() && !detailsAreDated) {
        reject("watermark_from", Message::tr("using the newest time seen (LAST_SYNC_VALUE) requires source.modified, "
                                             "or fetch_details if the detail has a modification time"));
    }
    return resolved;
}

int Strategy::pageLimitFor(const Source& resolved) const
{
    // Without a total, nothing else tells a long list from one that never ends.
    constexpr int pagesOfEachParent = 10;
    const int usual = resolved.total.isEmpty() ? 10'000 : 200'000;
    return pageLimit > 0 ? pageLimit : usual + pagesOfEachParent * static_cast<int>(resolved.parents.size());
}

Strategy Strategy::readerOf(const Json& list, const Connection& targetConnection) const
{
    return {.name = name,
            .connection = targetConnection.name,
            .source = list,
            .since = list.find("longest_window_seconds") ? since : QString(),
            .variables = variables,
            .inherited = overlaid(inherited, targetConnection.variables)};
}

void Strategy::copyTargetFrom(const Strategy& other)
{
    target = other.target;
    if (fields.members().empty())
        fields = other.fields;
    variables = overlaid(variablesUsedIn(Json::array({target.toJson(), fields}), other.variables), variables);
}

Strategy StrategyVersion::restoredOver(const Strategy& current) const
{
    Problems checkedOnSaving;
    ObjectReader reader(definition, {}, checkedOnSaving);
    Strategy restored = Strategy::read(reader);
    restored.id = current.id;
    restored.name = current.name;
    restored.from = current.from;
    if (restored.connection.isEmpty())
        restored.connection = current.connection;
    if (restored.schedules.empty() && !current.schedules.empty()) {
        restored.schedules = current.schedules;
        restored.deliversAfterPull |= current.deliversAfterPull && restored.delivers();
    }
    return restored;
}

Json StrategyVersion::toJson() const
{
    return Json::object({{"version", number}, {"saved_at", isoText(savedAt)}, {"definition", definition}});
}

Result<Job> Job::of(const Strategy& strategy, const Connection& connection)
{
    if (!strategy.pulls()) {
        return invalid(Message::tr("\"%1\" uses the records of \"%2\" and does not read a source itself.")
                           .arg(strategy.name, strategy.from),
                       Message::tr("Use \"%1\" for this.").arg(strategy.from));
    }
    Problems problems;
    Source source = strategy.resolve(*connection.type, {}, problems);
    TM_CHECK(refuseAny(problems));
    if (source.id.isEmpty()) {
        return invalid(Message::tr("\"%1\" does not specify the ID field yet (source.id).").arg(strategy.name),
                       Message::tr("To get a suggestion, use Test in the editor, or run \"tidemark test %1 --apply\".")
                           .arg(strategy.name));
    }
    return unchecked(strategy, connection, std::move(source));
}

Job Job::unchecked(Strategy strategy, Connection connection, Source source)
{
    strategy.fetchDetails |= source.detail && source.detail->isRequired;
    if (source.reach.since)
        source.reach.since = parseSince(strategy.since, connection.zone());
    return {std::move(strategy), std::move(connection), std::move(source)};
}

QString Job::scopeDigest() const
{
    Json values = Json::object();
    writeVariables(values, source.variables);
    Json scope = Json::array({connection.ledgerKey(), connection.baseUrl.path(), connection.timeZone,
                              source.endpoint.path, source.endpoint.params, source.headers, source.rows.text(),
                              source.id.text(), Json::arrayOf(source.passes, &Pass::params), values});
    if (const QString organisation = connection.settingFor(Setting::Role::Organisation); !organisation.isEmpty())
        scope.append(Json::array({source.organisation, organisation}));
    if (const std::optional<SourceTable>& table = source.table)
        scope.append(Json::array({table->schema, table->name, Json::arrayOf(table->columns), source.modified.text()}));
    if (source.reach.since)
        scope.append(epochSeconds(*source.reach.since));
    if (!source.paging.version.isEmpty())
        scope.append(source.paging.version.text());
    for (const LineList& list : source.lines)
        scope.append(Json::array({list.entity, Json::arrayOf(list.fields)}));
    return QString::number(digest(scope.sorted().toUtf8()), 16);
}

} // namespace tidemark
