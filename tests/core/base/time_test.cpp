#include "core/base/time.h"
#include "tests/support/test.h"

#include <QTimeZone>

using namespace tidemark;

class TimeTest : public QObject {
    Q_OBJECT

private slots:
    void timesAreReadAsPeopleWriteThem_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* text, const char* expected) { QTest::newRow(text) << expected; };
        row("2027-01-05 08:00:00", "2027-01-05T00:00:00Z");
        row("2027/1/5 8:00", "2027-01-05T00:00:00Z");
        row("2027年1月5日", "2027-01-04T16:00:00Z");
        row("2027-01-05T08:00:00.123", "2027-01-05T00:00:00Z");
        row("2027-01-05T08:00:00Z", "2027-01-05T08:00:00Z");
        row("2027-01-05T08:00:00-05:30", "2027-01-05T13:30:00Z");
        row("1799107200", "2027-01-05T00:00:00Z");
        row("1799107200999", "2027-01-05T00:00:00Z");
        for (const char* text : {"1799107200999999", "1799107200999999999", "1799107200.25", "20270105080000",
                                 "20270105080000123", "202701050800", "20270105T000000Z", "/Date(1799107200000+0800)/",
                                 "639347040000000000", "Tue, 05 Jan 2027 08:00:00 +0800", "5 Jan 2027 00:00:00 GMT",
                                 "2027-01-05 00:00:00.5+00", "2027-01-05T08:00+08:00[Asia/Shanghai]"})
            row(text, "2027-01-05T00:00:00Z");
        row("20270105", "2027-01-04T16:00:00Z");
        row("Three months ago", "2027-02-28T04:00:00Z");
        row("3 days ago", "2027-05-28T04:00:00Z");
        row("三个月前", "2027-02-28T04:00:00Z");
        row("yesterday", "2027-05-29T16:00:00Z");
        row("2027-02-30", "");
        row("05/01/2027", "");
        row("some days ago", "");
    }

    void timesAreReadAsPeopleWriteThem()
    {
        QFETCH(QString, expected);
        const QTimeZone shanghai("Asia/Shanghai");
        const Instant now = *parseTime("2027-05-31 12:00", shanghai);
        const std::optional<Instant> time = parseSpokenTime(QTest::currentDataTag(), now, shanghai);
        QCOMPARE(time ? isoText(*time) : QString(), expected);
    }
};

TIDEMARK_TEST(TimeTest);
#include "time_test.moc"
