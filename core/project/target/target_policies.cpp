#include "core/project/target/target_policies.h"

namespace tidemark {

TargetPolicies TargetPolicies::read(ObjectReader& target)
{
    const bool canDisable = target.has("disable");
    const auto readPolicy = [&](const char* key, Policy otherwise) {
        const Policy policy = target.choice(key, policyNames, canDisable ? Policy::Disable : otherwise);
        if (policy == Policy::Disable && !canDisable)
            target.reject(key, Message::tr("requires the target to define how a row is disabled"));
        else if (policy == Policy::Send && otherwise != Policy::Send)
            target.reject(key, Message::tr("must be keep or disable"));
        return policy;
    };
    return {readPolicy("on_disabled", Policy::Send), readPolicy("on_deleted", Policy::Keep),
            readPolicy("on_filtered", Policy::Keep)};
}

} // namespace tidemark
