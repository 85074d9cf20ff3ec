#include "core/sheets/number_format.h"

#include <QDateTime>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace tidemark::sheets {
namespace {

/// All that a spreadsheet keeps and shows. The 1 in 1.1000000000000001 is only how a double prints.
constexpr int keptDigits = 15;
constexpr int printedDigits = 17;

bool isDigits(QStringView text)
{
    return !text.isEmpty() && std::ranges::all_of(text, [](QChar c) { return c >= u'0' && c <= u'9'; });
}

/// Without an exponent or a double's noise.
std::optional<QString> plainNumber(const QString& stored)
{
    static const QRegularExpression pattern(R"(\A(-?)(\d*)(?:\.(\d*))?(?:[eE]([+-]?\d{1,3}))?\z)");
    if (isDigits(stored))
        return stored;
    const QRegularExpressionMatch parts = pattern.match(stored);
    if (!parts.hasMatch())
        return stored;
    QString digits = parts.captured(2) + parts.captured(3);
    qsizetype point = parts.capturedLength(2) + parts.captured(4).toInt();
    for (; digits.startsWith(u'0'); --point)
        digits.remove(0, 1);
    while (digits.endsWith(u'0'))
        digits.chop(1);
    if (digits.isEmpty())
        return "0";
    if (point > keptDigits && parts.hasCaptured(4))
        return std::nullopt;
    if (point <= keptDigits && digits.size() > keptDigits && digits.size() <= printedDigits)
        return plainNumber(QString::number(stored.toDouble(), 'e', keptDigits - 1));

    if (point <= 0)
        return parts.captured(1) + "0." + QString(-point, u'0') + digits;
    return parts.captured(1) + (point < digits.size() ? digits.insert(point, u'.') : digits.leftJustified(point, u'0'));
}

} // namespace

NumberFormat::NumberFormat(const QString& code)
{
    static const QRegularExpression token(R"re("([^"]*)"|\\(.)|\[(?![hms]+\])[^\]]*\]|[_*].|General|E[+-]|(.))re",
                                          QRegularExpression::CaseInsensitiveOption);
    QString symbols;
    for (const QRegularExpressionMatch& match : token.globalMatch(code)) {
        const QString symbol = match.captured(3).toLower();
        if (symbol == ";")
            break;
        symbols += symbol;
        m_mask += match.captured(1) + match.captured(2) + (symbol == "0" ? QString(QChar::Null) : match.captured(3));
    }
    m_hasTime = symbols.contains(u'h') || symbols.contains(u's');
    m_hasDate = symbols.contains(u'y') || symbols.contains(u'd') || (symbols.contains(u'm') && !m_hasTime);
    static const QRegularExpression decimals(R"(\.(0+)[^%]*\z)");
    m_decimals = decimals.match(symbols).capturedLength(1);
    static const QRegularExpression notCode(R"([.,#?%/@])");
    if (symbols.count(u'0') < 2 || symbols.contains(notCode))
        m_mask.clear();
    m_mask = m_mask.trimmed();
}

NumberFormat NumberFormat::builtIn(int id)
{
    const auto within = [id](int first, int last) { return id >= first && id <= last; };
    if (id == 22)
        return NumberFormat("y h");
    if (within(18, 21) || within(32, 35) || within(45, 47) || within(55, 56))
        return NumberFormat("h");
    if (within(14, 17) || within(27, 36) || within(50, 58))
        return NumberFormat("y");
    return id == 2 || id == 4 || within(7, 8) || within(39, 40) || within(43, 44) ? NumberFormat("0.00")
                                                                                  : NumberFormat();
}

std::optional<QString> NumberFormat::text(const QString& stored, bool countsFrom1904) const
{
    constexpr double lastDay = 2'958'465; // 9999-12-31
    if (const double days = m_hasDate || m_hasTime ? stored.toDouble() : -1; days >= 0 && days <= lastDay) {
        // Excel counts a 29 February 1900.
        const QDate epoch = countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, days < 60 ? 31 : 30);
        const QDateTime moment = epoch.startOfDay(Qt::UTC).addSecs(std::llround(days * 86'400));
        if (!m_hasDate && days < 1)
            return moment.toString(u"HH:mm:ss");
        return moment.toString(m_hasTime || moment.time() != QTime(0, 0) ? u"yyyy-MM-dd HH:mm:ss" : u"yyyy-MM-dd");
    }

    std::optional<QString> number = plainNumber(stored);
    if (number && !m_mask.isEmpty() && isDigits(*number))
        return asCode(*number);
    if (number && m_decimals > 0) {
        if (!number->contains(u'.'))
            *number += u'.';
        return number->leftJustified(number->indexOf(u'.') + 1 + m_decimals, u'0');
    }
    return number;
}

QString NumberFormat::asCode(const QString& digits) const
{
    const qsizetype places = m_mask.count(QChar::Null);
    const QString padded = digits.rightJustified(places, u'0');
    QString code;
    qsizetype used = 0;
    for (const QChar character : m_mask) {
        if (!character.isNull()) {
            code += character;
            continue;
        }
        const qsizetype count = used == 0 ? padded.size() - places + 1 : 1; // The first place takes what is over.
        code += padded.sliced(used, count);
        used += count;
    }
    return code;
}

} // namespace tidemark::sheets
