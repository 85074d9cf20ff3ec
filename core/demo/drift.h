#pragma once

#include "core/base/result.h"

namespace tidemark {

class Workspace;
namespace sandbox {
class Sandbox;
}

/// Pulls and delivers the strategy "supplier" of a delivering sandbox, and then lets its three sides drift apart in
/// each of the ways that a comparison can name. It blocks until that is done, and needs a ledger of 2,500 materials.
Result<> plantDrift(Workspace& workspace, sandbox::Sandbox& sandbox);

} // namespace tidemark
