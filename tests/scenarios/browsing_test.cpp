#include "core/hub/db/database.h"
#include "core/service/record_service.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"

#include <QFile>

using namespace tidemark;
using namespace tidemark::test;

namespace {

using Logic = FieldTest::Logic;

const RecordField code{RecordField::Kind::Code};
const RecordField model{RecordField::Kind::Source, "model"};

} // namespace

class BrowsingTest : public QObject {
    Q_OBJECT

    RecordService& records() { return m_rig->workspace().records(); }

    /// Of the rows that the test has marked, the values of `model` in the order in which the view lists them.
    QStringList modelsIn(RecordView view)
    {
        view.tests.push_back({{RecordField::Kind::Name}, Logic::Contains, {"标记"}});
        QStringList models;
        for (const Record& record :
             must(await(records().load("material", must(await(records().list("material", view))).ids))))
            models.append(FieldReader({model}).cellsOf(record));
        return models;
    }

    std::unique_ptr<Rig> m_rig;

private slots:
    void initTestCase()
    {
        m_rig = std::make_unique<Rig>(deliveringLedger(300));
        const std::vector<sandbox::Row> rows = m_rig->yxc("material").rows();
        for (int place = 0;
             const char* value : {"10", "9", "", "9007199254740993", "9007199254740992", "50%_'x", "007", "9"})
            m_rig->yxc("material").edit(rows[place++].id, Json::object({{"name", "标记"}, {"model", value}}), 1h);
        m_rig->init("material");
    }

    void eachConditionSelectsExactlyItsRows()
    {
        const auto where = [this](Logic logic, const QStringList& values) {
            QStringList found = modelsIn({.tests = {{model, logic, values}}});
            found.sort();
            return found;
        };
        QCOMPARE(where(Logic::OneOf, {"7"}), QStringList());
        QCOMPARE(where(Logic::OneOf, {"007", "10"}), QStringList({"007", "10"}));
        QCOMPARE(where(Logic::OneOf, {"9007199254740993"}), QStringList({"9007199254740993"}));
        QCOMPARE(where(Logic::Contains, {"%_'X"}), QStringList({"50%_'x"}));
        QCOMPARE(where(Logic::Range, {"8", "10"}), QStringList({"10", "9", "9"}));
        QCOMPARE(where(Logic::Empty, {}), QStringList({""}));
        QCOMPARE(where(Logic::NoneOf, {"9"}).size(), 6);
    }

    void numbersAreSortedAsNumbersWithoutRounding()
    {
        QStringList sorted = modelsIn({.filter = {.order = {model}}});
        sorted.removeAll("");
        QCOMPARE(sorted, QStringList({"007", "9", "9", "10", "9007199254740992", "9007199254740993", "50%_'x"}));
    }

    void aConditionKeepsTheChosenOrder()
    {
        for (const bool descending : {false, true}) {
            RecordView view{.filter = {.order = {code, descending}}};
            QStringList expected = modelsIn(view);
            expected.removeAll("");
            view.tests = {{model, Logic::NotEmpty}};
            QCOMPARE(modelsIn(view), expected);
        }
    }

    void aSearchCoversTheColumnsThatAreShown()
    {
        QCOMPARE(modelsIn({.filter = {.search = "%_'"}, .columns = {code}}), QStringList());
        QCOMPARE(modelsIn({.filter = {.search = "%_'"}, .columns = {code, {RecordField::Kind::Mapped, "size"}}}),
                 QStringList({"50%_'x"}));
    }

    void valuesAreCountedAmongTheRowsOfTheView()
    {
        RecordView view{.tests = {{{RecordField::Kind::Name}, Logic::OneOf, {"标记"}}}};
        const ValueCounts counts = must(await(records().values("material", view, model)));
        QCOMPARE(counts.listed.size(), 7);
        QCOMPARE(counts.listed.front().value, "9");
        QCOMPARE(counts.listed.front().records, 2);
        view.tests.push_back({model, Logic::OneOf, {"10"}});
        QCOMPARE(must(await(records().values("material", view, model))).listed.size(), 1);
    }

    void aCancelledScanGivesNoRowsAndNoFile()
    {
        const SharedProgress progress = std::make_shared<ScanProgress>();
        progress->isCancelled = true;
        const RecordView view{.columns = {model}, .tests = {{model, Logic::NotEmpty}}};
        QCOMPARE(refusal(await(records().list("material", view, progress))).kind, Error::Kind::Cancelled);
        const QString path = m_rig->workspace().folder() + "/cancelled.csv";
        QVERIFY(!await(records().exportTo(path, "material", view, progress)));
        QVERIFY(!QFile::exists(path));
    }

    void theCommandLineTakesTheSameColumnsConditionsAndViews()
    {
        Program program(m_rig->sandbox());
        QCOMPARE(program.run({"init", "material"}).exit, 0);
        TM_CONTAINS(program.run({"records", "material", "--fields"}).out, "规格型号");
        const QStringList view{"records",   "material",     "--columns",       "name,source.model", "--where",
                               "name=标记", "--where",      "source.model>=9", "--where",           "source.model<=10",
                               "--sort",    "source.model", "--descending"};
        QCOMPARE(program.run(view + QStringList{"--save-view", "小号"}).exit, 0);

        const QString path = program.file("small.csv", {});
        QCOMPARE(program.run({"records", "material", "--view", "小号", "--out", path}).exit, 0);
        QFile sheet(path);
        QVERIFY(sheet.open(QIODevice::ReadOnly));
        QCOMPARE(QString::fromUtf8(sheet.readAll()).remove(u'"').split("\r\n").mid(1, 4),
                 QStringList({"标记,10", "标记,9", "标记,9", ""}));

        const Program::Outcome misspelt = program.run({"records", "material", "--where", "source.modle=9"});
        QCOMPARE(misspelt.exit, 2);
        TM_CONTAINS(misspelt.err, "modle");
        const auto hub = must(Database::open(program.folder() + "/hub.sqlite"));
        must(hub->write(
            [&] { hub->execute("UPDATE record_view SET definition = replace(definition, 'model', 'gone')"); }));
        TM_CONTAINS(program.run({"records", "material", "--view", "小号"}).err, "source.gone");
        TM_CONTAINS(program.run({"find", "标记"}).out, "material");
    }

    void cleanupTestCase() { m_rig.reset(); }
};

TIDEMARK_TEST(BrowsingTest);
#include "browsing_test.moc"
