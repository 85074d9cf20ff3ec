#pragma once

#include "core/demo/sandbox/cloud/store.h"

#include <mutex>

namespace tidemark::sandbox::cloud {

/// One change that a caller made to one item.
struct Write {
    enum class Action { Create, Update, Disable };

    QString kind;
    Action action = Action::Create;
    /// After the change.
    Item item;
};

/// The cloud's verdict on one row.
struct Outcome {
    /// 0 where the row was stored.
    int status = 0;
    QString message = "ok";
    QString id;
    /// Of the item that was to be changed, where there is one.
    QString code;
};

/// What the marketing cloud holds, and its rules. Any thread may use it. A `kind` is "customers", "materials",
/// "orders" or "suppliers"; any other throws std::out_of_range.
class Cloud {
public:
    /// The message to refuse a row with; empty to take it. It runs under the cloud's lock, and must not call the cloud.
    using Objection = std::function<QString(const QString& kind, const Json& fields)>;

    bool holds(const QString& kind) const { return m_stores.contains(kind); }
    qint64 size(const QString& kind) const;
    /// Oldest first.
    std::vector<Item> rows(const QString& kind, qint64 offset = 0,
                           qint64 limit = std::numeric_limits<qint64>::max()) const;
    std::optional<Item> withCode(const QString& kind, const QString& code) const;
    /// The latest 100,000 or more, oldest first. A refused row or a repeated key makes none.
    std::vector<Write> writes() const;

    // What the API does.
    Outcome create(const QString& kind, const Json& fields);
    Outcome replace(const QString& kind, const QString& id, const Json& fields);
    Outcome upsert(const QString& kind, const Json& fields);
    Outcome disable(const QString& kind, const QString& id);

    // What the cloud's own users do, unchecked and not among the writes.
    QString add(const QString& kind, const Json& fields);
    /// Overrides fields as a merge patch does.
    void edit(const QString& kind, const QString& id, const Json& patch);
    void remove(const QString& kind, const QString& id);

    /// Asks `objection` about each row that is created, replaced or disabled. An empty function removes it.
    void refuse(Objection objection);
    /// Answers the next `calls` writing calls with this HTTP status, and stores nothing. 0 calls ends it.
    void failWith(int httpStatus, int calls = std::numeric_limits<int>::max());
    /// Carries out the next `calls` writing calls, and then drops the connection instead of replying.
    void loseReplies(int calls = 1);

    /// What the two hooks above ask for one writing call.
    struct Mishap {
        std::optional<int> httpStatus;
        bool losesReply = false;
    };
    Mishap takeMishap();

private:
    Outcome check(const QString& kind, const Item& item) const;
    Outcome write(Write write);

    mutable std::mutex m_mutex;
    /// The ids are beyond 2^53, where a client that rounds them confuses neighbours.
    std::map<QString, Store> m_stores{{"customers", Store(910'100'000'000'000'001)},
                                      {"materials", Store(910'200'000'000'000'001)},
                                      {"orders", Store(910'300'000'000'000'001)},
                                      {"suppliers", Store(910'400'000'000'000'001)}};
    std::vector<Write> m_writes;
    Objection m_objection;
    int m_failureStatus = 0;
    int m_failuresLeft = 0;
    int m_lostRepliesLeft = 0;
};

} // namespace tidemark::sandbox::cloud
