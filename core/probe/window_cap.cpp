#include "core/probe/window_cap.h"

#include "core/cron/cron_wording.h"

namespace tidemark::probes {
namespace {

/// Whether it took the window. A reply that the draft cannot read yet is no refusal.
Result<bool> acceptsWindowOf(Seconds length, DraftReader& reader, Source source)
{
    source.reach = {.longestWindow = length};
    if (source.reach.sliceLength(source.resolution) < source.resolution)
        return true;
    const Result<Page> page = reader.fetch(source, reader.firstQuery(source));
    const Error::Kind kind = page ? Error::Kind::BadData : page.error().kind;
    if (kind != Error::Kind::BadData && kind != Error::Kind::Rejected)
        return fail(page.error());
    return kind == Error::Kind::BadData;
}

} // namespace

Result<std::optional<WindowCap>> findWindowCap(DraftReader& reader, const Source& source)
{
    using std::chrono::days;
    // A month is taken as 28 days, and longer spans as a little less than theirs, since calendars differ.
    constexpr Seconds usual[] = {10min,    30min,    1h,        2h,        6h,        12h,       days(1),  days(2),
                                 days(3),  days(7),  days(10),  days(14),  days(15),  days(28),  days(30), days(31),
                                 days(60), days(89), days(120), days(180), days(365), days(3650)};
    if (source.bounds != Source::Bounds::Both)
        return std::nullopt;
    const Seconds* accepted = nullptr;
    for (std::span<const Seconds> left(usual); !left.empty();) {
        const std::size_t middle = left.size() / 2;
        TM_TRY(const bool isTaken, acceptsWindowOf(left[middle], reader, source));
        accepted = isTaken ? &left[middle] : accepted;
        left = isTaken ? left.subspan(middle + 1) : left.first(middle);
    }
    if (!accepted || *accepted == source.reach.longestWindow ||
        Reach{.longestWindow = *accepted}.sliceLength(source.resolution) < source.resolution)
        return std::nullopt;
    const Message length = lengthText(std::chrono::floor<std::chrono::minutes>(*accepted));
    return WindowCap{
        Message::tr(
            "The source refuses long time windows, and accepts one of %1. A full init then needs a start in \"since\".")
            .arg(length),
        {Message::tr("Read at most %1 at a time").arg(length),
         Json::object({{"longest_window_seconds", accepted->count()}})}};
}

} // namespace tidemark::probes
