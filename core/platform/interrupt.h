#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace tidemark::platform {

/// While it lives, the first request to stop calls `handle` from the event loop, and a second Ctrl+C ends the program.
/// Besides Ctrl+C, that is SIGTERM, or on Windows a closed terminal, taskkill without /F, or the service's stop.
/// There can be one at a time.
class InterruptHandler {
public:
    explicit InterruptHandler(const std::function<void()>& handle);
    ~InterruptHandler();
    Q_DISABLE_COPY_MOVE(InterruptHandler)

private:
    struct Listener;
    std::unique_ptr<Listener> m_listener;
};

} // namespace tidemark::platform
