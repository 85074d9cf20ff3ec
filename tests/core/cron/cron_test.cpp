#include "core/cron/cron_wording.h"
#include "core/cron/gaps.h"
#include "tests/support/test.h"

#include <QRandomGenerator>

#include <set>

using namespace tidemark;
using namespace tidemark::test;

namespace {

/// A field made up at random, with the values that its text stands for worked out apart from the parser.
struct MadeField {
    QString text;
    std::set<int> values;
};

MadeField makeField(QRandomGenerator& random, int least, int most, int starPercent, const QStringList& names = {})
{
    const bool isWeekday = names.size() == 8;
    const auto spell = [&](int value) {
        return !names.isEmpty() && random.bounded(2) == 0 ? names[value - least] : QString::number(value);
    };
    MadeField field;
    QStringList items;
    const auto add = [&](const QString& text, int first, int last, int step) {
        items.append(text);
        for (int value = first; value <= last; value += step)
            field.values.insert(isWeekday ? value % 7 : value);
    };
    if (random.bounded(100) < starPercent)
        add("*", least, most, 1);
    for (int count = items.isEmpty() ? random.bounded(1, 4) : 0; count > 0; --count) {
        const int first = random.bounded(least, most);
        const int last = random.bounded(first + 1, most + 1);
        const int step = random.bounded(1, (most - least) / 2 + 1);
        const QString range = spell(first) + u'-' + (isWeekday && first == 0 ? QString::number(last) : spell(last));
        const QString byStep = u'/' + QString::number(step);
        switch (random.bounded(5)) {
        case 0:
            add(spell(last), last, last, 1);
            break;
        case 1:
            add(range, first, last, 1);
            break;
        case 2:
            add(range + byStep, first, last, step);
            break;
        case 3:
            add(spell(first) + byStep, first, most, step);
            break;
        default:
            add(u'*' + byStep, least, most, step);
        }
    }
    field.text = items.join(u',');
    return field;
}

struct MadeLine {
    MadeField minute, hour, day, month, weekday;

    explicit MadeLine(QRandomGenerator& random)
        : minute(makeField(random, 0, 59, 10)), hour(makeField(random, 0, 23, 30)), day(makeField(random, 1, 31, 60)),
          month(makeField(random, 1, 12, 80, QString("jan FEB Mar april MAY jun JUL aug SEP oct NOV dec").split(u' '))),
          weekday(makeField(random, 0, 7, 60, QString("SUN mon Tue wednesday THU fri SAT sun").split(u' ')))
    {
    }

    QString text() const { return QStringList{minute.text, hour.text, day.text, month.text, weekday.text}.join(u' '); }

    bool matches(qint64 wallMinute) const
    {
        if (!minute.values.contains(int(wallMinute % 60)) || !hour.values.contains(int(wallMinute / 60 % 24)))
            return false;
        const QDate date = QDate(1970, 1, 1).addDays(wallMinute / 1440);
        const bool byDate = day.values.contains(date.day());
        const bool byWeekday = weekday.values.contains(date.dayOfWeek() % 7);
        const bool either = day.values.size() < 31 && weekday.values.size() < 7;
        return month.values.contains(date.month()) && (either ? byDate || byWeekday : byDate && byWeekday);
    }
};

/// Watches the wall clock minute by minute, and fires when it reaches or passes a time that it has not shown before.
std::vector<Instant> watch(const MadeLine& line, Instant start, const std::vector<qint64>& wallMinutes)
{
    std::vector<Instant> firings;
    qint64 highest = wallMinutes.front();
    for (std::size_t i = 1; i < wallMinutes.size(); ++i) {
        bool due = false;
        while (highest < wallMinutes[i])
            due |= line.matches(++highest);
        if (due)
            firings.push_back(start + static_cast<int>(i) * 1min);
    }
    return firings;
}

Instant at(const QString& text)
{
    return parseTime(text, QTimeZone::utc()).value();
}

} // namespace

class CronTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English)); }

    void agreesWithWatchingTheClock_data()
    {
        QTest::addColumn<QString>("around");
        const auto row = [](const char* name, const char* around) { QTest::newRow(name) << around; };
        row("Asia/Shanghai, leap day", "2028-02-29");
        row("UTC-03:30, new year", "2028-01-01");
        row("Europe/Berlin, an hour skipped", "2027-03-28");
        row("Europe/Berlin, an hour repeated", "2027-10-31");
        row("America/New_York, beyond the listed transitions", "2045-03-12");
        row("America/Santiago, midnight skipped", "2027-09-05");
        row("America/Havana, midnight repeated", "2027-11-07");
        row("Australia/Lord_Howe, half an hour skipped", "2027-10-03");
        row("Australia/Lord_Howe, half an hour repeated", "2027-04-04");
        row("Pacific/Apia, a day skipped", "2011-12-30");
    }

    void agreesWithWatchingTheClock()
    {
        QFETCH(QString, around);
        const QTimeZone zone(QByteArray(QTest::currentDataTag()).split(',').first());
        QVERIFY(zone.isValid());
        const Instant start = at(around) - 48h;
        const Instant end = start + 96h;
        std::vector<qint64> wallMinutes;
        for (Instant time = start; time <= end; time += 1min)
            wallMinutes.push_back((epochSeconds(time) + zone.offsetFromUtc(toDateTime(time, QTimeZone::utc()))) / 60);

        QRandomGenerator random(QDate::fromString(around, Qt::ISODate).dayOfYear());
        for (int round = 0; round < 60; ++round) {
            const MadeLine line(random);
            const std::vector<Instant> firings = watch(line, start, wallMinutes);
            const Result<Cron> cron = Cron::parse(line.text());
            QVERIFY2(cron || firings.empty(), qPrintable(line.text()));
            for (Instant after = start; cron && after < end; after += Seconds(random.bounded(1, 3600))) {
                const auto expected = std::ranges::upper_bound(firings, after);
                const Instant next = cron->next(after, zone);
                QVERIFY2(expected == firings.end() ? next > end : next == *expected,
                         qPrintable(line.text() + " after " + isoText(after) + " gave " + isoText(next)));
            }
        }
    }

    void aFieldIsSpeltSoThatItReadsBackTheSame()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 500; ++round) {
            const Result<Cron> cron = Cron::parse(MadeLine(random).text());
            for (int kind = 0; cron && kind < 5; ++kind) {
                const CronField& field = cron->field(static_cast<CronField::Kind>(kind));
                QVERIFY2(must(CronField::parse(field.kind(), field.text())) == field, qPrintable(cron->text()));
            }
        }
    }

    void theGapsAreThoseBetweenItsTimes()
    {
        QRandomGenerator random(11);
        for (int round = 0; round < 40; ++round) {
            const MadeLine line(random);
            const Cron cron = must(Cron::parse(line.minute.text + u' ' + line.hour.text + " * * " + line.weekday.text));
            std::set<qint64> gaps;
            const Instant start = cron.next(at("2027-01-04"), QTimeZone::utc());
            for (Instant time = start; time < start + 7 * 24h;) {
                const Instant next = cron.next(time, QTimeZone::utc());
                gaps.insert((next - time) / 1min);
                time = next;
            }
            QCOMPARE(shortestGap(cron).length / 1min, *gaps.begin());
            QCOMPARE(longestSilence(cron).length / 1min, *gaps.rbegin());
        }
    }

    void aLeapDayIsWaitedFor()
    {
        QCOMPARE(isoText(must(Cron::parse("0 0 29 2 *")).next(at("2096-03-01"), QTimeZone::utc())),
                 "2104-02-29T00:00:00Z");
    }

    void aWrongLineNamesItsField_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* line, const char* expected) { QTest::newRow(line) << expected; };
        row("* * * *", "five fields");
        row("0 * * * * *", "has 6");
        row("60 * * * *", "minute field");
        row("*/0 * * * *", "minute field: the step");
        row("*/90 * * * *", "minute field: the step");
        row("1,,2 * * * *", "minute field");
        row("99999999999 * * * *", "minute field");
        row("0 22-6 * * *", "hour field: 22-6 is a reversed range; to wrap around, write 22-23,0-6");
        row("0 0 0 * *", "day of month field");
        row("0 0 ? * MON", "day of month field");
        row("0 0 * MON *", "month field");
        row("0 0 * * 8", "day of week field");
        row("0 0 30 2 *", "never runs");
        row("0 0 31 APR,JUN *", "never runs");
    }

    void aWrongLineNamesItsField()
    {
        QFETCH(QString, expected);
        TM_CONTAINS(refusal(Cron::parse(QTest::currentDataTag())).text(), expected);
    }

    void theWordsTellTheTruth_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("silence");
        const auto row = [](const char* line, const char* words, const char* silence) {
            QTest::newRow(line) << words << silence;
        };
        row("*/16 8-22 * * *", "At minutes 0, 16, 32 and 48 of each hour from 08:00 to 22:48, every day.",
            "9 h 12 min, from 22:48 to 08:00");
        row("2-59/5 8-20 * * *", "Every 5 minutes from 08:02 to 20:57, every day.", "11 h 5 min, from 20:57 to 08:02");
        row("* * * * *", "Every minute, every day.", "1 min");
        row("7/15 * * * *", "Every 15 minutes from 00:07 to 23:52, every day.", "15 min");
        row("0 0,12 * * *", "At 00:00 and 12:00, every day.", "12 h");
        row("5 */5 * * 6,7", "Every 5 hours from 00:05 to 20:05, every Saturday and Sunday.",
            "5 d 4 h, from 20:05 to 00:05");
        row("*/30 9-11,14-17 * * MON-FRI",
            "Every 30 minutes from 09:00 to 11:30 and from 14:00 to 17:30, every Monday to Friday.",
            "2 d 15 h 30 min, from 17:30 to 09:00");
        row("0 9 13 * FRI", "At 09:00, on day 13 of the month and also every Friday.", "7 d");
        row("0 0 29 2 *", "At 00:00, on day 29 of the month, only in February.", "1461 d");
    }

    void theWordsTellTheTruth()
    {
        QFETCH(QString, words);
        QFETCH(QString, silence);
        const Cron cron = must(Cron::parse(QTest::currentDataTag()));
        QCOMPARE(sentence(cron).text(), words);
        QCOMPARE(silenceSentence(cron).text(), "Longest interval: " + silence + u'.');
    }
};

TIDEMARK_TEST(CronTest);
#include "cron_test.moc"
