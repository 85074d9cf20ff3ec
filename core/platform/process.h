#pragma once

#include <QString>

/// What a process needs at its start, and where the system keeps things.
namespace tidemark::platform {

enum class System { Linux, Windows };

/// For wording, such as advice on what to install.
#ifdef Q_OS_WIN
inline constexpr System thisSystem = System::Windows;
#else
inline constexpr System thisSystem = System::Linux;
#endif

void setUpProcess();

/// Tidemark's folder among this user's data, and the one for what can be lost. Neither need exist.
QString dataFolder();
QString cacheFolder();

/// A PEM file with the authorities that the system trusts, for the libraries that cannot ask it.
QString trustedAuthoritiesFile();

/// The name under which the system's keychain lists a key of Tidemark's.
QString keychainEntry(const QString& key);

} // namespace tidemark::platform
