#include "core/platform/interrupt.h"

#include <QSocketNotifier>

#include <unistd.h>

#include <csignal>

namespace tidemark::platform {
namespace {

// Writing to a pipe is one of the few things that a signal handler may do.
int signalPipe[2] = {-1, -1};

void handleWith(void (*handler)(int))
{
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
}

} // namespace

struct InterruptHandler::Listener {
    QSocketNotifier notifier{QSocketNotifier::Read};
};

InterruptHandler::InterruptHandler(const std::function<void()>& handle) : m_listener(std::make_unique<Listener>())
{
    if (::pipe(signalPipe) != 0)
        return;
    QSocketNotifier& notifier = m_listener->notifier;
    notifier.setSocket(signalPipe[0]);
    notifier.setEnabled(true);
    QObject::connect(&notifier, &QSocketNotifier::activated, &notifier, [&notifier, handle] {
        notifier.setEnabled(false);
        handleWith(SIG_DFL);
        handle();
    });
    handleWith([](int) { std::ignore = ::write(signalPipe[1], "!", 1); });
}

InterruptHandler::~InterruptHandler()
{
    handleWith(SIG_DFL);
    m_listener.reset();
    for (int& end : signalPipe)
        ::close(std::exchange(end, -1));
}

} // namespace tidemark::platform
