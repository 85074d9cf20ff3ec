#include "core/base/log.h"

#include "core/base/clock.h"
#include "core/base/file_lock.h"
#include "core/base/files.h"
#include "core/platform/files.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace tidemark {
namespace {

thread_local const LogFile* logOfThread = nullptr;

QString logLine(QtMsgType level, const char* category, const QString& text)
{
    const char* name = level == QtDebugMsg     ? "debug"
                       : level == QtInfoMsg    ? "info"
                       : level == QtWarningMsg ? "warning"
                                               : "error";
    return QString("%1 [%2] %3 %4: %5")
        .arg(isoText(systemClock().now()), QString::number(QCoreApplication::applicationPid()), name, category, text);
}

} // namespace

Q_LOGGING_CATEGORY(callLog, "tidemark.call", QtInfoMsg)
Q_LOGGING_CATEGORY(runLog, "tidemark.run", QtInfoMsg)
Q_LOGGING_CATEGORY(schedulerLog, "tidemark.scheduler", QtInfoMsg)
Q_LOGGING_CATEGORY(taskLog, "tidemark.task", QtInfoMsg)

QString logText(const Error& error)
{
    static const QRegularExpression status(R"(\AHTTP \d{3}\z)");
    const auto censored = [](const QString& text) { return text.contains(status) ? text : "…"; };
    return error.kindName() + ": " + error.what.withArguments(censored).text();
}

LogFile::Scope::Scope(const LogFile& file) : m_outer(std::exchange(logOfThread, &file)) {}

LogFile::Scope::~Scope()
{
    logOfThread = m_outer;
}

void LogFile::installHandler()
{
    static const QtMessageHandler others =
        qInstallMessageHandler([](QtMsgType level, const QMessageLogContext& context, const QString& text) {
            if (!QLatin1String(context.category).startsWith(u"tidemark."))
                others(level, context, text);
            else if (logOfThread)
                logOfThread->append(logLine(level, context.category, text));
        });
}

void LogFile::append(const QString& line) const
{
    const Result<FileLock> lock =
        makePrivateFolder(m_folder).and_then([this] { return FileLock::acquire(m_folder + "/lock"); });
    if (!lock)
        return;
    const QByteArray bytes = line.simplified().toUtf8() + '\n';
    if (QFileInfo(pathOf(0)).size() + bytes.size() > largestFile) {
        QFile::remove(pathOf(olderFiles));
        for (int age = olderFiles; age > 0; --age)
            QFile::rename(pathOf(age - 1), pathOf(age));
    }
    if (QFile file(pathOf(0)); platform::openPrivate(file, QIODevice::Append))
        file.write(bytes);
}

QStringList LogFile::lines() const
{
    QStringList all;
    for (int age = olderFiles; age >= 0; --age) {
        if (QFile file(pathOf(age)); file.open(QIODevice::ReadOnly))
            all += QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts);
    }
    return all;
}

QString LogFile::pathOf(int age) const
{
    return m_folder + "/tidemark" + (age == 0 ? QString() : u'.' + QString::number(age)) + ".log";
}

} // namespace tidemark
