#pragma once

namespace tidemark::sandbox {

/// The three sources that a sandbox plays, and the target.
enum class System { Yxc, Rest, Galaxy, Cloud };

} // namespace tidemark::sandbox
