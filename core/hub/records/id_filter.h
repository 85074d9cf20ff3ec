#pragma once

#include <QHashFunctions>

#include <vector>

namespace tidemark {

/// Tells without a lookup that a dataset lacks a source id. It can while it has been told of every record, which is so
/// in a run that began on an empty dataset and is its only writer.
class IdFilter {
public:
    /// Given the dataset's last record, or 0.
    bool knowsAllUpTo(qint64 recordId) const { return recordId == m_lastRecordId; }
    bool mayHave(const QString& sourceId) const { return !m_marks.empty() && m_marks[placeOf(sourceId)]; }

    void add(qint64 recordId, const QString& sourceId)
    {
        m_marks.resize(places);
        m_marks[placeOf(sourceId)] = true;
        m_lastRecordId = recordId;
    }

private:
    /// A mebibyte, which a million records fill to a ninth.
    static constexpr std::size_t places = 1U << 23;
    static std::size_t placeOf(const QString& sourceId) { return qHash(sourceId) % places; }

    std::vector<bool> m_marks;
    qint64 m_lastRecordId = 0;
};

} // namespace tidemark
