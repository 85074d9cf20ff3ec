#pragma once

#include "core/hub/database.h"
#include "core/model/brake.h"
#include "core/model/route.h"

namespace tidemark {

/// Finds the row of a target that a create would double or overwrite: one of a record that the source has given a new
/// id, or one of another strategy. It only reads, and lasts one transaction.
class TwinFinder {
public:
    TwinFinder(Database& database, const Project& project, const Route& route);

    struct Twin {
        /// Empty for this one.
        QString strategy;
        Json row;
    };
    /// `output` is the record's, and owes a create.
    std::optional<Twin> of(const Record& record, const Output& output);

private:
    struct Writer {
        const Strategy* strategy = nullptr;
        qint64 dataset = 0;
    };
    std::vector<qint64> candidates(const Writer& writer, const Record& record, const Json& row);
    bool isTwin(const Record& record, const Json& row, const Record& other, const Json& otherRow) const;

    Database& m_database;
    const Route& m_route;
    const TableTarget* m_table = nullptr;
    std::vector<Writer> m_writers;
};

/// The other strategies that deliver to the very same place.
std::vector<const Strategy*> siblingsOf(const Route& route, const Project& project);

} // namespace tidemark
