#include "core/project/source/paging.h"

namespace tidemark {
namespace {

/// Those whose parameter a `paging` object names.
std::vector<Paging::Style> stylesNamedIn(const Json& paging)
{
    using Style = Paging::Style;
    std::vector<Style> styles{Style::Page, Style::Offset, Style::Cursor, Style::Key};
    std::erase_if(styles,
                  [&](Style style) { return paging[nameOf(pagingStyleNames, style) + "_param"].text().isEmpty(); });
    return styles;
}

Paging::Style usualStyle(const Json& paging)
{
    using Style = Paging::Style;
    if (const std::vector<Style> named = stylesNamedIn(paging); !named.empty())
        return named.front();
    return !paging["next"].isNull() ? Style::Link : !paging["size"].isNull() ? Style::Page : Style::None;
}

} // namespace

Paging::Style Paging::styleOf(const Json& paging)
{
    return valueNamed(pagingStyleNames, paging["style"].text().trimmed().toLower()).value_or(usualStyle(paging));
}

Paging Paging::read(ObjectReader& parent, bool implied)
{
    const Json& written = parent.value("paging");
    ObjectReader reader = parent.child("paging");
    if (!reader.has("style") && stylesNamedIn(written).size() > 1)
        reader.reject("style", Message::tr("is required, because parameters of several paging styles are set"));
    Paging paging;
    paging.style = reader.choice("style", pagingStyleNames, usualStyle(written));
    paging.sizeParam = reader.text("size_param").trimmed();
    paging.size = reader.integer("size", paging.size, 1, 100'000);
    paging.first = reader.integer("first", paging.style == Style::Offset ? 0 : 1, 0, 1);
    paging.next = FieldPath(paging.style == Style::Cursor ? reader.requiredText("next") : reader.text("next"));
    // All four are known keys in any style, since a preset's own stays behind when its style is overridden.
    for (const Style style : {Style::Page, Style::Offset, Style::Cursor, Style::Key}) {
        const QString key = nameOf(pagingStyleNames, style) + "_param";
        const QString name = style == paging.style && !implied ? reader.requiredText(key) : reader.text(key).trimmed();
        if (style == paging.style)
            paging.positionParam = name;
    }
    if (!paging.sizeParam.isEmpty() && paging.sizeParam == paging.positionParam)
        reader.reject("size_param", Message::tr("has the same name as the page position parameter"));
    paging.more = FieldPath(reader.text("more"));
    paging.isInQuery = reader.flag("in_query");
    paging.version = FieldPath(reader.text("version"));
    if (!paging.version.isEmpty() && paging.style != Style::Key)
        reader.reject("version", Message::tr("is only for the style \"key\", whose key_param carries the version"));
    paging.start = reader.value("start");
    if (paging.start.isArray() || paging.start.isObject())
        reader.reject("start", Message::tr("must be text"));
    return paging;
}

} // namespace tidemark
