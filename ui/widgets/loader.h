#pragma once

#include "core/workspace/task.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace tidemark::ui {

/// Keeps one request under way at a time. Of those made meanwhile only the newest is then sent, so that a page can ask
/// on every keystroke and every change of the hub, and still ends on the newest answer.
class Loader : public QObject {
public:
    /// `request` returns a Task, and `handle` takes its Result.
    template <typename Request, typename Handle>
    void load(Request request, Handle handle)
    {
        m_next = [this, request, handle] {
            whenDone(request(), this, [this, handle](const auto& result) {
                m_busy = false;
                m_rest.setRemainingTime(m_took.elapsed() < slowMilliseconds ? 0 : restsForEachTry * m_took.elapsed());
                handle(result);
                sendNext();
            });
        };
        sendNext();
    }

    /// As load(), for a refresh that nobody has asked for. It is dropped while a request is under way, and after a slow
    /// one, so that such requests take a small share of the time.
    template <typename Request, typename Handle>
    void reload(Request request, Handle handle)
    {
        if (!m_busy && m_rest.hasExpired())
            load(request, handle);
    }

    bool isBusy() const { return m_busy; }

private:
    static constexpr qint64 slowMilliseconds = 250;
    static constexpr qint64 restsForEachTry = 15;
    void sendNext()
    {
        if (m_busy || !m_next)
            return;
        m_busy = true;
        m_took.start();
        std::exchange(m_next, nullptr)();
    }

    std::function<void()> m_next;
    bool m_busy = false;
    QElapsedTimer m_took;
    QDeadlineTimer m_rest;
};

} // namespace tidemark::ui
