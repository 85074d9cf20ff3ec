#include "core/sheets/cell_text.h"

#include "core/base/shown_text.h"

#include <QRegularExpression>

namespace tidemark::sheets {
namespace {

bool isErrorValue(QStringView cell)
{
    static const QStringList errors{"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!"};
    return cell.startsWith(u'#') && errors.contains(cell);
}

/// Excel saves a number of twelve digits or more as it shows it: 3.01235E+17.
bool isRounded(QStringView cell)
{
    static const QRegularExpression pattern(R"(\A-?\d([.,]\d+)?(E\+1[1-4]|[Ee]\+(1[5-9]|[2-9]\d))\z)");
    return cell.size() > 4 && cell[cell.size() - 3] == u'+' && pattern.match(cell.toString()).hasMatch();
}

bool isFormula(QStringView cell)
{
    static const QRegularExpression number(R"(\A[+-][\d.,]*\z)");
    const QStringView text = cell.trimmed();
    return !text.isEmpty() && QStringView(u"=@+-").contains(text.front()) && !number.match(text.toString()).hasMatch();
}

/// Apostrophes of the text's own are looked past, so that guarding can be undone.
bool needsGuard(QStringView cell, bool isExact)
{
    const auto* const start = std::ranges::find_if(cell, [](QChar character) { return character != u'\''; });
    const QStringView rest(start, cell.end());
    const auto hasMarks = [](QStringView text) { return withoutStrayMarks(text.toString()) != text; };
    return isFormula(rest) || isErrorValue(rest) || isRounded(rest) || (isExact && hasMarks(cell)) ||
           (rest.size() < cell.size() && (hasMarks(rest) || hasMarks(cell.last(rest.size() + 1))));
}

} // namespace

QString guarded(const QString& cell, bool isExact)
{
    return needsGuard(cell, isExact) ? u'\'' + cell : cell;
}

void addTextCell(Row& row, const QString& cell)
{
    if (cell.startsWith(u'\'') && needsGuard(QStringView(cell).sliced(1), true))
        return row.cells.append(cell.sliced(1));
    const QString seen = withoutStrayMarks(cell);
    const int column = static_cast<int>(row.cells.size());
    if (isErrorValue(seen))
        row.damage.push_back({column, errorValue(seen, cellName(column, row.line))});
    else if (isRounded(QStringView(seen).trimmed()))
        row.damage.push_back({column, roundedNumber(seen, cellName(column, row.line))});
    const bool isFormulaText = seen.size() > 2 && seen.startsWith(u"=\"") && seen.indexOf(u'"', 2) == seen.size() - 1;
    row.cells.append(isFormulaText ? seen.sliced(2, seen.size() - 3) : seen);
}

Message errorValue(const QString& cell, const QString& place)
{
    return Message::tr("%1 in cell %2 is a formula error, not a value.").arg(cell, place);
}

Message roundedNumber(const QString& cell, const QString& place)
{
    return Message::tr("%1 in cell %2 is a long number that a spreadsheet has rounded. Format the column as text and "
                       "enter the values again.")
        .arg(cell, place);
}

QString xlsxEscaped(const QString& text)
{
    QString escaped;
    escaped.reserve(text.size());
    for (qsizetype i = 0; i < text.size(); ++i) {
        const char16_t code = text[i].unicode();
        const bool looksEscaped = code == u'_' && i + 6 < text.size() && text[i + 1] == u'x';
        if (looksEscaped || (code < u' ' && code != u'\n' && code != u'\t') || code >= 0xFFFE)
            escaped += "_x" + QString::number(code, 16).toUpper().rightJustified(4, u'0') + u'_';
        else
            escaped += text[i];
    }
    return escaped;
}

QString xlsxUnescaped(const QString& text)
{
    if (!text.contains(u"_x"))
        return text;
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += text.sliced(done, match.capturedStart() - done) + QChar(match.captured(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return plain + text.sliced(done);
}

} // namespace tidemark::sheets
