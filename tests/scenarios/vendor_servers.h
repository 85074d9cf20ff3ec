#pragma once

#include "core/demo/sandbox/server.h"

#include <mutex>

namespace tidemark::test {

/// Plays the system of one shipped recipe on loopback. It checks each signature and token by the vendor's rules, with
/// code of its own, and hands what is inside the call to the test.
class VendorServer {
public:
    struct Call {
        QString method;
        /// The path, or the name of the vendor's method.
        QString operation;
        /// The business parameters, and the paging.
        Json params;
    };

    static constexpr auto appKey = "app-7";
    static constexpr auto account = "seller-7";

    explicit VendorServer(QString recipe);

    /// As the connection has it.
    QByteArray secret() const;
    /// For the project file.
    Json connection() const;
    /// With the vendor's sign of success.
    Json success(const Json& members) const;
    void expireToken();

    /// Answers one call at a time.
    std::function<sandbox::Reply(const Call&)> serve;

private:
    sandbox::Reply answer(const sandbox::Request& request);
    sandbox::Reply asJushuitan(const sandbox::Request& request);
    sandbox::Reply asWangdian(const sandbox::Request& request);
    sandbox::Reply asFlagship(const sandbox::Request& request);
    sandbox::Reply asJackyun(const sandbox::Request& request);
    sandbox::Reply asDingtalk(const sandbox::Request& request);
    sandbox::Reply asFeishu(const sandbox::Request& request);
    QString token() const { return "t-4f1c09-" + QString::number(m_tokenSerial); }

    QString m_recipe;
    int m_tokenSerial = 0;
    std::mutex m_mutex;
    sandbox::Server m_server;
};

} // namespace tidemark::test
