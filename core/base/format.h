#pragma once

#include "core/base/message.h"
#include "core/base/time.h"

/// Numbers, durations and time ranges as people read them.
namespace tidemark {

/// 48,210
QString countText(qint64 count);
/// 0.4 s, 12 s, 3 min 20 s, 2 h 5 min, 3 d 4 h
QString durationText(Millis duration);
/// For a message that may be stored, and read in another language.
Message durationWords(Millis duration);
/// In this machine's zone.
QString windowText(const std::optional<Window>& window);

} // namespace tidemark
