#pragma once

#include "core/hub/db/database.h"
#include "core/project/mapping/route.h"
#include "core/state/delivery/brake.h"
#include "core/state/records/record.h"

namespace tidemark {

/// Finds the row of a target that a create would double or overwrite: one of a record that the source has given a new
/// id, or one of another strategy. It only reads, and lasts one transaction.
class DuplicateFinder {
public:
    DuplicateFinder(Database& database, const Project& project, const Route& route);

    struct Twin {
        Risk risk;
        Json row;
    };
    /// `output` is the record's, and owes a create.
    std::optional<Twin> of(const Record& record, const Output& output);

private:
    /// A record, and the row that a strategy makes of it.
    struct Made {
        Record record;
        Json row;
    };
    struct Sibling {
        const Strategy& strategy;
        /// So that one source id is one record in both.
        bool readsTheSameList = false;
    };

    std::optional<Twin> underFormerId(const Made& own);
    std::optional<Twin> ofSibling(const Made& own, const Sibling& sibling);
    std::optional<Risk::Kind> harmTo(const Made& theirs, const Made& own, bool isOneRecord) const;
    std::vector<qint64> withCode(const Strategy& strategy, const QString& code);
    Made made(const Output& output);

    Database& m_database;
    const Route& m_route;
    const TargetKey* m_key = nullptr;
    std::vector<Sibling> m_siblings;
    bool m_overwrites = false;
    bool m_mayDoubleItsOwn = false;
};

} // namespace tidemark
