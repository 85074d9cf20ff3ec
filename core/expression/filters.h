#pragma once

#include "core/base/json.h"
#include "core/base/result.h"
#include "core/base/time.h"

#include <QStringList>

#include <variant>

namespace tidemark {

using TemplateValue = std::variant<Json, Instant>;

/// A time becomes its epoch seconds.
Json toJson(const TemplateValue& value);

/// One filter of a placeholder, such as `replace:" ",_`.
struct FilterStep {
    enum class Filter {
        DateTime,
        Date,
        Iso,
        Format,
        Milliseconds,
        Number,
        Text,
        Trim,
        Upper,
        Lower,
        Default,
        Replace,
        Decimal,
        Add,
        Pad,
        Left,
        Url,
        NameValues,
        Dictionary,
        Lookup,
    };

    Filter filter;
    QStringList arguments;

    static Result<FilterStep> parse(const QString& text);
    static QStringList names(bool withLookups);

    /// Empty where there is none.
    QString argument(int index = 0) const { return arguments.value(index); }
    /// Whether it needs the hub, so that apply() cannot do it.
    bool looksUp() const { return filter == Filter::Dictionary || filter == Filter::Lookup; }
    /// Null stays null, except under `default`.
    Result<Json> apply(const TemplateValue& value, const QTimeZone& zone) const;
    /// As parse() reads it.
    QString text() const;
};

/// A quote counts only where an argument starts with it, so that `default:5"` needs no escape.
QStringList splitOutsideQuotes(const QString& text, QChar separator);

} // namespace tidemark
