#include "core/base/files.h"
#include "core/base/json_parser.h"
#include "core/demo/drift.h"
#include "core/demo/sandbox/cloud/cloud.h"
#include "core/service/reconcile_service.h"
#include "core/sheets/reader.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"

#include <QRandomGenerator>
#include <QTimeZone>

#include <atomic>

using namespace tidemark;
using namespace tidemark::test;

namespace {

const QString crm = "crm-customer";
const Against source{{Side::Source}};
const Against target{{Side::Target}};
constexpr Seconds longAgo = 24h * 30;

Json patch(const char* key, const Json& value)
{
    return Json::object({{key, value}});
}

/// The demo's chain with one strategy pulled.
class Sides : public Rig {
public:
    explicit Sides(const sandbox::Options& options, QString strategy) : Rig(options), m_strategy(std::move(strategy)) {}
    explicit Sides(int rows, const QString& strategy = ::crm) : Sides(deliveringLedger(rows), strategy)
    {
        init(strategy);
    }

    ReconcileService& service() { return workspace().reconciliation(); }
    sandbox::cloud::Cloud& cloud() { return sandbox().cloud(); }
    QString codeOf(int row) { return crm().rows().at(row).fields()["customerCode"].text(); }

    Run tryCompare(const Against& against) { return must(await(service().compare(m_strategy, against))); }
    Comparison compare(const Against& against) { return adoptLast(tryCompare(against)); }
    Comparison repair(RepairRequest request = {})
    {
        request.batch = batch;
        return adoptLast(must(await(service().repair(request))).last());
    }

    std::vector<ComparedRow> rows(const RowChoice& choice = RowChoice::drift())
    {
        std::vector<qint64> positions;
        for (const RowMark& mark : must(await(service().marks(batch, choice))))
            positions.push_back(mark.position);
        return must(await(service().rows(batch, positions)));
    }

    /// "kind code" for each difference, sorted, and with `causes` its cause after that.
    QStringList found(bool causes = false)
    {
        QStringList lines;
        for (const ComparedRow& row : rows())
            lines.append(nameOf(matchNames, row.match()) + u' ' + row.number() +
                         (causes ? u' ' + nameOf(driftCauseNames, row.diagnosis.cause) : QString()));
        lines.sort();
        return lines;
    }

    Against file(const QByteArray& text)
    {
        const QString path = workspace().folder() + "/export.csv";
        must(writeFile(path, text));
        return {{Side::File}, path};
    }

    qint64 batch = 0;

private:
    Comparison adoptLast(const Run& run)
    {
        if (run.state != Run::State::Done)
            abandon(accountOf(run));
        batch = run.batch;
        return must(await(service().load(batch)));
    }

    QString m_strategy;
};

QStringList sorted(QStringList lines)
{
    lines.sort();
    return lines;
}

} // namespace

class ReconcileTest : public QObject {
    Q_OBJECT

    /// Plants one difference for a customer, at the source or in the cloud, and says what has to be found.
    static QString plant(Sides& sides, const sandbox::Row& row, bool atSource, int kind)
    {
        const QString code = row.fields()["customerCode"].text();
        const sandbox::cloud::Item item = *sides.cloud().withCode("customers", code);
        const auto edit = [&](const char* sourceField, const char* field, const QString& value) {
            atSource ? sides.crm().edit(row.id, patch(sourceField, value), longAgo)
                     : sides.cloud().edit("customers", item.id, patch(field, value));
        };
        switch (kind) {
        case 0:
            edit("customerName", "name", item.fields["name"].text() + u' ');
            return "changed " + code;
        case 1:
            edit("customerCode", "code", "N" + code);
            return "renumbered N" + code;
        case 2:
            atSource ? sides.crm().remove(row.id) : sides.cloud().remove("customers", item.id);
            return "only_in_hub " + code;
        case 3:
            if (atSource)
                sides.crm().edit(sides.crm().add(1).first(), patch("customerCode", "X" + code), longAgo);
            else
                sides.cloud().add("customers", patch("code", "X" + code));
            return "only_in_other X" + code;
        default:
            if (atSource)
                return {};
            sides.cloud().add("customers", item.fields);
            return "duplicate " + code;
        }
    }

private slots:
    void everyPlantedDifferenceIsFoundAndNoOther()
    {
        for (quint32 seed = 1; seed <= 5; ++seed) {
            QRandomGenerator dice(seed);
            Sides sides(480);
            sides.deliver(crm);
            QStringList planted[2];
            for (const sandbox::Row& row : sides.crm().rows()) {
                if (const int side = dice.bounded(6); side < 2)
                    planted[side].append(plant(sides, row, side == 0, dice.bounded(5)));
            }
            planted[0].removeAll(QString());
            const QByteArray before =
                Json::arrayOf(sides.records(crm), [](const Record& one) { return QString(one.toJsonLine()); }).toUtf8();
            sides.compare(source);
            QCOMPARE(sides.found(), sorted(planted[0]));
            sides.compare(target);
            QCOMPARE(sides.found(), sorted(planted[1]));
            sides.compare({{Side::Source, Side::Target}});
            QCOMPARE(sides.found(), sorted(planted[0] + planted[1]));
            QCOMPARE(
                Json::arrayOf(sides.records(crm), [](const Record& one) { return QString(one.toJsonLine()); }).toUtf8(),
                before);
        }
    }

    void aRuleForgivesOnlyWhatItNames_data()
    {
        QTest::addColumn<QByteArray>("rule");
        QTest::addColumn<QByteArray>("pair");
        QTest::addColumn<bool>("equal");
        const auto add = [](const QByteArray& rule, const QByteArray& pair, bool equal) {
            QTest::newRow(rule + pair) << rule << pair << equal;
        };
        add("{}", R"(["007", "7"])", false);
        add("{}", R"([1.10, "1.1"])", true);
        add("{}", R"([910100000000000001, "910100000000000002"])", false);
        add("{}", R"([1234.5, "1,234.50"])", true);
        add("{}", R"([1234.5, "1234,50"])", true);
        add("{}", R"([1.234, "1,234"])", false);
        add("{}", R"(["12.5000", "12.5"])", false);
        add("{}", R"(["101102", "101,102"])", false);
        add(R"({"date": true})", R"(["2027-01-05", "20270105"])", true);
        add("{}", R"([true, "1"])", true);
        add("{}", R"(["2027-01-05T00:00:00.50Z", "2027-01-05 08:00:00.5+08:00"])", true);
        add("{}", R"(["2027-01-05T00:00:00.1Z", "2027-01-05T08:00:00.2+08:00"])", false);
        add("{}", R"(["2027-01-05T00:00:00Z", "2027-01-05T00:00:00+08:00"])", false);
        add("{}", R"(["a\nb", "a\r\nb"])", true);
        add("{}", R"(["a\nb", "a b"])", false);
        add("{}", R"([null, ""])", true);
        add("{}", R"([[{"a": 1}], [{"a": 1.0, "id": 5}]])", true);
        add("{}", R"([[1, 2], [1]])", false);
        add("{}", R"(["a ", "a"])", false);
        add(R"({"trim": true})", R"(["a ", "a"])", true);
        add(R"({"trim": true})", R"(["A", "a"])", false);
        add(R"({"ignore_case": true, "ignore_width": true})", R"(["ＡＢ", "ab"])", true);
        add(R"({"tolerance": "0.01"})", R"(["1.00", "1.01"])", true);
        add(R"({"tolerance": "0.01"})", R"(["1.00", "1.011"])", false);
        add(R"({"date": true})", R"(["2027-01-05", "2027/1/5 0:00"])", true);
        add(R"({"date": true})", R"(["soon", "later"])", false);
        add(R"({"ignore": true})", R"([1, 2])", true);
    }

    void aRuleForgivesOnlyWhatItNames()
    {
        QFETCH(QByteArray, rule);
        QFETCH(QByteArray, pair);
        QFETCH(bool, equal);
        const ReconcileRules rules =
            ReconcileRules::of(ReconcileRules::of(parseStoredJson("{\"fields\": {\"f\": " + rule + "}}")).toJson());
        const Json values = parseStoredJson(pair);
        QCOMPARE(rules.fields.value("f").equates(values.items()[0], values.items()[1], FieldRule::Spelling::Free,
                                                 QTimeZone::utc()),
                 equal);
    }

    void theDemosDriftHasEachCause()
    {
        sandbox::Options options = deliveringLedger(2500);
        options.drifts = true;
        Sides sides(options, "supplier");
        must(plantDrift(sides.workspace(), sides.sandbox()));
        sides.passTime();
        QStringList causes;
        for (const auto& [cause, rows] : sides.compare({{Side::Source, Side::Target}}).causes)
            causes.append(nameOf(driftCauseNames, cause) + u' ' + QString::number(rows));
        QCOMPARE(causes.join(", "),
                 "not_pulled 2, missed_by_window 1, undated 1, deleted_at_source 1, disabled_at_source 1, "
                 "renumbered_at_source 3, filtered_out 1, held 2, waiting 1, refused 1, changed_downstream 4, "
                 "created_downstream 2");
    }

    void aSideThatIsNotReadWholeHasNoMissingRows()
    {
        Sides sides(800);
        sides.sandbox().intercept([calls = std::make_shared<std::atomic<int>>()](const sandbox::Request&) {
            return ++*calls > 8 ? std::optional(sandbox::Reply{400}) : std::nullopt;
        });
        const Run run = sides.tryCompare(source);
        QCOMPARE(run.state, Run::State::Failed);
        TM_CONTAINS(run.error->text(), "\"crm\" could not be read completely");
        QVERIFY(must(await(sides.service().history(crm, 10))).empty());
    }

    void aRowEditedMeanwhileIsInFlight()
    {
        // Its rows carry no time, so only the windows can tell.
        Sides sides(350, "material");
        sandbox::Table& materials = sides.yxc("material");
        const std::vector<sandbox::Row> rows = materials.rows();
        materials.edit(rows[0].id, patch("remark", "before"), longAgo);
        std::atomic<int> calls = 0;
        sides.sandbox().intercept([&](const sandbox::Request&) {
            if (++calls == 2) {
                materials.revise(rows[150].id);
                materials.add(1);
            }
            return std::nullopt;
        });
        const Comparison comparison = sides.compare(source);
        QCOMPARE(comparison.count(Match::InFlight), 2);
        QCOMPARE(sides.found(true), QStringList{"changed " + rows[0].fields()["number"].text() + " missed_by_window"});
    }

    void aRepairPullsOnlyWhatIsChosenAndObeysTheBrake()
    {
        Sides sides(240);
        const std::vector<sandbox::Row> rows = sides.crm().rows();
        sides.crm().edit(rows[0].id, patch("city", "a"), longAgo);
        sides.crm().edit(rows[1].id, patch("city", "b"), longAgo);
        for (int row = 10; row < 20; ++row)
            sides.crm().remove(rows[row].id);
        const auto watermark = sides.status(crm).watermark->value;
        QCOMPARE(sides.compare(source).run.differences, 12);
        QCOMPARE(sides.repair({.rows = {.number = sides.codeOf(0)}}).run.differences, 11);
        QVERIFY(must(await(sides.service().plan({sides.batch}))).brakeHolds);
        QCOMPARE(sides.repair().run.differences, 10);
        QCOMPARE(sides.repair({.confirmedDeletions = 10}).run.differences, 0);
        QCOMPARE(sides.differences(crm, sides.crm()), QString());
        QCOMPARE(sides.status(crm).watermark->value, watermark);
        QCOMPARE(sides.cloud().size("customers"), 0);
    }

    void aRepairSendsOnlyWhatIsChosenAndRemovesNothing()
    {
        Sides sides(80);
        sides.deliver(crm);
        sandbox::cloud::Cloud& cloud = sides.cloud();
        cloud.edit("customers", cloud.withCode("customers", sides.codeOf(0))->id, patch("name", "x"));
        cloud.remove("customers", cloud.withCode("customers", sides.codeOf(1))->id);
        const sandbox::cloud::Item retyped = *cloud.withCode("customers", sides.codeOf(2));
        cloud.remove("customers", retyped.id);
        cloud.add("customers", retyped.fields);
        cloud.add("customers", patch("code", "OWN"));
        sides.crm().edit(sides.crm().rows()[3].id, patch("customerName", "new"));
        sides.pull(crm);

        sides.compare(target);
        QCOMPARE(sides.found(true),
                 sorted({"changed " + sides.codeOf(0) + " changed_downstream",
                         "only_in_hub " + sides.codeOf(1) + " changed_downstream",
                         "changed " + sides.codeOf(2) + " not_linked", "changed " + sides.codeOf(3) + " waiting",
                         "only_in_other OWN created_downstream"}));
        QCOMPARE(sides.repair({.rows = {.cause = DriftCause::ChangedDownstream}}).run.differences, 3);
        QCOMPARE(cloud.writes().size(), 12U);
        sides.repair();
        QCOMPARE(sides.found(), QStringList{"only_in_other OWN"});
        QCOMPARE(cloud.size("customers"), 11);
    }

    void adoptingCreatesNoDuplicatesAndSendsOnlyWhatDiffers()
    {
        Sides sides(80);
        const std::vector<Record> records = sides.records(crm);
        for (int row = 0; row < 6; ++row)
            sides.cloud().add("customers", parseStoredJson(records[row].output->mapped.body)
                                               .merged(row < 2 ? patch("name", "old") : Json::object()));
        QCOMPARE(sides.compare(target).unlinked, 6);
        QCOMPARE(sides.repair({.rows = {.onlyUnlinked = true}, .adopts = true}).unlinked, 0);
        QVERIFY(sides.cloud().writes().empty());
        QCOMPARE(countsText(sides.deliver(crm)), "6 rows sent");
        QCOMPARE(sides.cloud().size("customers"), 10);
        QCOMPARE(sides.compare(target).count(Match::Same), 10);
    }

    void anAdoptionVouchesOnlyForWhatItHasSeen()
    {
        Sides sides(32);
        const std::vector<Record> records = sides.records(crm);
        const auto addToCloud = [&](int row, const Json& change) {
            sides.cloud().add(
                "customers",
                parseStoredJson(records[row].output->mapped.body).merged(change).merged(patch("currency", {})));
        };
        for (const int row : {0, 1, 1})
            addToCloud(row, Json::object());
        addToCloud(2, patch("code", "3"));
        sides.compare(target);
        sides.repair({.rows = {.onlyUnlinked = true}, .adopts = true});
        // The first is updated with the field that the list lacks, and only the last is created.
        QCOMPARE(countsText(sides.deliver(crm)), "2 rows sent, 2 failed");
        QCOMPARE(sides.cloud().size("customers"), 5);
    }

    void aRepairCreatesNothingTwiceOnWeakEvidence()
    {
        Sides sides(160);
        sides.deliver(crm);
        sides.compare(sides.file("code,name\n"));
        QVERIFY(!must(await(sides.service().plan({sides.batch}))).doesAnything());

        sides.changeStrategy(crm, R"({"target": {"list": {"path": "/cloud/orders"}}})");
        QCOMPARE(sides.compare(target).count(Match::OnlyInHub), 20);
        const RepairPlan braked = must(await(sides.service().plan({sides.batch})));
        QCOMPARE(braked.brakedRecreations, 20);
        QVERIFY(!braked.doesAnything());
        QCOMPARE(must(await(sides.service().plan({.batch = sides.batch, .confirmedRecreations = 20}))).sends, 20);

        sides.changeStrategy(
            crm, R"({"target": {"list": {"path": "/cloud/customers", "total": null, "paging": {"size": 7}}}})");
        sides.cloud().remove("customers", sides.cloud().withCode("customers", sides.codeOf(3))->id);
        QVERIFY(sides.compare(target).run.verdict != Verdict::Complete);
        QVERIFY(!must(await(sides.service().plan({sides.batch}))).doesAnything());
    }

    void aFileIsPairedByNameOrByHandAndItsHistorySaysSinceWhen()
    {
        Sides sides(40);
        sides.changeStrategy(
            crm, R"({"target": null, "fields": {"category": null, "currency": null, "credit_limit": null}})");
        const std::vector<sandbox::Row> rows = sides.crm().rows();
        const auto name = [&](int row) { return rows[row].fields()["customerName"].text().toUtf8(); };
        const Against file = sides.file("客户清单\n\n客户编码;Name\n0000001;" + name(0) + "\n2;" + name(1) + "\nK-3;" +
                                        name(2) + "\n0000004;" + name(3) + "\n0000005;" + name(4) + "\n");
        sides.crm().edit(rows[3].id, patch("customerCode", "NEW"));
        sides.crm().edit(rows[4].id, patch("customerName", "改名"));
        const Run pull = sides.pull(crm);
        TM_CONTAINS(sides.tryCompare(file).error->text(), "The columns are 客户编码, Name");

        QCOMPARE(sides.compare({.sides = file.sides, .file = file.file, .key = {"客户编码"}}).key, QStringList{"code"});
        QVERIFY(!await(sides.service().exportReport(sides.batch, {}, file.file)));

        must(await(sides.service().saveRules(crm, {.columns = {{"客户编码", "code"}}})));
        sides.compare(file);
        QStringList reasons;
        for (const ComparedRow& row : sides.rows({{Match::OnlyInOther}}))
            reasons.append(row.suggestion->hubNumber + u' ' + row.suggestion->reason.text());
        QCOMPARE(reasons, QStringList({"NEW that was its previous code", "0000002 they differ only in leading zeros",
                                       "0000003 they have the same name"}));
        for (const char* code : {"NEW", "0000004", "0000005"})
            TM_CONTAINS(sides.rows({.number = code}).at(0).account(), " batch " + QString::number(pull.batch));

        QCOMPARE(must(await(sides.service().setPartners(sides.batch, {}, true))), 3);
        sides.compare(file);
        QCOMPARE(sides.found(),
                 QStringList({"changed 0000005", "renumbered 0000004", "renumbered 2", "renumbered K-3"}));
    }

    void aComparisonOfSeveralCommitsKeepsEveryRowAndOnlyItsComparedFields()
    {
        Sides sides(11'000, "material");
        sides.changeStrategy("material", R"({"target": null, "fields": null})");
        QMap<QString, QString> names;
        for (const Record& record : sides.records("material"))
            names.insert(record.number, record.name);
        const qint64 all = names.size();
        const QString first = names.firstKey();
        const QString last = names.lastKey();
        names.remove(first);
        names[last] = "other";
        QString file = "number,name\n";
        for (const auto& [code, name] : names.asKeyValueRange())
            file += code + ",\"" + QString(name).replace(u'"', "\"\"") + "\"\n";

        const Comparison comparison = sides.compare(sides.file(file.toUtf8()));
        QCOMPARE(sides.found(), QStringList({"changed " + last, "only_in_hub " + first}));
        QCOMPARE(comparison.count(Match::Same), all - 2);
        const std::vector<ComparedRow> rows = sides.rows({});
        QCOMPARE(std::ssize(rows), all);
        QVERIFY(std::ranges::is_sorted(rows, {}, &ComparedRow::number));
        QCOMPARE(parseStoredJson(rows[1].hub), Json::object({{"number", names.firstKey()}, {"name", names.first()}}));
    }

    void anAcceptedDifferenceKeepsItsNoteUntilAValueChanges()
    {
        Sides sides(40);
        sides.deliver(crm);
        const QString id = sides.cloud().rows("customers").at(0).id;
        sides.cloud().edit("customers", id, patch("name", "short"));
        // A column that only a file has says nothing about the target.
        must(await(sides.service().saveRules(crm, {.columns = {{"客户编码", "code"}}})));
        const qint64 first = sides.compare(target).run.batch;
        QCOMPARE(must(await(sides.service().setNote(first, RowChoice::drift(), "agreed"))), 1);
        QCOMPARE(sides.compare(target).run.differences, 0);
        QCOMPARE(sides.rows({{Match::Accepted}}).at(0).note, "agreed");
        QCOMPARE(sides.rows({.sample = 3}).size(), 3U);
        sides.cloud().edit("customers", id, patch("name", "shorter"));
        QCOMPARE(sides.compare(target).run.differences, 1);
        QVERIFY(!await(sides.service().plan({first})));
        QCOMPARE(sides.status(crm).state(), StrategyStatus::State::NeedsPerson);
        QCOMPARE(must(await(sides.service().load(first))).sentence().text(), "4 same, 0 different, 1 accepted");
    }

    void theCommandLineExitsByWhatItFindsAndWritesAReport()
    {
        const auto sandbox = must(sandbox::Sandbox::start(deliveringLedger(40)));
        Program program(*sandbox);
        program.run({"init", crm});
        QCOMPARE(program.run({"deliver", crm}).exit, 0);
        QCOMPARE(program.run({"reconcile", crm, "--against", "all"}).exit, 0);
        QCOMPARE(program.run({"reconcile", crm, "--against", "no-such.csv"}).exit, 2);
        sandbox->cloud().edit("customers", sandbox->cloud().rows("customers").at(0).id, patch("name", "=1+1"));

        const QString report = program.file("report.xlsx", {});
        const Program::Outcome found =
            program.run({"reconcile", crm, "--against", "target", "--report", report, "--json"});
        QCOMPARE(found.exit, 3);
        QCOMPARE(found.json()["differences"].items().at(0)["fields"].items().at(0)["other"].text(), "=1+1");
        const sheets::Sheet rows = must(sheets::readSheet(report, {.sheet = "Rows"}));
        QCOMPARE(rows.origin.sheets, QStringList({"Summary", "Rows"}));
        QVERIFY(rows.rows.at(1).cells.contains("=1+1"));

        QCOMPARE(program.run({"reconcile", crm, "--against", "target", "--repair", "--dry-run"}).exit, 3);
        QCOMPARE(program.run({"reconcile", crm, "--against", "target", "--repair"}).exit, 0);
        TM_CONTAINS(program.run({"runs", crm}).out, "Repair");
        QCOMPARE(program.run({"comparison", "list", crm, "--json"}).json()["comparisons"].items().size(), 5U);
    }
};

TIDEMARK_TEST(ReconcileTest);
#include "reconcile_test.moc"
