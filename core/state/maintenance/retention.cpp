#include "core/state/maintenance/retention.h"

#include <QLocale>

#include <numeric>

namespace tidemark {
namespace {

qint64 sumOf(const std::vector<Prunable>& parts, qint64 Prunable::*figure)
{
    return std::transform_reduce(parts.begin(), parts.end(), qint64(0), std::plus(), std::mem_fn(figure));
}

} // namespace

Message title(Retention::Part part)
{
    const Message titles[] = {Message::tr("Request logs"), Message::tr("Run details, comparisons and alerts"),
                              Message::tr("Old versions")};
    return titles[static_cast<int>(part)];
}

QString sizeText(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1);
}

Json Prunable::toJson() const
{
    return Json::object({{"part", nameOf(retentionPartNames, part)}, {"days", days}, {"rows", rows}, {"bytes", bytes}});
}

qint64 Storage::surplusRows() const
{
    return sumOf(surplus, &Prunable::rows);
}

qint64 Storage::surplusBytes() const
{
    return sumOf(surplus, &Prunable::bytes);
}

Message Storage::sizeSentence() const
{
    return Message::tr("The hub uses %1, of which %2 is free for new rows.").arg(sizeText(bytes), sizeText(freeBytes));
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
                         {"parts", Json::arrayOf(surplus, &Prunable::toJson)}});
}

} // namespace tidemark
