#pragma once

#include "core/demo/sandbox/conditions.h"
#include "core/demo/sandbox/credentials.h"
#include "core/demo/sandbox/ledger.h"

namespace tidemark::sandbox::shop {

/// Answers as Jushuitan does: every call is a signed form, and its list takes windows of at most seven days.
class Api {
public:
    Api(const Options& options, Ledger& ledger, Conditions& conditions);

    Reply handle(const Request& request);
    void expireTokens() { m_tokens.expireAll(); }

private:
    using Form = QMap<QString, QString>;

    bool isSigned(Form form) const;
    Reply list(const Form& form);

    Table& m_sales;
    Conditions& m_conditions;
    const Secret m_secret;
    Tokens m_tokens;
    Tokens m_refreshTokens;
};

} // namespace tidemark::sandbox::shop
