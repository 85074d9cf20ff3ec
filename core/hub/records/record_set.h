#pragma once

#include <QByteArray>

#include <vector>

namespace tidemark {

/// A set of the hub's record ids. They are dense, so a bit each keeps a million in 125 KB.
class RecordSet {
public:
    /// Whether it was not there before.
    bool insert(qint64 id);
    void remove(qint64 id);
    bool contains(qint64 id) const;
    qint64 size() const { return m_size; }

    /// In ascending order.
    std::vector<qint64> ids() const;

    QByteArray pack() const;
    static RecordSet unpack(const QByteArray& packed);

private:
    QByteArray m_bits;
    qint64 m_size = 0;
};

} // namespace tidemark
