#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace tidemark::sheets {

/// The format of a text cell in which Tidemark has written invisible characters on purpose.
inline constexpr auto exactTextFormat = "[Magenta]@";

/// A cell's format. It shows a value as a spreadsheet does, except that it never hides a digit or a sign, and that a
/// date or a time of day is always written as 2027-01-05 08:30:00.
class NumberFormat {
public:
    NumberFormat() : NumberFormat("General") {}
    explicit NumberFormat(const QString& code);
    static NumberFormat builtIn(int id);

    /// `number` comes from plainNumber().
    QString show(const QString& number, bool countsFrom1904) const;
    QString showText(const QString& text) const;

private:
    /// The part of a format for positive numbers, negative ones, zero or text.
    struct Section {
        explicit Section(const QString& code);

        QString showNumber(QString digits) const;
        QString showDuration(double days) const;
        bool isMetBy(const QString& number) const;

        /// The literal text, with a null character for each place, and a symbol in `places` for each of those.
        QString mask;
        QStringList places;
        /// Such as >=1000.
        QString condition;
        qsizetype decimals = 0;
        bool isGrouped = false;
        bool isPercent = false;
        /// A scale, an exponent or a fraction, which would hide digits.
        bool isLossy = false;
        bool hasDate = false;
        bool hasTime = false;
        bool isDuration = false;
    };

    std::vector<Section> m_sections;
    bool m_isExact = false;
};

/// A number as a worksheet stores it, without an exponent or a double's noise. Nothing if it is too long to have kept
/// its digits.
std::optional<QString> plainNumber(const QString& stored);

} // namespace tidemark::sheets
