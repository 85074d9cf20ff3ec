#include "core/base/json_parser.h"
#include "tests/support/test.h"

#include <QRandomGenerator>

using namespace tidemark;
using namespace tidemark::test;

namespace {

Json randomJson(QRandomGenerator& random, int depth)
{
    static const char* const texts[] = {"", "007", "\"quoted\" \\ /", "𠮷野家\u2028", "line\nbreak\t\x01"};
    static const char* const numbers[] = {"0", "-1.10", "1E5", "18446744073709551617", "1234567890123.456789"};
    switch (random.bounded(depth > 0 ? 6 : 4)) {
    case 0:
        return {};
    case 1:
        return random.bounded(2) == 0;
    case 2:
        return Json::number(numbers[random.bounded(5)]);
    case 3:
        return texts[random.bounded(5)];
    case 4: {
        Json list = Json::array();
        for (int left = random.bounded(4); left > 0; --left)
            list.append(randomJson(random, depth - 1));
        return list;
    }
    default: {
        Json object = Json::object();
        for (int left = random.bounded(4); left > 0; --left)
            object.set(texts[random.bounded(5)], randomJson(random, depth - 1));
        return object;
    }
    }
}

} // namespace

class JsonTest : public QObject {
    Q_OBJECT

private slots:
    void tooManyValuesAreRefused()
    {
        const QByteArray many = '[' + QByteArray("null,").repeated(4'000'000) + "null]";
        TM_CONTAINS(refusal(splitJson("[{\"a\":" + many + "}]", {}, {})).text(), "more than 4000000 values");
    }

    void anyValueSurvivesPrintingAndParsing()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 500; ++round) {
            const Json value = randomJson(random, 4);
            QCOMPARE(must(parseJson(value.toUtf8(Json::Layout::Indented))).toUtf8(), value.toUtf8());
        }
    }

    void rowsAreCutAsTheyWereSent()
    {
        const QByteArray first = R"({"id": 18446744073709551617, "rate":1.10 ,"name":"\u5e01"})";
        const SplitJson split =
            must(splitJson(R"({"data":{"rows":[ )" + first + R"( , [1], 7 ],"count":"3"}})", {"data", "rows"}, {"id"}));
        QCOMPARE(split.items.size(), 3U);
        QCOMPARE(split.items[0].text, first);
        QCOMPARE(split.items[0].picked.toUtf8(), R"({"id":18446744073709551617})");
        QCOMPARE(split.items[1].text, "[1]");
        QCOMPARE(split.items[2].text, "7");
        QCOMPARE(split.envelope.toUtf8(), R"({"data":{"rows":[],"count":"3"}})");
    }

    void brokenDocumentsAreRefused_data()
    {
        QTest::addColumn<QByteArray>("text");
        for (const char* text : {"", R"({"rows":[{"a":1},{"a")", R"({"rows":[{"a":tru}]})", R"({"rows":[{"a":01}]})",
                                 R"({"rows":[]} {})", "1,2", "1]x[", "<html>", R"({"rows":[{"a":nul}]})"})
            QTest::newRow(text) << QByteArray(text);
        QTest::newRow("too deep") << QByteArray(200, '[') + QByteArray(200, ']');
    }

    void brokenDocumentsAreRefused()
    {
        QFETCH(QByteArray, text);
        QCOMPARE(refusal(splitJson(text, {"rows"}, {})).kind, Error::Kind::BadData);
    }

    void aFaultNamesItsLineAndCharacter()
    {
        const std::pair<const char*, const char*> faults[] = {
            {"{\n\"a\": 1,\n\"b\" 2\n}", "line 3"},
            {"{\n\"名\": \"a，b\"，\"b\": 2}", "line 2, character 11: \"，\" is a full-width character. Type \",\"."},
            {"{\"a\":\u00a01}", "character 6: a no-break or full-width space (U+00A0)"},
            {"{\"a\": 1\u200b}", "an invisible character (U+200B)"},
            {"{“a”: 1}", "character 2: “ is not a JSON quote"},
            {"{\"a”: \"b\"}", "character 4: ” is not a JSON quote"},
            {"{\"ca_file\": \"D:\\new\\table\"}", "\\n has a single backslash"},
            {"[1, 007]", "character 5: a number cannot start with 0"},
            {"[1,\n]", "line 1, character 3: \",\" has nothing after it"},
            {"[\n\"C:\\certs\\a.pem\"]", "line 2, character 4: \\c has a single backslash"},
            {"[\"C:\\users\"]", "\\u has a single backslash"},
            {"[\"C:\\temp\\root.pem\"]", "\\t has a single backslash"}};
        for (const auto& [text, message] : faults)
            TM_CONTAINS(refusal(parseTypedJson(text)).text(), message);
        QVERIFY(parseTypedJson("[\"C:\\\\temp\\\\root.pem\", \"A:\\nyes\"]"));
    }

    void halfAnEmojiDoesNotBlockItsPage()
    {
        QCOMPARE(must(splitJson(R"([{"name":"\ud83d","id":1},{"id":2}])", {}, {"id"})).items.size(), 2U);
    }

    void aWideObjectFindsItsMembersAsANarrowOneDoes()
    {
        QRandomGenerator random(1);
        Json object = Json::object();
        for (int step = 0; step < 3000; ++step) {
            const QString key = QString::number(random.bounded(150));
            if (const int dice = random.bounded(10); dice < (step / 500 % 2 == 0 ? 1 : 8))
                object.remove(key);
            else
                dice % 2 == 0 ? object.set(key, step) : object.addMember(key, step);
            const Json copy = step % 2 == 0 ? object : object.sorted();
            const QString sought = QString::number(random.bounded(150));
            const auto first = std::ranges::find(object.members(), sought, &Json::Member::key);
            QCOMPARE(copy[sought], first == object.members().end() ? Json() : first->value);
        }
    }

    void pickedMembersAreThoseOfTheWhole()
    {
        QRandomGenerator random(2);
        const QStringList keys{"", "007", "line\nbreak\t\x01"};
        for (int round = 0; round < 500; ++round) {
            const Json whole = randomJson(random, 3);
            Json expected = whole;
            for (const Json::Member& member : whole.members()) {
                if (!keys.contains(member.key))
                    expected.remove(member.key);
            }
            QCOMPARE(MemberPicker(keys).from(whole.toUtf8()), expected);
        }
    }

    void equalityIgnoresOrderButNotDigits()
    {
        QVERIFY(parseStoredJson(R"({"a":1,"b":2})") == parseStoredJson(R"({"b":2, "a":1})"));
        QVERIFY(parseStoredJson(R"({"a":1.10})") != parseStoredJson(R"({"a":1.1})"));
        QVERIFY(parseStoredJson(R"({"a":"1"})") != parseStoredJson(R"({"a":1})"));
    }

    void aPatchMergesObjectsAndNullRemoves()
    {
        const Json merged = parseStoredJson(R"({"p":{"a":1,"b":2},"l":[1]})")
                                .merged(parseStoredJson(R"({"p":{"a":null,"c":3},"l":[2]})"));
        QCOMPARE(merged.toUtf8(), R"({"p":{"b":2,"c":3},"l":[2]})");
    }
};

TIDEMARK_TEST(JsonTest);
#include "json_test.moc"
