#pragma once

#include "core/base/text_sieve.h"

namespace tidemark {

/// Tells without a lookup that a dataset lacks a source id. It can while it has been told of every record, which is so
/// in a run that began on an empty dataset and is its only writer.
class IdFilter {
public:
    /// Given the dataset's last record, or 0.
    bool knowsAllUpTo(qint64 recordId) const { return recordId == m_lastRecordId; }
    bool mayHave(const QString& sourceId) const { return m_ids.mayHave(sourceId); }

    void add(qint64 recordId, const QString& sourceId)
    {
        m_ids.add(sourceId);
        m_lastRecordId = recordId;
    }

private:
    TextSieve m_ids;
    qint64 m_lastRecordId = 0;
};

} // namespace tidemark
