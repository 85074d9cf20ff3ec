#include "tests/support/rig.h"

#include "core/base/files.h"
#include "core/base/json_parser.h"
#include "core/service/project_service.h"
#include "core/service/record_service.h"
#include "core/service/run_service.h"
#include "core/service/strategy_service.h"

namespace tidemark::test {
namespace {

/// Galaxy's tables hold more fields than a strategy asks for, and of a reference only its code.
bool isReadFrom(const Json& stored, const Json& row)
{
    if (stored.isArray())
        return std::ranges::equal(stored.items(), row.items(), isReadFrom);
    if (!stored.isObject())
        return stored == row;
    return std::ranges::all_of(stored.members(), [&](const Json::Member& field) {
        return field.key.endsWith(u".FName") || isReadFrom(field.value, row[field.key]);
    });
}

} // namespace

sandbox::Options quietLedger(int rows)
{
    return {.rows = rows, .callsPerMinute = 0, .tokenCallsPerMinute = 0};
}

sandbox::Options deliveringLedger(int rows)
{
    sandbox::Options options = quietLedger(rows);
    options.delivers = true;
    return options;
}

Rig::Rig(const sandbox::Options& options) : m_demo(must(Demo::start(options)))
{
    for (const char* connection : {"crm", "galaxy"})
        changeConnection(connection, R"({"calls_per_minute": 1000000})");
}

void Rig::change(const QString& list, const QString& name, const QByteArray& patch)
{
    const Json project = parseStoredJson(must(await(workspace().project().exportText())));
    Json definition = Json::object({{"name", name}});
    for (const Json& existing : project[list].items()) {
        if (existing["name"].text() == name)
            definition = existing;
    }
    const Json file = Json::object({{"format", 1}, {list, Json::array({definition.merged(must(parseJson(patch)))})}});
    const QString path = workspace().folder() + "/change.json";
    must(writeFile(path, file.toUtf8()));
    must(await(workspace().project().importFile(path)));
}

void Rig::changeStrategy(const QString& name, const QByteArray& patch)
{
    change("strategies", name, patch);
}

void Rig::changeDictionary(const QString& name, const QByteArray& patch)
{
    change("dictionaries", name, patch);
}

void Rig::changeConnection(const QString& name, const QByteArray& patch)
{
    change("connections", name, patch);
}

void Rig::passTime(Seconds time)
{
    sandbox().setClockOffset(m_clockOffset += time);
}

Run Rig::run(const QString& strategy, const RunRequest& request)
{
    return must(await(workspace().runs().start(strategy, request)));
}

Run Rig::pull(const QString& strategy)
{
    passTime();
    return run(strategy, {RunKind::Pull});
}

StrategyStatus Rig::status(const QString& strategy)
{
    return must(await(workspace().strategies().status(strategy)));
}

std::vector<Record> Rig::records(const QString& strategy, const RecordFilter& filter)
{
    RecordService& service = workspace().records();
    return must(await(service.load(strategy, must(await(service.list(strategy, {filter}))).ids)));
}

QString Rig::differences(const QString& strategy, const sandbox::Table& table)
{
    QHash<QString, Record> hub;
    for (const Record& record : records(strategy, {RecordFilter::State::Live}))
        hub.insert(record.sourceId, record);
    for (const sandbox::Row& row : table.rows()) {
        if (row.id.isEmpty())
            continue;
        if (!hub.contains(row.id))
            return "the hub lacks " + row.text;
        const Version stored = hub.take(row.id).current;
        const bool isSame = row.text.startsWith("{\"F") ? isReadFrom(parseStoredJson(stored.payload), row.fields())
                                                        : stored.payload == row.text;
        if (!isSame || stored.enabled != row.enabled)
            return "the hub has " + stored.payload + " for " + row.text;
    }
    return hub.isEmpty() ? QString() : "only the hub has " + hub.begin().key();
}

} // namespace tidemark::test
