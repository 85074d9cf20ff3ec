#include "core/base/json_parser.h"
#include "core/service/dictionary_service.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"

using namespace tidemark;
using namespace tidemark::test;
using Unknown = Dictionary::Unknown;

/// The CRM has four customers, with the codes A to D and the types 1, 1, 2 and 9. The strategy `view` maps both.
class DictionaryTest : public QObject {
    Q_OBJECT

    DictionaryService& service() { return m_rig->workspace().dictionaries(); }
    Dictionary save(const DictionaryEdit& edit, const QString& note = {})
    {
        return must(await(service().save(edit, note)));
    }
    DictionaryEffect effectOf(const DictionaryEdit& edit) { return must(await(service().preview(edit))).effect; }
    qint64 move(const QString& code) { return must(await(service().moveEntries("codes", {code}))); }

    void recode(std::initializer_list<std::pair<int, const char*>> codes)
    {
        for (const auto& [customer, code] : codes)
            m_rig->crm().edit(m_ids[customer], Json::object({{"customerCode", code}}));
        m_rig->pull("crm-customer");
    }

    /// Each customer's mapped field, or - where it is held.
    QString mapped(const QString& field)
    {
        QStringList texts;
        const std::vector<Record> records = m_rig->records("view");
        for (const QString& id : m_ids) {
            const Json row =
                parseStoredJson(std::ranges::find(records, id, &Record::sourceId)->output.value().mapped.body);
            texts.append(row.isNull() ? "-" : row[field].text());
        }
        return texts.join(u' ');
    }

    QString inbox()
    {
        QStringList texts;
        for (const UnmappedValue& value : must(await(service().inbox())))
            texts.append(value.key + u':' + nameOf(unmappedKindNames, value.kind) +
                         value.formerKey.value_or(QString()));
        return texts.join(u' ');
    }

    QString entries(const QString& name, std::optional<qint64> version = {})
    {
        QStringList texts;
        for (const DictionaryEntry& entry : must(await(service().load(name, version))).entries)
            texts.append(entry.key + u'=' + entry.value);
        return texts.join(u' ');
    }

    void mapTheLastType() { save({"types", {{"9", {}, "new"}}}); }

    std::unique_ptr<Rig> m_rig;
    QStringList m_ids;

private slots:
    void init()
    {
        m_rig = std::make_unique<Rig>(0);
        m_ids = m_rig->crm().add(4);
        for (int i = 0; i < m_ids.size(); ++i)
            m_rig->crm().edit(
                m_ids[i], Json::object({{"customerCode", QString("ABCD"[i])}, {"customerType", QString("1129"[i])}}));
        save({.name = "types", .changes = {{"1", {}, "VIP"}, {"2", {}, "plain"}}, .creates = true});
        save({.name = "codes",
              .changes = {{"A", {}, "a"}, {"B", {}, "b"}, {"C", {}, "c"}, {"D", {}, "d"}},
              .creates = true});
        m_rig->changeStrategy(
            "view",
            R"({"from": "crm-customer", "fields": {"type": "{{customerType|dict:types}}", "code": "{{customerCode|dict:codes}}"}})");
        m_rig->passTime();
        m_rig->init("crm-customer");
    }

    void cleanup() { m_rig.reset(); }

    void anUnknownValueWaitsInTheInboxUntilItIsMapped()
    {
        const std::vector<UnmappedValue> values = must(await(service().inbox()));
        QCOMPARE(inbox(), "9:unknown");
        QCOMPARE(values[0].rows, 1);
        QCOMPARE(values[0].samples.at(0).number, "D");
        QCOMPARE(mapped("type"), "VIP VIP plain -");

        save({"types", {{"09", {}, "other"}}});
        QCOMPARE(inbox(), "9:unknown");
        mapTheLastType();
        QCOMPARE(inbox(), "");
        QCOMPARE(mapped("type"), "VIP VIP plain new");
    }

    void theEffectIsWhatSavingThenDoes()
    {
        const DictionaryEdit edit{"types", {{"1", "VIP", "gold"}, {"2", "plain", {}}, {"9", {}, "new"}}};
        QCOMPARE(effectOf(edit).toJson().toUtf8(), R"({"changed":2,"resent":0,"released":1,"held":1})");
        QCOMPARE(mapped("type"), "VIP VIP plain -");
        save(edit);
        QCOMPARE(mapped("type"), "gold gold - new");
    }

    void unknownValuesMayPassOrGetADefault()
    {
        QCOMPARE(effectOf({.name = "types", .unknown = Unknown::Pass}).released, 1);
        save({.name = "types", .unknown = Unknown::Pass});
        QCOMPARE(mapped("type"), "VIP VIP plain 9");
        QVERIFY(!must(await(service().inbox())).at(0).holdsRows);

        const DictionaryEdit edit{.name = "types", .unknown = Unknown::Default, .fallback = "other"};
        QCOMPARE(effectOf(edit).changed, 1);
        save(edit);
        QCOMPARE(mapped("type"), "VIP VIP plain other");
    }

    void eachSaveIsAVersionThatCanBeRestored()
    {
        save({"types", {{"1", "VIP", "gold"}, {"2", "plain", {}}, {"3", {}, ""}}, Unknown::Pass}, "why");
        QCOMPARE(save({"types", {{"1", "VIP", "gold"}}}).version, 2);
        const DictionaryVersion second = must(await(service().versions("types"))).at(1);
        QCOMPARE(std::tuple(second.note, second.added, second.changed, second.removed), std::tuple("why", 1, 1, 1));

        const Dictionary restored = save(must(await(service().compare("types", {}, 1))));
        QCOMPARE(restored.version, 3);
        QCOMPARE(restored.unknown, Unknown::Hold);
        QCOMPARE(entries("types"), "1=VIP 2=plain");
        QCOMPARE(entries("types", 2), "1=gold 3=");
        TM_CONTAINS(refusal(await(service().load("types", 4))).text(), "1 to 3");
    }

    void onlyEditsOfTheSameEntryCollide()
    {
        save({"types", {{"1", "VIP", "gold"}}});
        save({"types", {{"2", "plain", "usual"}}});
        TM_CONTAINS(refusal(await(service().save({"types", {{"3", {}, "x"}, {"1", "VIP", "best"}}}, {}))).text(),
                    "changed elsewhere");
        QCOMPARE(entries("types"), "1=gold 2=usual");
    }

    void oneInUseIsRenamedButNotRemoved()
    {
        TM_CONTAINS(refusal(await(service().remove("types"))).text(), "view (type)");
        TM_CONTAINS(refusal(await(service().rename("types", "codes"))).text(), "is already in use");
        must(await(service().rename("types", "客户, 类型")));
        TM_CONTAINS(refusal(await(service().remove("客户, 类型"))).text(), "view (type)");
        QCOMPARE(mapped("type"), "VIP VIP plain -");
        QCOMPARE(must(await(service().versions("客户, 类型"))).size(), 1U);
    }

    void aRenamedCodeIsHeldUntilItsEntryMoves()
    {
        mapTheLastType();
        save({.name = "codes", .unknown = Unknown::Pass});
        recode({{0, "X"}});
        QCOMPARE(inbox(), "X:renamedA");
        QCOMPARE(mapped("code"), "- b c d");
        QCOMPARE(move("X"), 1);
        QCOMPARE(mapped("code"), "a b c d");
        QCOMPARE(entries("codes"), "B=b C=c D=d X=a");
        TM_CONTAINS(refusal(await(service().moveEntries("codes", {"X"}))).text(), "No record");
    }

    void theEntryThatMovesIsTheLastOneUsed()
    {
        save({"codes", {{"X", {}, "x"}}});
        recode({{0, "X"}});
        recode({{0, "Y"}});
        QCOMPARE(inbox(), "Y:renamedX 9:unknown");
    }

    void swappedAndShiftedCodesMoveTogether()
    {
        mapTheLastType();
        recode({{0, "B"}, {1, "A"}, {2, "D"}, {3, "E"}});
        QCOMPARE(inbox(), "A:reusedB B:reusedA D:reusedC E:renamedD");
        QCOMPARE(move("A"), 2);
        QCOMPARE(move("D"), 2);
        QCOMPARE(mapped("code"), "a b c d");
        QCOMPARE(entries("codes"), "A=b B=a D=c E=d");
    }

    void aReusedCodeIsHeldUntilItIsConfirmedOrMappedAnew()
    {
        mapTheLastType();
        recode({{0, "X"}, {1, "Y"}});
        m_ids += m_rig->crm().add(2);
        for (const int added : {4, 5})
            m_rig->crm().edit(m_ids[added], Json::object({{"customerType", 1}}));
        recode({{4, "A"}, {5, "B"}});
        QCOMPARE(inbox(), "A:reused B:reused X:renamedA Y:renamedB");

        must(await(service().confirmReuse("codes", {"A"})));
        save({"codes", {{"B", "b", "b2"}}});
        QCOMPARE(mapped("code"), "- - c d a b2");
        QCOMPARE(inbox(), "X:unknown Y:unknown");
    }

    void anEntryThatAnotherRecordNeedsIsNotTaken()
    {
        mapTheLastType();
        recode({{0, "B"}});
        TM_CONTAINS(refusal(await(service().moveEntries("codes", {"B"}))).text(), "still has the code");
        must(await(service().confirmReuse("codes", {"B"})));
        recode({{0, "X"}});
        move("X");
        QCOMPARE(mapped("code"), "b b c d");
    }

    void aPartOfACodeBelongsToNoRecord()
    {
        save({.name = "groups", .changes = {{"G", {}, "g"}}, .unknown = Unknown::Pass, .creates = true});
        m_rig->changeStrategy("view",
                              R"({"fields": {"type": "{{customerCode|replace:A,G|replace:B,G|dict:groups}}"}})");
        inbox();
        QCOMPARE(mapped("type"), "g g C D");
    }

    void theCommandLineImportsEditsAndRestores()
    {
        Program program(m_rig->sandbox());
        const auto dictionary = [&](const QStringList& arguments) {
            return program.run(QStringList{"dictionary"} + arguments);
        };
        const QString sheet =
            program.file("gbk.csv", "\xD4\xB4\xD6\xB5,\xC4\xBF\xB1\xEA\xD6\xB5\r\n007,\xB9\xF3\xB1\xF6\r\n");
        const Program::Outcome undecoded = dictionary({"import", "t", sheet});
        QCOMPARE(undecoded.exit, 2);
        TM_CONTAINS(undecoded.err, "GB18030");
        QCOMPARE(dictionary({"import", "t", sheet, "--encoding", "GB18030", "--dry-run", "--json"}).json()["added"],
                 Json(1));
        QCOMPARE(dictionary({"show", "t"}).exit, 2);

        QCOMPARE(dictionary({"import", "t", sheet, "--encoding", "GB18030"}).exit, 0);
        QCOMPARE(dictionary({"set", "t", "7", "", "--note", "why", "--json"}).json()["version"], Json(2));
        QCOMPARE(dictionary({"unset", "t", "07"}).exit, 2);
        QCOMPARE(dictionary({"unset", "t", "007"}).exit, 0);
        QCOMPARE(dictionary({"unknown", "t", "default"}).exit, 2);
        QCOMPARE(dictionary({"unknown", "t", "default", ""}).exit, 0);
        QCOMPARE(dictionary({"show", "t", "--json"}).json().toUtf8(),
                 R"({"name":"t","unknown":"default","default":"","entries":{"7":""}})");
        TM_CONTAINS(dictionary({"diff", "t", "1"}).out, "1 added, 1 removed.");
        QCOMPARE(dictionary({"restore", "t", "1"}).exit, 0);
        TM_CONTAINS(dictionary({"versions", "t"}).out, "Restored version 1");

        const QString exported = program.file("out.xlsx", {});
        QCOMPARE(dictionary({"export", "t", exported}).exit, 0);
        QCOMPARE(dictionary({"import", "copy", exported}).exit, 0);
        QCOMPARE(dictionary({"rename", "copy", "u"}).exit, 0);
        QCOMPARE(dictionary({"show", "u", "--json"}).json().toUtf8(), R"({"name":"u","entries":{"007":"贵宾"}})");
        QCOMPARE(dictionary({"remove", "u"}).exit, 2);
        QCOMPARE(dictionary({"remove", "u", "--yes"}).exit, 0);
        QCOMPARE(dictionary({"show", "u"}).exit, 2);
    }

    void theCommandLineEmptiesTheInbox()
    {
        recode({{0, "X"}, {1, "C"}});
        Program program(m_rig->sandbox());
        program.namesWorkspace = false;
        const auto run = [&](const QStringList& arguments) {
            return program.run(QStringList{"--workspace", m_rig->workspace().folder()} + arguments);
        };
        const Program::Outcome listed = run({"inbox", "--json"});
        QCOMPARE(listed.exit, 3);
        QVERIFY(listed.json()["values"].items().size() >= 3);
        TM_CONTAINS(run({"dictionary", "list"}).out, "view (code)");
        TM_CONTAINS(run({"dictionary", "set", "types", "9", "new"}).out, "will be released");
        QCOMPARE(run({"dictionary", "move", "codes", "X"}).exit, 0);
        QCOMPARE(run({"dictionary", "confirm", "codes", "C"}).exit, 0);
        QCOMPARE(mapped("code"), "a c c d");
    }
};

TIDEMARK_TEST(DictionaryTest);
#include "dictionary_test.moc"
