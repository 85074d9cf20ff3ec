#include "core/workspace/change_watcher.h"

#include "core/base/clock.h"
#include "core/hub/db/database.h"

namespace tidemark {

ChangeWatcher::ChangeWatcher(const QString& hubPath, QObject* parent) : QObject(parent)
{
    m_thread = std::jthread([this, hubPath](std::stop_token stop) {
        // A hub that cannot be opened is reported by the pages that try to read it.
        const Result<std::unique_ptr<Database>> database = Database::open(hubPath);
        for (qint64 known = -1; database && !stop.stop_requested();) {
            if (const qint64 version = (*database)->changeCount(); std::exchange(known, version) != version)
                QMetaObject::invokeMethod(this, &ChangeWatcher::changed, Qt::QueuedConnection);
            pause(100ms, stop);
        }
    });
}

} // namespace tidemark
