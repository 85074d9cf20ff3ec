#include "core/sheets/number_format.h"

#include "core/base/shown_text.h"
#include "core/sheets/row.h"

#include <QDateTime>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace tidemark::sheets {
namespace {

constexpr qsizetype longestFormat = 255; // Excel's own limit.
constexpr double secondsInDay = 86'400;

bool isDigits(QStringView text)
{
    return !text.isEmpty() && std::ranges::all_of(text, [](QChar c) { return c >= u'0' && c <= u'9'; });
}

/// The mask with `texts` in its places.
QString filledIn(const QString& mask, const QStringList& texts)
{
    QString shown;
    qsizetype place = 0;
    for (const QChar character : mask)
        shown += character.isNull() ? texts.value(place++) : character;
    return shown.trimmed();
}

QString momentText(double days, bool hasDate, bool hasTime, bool countsFrom1904)
{
    const QDateTime moment = spreadsheetTime(days, countsFrom1904);
    if (!hasDate && days < 1)
        return moment.toString(u"HH:mm:ss");
    return moment.toString(hasTime || moment.time() != QTime(0, 0) ? u"yyyy-MM-dd HH:mm:ss" : u"yyyy-MM-dd");
}

} // namespace

std::optional<QString> plainNumber(const QString& stored)
{
    constexpr int printedDigits = 17; // The last 1 in 1.1000000000000001 is only how a double prints.
    static const QRegularExpression pattern(R"(\A\s*(?:\+|(-))?(\d*)(?:\.(\d*))?(?:[eE]([+-]?\d{1,3}))?\s*\z)");
    if (stored.size() <= keptDigits && isDigits(stored))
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
    if (point > keptDigits)
        return std::nullopt;
    if (digits.size() > keptDigits && digits.size() <= printedDigits) {
        const QString kept = QString::number(stored.toDouble(), 'e', keptDigits - 1);
        const bool losesCents = point + 2 > keptDigits && kept.toDouble() != stored.toDouble();
        return losesCents ? std::nullopt : plainNumber(kept);
    }

    if (point <= 0)
        return parts.captured(1) + "0." + QString(-point, u'0') + digits;
    return parts.captured(1) + (point < digits.size() ? digits.insert(point, u'.') : digits.leftJustified(point, u'0'));
}

NumberFormat::Section::Section(const QString& code)
{
    static const QRegularExpression token(
        R"re((?|"([^"]*)"|[\\!](.)|\[\$([^\]-]*)[^\]]*\])|\[(?<condition>[<>=][^\]]*)\]|(?<elapsed>\[[hms]+\]))re"
        R"re(|\[[^\]]*\]|[_*].|(?<general>General|G/通用格式|@)|(?<digits>[0#?]+(,[0#?]+)*(\.[0#?]*)?|\.[0#?]+))re"
        R"re(|(?<unit>y+|d+|a{3,}|h+|m+|s+(\.0+)?)|(?<other>E[+-]|.))re",
        QRegularExpression::CaseInsensitiveOption);
    // Some programs leave the letters of a prefix unquoted, as in KH0000.
    static const QRegularExpression notDigits(R"re("[^"]*"|\\.|\[[^\]]*\]|s\]?\.0+)re");
    const bool hasDigits = QString(code).remove(notDigits).contains(u'0');

    for (const QRegularExpressionMatch& match : token.globalMatch(code)) {
        const QString digits = match.captured(u"digits");
        const QString unit = (match.captured(u"elapsed") + match.captured(u"unit")).toLower();
        const QString other = match.captured(u"other");
        condition += match.captured(u"condition");
        isPercent |= other == u"%";
        isLossy |= other.size() > 1 ||
                   (!places.isEmpty() && hasDigits &&
                    (other == u"," || (match.captured(1) == u"." && code.contains(u'万')))) ||
                   (other == u"/" && code.contains(u'?'));
        if (!digits.isEmpty()) {
            places.append(digits.section(u'.', 0, 0).remove(u','));
            isGrouped |= digits.contains(u',');
            decimals += digits.section(u'.', 1).count(u'0');
        } else if (match.hasCaptured(u"general")) {
            places.append(match.captured(u"general") == u"@" ? "@" : "#");
        } else if (!unit.isEmpty() && !hasDigits) {
            places.append(unit);
        }
        mask += places.size() > mask.count(QChar::Null) ? QString(QChar::Null)
                                                        : match.captured(1) + match.captured(u"unit") + other;
    }
    const QString units = places.join(QString());
    hasTime = units.contains(u'h') || units.contains(u's') || units.contains(u'[');
    hasDate =
        units.contains(u'y') || units.contains(u'd') || units.contains(u'a') || (units.contains(u'm') && !hasTime);
    isDuration = units.contains(u'[') || (hasTime && !hasDate && !units.contains(u'h'));
}

/// `digits` has no sign.
QString NumberFormat::Section::showNumber(QString digits) const
{
    if (isPercent)
        digits = Decimal::parse(digits + "e2")->text();
    const QString fraction = digits.section(u'.', 1).leftJustified(decimals, u'0');
    const QString wanted = places.join(QString());
    const qsizetype firstZero = wanted.indexOf(u'0');
    QString whole = digits.section(u'.', 0, 0).rightJustified(firstZero < 0 ? 0 : wanted.size() - firstZero, u'0');
    for (qsizetype group = whole.size() - 3; isGrouped && group > 0; group -= 3)
        whole.insert(group, u',');

    // From the right, as in 000-0000. The first place takes what is over.
    QStringList texts(places.size());
    for (qsizetype place = places.size() - 1; place >= 0; --place) {
        texts[place] = place == 0 ? whole : whole.right(places[place].size());
        whole.chop(texts[place].size());
    }
    if (!texts.isEmpty() && !fraction.isEmpty())
        texts.last() += u'.' + fraction;
    return filledIn(mask, texts);
}

QString NumberFormat::Section::showDuration(double days) const
{
    const qsizetype fractionDigits = std::min<qsizetype>(places.last().count(u'0'), 3);
    const qint64 ticksInSecond = std::llround(std::pow(10, fractionDigits));
    qint64 left = std::llround(days * secondsInDay * static_cast<double>(ticksInSecond));
    QStringList texts;
    for (const QString& place : places) {
        const QChar unit = place.contains(u'h') ? u'h' : place.contains(u'm') ? u'm' : u's';
        const qint64 ticks = ticksInSecond * (unit == u'h' ? 3600 : unit == u'm' ? 60 : 1);
        texts.append(QString::number(left / ticks).rightJustified(place.count(unit), u'0'));
        left %= ticks;
    }
    if (fractionDigits > 0)
        texts.last() += u'.' + QString::number(std::exchange(left, 0)).rightJustified(fractionDigits, u'0');
    return left == 0 ? filledIn(mask, texts) : Section("[h]:mm:ss").showDuration(days);
}

bool NumberFormat::Section::isMetBy(const QString& number) const
{
    static const QRegularExpression signs("[<>=]");
    const std::strong_ordering order = Decimal::parse(number) <=> Decimal::parse(QString(condition).remove(signs));
    return condition.isEmpty() || condition.contains(std::is_lt(order) ? u'<' : std::is_gt(order) ? u'>' : u'=');
}

NumberFormat::NumberFormat(const QString& code) : m_isExact(code == QLatin1String(exactTextFormat))
{
    static const QRegularExpression section(R"re(\G((?:"[^"]*"|[\\_*].|[^;])*+);)re");
    for (const QRegularExpressionMatch& match : section.globalMatch(code.left(longestFormat) + u';')) {
        if (m_sections.size() < 4)
            m_sections.emplace_back(match.captured(1));
    }
    if (m_sections.empty())
        m_sections.emplace_back("General");
}

NumberFormat NumberFormat::builtIn(int id)
{
    // Those with a currency or brackets show them only in some regions.
    static const std::pair<QList<int>, const char*> codes[] = {
        {{2}, "0.00"},
        {{3, 5, 6, 37, 38, 41, 42}, "#,##0"},
        {{4, 7, 8, 39, 40, 43, 44}, "#,##0.00"},
        {{9}, "0%"},
        {{10}, "0.00%"},
        {{14, 15, 16, 17, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58}, "y"},
        {{18, 19, 20, 21, 32, 33, 34, 35, 55, 56}, "h"},
        {{22}, "y h"},
        {{45}, "mm:ss"},
        {{46}, "[h]:mm:ss"},
        {{47}, "mm:ss.0"}};
    for (const auto& [ids, code] : codes) {
        if (ids.contains(id))
            return NumberFormat(code);
    }
    return {};
}

QString NumberFormat::show(const QString& number, bool countsFrom1904) const
{
    constexpr double lastDay = 2'958'465; // 9999-12-31
    const Section& first = m_sections.front();
    const bool isNegative = number.startsWith(u'-');
    const QString digits = number.sliced(isNegative ? 1 : 0);
    const bool isGeneral =
        m_sections.size() == 1 && first.mask.size() == 1 && first.places.value(0) == u"#" && first.decimals == 0;
    if (isGeneral || !isDigits(QString(digits).remove(u'.')) || digits.count(u'.') > 1)
        return number;
    if (first.hasDate || first.hasTime) {
        const double days = digits.toDouble();
        if (days > lastDay || (isNegative && !first.isDuration))
            return number;
        if (first.isDuration)
            return (isNegative ? "-" : "") + first.showDuration(days);
        // A period or a date in digits is a code, which a spreadsheet has taken for a date.
        QString moment = momentText(days, first.hasDate, first.hasTime, countsFrom1904);
        const QString pattern = filledIn(first.mask, first.places);
        if (pattern == u"yyyy-mm" && moment.endsWith(u"-01"))
            return moment.chopped(3);
        if (pattern == u"yyyymmdd" && !moment.contains(u':'))
            return moment.remove(u'-');
        return moment;
    }

    const std::size_t bySign = isNegative ? 1 : number == u"0" ? 2 : 0;
    const auto met = std::ranges::find_if(m_sections, [&](const Section& one) { return one.isMetBy(number); });
    if (met == m_sections.end())
        return number;
    const Section& section = !first.condition.isEmpty()   ? *met
                             : bySign < m_sections.size() ? m_sections[bySign]
                                                          : first;
    if (section.isLossy || section.hasDate || section.hasTime)
        return number;
    const QString shown = section.showNumber(digits);
    // A word may stand for a number, as in "yes";;"no". A dash or nothing may not.
    if (shown.contains(u'-') && (section.places.isEmpty() || section.places.first().startsWith(u'?')))
        return number;
    const bool showsSign = &section != &first && (section.mask.contains(u'-') || section.mask.contains(u'('));
    return shown.isEmpty() ? number : isNegative && !showsSign ? u'-' + shown : shown;
}

QString NumberFormat::showText(const QString& text) const
{
    const QString seen = m_isExact ? text : withoutStrayMarks(text);
    const Section& last = m_sections.back();
    const bool addsText =
        last.mask.size() > 1 && last.places.value(0) == u"@" && !isBlank(last.mask.split(QChar::Null).join(QString()));
    return addsText && !seen.isEmpty() ? filledIn(last.mask, {seen}) : seen;
}

} // namespace tidemark::sheets
