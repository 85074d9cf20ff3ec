#include "core/expression/row_scope.h"

namespace tidemark {

RowScope RowScope::atLine(const Json& line, qint64 number) const
{
    RowScope inner = *this;
    inner.m_line = &line;
    inner.m_lineNumber = number;
    return inner;
}

const Json& RowScope::find(const FieldPath& name, Json& spare) const
{
    if (m_line && name.text() == variables::lineNumber)
        return spare = m_lineNumber;
    if (m_line && name.keys().value(0) == variables::line) {
        const Json* ofLine = name.findAfterFirstKey(*m_line);
        return ofLine ? *ofLine : spare = Json();
    }
    if (const Json* own = name.find(*m_row))
        return *own;
    return spare = toJson(m_outer->find(name.text()).value_or(Json()));
}

} // namespace tidemark
