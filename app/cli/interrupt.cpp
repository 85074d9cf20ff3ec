#include "app/cli/interrupt.h"

#include <unistd.h>

#include <csignal>

namespace tidemark::cli {
namespace {

// Writing to a pipe is one of the few things that a signal handler may do.
int signalPipe[2] = {-1, -1};

void handleWith(void (*handler)(int))
{
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
}

} // namespace

InterruptHandler::InterruptHandler(const std::function<void()>& handle)
{
    if (::pipe(signalPipe) != 0)
        return;
    m_notifier.setSocket(signalPipe[0]);
    m_notifier.setEnabled(true);
    QObject::connect(&m_notifier, &QSocketNotifier::activated, &m_notifier, [this, handle] {
        m_notifier.setEnabled(false);
        handleWith(SIG_DFL);
        handle();
    });
    handleWith([](int) { std::ignore = ::write(signalPipe[1], "!", 1); });
}

InterruptHandler::~InterruptHandler()
{
    handleWith(SIG_DFL);
    m_notifier.setEnabled(false);
    for (int& end : signalPipe)
        ::close(std::exchange(end, -1));
}

} // namespace tidemark::cli
