#pragma once

#include "core/base/json.h"

#include <QStringList>
#include <QTimeZone>

namespace tidemark {

/// What the guards and comparisons must know of a ledger: a target that other people write to as well, that knows a
/// record by its number, and that takes a row in steps. All names are spelt as the mapping has them.
struct LedgerRules {
    /// Where a document has what is added up by day. Each may be empty.
    struct Totals {
        QString date;
        QString lines;
        /// These three are of a line. Without an amount, it is the quantity times the price.
        QString quantity;
        QString amount;
        QString price;
    };

    /// How a record stands to a row.
    enum class Likeness { Same, SameAsFarAsRead, Different };

    QString codeField;
    /// Disabling one is a reversal, which always waits for a person.
    bool holdsDocuments = false;
    Totals totals;
    /// What tells a line from the others of its list, such as its material. The first that a line has counts.
    QStringList lineKeys;
    /// The fields, at any depth, that can be written and not read.
    QStringList unread;
    QTimeZone zone = QTimeZone::utc();

    /// A ledger keeps times without a zone, so one that names its own is given as the ledger's clocks show it. Any
    /// other text stays as it is.
    QString inOwnZone(const QString& text) const;
    /// `theirs` with only the members of `own`, with its lines in their order, and in the spelling of `own` wherever
    /// both mean the same.
    Json aligned(const Json& own, const Json& theirs) const;
    Likeness likeness(const Json& own, const Json& theirs) const;
    /// For each of the lines of `own`, the place in `theirs` of the line that it is, or -1.
    std::vector<int> pairLines(const Json& own, const Json& theirs) const;
};

/// Ledgers read names in any letter case. Null where there is no such member.
const Json::Member* memberLike(const Json& object, const QString& name);
const Json& valueLike(const Json& object, const QString& name);
/// It has no text but spaces, and nor has anything in it.
bool isVoid(const Json& value);

} // namespace tidemark
