#pragma once

#include <QStringList>

#include <optional>

namespace tidemark {

/// One row of a table that gives an enum's values the fixed names they have in files and in JSON output.
template <typename Enum>
struct Named {
    Enum value;
    const char* name;
};

template <typename Enum, std::size_t Size>
QString nameOf(const Named<Enum> (&table)[Size], Enum value)
{
    for (const auto& entry : table) {
        if (entry.value == value)
            return QString::fromLatin1(entry.name);
    }
    return {};
}

template <typename Enum, std::size_t Size>
std::optional<Enum> valueNamed(const Named<Enum> (&table)[Size], const QString& name)
{
    for (const auto& entry : table) {
        if (name == QLatin1String(entry.name))
            return entry.value;
    }
    return std::nullopt;
}

template <typename Enum, std::size_t Size>
QStringList allNames(const Named<Enum> (&table)[Size])
{
    QStringList names;
    for (const auto& entry : table)
        names.append(QString::fromLatin1(entry.name));
    return names;
}

} // namespace tidemark
