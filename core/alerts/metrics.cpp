#include "core/alerts/metrics.h"

#include "core/platform/sockets.h"

#include <httplib.h>

namespace tidemark {
namespace {

using Figure = std::optional<qint64>;

struct Metric {
    const char* name;
    const char* help;
    Figure (*read)(const StrategyStatus&);
};

Figure secondsOf(const std::optional<Instant>& time)
{
    return time ? Figure(epochSeconds(*time)) : std::nullopt;
}

constexpr Metric strategyMetrics[] = {
    {"enabled", "Whether its schedules are on.",
     [](const StrategyStatus& status) -> Figure { return status.enabledAt.has_value(); }},
    {"running", "Whether a run is in progress.",
     [](const StrategyStatus& status) -> Figure { return status.isRunning(); }},
    {"failed", "Whether its last run failed.",
     [](const StrategyStatus& status) -> Figure { return status.state() == StrategyStatus::State::Failed; }},
    {"open_alerts", "Alerts that are not resolved.",
     [](const StrategyStatus& status) -> Figure { return std::ssize(status.alerts); }},
    {"records", "Live records in the hub.", [](const StrategyStatus& status) -> Figure { return status.records.live; }},
    {"lag_seconds", "How far its watermark is behind.",
     [](const StrategyStatus& status) { return status.lag ? Figure(status.lag->count()) : std::nullopt; }},
    {"rows_pulled_total", "Rows that were pulled as new, changed or deleted.",
     [](const StrategyStatus& status) -> Figure { return status.activity.pulled; }},
    {"rows_written_total", "Rows that its target accepted.",
     [](const StrategyStatus& status) -> Figure { return status.activity.written; }},
    {"rows_waiting", "Rows waiting for delivery.",
     [](const StrategyStatus& status) -> Figure { return status.outbox.waiting; }},
    {"rows_held", "Rows that cannot be mapped.",
     [](const StrategyStatus& status) -> Figure { return status.outbox.held; }},
    {"rows_braked", "Rows blocked by the change brake.",
     [](const StrategyStatus& status) -> Figure { return status.outbox.braked; }},
    {"rows_failed", "Rows that were refused or got no response.",
     [](const StrategyStatus& status) -> Figure { return status.outbox.failed; }},
    {"drift_rows", "Differences at the last reconciliation.",
     [](const StrategyStatus& status) {
         return status.lastComparison ? Figure(status.lastComparison->differences) : std::nullopt;
     }},
    {"last_pulled_timestamp_seconds", "When a row was last pulled.",
     [](const StrategyStatus& status) { return secondsOf(status.activity.pulledAt); }},
    {"last_written_timestamp_seconds", "When a row was last accepted.",
     [](const StrategyStatus& status) { return secondsOf(status.activity.writtenAt); }},
};

QByteArray metricHeader(const QByteArray& name, const char* help)
{
    return "# HELP tidemark_" + name + ' ' + help + "\n# TYPE tidemark_" + name +
           (name.endsWith("_total") ? " counter\n" : " gauge\n");
}

QByteArray metricLabel(const char* name, const QString& value)
{
    return name + ("=\"" + value.toUtf8().replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n") + '"');
}

QByteArray metricLine(const QByteArray& name, const QByteArrayList& labels, qint64 value)
{
    return "tidemark_" + name + '{' + labels.join(',') + "} " + QByteArray::number(value) + '\n';
}

} // namespace

QByteArray metricsText(const std::vector<NamedStatus>& statuses)
{
    QByteArray text = metricHeader("up", "Whether the workspace can be read, and a process schedules it.");
    for (const NamedStatus& one : statuses)
        text += metricLine("up", {metricLabel("workspace", one.workspace)}, one.overall && one.overall->scheduler);
    for (const Metric& metric : strategyMetrics) {
        text += metricHeader(metric.name, metric.help);
        for (const NamedStatus& one : statuses) {
            if (!one.overall)
                continue;
            for (const StrategyStatus& status : one.overall->statuses) {
                if (const Figure value = metric.read(status))
                    text += metricLine(
                        metric.name,
                        {metricLabel("workspace", one.workspace), metricLabel("strategy", status.strategy.name)},
                        *value);
            }
        }
    }
    return text;
}

MetricsServer::MetricsServer(const std::function<QByteArray()>& text) : m_server(std::make_unique<httplib::Server>())
{
    m_server->new_task_queue = [] { return new httplib::ThreadPool(2); };
    m_server->set_keep_alive_max_count(1);
    // With none, on Windows it would look for connections without a pause.
    m_server->set_idle_interval(200ms);
    // Not the library's SO_REUSEPORT, under which a second daemon would share the port in silence.
    m_server->set_socket_options(platform::keepPortToItself);
    m_server->Get("/metrics", [text](const httplib::Request&, httplib::Response& response) {
        response.set_content(text().toStdString(), "text/plain; version=0.0.4; charset=utf-8");
    });
}

MetricsServer::~MetricsServer()
{
    m_server->stop();
    if (m_thread.joinable())
        m_thread.join();
}

Result<QUrl> MetricsServer::urlOf(const QString& address)
{
    QUrl url("http://" + (address.contains(u':') ? address : "127.0.0.1:" + address) + "/metrics", QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || url.port() < 0)
        return invalid(Message::tr("\"%1\" is neither a port nor HOST:PORT.").arg(address));
    return url;
}

Result<QString> MetricsServer::listen(const QString& address)
{
    TM_TRY(QUrl url, urlOf(address));
    const std::string host = url.host().toStdString();
    const int port = url.port() == 0                            ? m_server->bind_to_any_port(host)
                     : m_server->bind_to_port(host, url.port()) ? url.port()
                                                                : -1;
    if (port < 0)
        return invalid(Message::tr("Metrics cannot be served at %1.").arg(url.authority()),
                       Message::tr("Check whether the port is in use."));
    m_thread = std::thread([this] { m_server->listen_after_bind(); });
    // Until it runs, it would not hear that it is to stop.
    while (!m_server->is_running())
        std::this_thread::yield();
    url.setPort(port);
    return url.toString();
}

} // namespace tidemark
