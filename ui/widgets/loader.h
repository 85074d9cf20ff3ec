#pragma once

#include "core/workspace/task.h"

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
                handle(result);
                sendNext();
            });
        };
        sendNext();
    }

private:
    void sendNext()
    {
        if (m_busy || !m_next)
            return;
        m_busy = true;
        std::exchange(m_next, nullptr)();
    }

    std::function<void()> m_next;
    bool m_busy = false;
};

} // namespace tidemark::ui
