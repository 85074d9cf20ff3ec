#include "app/cli/command.h"
#include "core/base/clock.h"
#include "core/cron/cron_wording.h"
#include "core/cron/gaps.h"

#include <QDateTime>

namespace tidemark::cli {
namespace {

struct NextTimes {
    QString line;
    QString zoneName = Connection().zoneName();
    QString after = "now";
    std::optional<qint64> count;

    void declare(Syntax& syntax)
    {
        syntax.required("EXPR", line, Message::tr("Five fields in quotes, such as \"*/15 8-22 * * *\""));
        syntax.optional("--zone", zoneName, Message::tr("The time zone (default: %1)").arg(zoneName));
        syntax.optional("--after", after, Message::tr("An ISO 8601 timestamp, or a time in that zone (default: now)"));
        syntax.optional("--count", count, 1, 10'000, Message::tr("The number of run times to list (default: 5)"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(const Cron cron, Cron::parse(line));
        TM_TRY(const QTimeZone zone, findZone(zoneName));
        const std::optional<Instant> start = parseSpokenTime(after, toInstant(systemClock().now()), zone);
        if (!start) {
            return invalid(Message::tr("--after: \"%1\" is not a time such as 2027-01-05T08:00:00+08:00").arg(after));
        }

        const std::vector<Instant> times = cron.next(*start, zone, static_cast<int>(count.value_or(5)));
        if (times.back() >= latestTime)
            return invalid(Message::tr("The run times reach the year 9999. Use an earlier start or a lower count."));
        if (session.json) {
            const auto withOffset = [&](Instant time) { return toDateTime(time, zone).toString(Qt::ISODate); };
            printJson(Json::object({{"cron", cron.text()},
                                    {"zone", zoneName},
                                    {"sentence", sentence(cron).text()},
                                    {"longest_silence_minutes", longestSilence(cron).length.count()},
                                    {"next", Json::arrayOf(times, withOffset)}}));
            return Exit::Done;
        }
        print(sentence(cron));
        print(silenceSentence(cron));
        print(Message::tr("Next runs (%1):").arg(zoneName));
        for (const Instant time : times)
            print("  " + scheduledTimeText(time, zone));
        return Exit::Done;
    }
};

} // namespace

void addCronCommand(Syntax& program)
{
    program.add<NextTimes>("cron", Message::tr("Explain a cron expression and list its next run times"));
}

} // namespace tidemark::cli
