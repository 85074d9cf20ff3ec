#include "core/demo/sandbox/cloud/store.h"

namespace tidemark::sandbox::cloud {

std::vector<Item> Store::items(qint64 offset, qint64 limit) const
{
    std::vector<Item> items;
    auto entry = std::next(m_items.begin(), std::min(offset, size()));
    for (; entry != m_items.end() && std::ssize(items) < limit; ++entry)
        items.push_back(entry->second);
    return items;
}

const Item* Store::withId(const QString& id) const
{
    const auto entry = m_items.find(id);
    return entry == m_items.end() ? nullptr : &entry->second;
}

QString Store::put(Item item)
{
    if (item.id.isEmpty())
        item.id = QString::number(m_nextId++);
    remove(item.id);
    m_idsByCode.insert(item.code(), item.id);
    m_items[item.id] = item;
    return item.id;
}

void Store::remove(const QString& id)
{
    if (const auto entry = m_items.find(id); entry != m_items.end()) {
        m_idsByCode.remove(entry->second.code());
        m_items.erase(entry);
    }
}

} // namespace tidemark::sandbox::cloud
