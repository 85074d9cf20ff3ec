#pragma once

#include "core/base/json_parser.h"
#include "core/demo/sandbox/server.h"
#include "tests/support/test.h"

#include <mutex>

namespace tidemark::test {

/// Plays a webhook or a chat robot on loopback, and keeps what it is sent.
class Mailbox {
public:
    static constexpr const char* token = "tok-5ecret-of-the-robot";

    Mailbox() { must(m_server.listen(0)); }

    QByteArray url() const { return m_server.url().toUtf8() + "/robot/send?access_token=" + token; }

    void answerWith(const QByteArray& body, int status = 200)
    {
        const std::lock_guard lock(m_mutex);
        m_reply = {status, body};
    }

    /// Those since the last call.
    std::vector<sandbox::Request> take()
    {
        const std::lock_guard lock(m_mutex);
        return std::exchange(m_requests, {});
    }

private:
    std::mutex m_mutex;
    std::vector<sandbox::Request> m_requests;
    sandbox::Reply m_reply{200, R"({"errcode": 0, "code": 0})"};
    sandbox::Server m_server{[this](const sandbox::Request& request) {
        const std::lock_guard lock(m_mutex);
        m_requests.push_back(request);
        return m_reply;
    }};
};

} // namespace tidemark::test
