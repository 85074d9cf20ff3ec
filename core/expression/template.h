#pragma once

#include "core/base/json.h"
#include "core/base/result.h"
#include "core/base/time.h"

#include <QHash>
#include <QTimeZone>

#include <variant>

namespace tidemark {

/// The variables that templates may use, and the zone in which times are written out.
struct Scope {
    using Value = std::variant<Json, Instant>;

    QTimeZone zone = QTimeZone::utc();
    QHash<QString, Value> values;
    /// For a family of names too large to list.
    std::function<std::optional<Value>(const QString&)> computed;

    std::optional<Value> find(const QString& name) const;
    QStringList names() const;
};

/// Text with {{VARIABLE|filter}} placeholders. It is never run as code, and a value is never expanded again.
class Template {
public:
    static constexpr int maxLength = 64 * 1024;

    enum class Filter { DateTime, Date, Iso, Format, Milliseconds, Number, Text };
    struct Step {
        Filter filter;
        QString argument;
    };
    struct Placeholder {
        QString variable;
        std::vector<Step> steps;

        /// The finest difference between two times that survives the filters.
        Seconds resolution() const;
    };

    /// Also takes Qeasy's spellings of milliseconds, such as `{{X}}000` and `_function {{X}}*1000`.
    static Result<Template> parse(const QString& text);

    static QStringList filters();

    const std::vector<Placeholder>& placeholders() const { return m_placeholders; }
    /// Whether it is one placeholder and nothing else, so that its value keeps its JSON type.
    bool isBare() const;

    Result<Json> render(const Scope& scope) const;
    /// With each value percent-encoded, so that it stays inside its segment of a path.
    Result<QString> renderPath(const Scope& scope) const;

private:
    Result<QString> join(const Scope& scope, bool percentEncode) const;

    /// The text before, between and after the placeholders.
    QStringList m_literals;
    std::vector<Placeholder> m_placeholders;
};

} // namespace tidemark
