#include "core/demo/sandbox/cloud/cloud.h"

namespace tidemark::sandbox::cloud {
namespace {

constexpr qint64 writesKept = 100'000;

Outcome unknownId()
{
    return {40401, "记录不存在"};
}

} // namespace

qint64 Cloud::size(const QString& kind) const
{
    const std::lock_guard lock(m_mutex);
    return m_stores.at(kind).size();
}

std::vector<Item> Cloud::rows(const QString& kind, qint64 offset, qint64 limit) const
{
    const std::lock_guard lock(m_mutex);
    return m_stores.at(kind).items(offset, limit);
}

std::optional<Item> Cloud::withCode(const QString& kind, const QString& code) const
{
    const std::lock_guard lock(m_mutex);
    const Item* item = m_stores.at(kind).withCode(code);
    return item ? std::optional(*item) : std::nullopt;
}

std::vector<Write> Cloud::writes() const
{
    const std::lock_guard lock(m_mutex);
    return m_writes;
}

Outcome Cloud::create(const QString& kind, const Json& fields)
{
    const std::lock_guard lock(m_mutex);
    return write({kind, Write::Action::Create, {.fields = fields}});
}

Outcome Cloud::replace(const QString& kind, const QString& id, const Json& fields)
{
    const std::lock_guard lock(m_mutex);
    return m_stores.at(kind).withId(id) ? write({kind, Write::Action::Update, {id, fields}}) : unknownId();
}

Outcome Cloud::upsert(const QString& kind, const Json& fields)
{
    const std::lock_guard lock(m_mutex);
    if (const Item* known = m_stores.at(kind).withCode(fields["code"].text()))
        return write({kind, Write::Action::Update, {known->id, fields}});
    return write({kind, Write::Action::Create, {.fields = fields}});
}

Outcome Cloud::disable(const QString& kind, const QString& id)
{
    const std::lock_guard lock(m_mutex);
    const Item* known = m_stores.at(kind).withId(id);
    return known ? write({kind, Write::Action::Disable, {id, known->fields, false}}) : unknownId();
}

Outcome Cloud::check(const QString& kind, const Item& item) const
{
    if (item.code().trimmed().isEmpty())
        return {40001, "编码不能为空"};
    if (kind != u"orders" && item.fields["name"].text().trimmed().isEmpty())
        return {40002, "名称不能为空"};
    if (const Item* owner = m_stores.at(kind).withCode(item.code()); owner && owner->id != item.id)
        return {40901, "编码已存在"};
    if (kind == u"orders" && !m_stores.at("customers").withId(item.fields["customer_id"].text()))
        return {40402, "客户不存在"};
    return {};
}

Outcome Cloud::write(Write write)
{
    if (const QString message = m_objection ? m_objection(write.kind, write.item.fields) : QString();
        !message.isEmpty())
        return {.status = 42201, .message = message, .code = write.item.code()};
    Outcome outcome = write.action == Write::Action::Disable ? Outcome() : check(write.kind, write.item);
    outcome.code = write.item.code();
    if (outcome.status != 0)
        return outcome;

    outcome.id = write.item.id = m_stores.at(write.kind).put(write.item);
    if (std::ssize(m_writes) == 2 * writesKept)
        m_writes.erase(m_writes.begin(), m_writes.begin() + writesKept);
    m_writes.push_back(std::move(write));
    return outcome;
}

QString Cloud::add(const QString& kind, const Json& fields)
{
    const std::lock_guard lock(m_mutex);
    return m_stores.at(kind).put({.fields = fields});
}

void Cloud::edit(const QString& kind, const QString& id, const Json& patch)
{
    const std::lock_guard lock(m_mutex);
    Store& store = m_stores.at(kind);
    if (const Item* known = store.withId(id))
        store.put({id, known->fields.merged(patch), known->active});
}

void Cloud::remove(const QString& kind, const QString& id)
{
    const std::lock_guard lock(m_mutex);
    m_stores.at(kind).remove(id);
}

void Cloud::refuse(Objection objection)
{
    const std::lock_guard lock(m_mutex);
    m_objection = std::move(objection);
}

void Cloud::failWith(int httpStatus, int calls)
{
    const std::lock_guard lock(m_mutex);
    m_failureStatus = httpStatus;
    m_failuresLeft = calls;
}

void Cloud::loseReplies(int calls)
{
    const std::lock_guard lock(m_mutex);
    m_lostRepliesLeft = calls;
}

Cloud::Mishap Cloud::takeMishap()
{
    const std::lock_guard lock(m_mutex);
    if (m_failuresLeft > 0) {
        --m_failuresLeft;
        return {.httpStatus = m_failureStatus};
    }
    if (m_lostRepliesLeft > 0) {
        --m_lostRepliesLeft;
        return {.losesReply = true};
    }
    return {};
}

} // namespace tidemark::sandbox::cloud
