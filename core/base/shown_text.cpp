#include "core/base/shown_text.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace tidemark {

namespace {

QRegularExpressionMatch yearLastDate(const QString& text)
{
    static const QRegularExpression form(R"(\A(\d\d?)([-/. ])(\d\d?|[A-Za-z]{3})\2((?:19|20)\d\d)( .*)?\z)");
    return form.match(text);
}

} // namespace

QString withoutStrayMarks(QString text)
{
    const auto mayBeInvisible = [](QChar character) {
        return character == u'\t' || (character.unicode() > 0x7F && character.category() == QChar::Other_Format);
    };
    static const QRegularExpression guard(R"(\A(`[^`]*|'[A-Za-z_-]*\d[\dA-Za-z_.-]*)\z)");
    if ((text.startsWith(u'`') || text.startsWith(u'\'')) && text.contains(guard))
        text.remove(0, 1);
    if (std::none_of(text.cbegin(), text.cend(), mayBeInvisible))
        return text;
    // Between two emoji, or two letters of a joined script, a joiner changes what is seen.
    static const QRegularExpression marks(R"((?<![^\x00-\x7F\p{Han}])[\x{200C}\x{200D}])"
                                          R"(|[\x{200C}\x{200D}](?![^\x00-\x7F\p{Han}\p{Cf}]))"
                                          R"(|[^\P{Cf}\x{200C}\x{200D}\x{E0020}-\x{E007F}])");
    static const QRegularExpression outerTabs(R"(\A *\t[\t ]*|(?<![\t ]) *+\t[\t ]*+\z)");
    return text.remove(marks).remove(outerTabs);
}

std::optional<Decimal> readShownNumber(const QString& text)
{
    static const QRegularExpression currency(R"((?:[A-Z]{0,2}\p{Sc}|元|RMB|CNY|USD)\s*)");
    static const QRegularExpression form(R"(\A(?|\((.+)\)|(\d.*)-|-\s*(.+))\z)");
    static const QRegularExpression pointAndGroups(R"(\A[1-9]\d{0,2}([, ]\d{3})+(\.\d*)?\z)");
    static const QRegularExpression commaAndGroups(R"(\A(\d+,\d\d?|0,\d+|[1-9]\d{0,2}([. ]\d{3})+,\d+)\z)");

    QString rest = text.normalized(QString::NormalizationForm_KC).replace(u'−', u'-').remove(currency).trimmed();
    if (rest == u"-") // The zero of an accounting format.
        return Decimal::parse("0");
    const QRegularExpressionMatch negative = form.match(rest);
    if (negative.hasMatch())
        rest = negative.captured(1).trimmed();
    const bool isPercent = rest.endsWith(u'%');
    rest = rest.chopped(isPercent ? 1 : 0).trimmed();
    if (rest.contains(pointAndGroups))
        rest.remove(u',').remove(u' ');
    else if (rest.contains(commaAndGroups))
        rest.remove(u'.').remove(u' ').replace(u',', u'.');
    return Decimal::parse((negative.hasMatch() ? "-" : "") + rest + (isPercent ? "e-2" : ""));
}

bool looksLikeAmount(const QString& text)
{
    static const QRegularExpression sign(R"([\p{Sc}%％元]|\(.*\.\d+\)|\d,\d{3})");
    return text.contains(sign);
}

bool isAmbiguousDate(const QString& text)
{
    if (text.size() < 8 || !text[0].isDigit() || (text[1].isDigit() && text[2].isDigit()))
        return false;
    const QRegularExpressionMatch date = yearLastDate(text);
    const int first = date.captured(1).toInt();
    const int second = date.captured(3).toInt();
    return first != second && std::max(first, second) <= 12 && std::min(first, second) > 0;
}

QDateTime spreadsheetTime(double days, bool countsFrom1904)
{
    // Excel counts a 29 February 1900.
    const QDate epoch = countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, days < 60 ? 31 : 30);
    return epoch.startOfDay(Qt::UTC).addSecs(std::llround(days * 86'400));
}

QString withYearFirst(const QString& text)
{
    static const QRegularExpression days(R"(\A\d{5}(\.\d+)?\z)");
    if (text.contains(days))
        return spreadsheetTime(text.toDouble()).toString(u"yyyy-MM-dd HH:mm:ss");
    const QRegularExpressionMatch parts = yearLastDate(text);
    if (!parts.hasMatch() || isAmbiguousDate(text))
        return text;
    const QString spelled = parts.captured(1) + u' ' + parts.captured(3) + u' ' + parts.captured(4);
    for (const char* order : {"d M yyyy", "M d yyyy", "d MMM yyyy"}) {
        if (const QDate date = QLocale::c().toDate(spelled, order); date.isValid())
            return date.toString(Qt::ISODate) + parts.captured(5);
    }
    return text;
}

QString bareWholeNumber(QString text)
{
    static const QRegularExpression form(R"(\A(0|-?[1-9]\d*|-?[1-9]\d{0,2}(,\d{3})+)(\.00+)?\z)");
    if (!text.contains(u',') && !text.contains(u".00"))
        return text;
    const QRegularExpressionMatch match = form.match(text);
    return match.hasMatch() ? match.captured(1).remove(u',') : text;
}

} // namespace tidemark
