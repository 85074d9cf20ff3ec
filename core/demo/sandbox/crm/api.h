#pragma once

#include "core/demo/sandbox/crm/auth.h"
#include "core/demo/sandbox/ledger.h"

namespace tidemark::sandbox::crm {

class Parameters;

/// Answers the calls of a REST CRM, which lists its customers in every common style of paging.
class Api {
public:
    Api(const Options& options, Ledger& ledger, Conditions& conditions);

    Reply handle(const Request& request);
    Auth& auth() { return m_auth; }

private:
    Reply answer(const Request& request);

    Reply query(const Request& request);
    Reply byPage(const Request& request);
    Reply byOffset(const Request& request);
    Reply byCursor(const Request& request);
    Reply byLink(const Request& request);
    Reply byKey(const Request& request);

    qint64 pageSize(Parameters& parameters, const char* name) const;
    Page list(Parameters& parameters, const Slice& slice);

    Table& m_customers;
    Conditions& m_conditions;
    Auth m_auth;
};

} // namespace tidemark::sandbox::crm
