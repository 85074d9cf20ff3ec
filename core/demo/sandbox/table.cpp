#include "core/demo/sandbox/table.h"

#include "core/base/json_parser.h"

namespace tidemark::sandbox {

Json Row::fields() const
{
    return parseStoredJson(text);
}

Table::Table(Shape shape, quint32 seed, int count, Now now)
    : m_shape(std::move(shape)), m_seed(seed), m_now(std::move(now))
{
    const Timestamp newest = toInstant(m_now()) - 1h;
    // Without the table's name, rows of the same serial would have the same age in every table.
    const QByteArray agePurpose = "age " + m_shape.name.toUtf8();
    const int historySeconds = static_cast<int>(m_shape.history.count());
    m_entries.reserve(count);
    for (int i = 0; i < count; ++i) {
        Facts& facts = m_entries.emplace_back(newEntry()).facts;
        facts.modified = newest - Seconds(facts.roll(agePurpose, historySeconds)) - Millis(facts.roll("millis", 1000));
        facts.created = *facts.modified - Seconds(facts.roll("lifetime", historySeconds / 8));
        facts.enabled = !m_shape.hasDisabledRows || !Shape::startsDisabled(i);
    }
    m_index.addFrom(0);
}

int Table::size() const
{
    const std::lock_guard lock(m_mutex);
    return static_cast<int>(m_index.all().size());
}

std::vector<Row> Table::rows() const
{
    const std::lock_guard lock(m_mutex);
    std::vector<Row> rows;
    for (const int serial : m_index.all())
        rows.push_back(rowAt(serial));
    return rows;
}

Page Table::page(const Selection& selection, Slice slice) const
{
    const std::lock_guard lock(m_mutex);
    // Ids never tie.
    slice.shuffleTies = slice.shuffleTies && m_shape.sortKey;
    const Index::Serials& selected = m_index.select(selection);
    const Index::Serials serials = m_index.cut(selected, slice);

    Page page{.total = std::ssize(selected)};
    for (const int serial : serials)
        page.rows.append(textOf(serial));
    if (!serials.empty() && serials.back() != selected.back())
        page.continuesAfter = m_entries[serials.back()].facts.id;
    return page;
}

std::optional<Row> Table::find(const QString& id) const
{
    const std::lock_guard lock(m_mutex);
    const std::optional<int> serial = serialOf(id);
    return serial ? std::optional(rowAt(*serial)) : std::nullopt;
}

std::vector<Row> Table::withCode(const QString& code) const
{
    const std::lock_guard lock(m_mutex);
    for (; m_serialsInCodes < std::ssize(m_entries); ++m_serialsInCodes)
        m_codes[codeOf(m_serialsInCodes)].insert(m_serialsInCodes);
    std::vector<Row> rows;
    for (const int serial : m_codes.value(code)) {
        if (!m_entries[serial].removed && codeOf(serial) == code)
            rows.push_back(rowAt(serial));
    }
    return rows;
}

QStringList Table::idsWithCodes(const QStringList& codes) const
{
    QStringList ids;
    for (const QString& code : codes)
        std::ranges::transform(withCode(code), std::back_inserter(ids), &Row::id);
    return ids;
}

std::optional<Json> Table::detail(const QString& id) const
{
    const std::lock_guard lock(m_mutex);
    const std::optional<int> serial = serialOf(id);
    if (!serial)
        return std::nullopt;
    const Facts& facts = m_entries[*serial].facts;
    return parseStoredJson(m_shape.row(facts))
        .merged(m_shape.detail(facts))
        .merged(m_patches.value(*serial, Json::object()));
}

QString Table::anyId(quint32 dice) const
{
    const std::lock_guard lock(m_mutex);
    const Index::Serials& all = m_index.all();
    return all.empty() ? QString() : QString::number(m_entries[all[dice % all.size()]].facts.id);
}

QStringList Table::add(int count, std::optional<Seconds> age)
{
    const std::lock_guard lock(m_mutex);
    const int first = static_cast<int>(m_entries.size());
    const std::optional<Timestamp> modified = ago(age);
    QStringList ids;
    for (int i = 0; i < count; ++i) {
        Facts& facts = m_entries.emplace_back(newEntry()).facts;
        facts.modified = modified;
        facts.created = modified.value_or(m_now());
        ids.append(QString::number(facts.id));
    }
    m_index.addFrom(first);
    return ids;
}

Row Table::create(const Json& patch)
{
    const std::lock_guard lock(m_mutex);
    Entry& entry = m_entries.emplace_back(newEntry());
    entry.facts.modified = ago(0s);
    entry.facts.created = *entry.facts.modified;
    applyPatch(entry, patch);
    m_index.addFrom(entry.facts.serial);
    return rowAt(entry.facts.serial);
}

void Table::edit(const QString& id, const Json& patch, std::optional<Seconds> age)
{
    change(id, [&](Entry& entry) {
        entry.facts.modified = ago(age);
        applyPatch(entry, patch);
    });
}

void Table::revise(const QString& id)
{
    change(id, [&](Entry& entry) {
        entry.facts.modified = ago(0s);
        ++entry.facts.revision;
    });
}

void Table::setEnabled(const QString& id, bool enabled)
{
    change(id, [&](Entry& entry) {
        entry.facts.modified = ago(0s);
        entry.facts.enabled = enabled;
    });
}

void Table::remove(const QString& id)
{
    change(id, [](Entry& entry) { entry.removed = true; });
}

std::optional<Timestamp> Table::ago(std::optional<Seconds> age) const
{
    if (!age)
        return std::nullopt;
    return std::chrono::floor<Millis>(m_now()) - *age;
}

Entry Table::newEntry() const
{
    const int serial = static_cast<int>(m_entries.size());
    const Facts facts{.seed = m_seed, .serial = serial, .id = m_shape.firstId + serial};
    return {.facts = facts, .sortKey = m_shape.sortKey ? m_shape.sortKey(facts) : QString()};
}

std::optional<int> Table::serialOf(const QString& id) const
{
    const qint64 number = id.toLongLong();
    if (number < m_shape.firstId || number - m_shape.firstId >= std::ssize(m_entries))
        return std::nullopt;
    const int serial = static_cast<int>(number - m_shape.firstId);
    return m_entries[serial].removed ? std::nullopt : std::optional(serial);
}

void Table::change(const QString& id, const std::function<void(Entry&)>& apply)
{
    const std::lock_guard lock(m_mutex);
    if (const std::optional<int> serial = serialOf(id)) {
        m_index.takeOut(*serial);
        apply(m_entries[*serial]);
        m_index.putBack(*serial);
    }
}

void Table::applyPatch(Entry& entry, const Json& patch)
{
    for (const Json::Member& member : patch.members()) {
        m_patches[entry.facts.serial].set(member.key, member.value);
        if (member.key == m_shape.sortField)
            entry.sortKey = member.value.text();
        if (member.key == m_shape.codeField)
            m_codes[member.value.text()].insert(entry.facts.serial);
    }
}

Row Table::rowAt(int serial) const
{
    const Facts& facts = m_entries[serial].facts;
    const Json patch = m_patches.value(serial);
    const Json* patchedId = patch.find(m_shape.idField);
    return {.id = patchedId ? patchedId->text() : QString::number(facts.id),
            .text = textOf(serial),
            .modified = facts.modified ? std::optional(toInstant(*facts.modified)) : std::nullopt,
            .enabled = facts.enabled};
}

QString Table::codeOf(int serial) const
{
    return MemberPicker({m_shape.codeField}).from(textOf(serial))[m_shape.codeField].text();
}

QByteArray Table::textOf(int serial) const
{
    const Facts& facts = m_entries[serial].facts;
    if (!m_patches.contains(serial))
        return m_shape.row(facts);

    const Json row = parseStoredJson(m_shape.row(facts));
    const Json detail = m_shape.detail ? m_shape.detail(facts) : Json();
    Json patch = m_patches.value(serial);
    for (const Json::Member& member : detail.members()) {
        if (!row.find(member.key))
            patch.remove(member.key);
    }
    return row.merged(patch).toUtf8();
}

Page Table::search(const Selection& selection, const QString& text, Slice slice) const
{
    Page found;
    for (const QByteArray& row : page(selection, {.limit = size()}).rows) {
        const Json fields = MemberPicker({"number", "name"}).from(row);
        if ((fields["number"].text().contains(text) || fields["name"].text().contains(text)) &&
            found.total++ >= slice.offset && found.rows.size() < slice.limit)
            found.rows.append(row);
    }
    return found;
}

} // namespace tidemark::sandbox
