#pragma once

#include "core/base/result.h"
#include "core/base/secret.h"

#include <memory>
#include <stop_token>

namespace tidemark {

/// Where secrets are kept. Its calls block, and are for worker threads.
class Vault {
public:
    virtual ~Vault() = default;

    /// Empty where there is no such entry.
    virtual Result<Secret> read(const QString& key, std::stop_token stop) = 0;
    virtual Result<> write(const QString& key, const Secret& secret, std::stop_token stop) = 0;
    virtual Result<> remove(const QString& key, std::stop_token stop) = 0;
};

/// The system's keychain, with no fallback. It needs the main thread's event loop to be running.
std::unique_ptr<Vault> keychainVault();

/// Forgets everything on exit. For the demo, whose secrets open only its own sandbox.
std::unique_ptr<Vault> memoryVault();

} // namespace tidemark
