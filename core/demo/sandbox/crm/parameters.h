#pragma once

#include "core/base/time.h"
#include "core/demo/sandbox/http.h"

namespace tidemark::sandbox::crm {

/// Reads a call's query or body. A wrong value reads as absent and is remembered, so that a handler checks once.
class Parameters {
public:
    /// The members of a POST's JSON body, and otherwise the query.
    explicit Parameters(const Request& request);

    /// A page number, size or offset.
    std::optional<qint64> count(const char* name, qint64 least);
    std::optional<qint64> id(const char* name);
    /// The id inside a cursor that `cursorAfter` made.
    std::optional<qint64> cursor(const char* name);
    std::optional<Timestamp> time(const char* name);

    /// `reply`, unless some parameter was wrong.
    Reply checked(const Reply& reply) const;

private:
    template <typename T>
    std::optional<T> noted(const char* name, std::optional<T> value);

    Json m_values;
    QString m_wrong;
};

QString cursorAfter(qint64 id);

} // namespace tidemark::sandbox::crm
