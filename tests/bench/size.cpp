#include "core/base/json_parser.h"
#include "core/connectors/connector.h"
#include "core/http/network_transport.h"
#include "core/service/project_service.h"
#include "core/service/record_service.h"
#include "core/sheets/writer.h"
#include "tests/bench/scenarios.h"
#include "tests/support/database_server.h"
#include "tests/support/rig.h"

#include <QScopeGuard>
#include <QSqlQuery>

namespace tidemark::bench {
namespace {

using test::must;

/// What a script does: one page after another, upserted into one table and committed, with no history and no proof.
void runBareLoop(Lab& lab)
{
    const Project project = must(await(lab.workspace().project().load()));
    const Job job = must(Job::of(*project.findStrategy("material"), *project.findConnection("erp")));
    const QTemporaryDir folder;
    const std::unique_ptr<Transport> network = must(openNetwork(job.connection.network()));
    CallListener nobody;
    const std::unique_ptr<PagedSource> api =
        Connector::of(job.connection)
            .openSource(job, {*network, systemClock(), lab.sandbox().secret("erp"), folder.path()}, nobody,
                        std::numeric_limits<int>::max());

    const auto remove = qScopeGuard([] { QSqlDatabase::removeDatabase("bare"); });
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "bare");
    database.setDatabaseName(folder.filePath("bare.sqlite"));
    database.open();
    QSqlQuery upsert(database);
    upsert.exec("PRAGMA journal_mode = WAL");
    upsert.exec("PRAGMA synchronous = NORMAL");
    upsert.exec("CREATE TABLE row (id TEXT PRIMARY KEY, json BLOB)");
    upsert.prepare("INSERT OR REPLACE INTO row VALUES (:id, :json)");
    for (int pass = 0; pass < std::ssize(job.source.passes); ++pass) {
        for (PageQuery query{.pass = pass, .size = 100};; query.startRow += query.size) {
            const Page page = must(api->fetch(query));
            database.transaction();
            for (const Row& row : page.rows) {
                upsert.bindValue(u":id"_qs, row.id.text());
                upsert.bindValue(u":json"_qs, row.payload);
                if (!upsert.exec())
                    throw std::runtime_error("The baseline could not store a row.");
            }
            database.commit();
            if (std::ssize(page.rows) < query.size)
                break;
        }
    }
}

const QStringList sourceColumns{"number", "name", "model", "barcode", "parent_name", "base_unit_name"};
const QStringList mappedColumns{"code", "name", "size", "barcode", "category", "unit"};

const QString sixFields = R"json("code": "{{number}}", "name": "{{name}}", "size": {"$formula": "upper(trim(model))"},
    "barcode": "{{barcode}}", "unit": "{{base_unit_name%1}}",
    "category": {"$formula": "if(parent_name = '', 'none', concat(parent_name, '/', check_type))"})json";

/// Gives the seconds that mapping took.
double mapToPostgreSql(Lab& lab, test::DatabaseServer& server)
{
    Json units = Json::object({{"rare", "RARE"}});
    int seen = 0;
    must(await(lab.workspace().records().forEach("material", {}, [&](const Record& record) {
        const QString unit = record.current.row()["base_unit_name"].text();
        units.set(unit, unit);
        return ++seen < 5000;
    })));
    for (const QString table : {"material", "upserted"})
        server.sql("CREATE TABLE " + table + " (" + mappedColumns.join(" text, ") + " text, PRIMARY KEY (code))");
    const QString definition = QString(R"json("dictionaries": [{"name": "unit", "entries": %1}],
        "strategies": [{"name": "material", "connection": "erp", "preset": "material",
            "fields": {%3},
            "target": {"connection": "%2", "table": "material", "key": "code", "on_disabled": "send"}}])json")
                                   .arg(units.plainText(), lab.connectTo(server), sixFields.arg("|dict:unit"));
    return secondsFor([&] { lab.define(definition); });
}

/// As they are mapped, if they are.
QString exportRows(Lab& lab, const QStringList& columns)
{
    QString path = lab.program().file("rows.csv", {});
    const std::unique_ptr<sheets::Writer> writer = must(sheets::Writer::create(path));
    must(writer->beginTable("rows", columns));
    must(await(lab.workspace().records().forEach("material", {}, [&](const Record& record) {
        const Json row = record.output ? parseStoredJson(record.output->mapped.body) : record.current.row();
        QStringList cells;
        for (const QString& column : columns)
            cells.append(row[column].text());
        return writer->addRow(cells).has_value();
    })));
    must(writer->finish());
    return path;
}

void measureComparison(Lab& lab, const QString& file)
{
    const Measured compared = lab.measure({"reconcile", "material", "--against", file});
    report("Reconciling with a CSV file of six columns", compared.seconds, "s");
    report("  peak memory", compared.peakMiB, "MiB");
}

double secondsInPsql(const Connection& connection, const QStringList& commands)
{
    qputenv("PGPASSWORD", test::DatabaseServer::password().reveal());
    QStringList arguments{"-q", "-U", DatabaseLogin::of(connection).user, connection.baseUrl.toString()};
    for (const QString& command : commands)
        arguments << "-c" << command;
    return secondsFor([&] {
        if (QProcess::execute("psql", arguments) != 0)
            test::abandon("psql failed");
    });
}

/// The median of five, since they take milliseconds.
void measureSmallChanges(Lab& lab)
{
    std::vector<double> pulls;
    std::vector<double> edits;
    for (int round = 1; round <= 5; ++round) {
        for (quint32 dice = 1; dice <= 10; ++dice) {
            lab.materials().edit(lab.materials().anyId(dice * 7919),
                                 Json::object({{"base_unit_name", "rare"}, {"model", QString::number(round)}}));
        }
        lab.sandbox().setClockOffset(round * 3s);
        pulls.push_back(lab.measure({"pull", "material"}).seconds + lab.measure({"deliver", "material"}).seconds);
        edits.push_back(lab.measure({"dictionary", "set", "unit", "rare", "R" + QString::number(round)}).seconds +
                        lab.measure({"deliver", "material"}).seconds);
    }
    std::ranges::sort(pulls);
    std::ranges::sort(edits);
    report("Pull of 10 changes, and their delivery", pulls[2], "s");
    report("Dictionary entry of 10 rows changed, and their delivery", edits[2], "s");
}

} // namespace

void benchInit(int rows)
{
    Lab lab(test::quietLedger(rows));
    const Measured init = lab.measure({"init", "material"});
    report("Init", init.seconds, "s");
    report("  peak memory", init.peakMiB, "MiB");
    report("  calls", init.figure("requests"), "");
    report("  the hub on disk", mibOfFile(lab.workspace().hubPath()), "MiB");
    const QString mapped = R"("strategies": [{"name": "material", "connection": "erp", "preset": "material",
                                              "fields": {%1}}])";
    report("Mapping every row to six fields, two of them formulas",
           secondsFor([&] { lab.define(mapped.arg(sixFields.arg(QString()))); }), "s");
    report("The bare loop", secondsFor([&] { runBareLoop(lab); }), "s");
}

void benchChain(int rows)
{
    Lab lab(test::quietLedger(rows));
    test::DatabaseServer server(DatabaseLogin::Engine::PostgreSql);
    report("Init, with no mapping", lab.measure({"init", "material"}).seconds, "s");
    measureComparison(lab, exportRows(lab, sourceColumns));
    report("Mapping to six fields, with a dictionary and a target", mapToPostgreSql(lab, server), "s");

    const QString file = exportRows(lab, mappedColumns);
    measureComparison(lab, file);
    const Measured delivery = lab.measure({"deliver", "material"});
    report("Delivery to PostgreSQL", delivery.seconds, "s");
    report("  peak memory", delivery.peakMiB, "MiB");
    report("  write-ahead log", delivery.logMiB, "MiB");
    report("A bare copy and upsert of the same rows",
           secondsInPsql(server.connection(),
                         {"CREATE TEMP TABLE copied (LIKE upserted)", "\\copy copied FROM '" + file + "' CSV HEADER",
                          "INSERT INTO upserted TABLE copied ON CONFLICT (code) DO UPDATE SET name = excluded.name"}),
           "s");
    measureSmallChanges(lab);
}

} // namespace tidemark::bench
