#pragma once

#include "core/base/result.h"

#include <QEventLoop>
#include <QFutureWatcher>

namespace tidemark {

/// The outcome of a service call, which is worked out on another thread.
template <typename T = void>
using Task = QFuture<Result<T>>;

/// Calls `handle` with the outcome on the thread of `context`, unless `context` is destroyed first.
template <typename T, typename Handle>
void whenDone(const Task<T>& task, QObject* context, Handle handle)
{
    auto* watcher = new QFutureWatcher<Result<T>>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, handle = std::move(handle)] {
        watcher->deleteLater();
        handle(watcher->result());
    });
    watcher->setFuture(task);
}

/// Waits with the event loop running, which the keychain needs. For the command line and tests, never for a window.
template <typename T>
Result<T> await(const Task<T>& task)
{
    QEventLoop loop;
    QFutureWatcher<Result<T>> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(task);
    loop.exec();
    return task.result();
}

} // namespace tidemark
