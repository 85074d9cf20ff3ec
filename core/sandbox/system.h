#pragma once

namespace tidemark::sandbox {

/// The three sources that a sandbox plays.
enum class System { Yxc, Rest, Galaxy };

} // namespace tidemark::sandbox
