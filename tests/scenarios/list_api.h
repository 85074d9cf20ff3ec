#pragma once

#include "core/demo/sandbox/server.h"
#include "tests/support/rig.h"

#include <mutex>

namespace tidemark::test {

/// A small list API on loopback that a test bends, and a rig whose strategy "item" reads it.
/// GET /items?from&to&page&size, or &after for a cursor, gives {"total", "next", "rows"}.
class ListApi : public Rig {
public:
    struct Item {
        qint64 id = 0;
        QString name;
        Instant at;

        Json toJson() const;
    };
    using Items = std::vector<Item>;

    static constexpr auto byCursor =
        R"({"total": null, "paging": {"style": "cursor", "cursor_param": "after", "next": "next"}})";

    /// Its rows were modified an hour apart, in no order, up to a day ago. `patch` is laid over the source.
    explicit ListApi(int rows, const QByteArray& patch = "{}");

    /// Stamps the rows at these places with the ledger's present time.
    void edit(int first, int count, const QString& name);
    Instant ledgerTime() const;
    QString url() const { return m_server.url(); }
    /// The first row that the request asks for.
    static qint64 startOf(const sandbox::Request& request);
    static Json page(const sandbox::Request& request, const Items& listed);

    Run init() { return Rig::init("item"); }
    /// Once `pause` has passed on both of its clocks.
    Run pull(Seconds pause = 3s);
    Run validate() { return run("item", {RunKind::Validate}); }
    StrategyStatus status() { return Rig::status("item"); }
    /// Empty where the live records are the rows; else the first that is not.
    QString difference();

    Items items;
    /// Answers with the rows of the request's window, one call at a time.
    std::function<sandbox::Reply(const sandbox::Request&, const Items&)> serve;
    /// How far its Date header is ahead of this machine's clock, and its stamps ahead of that header.
    Seconds dateOffset{0};
    Seconds stampOffset{0};

private:
    sandbox::Reply answer(const sandbox::Request& request);

    std::mutex m_mutex;
    sandbox::Server m_server;
};

/// Why the run failed or, where it did not, all that it said.
QString errorOf(const Run& run);

} // namespace tidemark::test
