#include "core/connectors/sql/table_writer.h"

#include "core/connectors/sql/sql_table.h"

namespace tidemark {
namespace {

using Key = SqlTable::Key;

/// Changes of one kind that follow each other, and go in one transaction.
struct Group {
    enum class Action { Store, Move, Disable };
    static constexpr size_t mostRows = 1000;
    static constexpr qsizetype mostCharacters = 250'000;

    Action action = Action::Store;
    /// For each: its place among the changes, its row unless it disables one, and the key that it had.
    std::vector<size_t> places;
    std::vector<SqlTable::Row> rows;
    std::vector<Key> formerKeys;
    qsizetype characters = 0;
    bool takesOver = false;

    bool takes(Action next) const
    {
        return next == action && action != Action::Move && places.size() < mostRows && characters < mostCharacters;
    }
};

class Writer final : public TableWriter {
public:
    Writer(std::unique_ptr<SqlTable> table, TableSpec target) : m_table(std::move(table)), m_target(std::move(target))
    {
    }

    Result<Refusals> write(const std::vector<Change>& changes) override
    {
        Refusals refusals(changes.size());
        Group group;
        m_keptKeys.clear();
        m_wantedKeys.clear();
        if (!std::ranges::all_of(changes, &QString::isEmpty, &Change::formerId)) {
            for (const Change& change : changes)
                m_wantedKeys.insert(m_table->keyOf(m_target.key.idOf(change.row)));
        }
        for (size_t place = 0; place < changes.size(); ++place) {
            const Change& change = changes[place];
            if (change.row.isNull() && change.formerId.isEmpty())
                continue;
            Result<SqlTable::Row> row = change.row.isNull() ? SqlTable::Row() : m_table->encode(change.row);
            if (!row) {
                refusals[place] = row.error().what;
                m_keptKeys.insert(m_table->keyOf(change.formerId));
                continue;
            }
            Key formerKey = m_table->keyOf(change.formerId);
            const bool moves = !formerKey.isEmpty() && formerKey != row->key;
            const auto action = change.row.isNull() ? Group::Action::Disable
                                : moves             ? Group::Action::Move
                                                    : Group::Action::Store;
            if (!group.takes(action)) {
                TM_CHECK(sift(group, 0, group.places.size(), refusals));
                group = {action};
            }
            if (!change.row.isNull() && m_keptKeys.contains(row->key)) {
                refusals[place] = Message::tr("another row has this key and could not be moved to its new key");
                m_keptKeys.insert(formerKey);
                continue;
            }
            for (const SqlTable::Value& value : row->values)
                group.characters += value ? value->size() : 0;
            group.takesOver = change.takesOver;
            group.places.push_back(place);
            group.rows.push_back(std::move(*row));
            group.formerKeys.push_back(std::move(formerKey));
        }
        TM_CHECK(sift(group, 0, group.places.size(), refusals));
        return refusals;
    }

private:
    /// Commits a stretch of the group, halving it until each row that is at fault stands alone.
    Result<> sift(const Group& group, size_t first, size_t count, Refusals& refusals)
    {
        if (count == 0)
            return {};
        SqlSession& session = m_table->session();
        TM_CHECK(session.run("START TRANSACTION"));
        // A deferred constraint speaks only at the commit.
        const auto done = apply(group, first, count).and_then([&] { return session.run("COMMIT"); });
        if (done)
            return {};
        if (done.error().kind == Error::Kind::Transient)
            return fail(done.error());
        TM_CHECK(session.run("ROLLBACK"));
        if (done.error().kind != Error::Kind::Rejected)
            return fail(done.error());
        if (count == 1) {
            refusals[group.places[first]] = done.error().what;
            if (group.action == Group::Action::Move)
                m_keptKeys.insert(group.formerKeys[first]);
            return {};
        }
        TM_CHECK(sift(group, first, count / 2, refusals));
        return sift(group, first + count / 2, count - count / 2, refusals);
    }

    Result<> apply(const Group& group, size_t first, size_t count)
    {
        const auto rows = std::span(group.rows).subspan(first, count);
        const auto formerKeys = std::span(group.formerKeys).subspan(first, count);
        if (group.action == Group::Action::Disable)
            return m_table->disable({formerKeys.begin(), formerKeys.end()});
        if (group.action == Group::Action::Move) {
            TM_TRY(const QSet<Key> present, m_table->find({formerKeys.front(), rows.front().key}));
            if (present == QSet{formerKeys.front()})
                return m_table->replace(formerKeys.front(), rows.front());
            // A row that is no longer wanted has the new key. It is taken over, and the old one must not stay behind.
            if (present.contains(formerKeys.front()) && !m_wantedKeys.contains(formerKeys.front())) {
                if (!group.takesOver || (!m_target.deletes && m_target.disableBy.members().empty()))
                    return fail(Error::Kind::Rejected,
                                Message::tr("the table has rows under both its old key and its new one; remove one"));
                TM_CHECK(m_table->disable({formerKeys.front()}));
            }
        }
        if (group.action == Group::Action::Store && m_table->keyDependsOnZone())
            TM_CHECK(checkStillThere(formerKeys));
        return m_table->upsert(rows);
    }

    /// A row that was delivered in another zone would be stored a second time.
    Result<> checkStillThere(std::span<const Key> formerKeys)
    {
        std::vector<Key> keys;
        std::ranges::remove_copy(formerKeys, std::back_inserter(keys), Key());
        TM_TRY(const QSet<Key> present, keys.empty() ? QSet<Key>() : m_table->find(keys));
        if (std::ranges::all_of(keys, [&](const Key& key) { return present.contains(key); }))
            return {};
        return fail(Error::Kind::Rejected,
                    Message::tr("the table no longer has its row under the time in its key. If the source's time_zone "
                                "has changed, remove the old rows. Then compare with the target, and repair"));
    }

    std::unique_ptr<SqlTable> m_table;
    TableSpec m_target;
    /// Of the changes being written: the keys that they want, and those that refused rows go on having.
    QSet<Key> m_wantedKeys;
    QSet<Key> m_keptKeys;
};

} // namespace

Result<std::unique_ptr<TableWriter>> TableWriter::open(const Connection& connection, const Secret& password,
                                                       const TableSpec& target, const QStringList& columns,
                                                       const QTimeZone& zone)
{
    TM_TRY(std::unique_ptr<SqlTable> table, SqlTable::open(connection, password, target, columns, zone));
    TM_CHECK(table->checkWritable());
    return std::make_unique<Writer>(std::move(table), target);
}

} // namespace tidemark
