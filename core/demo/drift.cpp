#include "core/demo/drift.h"

#include "core/demo/sandbox/cloud/cloud.h"
#include "core/demo/sandbox/sandbox.h"
#include "core/service/run_service.h"
#include "core/service/workspace.h"

namespace tidemark {
namespace {

constexpr std::size_t rowsNeeded = 20;
constexpr Seconds longAgo = 40 * 24h;
const QString kind = "suppliers";

class Planter {
public:
    Planter(Workspace& workspace, sandbox::Sandbox& sandbox)
        : m_runs(workspace.runs()), m_source(sandbox.table(sandbox::System::Yxc, "supplier")), m_cloud(sandbox.cloud()),
          m_rows(m_source.rows())
    {
        std::erase_if(m_rows, [](const sandbox::Row& row) { return !row.enabled; });
    }

    Result<> plant()
    {
        if (m_rows.size() < rowsNeeded)
            return invalid(Message::tr("The ledger has too few suppliers to simulate drift."));
        TM_CHECK(run(RunKind::Init));
        TM_CHECK(run(RunKind::Deliver));
        TM_CHECK(leaveUndelivered());
        driftDownstream();
        driftAtSource();
        return {};
    }

private:
    Result<> run(RunKind runKind)
    {
        TM_TRY(const Run ended, m_runs.start("supplier", {runKind}).result());
        return ended.state == Run::State::Done ? Result<>() : fail(ended.error.value_or(Error::cancelled()));
    }

    /// Another one each time, from all over the list.
    const sandbox::Row& next() { return m_rows[m_used++ * (m_rows.size() / rowsNeeded)]; }
    void rename(const sandbox::Row& row, const QString& suffix, Seconds age)
    {
        m_source.edit(row.id, Json::object({{"name", row.fields()["name"].text() + suffix}}), age);
    }
    sandbox::cloud::Item nextInCloud()
    {
        return m_cloud.withCode(kind, next().fields()["number"].text()).value_or(sandbox::cloud::Item());
    }

    /// Edits are backdated and validated in, which spares waiting for a window to close.
    Result<> leaveUndelivered()
    {
        rename(next(), "（华东区）", longAgo);
        TM_CHECK(run(RunKind::Validate));
        m_cloud.refuse([](const QString& refused, const Json&) {
            return refused == kind ? "供应商档案正在审批中，暂不能修改" : "";
        });
        const Result<> refused = run(RunKind::Deliver);
        m_cloud.refuse({});
        TM_CHECK(refused);

        rename(next(), "第二分公司", longAgo);
        m_source.edit(next().id, Json::object({{"rate", "9"}}), longAgo);
        m_source.edit(next().id, Json::object({{"rate", "9"}}), longAgo);
        m_source.edit(next().id, Json::object({{"group_name", "内部往来"}}), longAgo);
        return run(RunKind::Validate);
    }

    void driftDownstream()
    {
        const sandbox::cloud::Item renamed = nextInCloud();
        m_cloud.edit(kind, renamed.id,
                     Json::object({{"name", QString(renamed.fields["name"].text()).replace("有限公司", "股份公司") +
                                                "（旧）"}}));
        m_cloud.edit(kind, nextInCloud().id, Json::object({{"tax_code", "VAT06"}}));
        m_cloud.remove(kind, nextInCloud().id);
        // Typed in again by hand, from a sheet that had dropped the zeros.
        sandbox::cloud::Item retyped = nextInCloud();
        m_cloud.remove(kind, retyped.id);
        retyped.fields.set("code", retyped.code().replace("00", ""));
        m_cloud.add(kind, retyped.fields);
        m_cloud.add(kind, Json::object({{"code", "TMP-01"}, {"name", "展会临时供应商"}, {"tax_code", "VAT13"}}));
    }

    void driftAtSource()
    {
        rename(next(), "（新）", 0s);
        m_source.add(1);
        rename(next(), "配送中心", longAgo);
        m_source.add(1, std::nullopt);
        m_source.remove(next().id);
        m_source.setEnabled(next().id, false);
        for (int count = 0; count < 3; ++count) {
            const sandbox::Row& row = next();
            m_source.edit(row.id, Json::object({{"number", "HD-" + row.fields()["number"].text()}}), longAgo);
        }
    }

    RunService& m_runs;
    sandbox::Table& m_source;
    sandbox::cloud::Cloud& m_cloud;
    std::vector<sandbox::Row> m_rows;
    std::size_t m_used = 0;
};

} // namespace

Result<> plantDrift(Workspace& workspace, sandbox::Sandbox& sandbox)
{
    return Planter(workspace, sandbox).plant();
}

} // namespace tidemark
