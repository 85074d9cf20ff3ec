#pragma once

namespace tidemark::sandbox {

/// The four sources that a sandbox plays, and the target.
enum class System { Yxc, Rest, Galaxy, Cloud, Shop };

} // namespace tidemark::sandbox
