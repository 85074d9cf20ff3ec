#pragma once

#include "core/base/json.h"

#include <QHash>

#include <map>

namespace tidemark::sandbox::cloud {

/// A customer, material or order as the cloud holds it.
struct Item {
    QString id;
    /// As it was last sent.
    Json fields;
    bool active = true;

    QString code() const { return fields["code"].text(); }
};

/// The items of one kind, by id and by code. It checks nothing and locks nothing.
class Store {
public:
    /// Ids rise by one from `firstId`.
    explicit Store(qint64 firstId) : m_nextId(firstId) {}

    qint64 size() const { return std::ssize(m_items); }
    /// Oldest first.
    std::vector<Item> items(qint64 offset, qint64 limit) const;
    const Item* withId(const QString& id) const;
    const Item* withCode(const QString& code) const { return withId(m_idsByCode.value(code)); }

    /// Replaces the item of that id or, with none, adds one. Gives its id.
    QString put(Item item);
    void remove(const QString& id);

private:
    qint64 m_nextId;
    /// Ids are of one length, so their order as text is their order in time.
    std::map<QString, Item> m_items;
    QHash<QString, QString> m_idsByCode;
};

} // namespace tidemark::sandbox::cloud
