#include "core/base/files.h"
#include "core/base/json_parser.h"
#include "core/report/record_columns.h"
#include "core/service/reconcile_service.h"
#include "core/service/record_service.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"
#include "tests/support/workbook.h"

#include <QFile>
#include <QScopeGuard>

using namespace tidemark;
using namespace tidemark::test;

/// Comparing with, and adopting from, files as other programs write them.
class FileComparisonTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Rig> m_rig;
    QString m_strategy;

    void open(const QString& strategy, const QByteArray& change)
    {
        m_rig = std::make_unique<Rig>(deliveringLedger(160));
        m_strategy = strategy;
        m_rig->changeStrategy(strategy, change);
        m_rig->init(strategy);
    }

    QString path(const QString& name) const { return m_rig->workspace().folder() + u'/' + name; }

    QString csv(const QString& text) const
    {
        must(writeFile(path("export.csv"), text.toUtf8()));
        return path("export.csv");
    }

    Result<Comparison> compare(const QString& file, const QMap<QString, QString>& pairs = {})
    {
        ReconcileService& service = m_rig->workspace().reconciliation();
        const Run run =
            must(await(service.compare(m_strategy, {.sides = {Side::File}, .file = file, .columns = pairs})));
        return run.error ? fail(*run.error) : await(service.load(run.batch));
    }

    FilePreview preview(const QString& file)
    {
        return must(await(m_rig->workspace().reconciliation().previewFile(m_strategy, {{Side::File}, file})));
    }

    /// The first customer, alone in the hub's eyes with these values.
    void openWithCustomer(const QByteArray& values)
    {
        open("crm-customer", R"({"target": null, "fields": {"category": null, "currency": null, "credit_limit": null,
                                 "v": "{{v}}"}})");
        m_rig->crm().edit(m_rig->crm().rows().front().id, parseStoredJson(values));
        m_rig->pull(m_strategy);
    }

private slots:
    void cleanup() { m_rig.reset(); }

    void aValueEqualsWhatASheetShowsOfIt()
    {
        const auto equals = [](const char* pair) {
            const Json values = parseStoredJson(pair);
            return FieldRule{.isSheet = true}.equates(values.items()[0], values.items()[1], FieldRule::Spelling::Free,
                                                      QTimeZone::utc());
        };
        for (const char* pair :
             {R"([1234.5, "¥1,234.50 "])", R"(["1234.500", "￥1,234.50"])", R"([0.13, "13%"])",
              R"j([-15.75, "(15.75)"])j", R"([-15.75, "15.75-"])", R"([-15.75, "¥−15.75"])", R"([0, " ¥ - "])",
              R"([1234.5, "1.234,5"])", R"([88, "８８元"])", R"(["88", "88.00"])", R"(["12.500000", "12.5"])",
              R"(["true", "TRUE"])", R"(["2027-01-05 08:30:00", "2027/1/5 8:30"])", R"(["08:30:00", "8:30"])",
              R"(["2027-01-15", "1/15/2027"])", R"(["2027-01-05", "5-Jan-2027"])",
              R"(["2027-01-05 12:00:00", "46392.5"])", R"(["a\u00a0b\u200b", "a b"])"})
            QVERIFY2(equals(pair), pair);
        for (const char* pair :
             {R"([13, "13%"])", R"j([15.75, "(15.75)"])j", R"([1.2, "1.2万"])", R"(["1.10", "1.1"])", R"(["007", "7"])",
              R"(["007", "¥7"])", R"([0, ""])", R"(["101,102", "101102"])",
              R"(["2027-01-05 08:30:00.1", "2027-01-05 08:30:00.9"])", R"([5, "--5"])", R"(["a ", "a"])",
              R"(["2027-01-05 08:30:10", "2027/1/5 8:30"])", R"(["2027-01-05", "05/01/2027"])"})
            QVERIFY2(!equals(pair), pair);
    }

    void aNumberCellEqualsItsNumberWhateverItShows()
    {
        openWithCustomer(R"({"customerCode": "K\u200b1", "v": 12})");
        const auto differences = [&](const QByteArray& cell, const QByteArray& format = "0\"件\"") {
            const TestWorkbook book{{{sheetRows("code,v\n\tK1," + cell)}}, format};
            const Comparison comparison = must(compare(book.write(path("export.xlsx"))));
            return std::pair(comparison.count(Match::Same), comparison.count(Match::Changed));
        };
        QCOMPARE(differences("#12"), (std::pair<qint64, qint64>(1, 0)));
        QCOMPARE(differences("#13"), (std::pair<qint64, qint64>(0, 1)));
        QCOMPARE(differences("#12", "0\"万\""), (std::pair<qint64, qint64>(0, 1)));
    }

    void aMappedFieldThatIsComparedInPartIsNamed()
    {
        open("crm-customer", R"({"target": null, "fields": {"at": {"x": "1", "y": "2"}}})");
        const Comparison comparison = must(compare(csv("code,at.x\nA,1\n")));
        QVERIFY(comparison.fields.contains("at.x"));
        TM_CONTAINS(comparison.run.warnings.at(0).text(), "credit_limit, at");
    }

    void roundedIdsAreRefused()
    {
        openWithCustomer("{}");
        const QMap<QString, QString> pairs{{"ID", "TARGET_ID"}};
        const TestWorkbook book{{{sheetRows("code,ID\nA,#9007199254740990")}}, "0"};
        TM_CONTAINS(refusal(compare(book.write(path("export.xlsx")), pairs)).text(), "in cell B2 is a long number");
        const QString rounded = "code,ID\nA,9007199254740990\nB,9007199254741000\nC,9007199254741010\n";
        TM_CONTAINS(refusal(compare(csv(rounded), pairs)).text(), "9007199254740990 in cell B2, like most long");
        QVERIFY(compare(csv(rounded + "D,9007199254741017\n"), pairs));
        QVERIFY(!compare(csv("code,ID\nA,123456789012345000\nB,123456789012346000\nC,123456789012347123\n"), pairs));
    }

    void onlyAnIdOfOneRowIsAdopted()
    {
        open("crm-customer", "{}");
        const std::vector<Record> records = m_rig->records(m_strategy);
        const QStringList cells{"'11", "`12", "13.0", "\"1,014\"", "15", "15", "--", "NULL", "0"};
        QString text = "code,ID\n";
        for (qsizetype row = 0; row < cells.size(); ++row)
            text += records.at(row).number + u',' + cells[row] + u'\n';
        const Comparison comparison = must(compare(csv(text), {{"ID", "TARGET_ID"}}));
        QCOMPARE(comparison.count(Match::Duplicate), 2);
        must(await(m_rig->workspace().reconciliation().repair({comparison.run.batch, {.onlyUnlinked = true}, true})));
        QStringList ids;
        for (const Record& record : m_rig->records(m_strategy))
            ids.append(record.targetIdIn(m_strategy));
        QCOMPARE(ids.first(cells.size()).join(u','), "11,12,13,1014,,,,,");
    }

    void chineseHeadingsPairThroughThePresetsLabels()
    {
        open("material", R"({"target": null})");
        const Record first = m_rig->records(m_strategy).front();
        const QString file =
            csv("商品列表\n*商品编号,名称（必填）,货架\n" + first.number + u',' + first.name + ",A1\n合计,1\n");
        const FilePreview seen = preview(file);
        QVERIFY(!seen.problem);
        QCOMPARE(seen.columns.at(0).field, seen.key.value(0));
        QCOMPARE(seen.columns.at(1).field, "name");
        QCOMPARE(seen.columns.at(2).field, "");
        QCOMPARE(seen.columns.at(2).values, {"A1"});

        const Comparison comparison = must(compare(file));
        QCOMPARE(comparison.count(Match::Same), 1);
        QCOMPARE(comparison.count(Match::OnlyInOther), 0);
        QVERIFY(comparison.run.warnings == seen.notes);
        TM_CONTAINS(seen.notes.at(1).text(), "Row 4 (合计, 1) is skipped as a total");
    }

    void anUnmappedExportHasTheSourcesFieldsAndComparesEqual_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QLocale>("locale");
        QTest::newRow("csv") << "out.csv" << QLocale::c();
        QTest::newRow("xlsx with labels") << "out.xlsx" << QLocale("zh_CN");
    }

    void anUnmappedExportHasTheSourcesFieldsAndComparesEqual()
    {
        QFETCH(QString, name);
        QFETCH(QLocale, locale);
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(locale);
        open("material", R"({"target": null, "fields": null})");
        sandbox::Table& materials = m_rig->yxc("material");
        const auto rows = materials.rows();
        materials.edit(rows[0].id,
                       parseStoredJson(R"({"State": "粤", "batch": [{"no": 1}, {"no": 2}], "at": {"x": "=1"}})"));
        materials.remove(rows[1].id);
        m_rig->init(m_strategy);

        RecordService& records = m_rig->workspace().records();
        const FieldCatalogue catalogue = must(await(records.catalogue(m_strategy, 0)));
        const RecordView view{.columns = catalogue.fieldsOf(StandardView::Pulled)};
        QCOMPARE(must(await(records.exportTo(path(name), m_strategy, view))), std::ssize(rows));
        const Comparison comparison = must(compare(path(name)));
        QCOMPARE(comparison.run.differences, 0);
        QVERIFY(comparison.run.warnings.empty());
        for (const char* field : {"name", "model", "State", "batch.no", "at.x"})
            QVERIFY2(comparison.fields.contains(field), field);

        materials.edit(rows[0].id, parseStoredJson(R"({"batch": [{"no": 1}, {"no": 3}]})"));
        m_rig->pull(m_strategy);
        QVERIFY(must(compare(path(name))).differingFields.contains("batch.no"));
    }

    void theCommandLinePreviewsAFileAndRefusesAMisleadingName()
    {
        m_rig = std::make_unique<Rig>(deliveringLedger(40));
        Program program(m_rig->sandbox());
        QCOMPARE(program.run({"init", "crm-customer"}).exit, 0);
        const QString file = program.file("in.csv", "编号,name\n1,甲\n");
        QStringList preview{"reconcile", "crm-customer", "--against", file, "--preview"};
        const Program::Outcome unpaired = program.run(preview);
        QCOMPARE(unpaired.exit, 2);
        TM_CONTAINS(unpaired.out, "甲");
        TM_CONTAINS(unpaired.err, "No column matches the key");
        const Program::Outcome paired = program.run(preview << "--key"
                                                            << "编号"
                                                            << "--json");
        QCOMPARE(paired.exit, 0);
        QCOMPARE(paired.json()["columns"].items().at(0)["field"].text(), "code");

        for (const char* name : {"/out.xls", "/out.txt", "/out"}) {
            const QString out = program.folder() + name;
            QCOMPARE(program.run({"records", "crm-customer", "--out", out}).exit, 2);
            QCOMPARE(program.run({"reconcile", "crm-customer", "--against", "source", "--report", out}).exit, 2);
            QVERIFY(!QFile::exists(out));
        }
        QVERIFY(program.run({"comparison", "list", "crm-customer", "--json"}).json()["comparisons"].items().empty());
    }
};

TIDEMARK_TEST(FileComparisonTest);
#include "file_comparison_test.moc"
