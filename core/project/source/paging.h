#pragma once

#include "core/expression/field_path.h"
#include "core/project/object_reader.h"

namespace tidemark {

/// How a source leads from one page to the next.
struct Paging {
    /// Range is a table's own: each page is the range of keys after the one before, so none can skip a row.
    enum class Style { None, Page, Offset, Cursor, Link, Key, Range };

    Style style = Style::None;
    /// Carries the page number, offset, cursor or last key.
    QString positionParam;
    QString sizeParam;
    int first = 1;
    int size = 100;
    /// Where a reply has the next cursor or link. With none, a link is taken from the Link header.
    FieldPath next;
    /// Where a reply says whether more rows follow.
    FieldPath more;
    /// For paging by key: a number that rises with every edit, and leads on in the place of the id.
    FieldPath version;
    /// The cursor, key or version that the first page is asked for with. Null for none.
    Json start;
    /// The two parameters go into the query, also of a POST.
    bool isInQuery = false;

    /// Of a `paging` object, where the other keys stand in for a missing style.
    static Style styleOf(const Json& paging);
    /// The member `paging`. `implied` says that the connector or a template carries the position, so that no parameter
    /// need be named.
    static Paging read(ObjectReader& parent, bool implied);

    /// Whether any page can be asked for directly, and so in any order.
    bool isNumbered() const { return style == Style::Page || style == Style::Offset; }
    /// Whether each page is a query of its own, which edits to other rows do not move.
    bool goesByKey() const { return style == Style::Key || style == Style::Range; }
};
inline constexpr Named<Paging::Style> pagingStyleNames[] = {
    {Paging::Style::None, "none"},     {Paging::Style::Page, "page"}, {Paging::Style::Offset, "offset"},
    {Paging::Style::Cursor, "cursor"}, {Paging::Style::Link, "link"}, {Paging::Style::Key, "key"}};

} // namespace tidemark
