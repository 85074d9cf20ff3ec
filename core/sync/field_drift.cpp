#include "core/sync/field_drift.h"

#include "core/hub/project/project_store.h"
#include "core/hub/records/record_store.h"
#include "core/project/source/source_fields.h"

#include <set>

namespace tidemark {
namespace {

constexpr int versionsSampled = 200;

/// What some rows have in one field.
struct FieldSample {
    bool isLacked = false;
    /// Null is of every type.
    std::set<Json::Type> types;

    FieldSample(const SourceField& field, const std::vector<Json>& rows)
    {
        for (const Json& row : rows) {
            isLacked |= field.isMissingFrom(row);
            for (const Json* value : field.path.findAll(row))
                types.insert(value->type());
        }
        types.erase(Json::Type::Null);
    }
};

Message wordFor(Json::Type type)
{
    const Message words[] = {{},
                             Message::tr("true or false"),
                             Message::tr("a number"),
                             Message::tr("text"),
                             Message::tr("a list"),
                             Message::tr("an object")};
    return words[static_cast<int>(type)];
}

std::vector<SourceField> fieldsReadFrom(const Strategy& puller, const Project& project)
{
    std::vector<SourceField> fields;
    for (const Strategy& strategy : project.strategies) {
        if (project.ownerOf(strategy).id != puller.id)
            continue;
        if (const Result<Route> route = Route::of(strategy, project))
            std::ranges::copy(sourceFieldsOf(*route), std::back_inserter(fields));
    }
    return fields;
}

std::vector<Json> rowsOf(const std::vector<Version>& versions, const QStringList& members)
{
    const MemberPicker picker(members);
    std::vector<Json> rows;
    std::ranges::transform(versions, std::back_inserter(rows), [&](const Version& one) { return one.row(picker); });
    return rows;
}

} // namespace

std::vector<Message> findFieldDrift(Database& database, const Strategy& puller, qint64 batch)
{
    const auto [stored, earlier] = RecordStore(database, puller.id).sampleAround(batch, versionsSampled);
    if (earlier.empty())
        return {};
    const std::vector<SourceField> fields = fieldsReadFrom(puller, ProjectStore(database).load());
    const std::vector<Json> rowsBefore = rowsOf(earlier, membersRead(fields));
    const std::vector<Json> rowsNow = rowsOf(stored, membersRead(fields));

    std::vector<Message> findings;
    for (const SourceField& field : fields) {
        const FieldSample before(field, rowsBefore);
        FieldSample now(field, rowsNow);
        if (now.isLacked && !before.isLacked) {
            findings.push_back(
                Message::tr(
                    "Rows in this run lack the field \"%1\", which earlier rows have. The source may have renamed it.")
                    .arg(field.path.text()));
        }
        if (before.types.size() != 1)
            continue;
        now.types.erase(*before.types.begin());
        if (!now.types.empty()) {
            findings.push_back(
                Message::tr("The field \"%1\" was %2, but is %3 in rows of this run.")
                    .arg(field.path.text(), wordFor(*before.types.begin()), wordFor(*now.types.begin())));
        }
    }
    return findings;
}

} // namespace tidemark
