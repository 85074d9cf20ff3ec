#include "core/service/caretaker.h"

#include "core/base/files.h"
#include "core/service/doctor.h"
#include "core/service/support_bundle.h"
#include "core/service/workers.h"

namespace tidemark {

Caretaker::Caretaker(const QString& folder, Workspace::Kind kind)
    : m_workers(std::make_unique<Workers>(folder, systemClock())), m_kind(kind)
{
}

Caretaker::~Caretaker()
{
    m_workers->stopAndJoin();
}

Task<std::vector<Checkup>> Caretaker::examine()
{
    return m_workers->start(Workers::Lane::Waiting,
                            [this]() -> Result<std::vector<Checkup>> { return tidemark::examine(*m_workers, m_kind); });
}

Task<> Caretaker::writeSupportBundle(const QString& path, const std::vector<Checkup>& checkups)
{
    return m_workers->start(Workers::Lane::Waiting, [=, this] {
        return writeFile(path, supportBundle(*m_workers, checkups).toUtf8(Json::Layout::Indented) + '\n');
    });
}

Task<qint64> Caretaker::backUp(const QString& path)
{
    return m_workers->start(Workers::Lane::Waiting, [this, path] { return backUpHub(*m_workers, path); });
}

Task<Restored> Caretaker::restore(const QString& path)
{
    return m_workers->start(Workers::Lane::Waiting, [this, path] { return restoreHub(*m_workers, path); });
}

} // namespace tidemark
