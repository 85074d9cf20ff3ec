#pragma once

#include <QPromise>
#include <QThreadPool>

namespace tidemark {

/// Runs `work`, which gives a Result, on a thread of `pool`. For work that belongs to no one workspace.
template <typename Work>
auto startTask(QThreadPool& pool, Work work)
{
    const auto promise = std::make_shared<QPromise<std::invoke_result_t<Work>>>();
    promise->start();
    pool.start([promise, work = std::move(work)] {
        promise->addResult(work());
        promise->finish();
    });
    return promise->future();
}

} // namespace tidemark
