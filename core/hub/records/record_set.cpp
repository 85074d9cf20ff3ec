#include "core/hub/records/record_set.h"

#include <bit>

namespace tidemark {

bool RecordSet::insert(qint64 id)
{
    if (contains(id))
        return false;
    if (id / 8 >= m_bits.size())
        m_bits.append(id / 8 + 1 - m_bits.size(), '\0');
    m_bits[id / 8] = static_cast<char>(m_bits[id / 8] | 1 << id % 8);
    ++m_size;
    return true;
}

void RecordSet::remove(qint64 id)
{
    if (!contains(id))
        return;
    m_bits[id / 8] = static_cast<char>(m_bits[id / 8] & ~(1 << id % 8));
    --m_size;
}

std::vector<qint64> RecordSet::ids() const
{
    std::vector<qint64> all;
    all.reserve(m_size);
    for (qint64 id = 0; std::ssize(all) < m_size; ++id) {
        if (contains(id))
            all.push_back(id);
    }
    return all;
}

bool RecordSet::contains(qint64 id) const
{
    return id / 8 < m_bits.size() && (m_bits[id / 8] >> id % 8 & 1);
}

QByteArray RecordSet::pack() const
{
    return m_size == 0 ? QByteArray() : qCompress(m_bits, 1);
}

RecordSet RecordSet::unpack(const QByteArray& packed)
{
    RecordSet set;
    if (!packed.isEmpty())
        set.m_bits = qUncompress(packed);
    for (const char byte : std::as_const(set.m_bits))
        set.m_size += std::popcount(static_cast<uchar>(byte));
    return set;
}

} // namespace tidemark
