#pragma once

#include "core/base/names.h"

namespace tidemark {

enum class Language { System, English, Chinese };
inline constexpr Named<Language> languageNames[] = {
    {Language::System, "system"}, {Language::English, "en"}, {Language::Chinese, "zh"}};

/// What the user last chose in the console. It holds for the command line too.
Language chosenLanguage();
/// Remembers it, and uses it.
void chooseLanguage(Language language);

/// For every text from now on, Qt's own too, and for numbers and the names of days. For the main thread.
void useLanguage(Language language);
/// English with plain numbers, whatever the system and the user have: for output that programs read.
void useNeutralLanguage();

} // namespace tidemark
