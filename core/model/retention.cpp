#include "core/model/retention.h"

#include <QLocale>

#include <numeric>

namespace tidemark {
namespace {

qint64 sumOf(const std::vector<Surplus>& parts, qint64 Surplus::*figure)
{
    return std::transform_reduce(parts.begin(), parts.end(), qint64(0), std::plus(), std::mem_fn(figure));
}

} // namespace

Message title(Retention::Part part)
{
    const Message titles[] = {Message::tr("Request logs"), Message::tr("Run details"), Message::tr("Old versions")};
    return titles[static_cast<int>(part)];
}

QString sizeText(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1);
}

Json Surplus::toJson() const
{
    return Json::object({{"part", nameOf(retentionPartNames, part)}, {"days", days}, {"rows", rows}, {"bytes", bytes}});
}

qint64 Storage::surplusRows() const
{
    return sumOf(surplus, &Surplus::rows);
}

qint64 Storage::surplusBytes() const
{
    return sumOf(surplus, &Surplus::bytes);
}

Message Storage::sizeSentence() const
{
    return Message::tr("The hub takes %1, of which %2 is free for new rows.").arg(sizeText(bytes), sizeText(freeBytes));
}

Message Storage::pruningSentence(bool isDone) const
{
    if (surplusRows() == 0)
        return Message::tr("Nothing is old enough to be pruned.");
    return (isDone ? Message::tr("Pruned %Ln row(s), about %1.", nullptr, surplusRows())
                   : Message::tr("Pruning would remove %Ln row(s), about %1.", nullptr, surplusRows()))
        .arg(sizeText(surplusBytes()));
}

Json Storage::toJson() const
{
    return Json::object({{"bytes", bytes},
                         {"free_bytes", freeBytes},
                         {"pruned_at", isoJson(prunedAt)},
                         {"parts", Json::arrayOf(surplus, &Surplus::toJson)}});
}

std::vector<Column<Surplus>> surplusColumns()
{
    const auto keptFor = [](const Surplus& one) {
        return (one.days == 0 ? Message::tr("For ever") : Message::tr("%Ln day(s)", nullptr, one.days)).text();
    };
    return {{Message::tr("History"), [](const Surplus& one) { return title(one.part).text(); }},
            {Message::tr("Kept for"), keptFor},
            Column<Surplus>::count(Message::tr("Older rows"), &Surplus::rows),
            {Message::tr("Size"), [](const Surplus& one) { return sizeText(one.bytes); }, Column<Surplus>::Kind::Number,
             &Surplus::bytes}};
}

} // namespace tidemark
