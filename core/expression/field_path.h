#pragma once

#include "core/base/json.h"

#include <QStringList>

namespace tidemark {

/// The way to a value inside JSON, written `data.rows` or `lines[0].code`. The empty path leads to the whole.
class FieldPath {
public:
    FieldPath() = default;
    explicit FieldPath(const QString& text);

    bool isEmpty() const { return m_keys.isEmpty(); }
    const QString& text() const { return m_text; }
    const QStringList& keys() const { return m_keys; }

    /// Nothing where the path leads nowhere. A member whose own name has the dots is found too.
    const Json* find(const Json& root) const;
    /// Where its first key stands for `root` itself.
    const Json* findAfterFirstKey(const Json& root) const;
    /// Null where the path leads nowhere.
    const Json& in(const Json& root) const;
    /// Where the path runs through a list, as `lines.qty` does, there is one for each line.
    std::vector<const Json*> findAll(const Json& root) const;
    /// As in(), and the values of several lines in one text, as a cell of a sheet has them.
    Json gatheredFrom(const Json& root) const;
    /// Sets the value, making the objects on the way.
    void put(Json& root, const Json& value) const;

private:
    const Json* follow(const Json& root, qsizetype firstKey) const;

    QString m_text;
    QStringList m_keys;
};

/// The members of a row under which these paths can find anything, so that the others need not be parsed.
QStringList membersReached(const std::vector<FieldPath>& paths);

} // namespace tidemark
