#pragma once

#include "core/state/records/run_text.h"

#include <array>

namespace tidemark {

/// For how many days the hub keeps each part of its history. 0 keeps it for ever.
struct Retention {
    enum class Part { Requests, Details, Versions };
    static constexpr std::array parts{Part::Requests, Part::Details, Part::Versions};
    static constexpr int mostDays = 36'500;

    std::array<int, parts.size()> days{};

    int& operator[](Part part) { return days.at(static_cast<std::size_t>(part)); }
    int operator[](Part part) const { return days.at(static_cast<std::size_t>(part)); }
};
inline constexpr Named<Retention::Part> retentionPartNames[] = {{Retention::Part::Requests, "requests"},
                                                                {Retention::Part::Details, "details"},
                                                                {Retention::Part::Versions, "versions"}};

Message title(Retention::Part part);

/// What of one part is older than the retention allows.
struct Prunable {
    Retention::Part part = Retention::Part::Requests;
    int days = 0;
    qint64 rows = 0;
    /// An estimate.
    qint64 bytes = 0;

    Json toJson() const;
};

/// The room that a hub takes, and what pruning would free or has freed.
struct Storage {
    qint64 bytes = 0;
    /// Of those, the ones that new rows will use before the file grows.
    qint64 freeBytes = 0;
    std::optional<Instant> prunedAt;
    /// One for each part.
    std::vector<Prunable> surplus;

    qint64 surplusRows() const;
    qint64 surplusBytes() const;
    Message sizeSentence() const;
    Message pruningSentence(bool isDone) const;
    Json toJson() const;
};

/// "93.0 MiB"
QString sizeText(qint64 bytes);

} // namespace tidemark
