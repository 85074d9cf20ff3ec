#pragma once

#include <QHashFunctions>

#include <vector>

namespace tidemark {

/// Tells in a fixed amount of memory that a text is certainly not among those that were added.
class TextSieve {
public:
    bool mayHave(const QString& text) const { return !m_marks.empty() && m_marks[placeOf(text)]; }

    void add(const QString& text)
    {
        m_marks.resize(places);
        m_marks[placeOf(text)] = true;
    }

private:
    /// A mebibyte, which a million texts fill to a ninth.
    static constexpr std::size_t places = 1U << 23;
    static std::size_t placeOf(const QString& text) { return qHash(text) % places; }

    std::vector<bool> m_marks;
};

} // namespace tidemark
