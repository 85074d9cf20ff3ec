#pragma once

#include <QString>

#include <optional>

namespace tidemark::sheets {

/// What a cell's format says about the number in it: that it is a date, or a code with leading zeros. It never rounds
/// for show, and adds no currency signs or thousands separators.
class NumberFormat {
public:
    NumberFormat() = default;
    explicit NumberFormat(const QString& code);
    static NumberFormat builtIn(int id);

    /// The text for a number as a worksheet stores it, or nothing if it is too long to have kept its digits.
    std::optional<QString> text(const QString& stored, bool countsFrom1904) const;

private:
    QString asCode(const QString& digits) const;

    bool m_hasDate = false;
    bool m_hasTime = false;
    qsizetype m_decimals = 0;
    QString m_mask; ///< Of a code such as "C"000: its literal text, with a null character for each digit.
};

} // namespace tidemark::sheets
