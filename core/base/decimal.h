#pragma once

#include <QString>

#include <compare>
#include <optional>

namespace tidemark {

/// A number of any length, worked on digit by digit so that it never passes through a double.
class Decimal {
public:
    /// Takes a sign, spaces around it, a bare point at either end and an exponent, and no grouping.
    static std::optional<Decimal> parse(const QString& text);

    /// With exactly this many places. A half goes away from zero.
    Decimal rounded(int places) const;
    /// How far apart the two are.
    Decimal distanceTo(const Decimal& other) const;
    bool isWhole() const { return *this == rounded(0); }
    /// A JSON number with no exponent, and with the places that it was written with.
    QString text() const;

    /// By value: 1.10 equals 1.1.
    std::strong_ordering operator<=>(const Decimal& other) const;
    bool operator==(const Decimal& other) const { return std::is_eq(*this <=> other); }

private:
    Decimal(bool negative, QByteArray digits, int places);
    /// Padded on both sides to line up with those of `other`, and with room for a carry.
    QByteArray alignedWith(const Decimal& other) const;

    bool m_negative;
    /// Without the point. At least one stands before it.
    QByteArray m_digits;
    int m_places;
};

} // namespace tidemark
