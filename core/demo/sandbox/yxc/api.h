#pragma once

#include "core/demo/sandbox/ledger.h"
#include "core/demo/sandbox/yxc/gateway.h"
#include "core/demo/sandbox/yxc/lists.h"

namespace tidemark::sandbox::yxc {

/// Answers the calls of Kingdee YXC.
class Api {
public:
    Api(const Options& options, Ledger& ledger, Conditions& conditions);

    Reply handle(const Request& request);
    Gateway& gateway() { return m_gateway; }

private:
    Reply serve(const Request& request, const std::function<Reply()>& answer);
    Reply answerList(const List& list, const Request& request);
    Reply answerDetail(const List& list, const Request& request);

    Ledger& m_ledger;
    Conditions& m_conditions;
    Gateway m_gateway;
};

} // namespace tidemark::sandbox::yxc
