#pragma once

#include "core/base/decimal.h"
#include "core/project/target/ledger_rules.h"

#include <map>

namespace tidemark {

/// The counts, quantities and amounts of documents by day, in the hub and in a ledger.
class TieOut {
public:
    struct Totals {
        qint64 documents = 0;
        /// Nothing where the mapping has no field for it.
        std::optional<Decimal> quantity;
        std::optional<Decimal> amount;

        void add(const Totals& other);
        /// Nothing counts as zero.
        bool equals(const Totals& other) const;
    };

    struct Day {
        /// 2027-01-05. Empty for the documents without one.
        QString date;
        Totals hub;
        Totals target;

        bool ties() const { return hub.equals(target); }
    };

    static TieOut fromJson(const Json& json);
    /// Null where it is empty.
    Json toJson() const;

    void add(Totals Day::*side, const LedgerRules& ledger, const Json& document);
    bool isEmpty() const { return m_days.empty(); }
    /// In order.
    std::vector<Day> days() const;
    /// Of all the days, with no date.
    Day sum() const;
    qint64 daysAtOdds() const;

private:
    std::map<QString, Day> m_days;
};

} // namespace tidemark
