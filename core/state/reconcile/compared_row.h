#pragma once

#include "core/base/json.h"
#include "core/base/message.h"
#include "core/base/names.h"

namespace tidemark {

/// What the hub is compared with.
enum class Side { Source, Target, File };
inline constexpr Named<Side> sideNames[] = {{Side::Source, "source"}, {Side::Target, "target"}, {Side::File, "file"}};

/// How a row of the hub and one of another side stand to each other. The values of this file's enums are stored.
enum class Match { Same, Changed, Renumbered, Duplicate, OnlyInHub, OnlyInOther, InFlight, Accepted };
inline constexpr Named<Match> matchNames[] = {
    {Match::Same, "same"},           {Match::Changed, "changed"},       {Match::Renumbered, "renumbered"},
    {Match::Duplicate, "duplicate"}, {Match::OnlyInHub, "only_in_hub"}, {Match::OnlyInOther, "only_in_other"},
    {Match::InFlight, "in_flight"},  {Match::Accepted, "accepted"}};

inline bool isDrift(Match match)
{
    return match > Match::Same && match < Match::InFlight;
}

/// Why two rows differ, as far as the hub has evidence.
enum class DriftCause {
    Unknown,
    NotPulled,
    MissedByWindow,
    Undated,
    DeletedAtSource,
    DisabledAtSource,
    RenumberedAtSource,
    ChangedAtSource,
    FilteredOut,
    Held,
    Waiting,
    Refused,
    Unanswered,
    Skipped,
    NotLinked,
    ChangedDownstream,
    CreatedDownstream,
};
inline constexpr Named<DriftCause> driftCauseNames[] = {{DriftCause::Unknown, "unknown"},
                                                        {DriftCause::NotPulled, "not_pulled"},
                                                        {DriftCause::MissedByWindow, "missed_by_window"},
                                                        {DriftCause::Undated, "undated"},
                                                        {DriftCause::DeletedAtSource, "deleted_at_source"},
                                                        {DriftCause::DisabledAtSource, "disabled_at_source"},
                                                        {DriftCause::RenumberedAtSource, "renumbered_at_source"},
                                                        {DriftCause::ChangedAtSource, "changed_at_source"},
                                                        {DriftCause::FilteredOut, "filtered_out"},
                                                        {DriftCause::Held, "held"},
                                                        {DriftCause::Waiting, "waiting"},
                                                        {DriftCause::Refused, "refused"},
                                                        {DriftCause::Unanswered, "unanswered"},
                                                        {DriftCause::Skipped, "skipped"},
                                                        {DriftCause::NotLinked, "not_linked"},
                                                        {DriftCause::ChangedDownstream, "changed_downstream"},
                                                        {DriftCause::CreatedDownstream, "created_downstream"}};

struct Diagnosis {
    DriftCause cause = DriftCause::Unknown;
    Message evidence;
};

/// One line of a comparison: what the hub and each other side have for one thing.
struct ComparedRow {
    struct Counterpart {
        Side side = Side::Source;
        Match match = Match::Same;
        QString id;
        QString number;
        /// A JSON object under the names of the comparison's fields; empty where that side has no such row.
        QByteArray row;
        /// Those in which it differs from the hub's.
        QStringList fields;
        /// Of both sides' values in those fields or, where only one side has the row, of all its values.
        qint64 digest = 0;

        /// Works out the digest. Nothing stands for a row that is not there.
        void noteValues(const Json& hub, const Json& own);
    };
    /// The row of the other side that a row of the hub may be. It counts only once a person accepts it.
    struct Suggestion {
        qint64 recordId = 0;
        QString hubNumber;
        QString otherNumber;
        Message reason;
    };

    /// In the order of the keys, from 0.
    qint64 position = 0;
    std::optional<qint64> recordId;
    QString hubNumber;
    /// As Counterpart::row.
    QByteArray hub;
    std::vector<Counterpart> others;
    Diagnosis diagnosis;
    std::optional<Suggestion> suggestion;
    /// The target has it, and the hub does not yet know it there.
    bool isUnlinked = false;
    /// It is with this row of the other side because a person has said so.
    bool isPairedByHand = false;
    /// Set where a person has accepted the difference.
    std::optional<QString> note;

    /// The first that differs, since a difference upstream explains those after it; else the first.
    const Counterpart& atOdds() const;
    Match match() const;
    /// The other side's, where it has the row.
    QString number() const;
    /// Those in which any side differs.
    QStringList fields() const;
    QString causeText() const;
    /// Its note, its evidence and its suggestion.
    QString account() const;
    /// Changes when any of the values that differ does.
    qint64 fingerprint() const;

    Json toJson() const;
};

QString title(Side side);
QString title(Match match, Side side);
QString title(DriftCause cause);

} // namespace tidemark
