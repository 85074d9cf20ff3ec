#include "core/sync/id_check.h"

#include "core/base/crypto.h"
#include "core/base/json_parser.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

constexpr std::size_t mostSuspects = 8;

/// Some APIs number the rows of each reply, so that one row has another number in another window.
bool isRowNumber(const QString& member)
{
    static const QRegularExpression name("(?i)^_*(row_?(no|num|number|index|id)|rn|index|xh)_*$");
    return member.contains(name);
}

} // namespace

void IdCheck::note(const PageQuery& query, const std::vector<Row>& rows)
{
    const auto page = static_cast<quint32>(m_pages.size());
    m_pages.push_back({query.window, query.pass, query.size, query.startRow, query.after, !query.isFirst()});
    for (const Row& row : rows) {
        if (!row.hasKey())
            continue;
        const quint64 key = digest(row.id.text().toUtf8());
        const Sighting now{static_cast<quint32>(digest(row.payload)) | 1U, page};
        const Sighting before = std::exchange(m_sightings[key], now);
        if (before.content == 0 || before.content == now.content || m_setAside.contains(key))
            continue;
        const auto hasSamePages = [&](const Suspect& other) {
            return other.earlierPage == before.page && other.page == page;
        };
        if (before.page == page)
            m_setAside.insert(key);
        else if (m_suspects.size() < mostSuspects && m_pages[before.page] != m_pages[page] &&
                 std::ranges::count_if(m_suspects, hasSamePages) < 2)
            m_suspects.push_back({row.id.text(), before.page, page, row.payload});
    }
}

Result<> IdCheck::verify()
{
    for (const Suspect& suspect : std::exchange(m_suspects, {})) {
        // In a busy ledger most are edits, and each costs a call. That is most likely where the windows differ, since
        // an edit moves a row to another.
        const bool hasMoved = m_pages[suspect.earlierPage].window != m_pages[suspect.page].window;
        if (m_cleared > (hasMoved ? mostSuspects / 2 + m_pages.size() / 50 : mostSuspects + m_pages.size() / 10))
            continue;
        const Result<QStringList> members = lastingDifference(suspect);
        if (!members && members.error().kind != Error::Kind::Rejected)
            return fail(members.error());
        if (!members) {
            m_journal.doubt(Verdict::Unproven,
                            Message::tr("The ID %1 was returned with two different contents. The source's pages could "
                                        "not be read again to check whether this was an edit.")
                                .arg(suspect.id));
        } else if (!members->isEmpty()) {
            return fail(Error::Kind::BadData,
                        Message::tr("Several rows share the ID %1 and differ in %2. One would overwrite the other.")
                            .arg(suspect.id, members->mid(0, 3).join(", ")),
                        (m_source.parent.isEmpty()
                             ? Message::tr("\"%1\" is not unique. Set source.id to a unique field, such as the line "
                                           "ID, or to a list of fields that are unique together.")
                             : Message::tr("\"%1\" is not unique across parents. Set source.id to a list that also has "
                                           "a field of the parent, such as PARENT.id."))
                            .arg(m_source.id.text()));
        }
        ++m_cleared;
    }
    return {};
}

Result<QStringList> IdCheck::lastingDifference(const Suspect& suspect)
{
    const Json second = parseStoredJson(suspect.payload);
    QStringList members;
    // Twice over, since two replicas that take turns can pass for two rows once.
    for (int round = 0; round < 2; ++round) {
        TM_TRY(const Json first, rowOn(suspect.earlierPage, suspect.id));
        if (first.isNull() || first == second)
            return QStringList();
        TM_TRY(const Json again, rowOn(suspect.page, suspect.id));
        members.clear();
        for (const Json* row : {&first, &second}) {
            for (const Json::Member& member : row->members()) {
                const QString& key = member.key;
                if (second[key] == again[key] && second[key] != first[key] && !isRowNumber(key))
                    members.append(key);
            }
        }
        members.removeDuplicates();
        if (again.isNull() || members.isEmpty())
            return QStringList();
    }
    return members;
}

Result<Json> IdCheck::rowOn(quint32 page, const QString& id)
{
    TM_TRY(const Page listed, m_api.fetch(m_pages[page]));
    const auto row = std::ranges::find(listed.rows, id, [](const Row& one) { return one.id.text(); });
    return row == listed.rows.end() ? Json() : parseStoredJson(row->payload);
}

} // namespace tidemark
