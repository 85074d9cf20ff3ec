#include "core/base/json_parser.h"
#include "core/expression/field_path.h"
#include "core/project/variables/variables.h"
#include "tests/support/test.h"

#include <QRandomGenerator>

using namespace tidemark;
using namespace tidemark::test;

namespace {

Scope scope(const Json& id = "007")
{
    return {QTimeZone("Asia/Shanghai"), {{"CURRENT_TIME", fromEpochSeconds(1'799'107'200)}, {"ID", id}}};
}

QString randomText(QRandomGenerator& random)
{
    static const QStringList pieces{"{{", "}}",  "{",     "|",         "ID", "date", ":",
                                    " ",  "000", "*1000", "_function", "%2", "客户", "/"};
    QString text;
    for (int left = random.bounded(8); left > 0; --left)
        text += pieces[random.bounded(static_cast<int>(pieces.size()))];
    return text;
}

} // namespace

class TemplateTest : public QObject {
    Q_OBJECT

private slots:
    void aValueCannotGrowWithoutEnd()
    {
        Scope scope;
        scope.values.insert("A", Json("a"));
        const QString tenfold = "|replace:a,aaaaaaaaaa";
        for (const QString& text :
             QStringList{"{{A" + tenfold.repeated(20) + "}}", ("{{A" + tenfold.repeated(6) + "}}").repeated(9)})
            TM_CONTAINS(refusal(must(Template::parse(text)).render(scope)).text(), "longer than 4000000");
    }

    void renders_data()
    {
        QTest::addColumn<QByteArray>("json");
        const auto row = [](const char* text, const QByteArray& json) { QTest::newRow(text) << json; };
        row("{{CURRENT_TIME}}", "1799107200");
        for (const char* spelling : {"{{CURRENT_TIME|milliseconds}}", "{{CURRENT_TIME}}000", "{{CURRENT_TIME}}*1000",
                                     "_function {{CURRENT_TIME}}*1000", "_function {{CURRENT_TIME}}000*1"})
            row(spelling, "1799107200000");
        row("{{ CURRENT_TIME | dateTime }}", R"("2027-01-05 08:00:00")");
        row("{{CURRENT_TIME|date}}", R"("2027-01-05")");
        row("{{CURRENT_TIME|iso}}", R"("2027-01-05T00:00:00Z")");
        row("{{CURRENT_TIME|format:yyyyMMdd HH:mm}}", R"("20270105 08:00")");
        row("{{CURRENT_TIME|milliseconds|text}}", R"("1799107200000")");
        row("{{ID}}", R"("007")");
        row("{{CURRENT_TIME|add:-1325347200}}", "473760000");
        row("{{ID|pad:5}}", R"("00007")");
        row("{{ID|left:2}}", R"("00")");
        row("{{CURRENT_TIME|datetime|url}}", R"("2027-01-05%2008%3A00%3A00")");
        row("FDate>='{{CURRENT_TIME|date}}'", "\"FDate>='2027-01-05'\"");
        row("{a:{t:{{CURRENT_TIME}}}}", "\"{a:{t:1799107200}}\"");
    }

    void renders()
    {
        QFETCH(QByteArray, json);
        QCOMPARE(must(renderJson(QTest::currentDataTag(), scope())).toUtf8(), json);
    }

    void mistakesAreNamed()
    {
        TM_CONTAINS(refusal(renderJson("{{NOW}}", scope())).text(), "CURRENT_TIME, ID");
        TM_CONTAINS(refusal(renderJson("{{ID|shout}}", scope())).text(), "\"shout\"");
        TM_CONTAINS(refusal(renderJson("{{ID", scope())).text(), "not closed");
        TM_CONTAINS(refusal(renderJson("{{ID|number}}", scope())).text(), "not a number");
        TM_CONTAINS(refusal(renderJson("_function NOW()-{{ID}}", scope())).text(), "not supported");
        TM_CONTAINS(refusal(Template::parse(QString(Template::maxLength + 1, u'x'))).text(), "longer than");
    }

    void dataIsNeverExpandedAgain()
    {
        QRandomGenerator random(2);
        for (int round = 0; round < 2000; ++round) {
            const QString data = randomText(random);
            QCOMPARE(must(renderJson("<{{ID}}|{{ID}}>", scope(data))).text(), u'<' + data + u'|' + data + u'>');
            const QString path = must(must(Template::parse("/a/{{ID}}")).renderPath(scope(data)));
            QCOMPARE(path.count(u'/'), 2);
            QCOMPARE(QUrl::fromPercentEncoding(path.toUtf8()), "/a/" + data);
        }
    }

    void anyTextRendersOrIsRefusedWithAReason()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 5000; ++round) {
            const QString text = randomText(random);
            const Result<Json> rendered = renderJson(text, scope());
            if (!rendered)
                QVERIFY(!rendered.error().what.isEmpty());
            else if (!text.contains("{{"))
                QCOMPARE(rendered->text(), text);
        }
    }

    void anUnfilteredReadLeavesOutBareBounds()
    {
        const Json params = parseStoredJson(R"({"a":"{{CURRENT_TIME}}000","b":{"c":"{{CURRENT_TIME|date}}","d":1},)"
                                            R"("e":"<{{CURRENT_TIME|date}}","f":["{{CURRENT_TIME}}"]})");
        QCOMPARE(must(renderJson(params, scope(), BareBounds::LeaveOut)).toUtf8(),
                 R"({"b":{"d":1},"e":"<2027-01-05","f":[1799107200]})");
    }

    void pathsLeadThroughObjectsListsAndDottedNames()
    {
        const Json json = parseStoredJson(R"({"data":{"lines":[{"code":"A"}]},"FUnit.FNumber":"kg"})");
        QCOMPARE(FieldPath("$.data.lines[0].code").in(json).text(), "A");
        QCOMPARE(FieldPath("FUnit.FNumber").in(json).text(), "kg");
        QVERIFY(!FieldPath("data.lines[1]").find(json));
        QCOMPARE(FieldPath().find(json), &json);
    }
};

TIDEMARK_TEST(TemplateTest);
#include "template_test.moc"
