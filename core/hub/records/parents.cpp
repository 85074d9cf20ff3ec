#include "core/hub/records/parents.h"

#include "core/hub/project/project_store.h"
#include "core/hub/records/record_store.h"
#include "core/hub/records/watermark_store.h"

#include <QSet>

namespace tidemark {

Result<Job> withParents(Database& database, Job job, int limit)
{
    Source& source = job.source;
    if (source.parent.isEmpty())
        return job;
    const Project project = ProjectStore(database).load();
    const Strategy* named = project.findStrategy(source.parent);
    if (!named)
        return fail(noSuchStrategy(source.parent, project.strategyNames()));
    const Strategy& puller = project.pullerOf(*named);
    if (!WatermarkStore(database, puller.id).current())
        return invalid(Message::tr("\"%1\" is read for each record of \"%2\", which has not been read yet.")
                           .arg(job.strategy.name, puller.name),
                       Message::tr("Run a full init of \"%1\" first.").arg(puller.name));

    const MemberPicker members(membersReached(source.parentFields));
    QSet<QByteArray> calls;
    for (const qint64 id : RecordStore(database, named->id).ids({RecordFilter::State::Live}, limit)) {
        const Record record = *loadRecord(database, id);
        const Json row = record.current.row(members);
        Parent parent{record.sourceId, Json::object(), record.current.storedAt};
        for (const FieldPath& field : source.parentFields)
            field.put(parent.fields, field.in(row));
        if (const QByteArray key = parent.fields.toUtf8(); !calls.contains(key)) {
            calls.insert(key);
            source.parents.push_back(std::move(parent));
        }
    }
    return job;
}

} // namespace tidemark
