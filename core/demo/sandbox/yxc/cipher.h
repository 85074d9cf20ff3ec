#pragma once

#include "core/base/secret.h"
#include "core/demo/sandbox/http.h"

/// YXC's signatures and field encryption, written apart from the client's so that each checks the other.
namespace tidemark::sandbox::yxc {

/// The X-Api-Signature that `request` should carry.
QString requestSignature(const Request& request, const Secret& clientSecret);
QString appSignature(const QString& appKey, const Secret& appSecret);

/// A phone number, address or bank account as YXC sends it. Empty stays empty.
QString encryptField(const QString& clear, const Secret& clientSecret);

} // namespace tidemark::sandbox::yxc
