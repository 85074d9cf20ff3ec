#pragma once

#include <QObject>

#include <thread>

namespace tidemark {

/// Tells when any thread or process has committed to a hub, at most ten times a second.
class ChangeWatcher : public QObject {
    Q_OBJECT

public:
    explicit ChangeWatcher(const QString& hubPath, QObject* parent = nullptr);

signals:
    void changed();

private:
    std::jthread m_thread;
};

} // namespace tidemark
