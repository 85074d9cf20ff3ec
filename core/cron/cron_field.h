#pragma once

#include "core/base/result.h"

#include <bitset>

namespace tidemark {

/// The values that one of a crontab line's five fields allows. Sunday is 0.
class CronField {
public:
    /// In the order of the line.
    enum class Kind { Minute, Hour, Day, Month, Weekday };

    /// Values in a row, with both ends included.
    struct Span {
        int first;
        int last;
    };

    /// Allows nothing yet.
    explicit CronField(Kind kind) : m_kind(kind) {}
    /// The error starts with the field's name.
    static Result<CronField> parse(Kind kind, const QString& text);

    Kind kind() const { return m_kind; }
    /// All that a field of this kind could allow.
    Span limits() const;

    bool has(int value) const { return m_values.test(value); }
    void set(int value, bool allowed) { m_values.set(value, allowed); }
    int count() const { return static_cast<int>(m_values.count()); }
    bool allowsAll() const { return count() == limits().last - limits().first + 1; }
    /// In rising order.
    std::vector<int> values() const;
    std::vector<Span> spans() const;
    /// The distance between neighbours, where there are several values and it is always the same.
    std::optional<int> step() const;

    /// A short spelling that parses to the same values.
    QString text() const;

    bool operator==(const CronField&) const = default;

private:
    Kind m_kind;
    std::bitset<60> m_values;
};

} // namespace tidemark
