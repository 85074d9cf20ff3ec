#include "core/base/time.h"
#include "core/platform/process.h"
#include "core/secrets/vault.h"

#include <QCoreApplication>

#include <qt6keychain/keychain.h>

#include <future>

namespace tidemark {
namespace {

// Long enough to type the keyring's password; without a limit, a locked keyring waits for ever.
constexpr Seconds deadline = 60s;

Result<Secret> outcomeOf(QKeychain::Job* job)
{
    const bool isWrite = qobject_cast<QKeychain::WritePasswordJob*>(job);
    if (job->error() != QKeychain::NoError && (isWrite || job->error() != QKeychain::EntryNotFound))
        return invalid(Message::tr("The system keychain cannot be used (%1).").arg(job->errorString()));
    const auto* reading = qobject_cast<QKeychain::ReadPasswordJob*>(job);
    return reading ? Secret(reading->textData().toUtf8()) : Secret();
}

/// QtKeychain is not thread-safe, so every job is made and run on the main thread.
template <typename Job>
Result<Secret> runOnMainThread(const QString& key, const Secret& secret, std::stop_token stop)
{
    const auto promise = std::make_shared<std::promise<Result<Secret>>>();
    std::future<Result<Secret>> outcome = promise->get_future();
    QMetaObject::invokeMethod(QCoreApplication::instance(), [=] {
        auto* job = new Job("Tidemark");
        job->setInsecureFallback(false);
        job->setKey(platform::keychainEntry(key));
        if constexpr (std::is_same_v<Job, QKeychain::WritePasswordJob>)
            job->setTextData(QString::fromUtf8(secret.reveal()));
        QObject::connect(job, &Job::finished, [promise](QKeychain::Job* done) { promise->set_value(outcomeOf(done)); });
        job->start();
    });

    constexpr Millis step = 50ms;
    for (Millis waited = 0ms; outcome.wait_for(step) != std::future_status::ready; waited += step) {
        if (stop.stop_requested())
            return fail(Error::cancelled());
        if (waited >= deadline)
            return invalid(Message::tr("The system keychain did not respond; it may be locked."));
    }
    return outcome.get();
}

class KeychainVault final : public Vault {
public:
    Result<Secret> read(const QString& key, std::stop_token stop) override
    {
        return runOnMainThread<QKeychain::ReadPasswordJob>(key, {}, stop);
    }

    Result<> write(const QString& key, const Secret& secret, std::stop_token stop) override
    {
        TM_CHECK(runOnMainThread<QKeychain::WritePasswordJob>(key, secret, stop));
        return {};
    }

    Result<> remove(const QString& key, std::stop_token stop) override
    {
        TM_CHECK(runOnMainThread<QKeychain::DeletePasswordJob>(key, {}, stop));
        return {};
    }
};

} // namespace

std::unique_ptr<Vault> keychainVault()
{
    return std::make_unique<KeychainVault>();
}

} // namespace tidemark
