#include "core/secrets/vault.h"

#include <QHash>

#include <mutex>

namespace tidemark {
namespace {

class MemoryVault final : public Vault {
public:
    Result<Secret> read(const QString& key, std::stop_token /*stop*/) override
    {
        const std::scoped_lock lock(m_mutex);
        return m_secrets.value(key);
    }

    Result<> write(const QString& key, const Secret& secret, std::stop_token /*stop*/) override
    {
        const std::scoped_lock lock(m_mutex);
        m_secrets.insert(key, secret);
        return {};
    }

    Result<> remove(const QString& key, std::stop_token stop) override { return write(key, {}, stop); }

private:
    std::mutex m_mutex;
    QHash<QString, Secret> m_secrets;
};

} // namespace

std::unique_ptr<Vault> memoryVault()
{
    return std::make_unique<MemoryVault>();
}

} // namespace tidemark
