#pragma once

#include "ui/widgets/loader.h"

#include <QCache>
#include <QSet>

namespace tidemark::ui {

/// The few rows of a long list that a view is looking at, loaded in the background as they are asked for.
template <typename Item, typename Row>
class LazyRows : public QObject {
public:
    struct Supplier {
        std::function<Task<std::vector<Item>>(const std::vector<qint64>& keys)> fetch;
        std::function<qint64(const Item&)> keyOf;
        std::function<Row(const Item&)> prepare;
        /// After each answer.
        std::function<void(const Result<>&)> loaded;
    };

    explicit LazyRows(Supplier supplier) : m_supplier(std::move(supplier)) {}

    /// Nothing until it has been loaded. With `loads`, that is seen to, for its neighbours too.
    const Row* at(const std::vector<qint64>& keys, int place, bool loads)
    {
        if (place < 0 || place >= std::ssize(keys))
            return nullptr;
        const Kept* kept = m_cache.object(keys[place]);
        if (loads && (!kept || kept->generation != m_generation))
            want(keys, place);
        return kept ? &kept->row : nullptr;
    }

    /// Rows keep showing while they are loaded again, so that a refresh does not flicker.
    void outdate() { ++m_generation; }
    /// For when the keys come to mean other rows.
    void clear()
    {
        m_cache.clear();
        m_underWay.clear();
        m_firstValid = ++m_generation;
    }

private:
    static constexpr int rowsAround = 40;
    static constexpr int mostWanted = 600;

    struct Kept {
        Row row;
        int generation;
    };

    void want(const std::vector<qint64>& keys, int place)
    {
        if (m_wanted.contains(keys[place]) || m_underWay.contains(keys[place]))
            return;
        // In a fast scroll, the rows that were wanted a moment ago are far away by now.
        if (m_wanted.size() > mostWanted)
            m_wanted.clear();
        if (m_wanted.isEmpty())
            QMetaObject::invokeMethod(
                this, [this] { loadWanted(); }, Qt::QueuedConnection);
        for (int near = std::max(place - rowsAround, 0); near < std::min<qint64>(place + rowsAround, std::ssize(keys));
             ++near)
            m_wanted.insert(keys[near]);
    }

    void loadWanted()
    {
        m_loader.load(
            [this] {
                m_underWay = std::exchange(m_wanted, {});
                m_askedIn = m_generation;
                return m_supplier.fetch({m_underWay.begin(), m_underWay.end()});
            },
            [this](const Result<std::vector<Item>>& items) {
                if (!items)
                    return m_supplier.loaded(fail(items.error()));
                for (const Item& item : *items) {
                    m_underWay.remove(m_supplier.keyOf(item));
                    if (m_askedIn >= m_firstValid)
                        m_cache.insert(m_supplier.keyOf(item), new Kept{m_supplier.prepare(item), m_askedIn});
                }
                if (!items->empty())
                    m_supplier.loaded({});
            });
    }

    Supplier m_supplier;
    QCache<qint64, Kept> m_cache{4000};
    QSet<qint64> m_wanted;
    QSet<qint64> m_underWay;
    int m_generation = 0;
    int m_firstValid = 0;
    int m_askedIn = 0;
    Loader m_loader;
};

} // namespace tidemark::ui
