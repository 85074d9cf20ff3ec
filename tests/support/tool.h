#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace tidemark::test {

/// Runs the Linux programs that a test needs, such as a server, one at a time in a folder of their own, and never as
/// root. It works from a test under Wine too.
class Tool {
public:
    ~Tool() { stop(); }

    /// Good for both the test and the program.
    QString path(const QString& name = ".") const;
    void write(const QString& name, const QByteArray& content) const;

    void start(const QStringList& command, const QByteArray& input = {});
    /// To its end, which must be a success.
    void run(const QStringList& command, const QByteArray& input = {});
    bool waitForExit(int milliseconds);
    /// Gives the first group of the pattern, once the program has printed that.
    QString waitForOutput(const QString& pattern);
    void stop(const QString& signal = "KILL");
    /// Of the last program.
    QString output() const { return QString::fromUtf8(read("output")); }

    /// Makes server.key, and server.crt for 127.0.0.1, which is its own authority.
    void makeCertificate();

private:
    QByteArray read(const QString& name) const;

    QTemporaryDir m_folder{"/tmp/tidemark-tool-XXXXXX"};
    QProcess m_shell;
    bool m_isRunning = false;
};

} // namespace tidemark::test
