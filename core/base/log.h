#pragma once

#include "core/base/result.h"

#include <QLoggingCategory>

namespace tidemark {

/// What is logged under these goes to the thread's LogFile and nowhere else. It must hold no secret and nothing of any
/// record: log names, numbers and logText(), and never a URL, a body or an error's own text.
Q_DECLARE_LOGGING_CATEGORY(callLog)
Q_DECLARE_LOGGING_CATEGORY(runLog)
Q_DECLARE_LOGGING_CATEGORY(schedulerLog)
Q_DECLARE_LOGGING_CATEGORY(taskLog)

/// Its kind and its sentence, without the values in it.
QString logText(const Error& error);

/// The rotating log in one folder. Any number of threads and processes may write to it.
class LogFile {
public:
    static constexpr qint64 largestFile = 1'000'000;
    static constexpr int olderFiles = 4;

    /// While it lasts, what its thread logs goes to that file. One process may serve several workspaces.
    class Scope {
    public:
        explicit Scope(const LogFile& file);
        ~Scope();
        Q_DISABLE_COPY_MOVE(Scope)

    private:
        const LogFile* m_outer;
    };

    /// The folder is made with the first line.
    explicit LogFile(QString folder) : m_folder(std::move(folder)) {}

    /// Once in a program. Qt's own messages may quote a URL, so they still go to standard error only.
    static void installHandler();

    const QString& folder() const { return m_folder; }
    /// A line that cannot be written is dropped, since no work should fail for its log.
    void append(const QString& line) const;
    /// Of all its files, the oldest first.
    QStringList lines() const;

private:
    /// 0 is the one that is written.
    QString pathOf(int age) const;

    QString m_folder;
};

} // namespace tidemark
