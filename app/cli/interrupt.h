#pragma once

#include <QSocketNotifier>

#include <functional>

namespace tidemark::cli {

/// While it lives, the first SIGINT or SIGTERM calls `handle` from the event loop; a second one ends the program.
class InterruptHandler {
public:
    explicit InterruptHandler(const std::function<void()>& handle);
    InterruptHandler(const InterruptHandler&) = delete;
    InterruptHandler& operator=(const InterruptHandler&) = delete;
    ~InterruptHandler();

private:
    QSocketNotifier m_notifier{QSocketNotifier::Read};
};

} // namespace tidemark::cli
