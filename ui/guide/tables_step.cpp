#include "ui/guide/tables_step.h"

#include "core/service/probe_service.h"
#include "core/service/run_service.h"
#include "core/service/strategy_service.h"
#include "core/service/workspace.h"
#include "core/state/records/run_text.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/tones.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QScrollArea>

namespace tidemark::ui {

namespace {

/// A test of a custom API suggests settings, and the next one may find more with them.
constexpr int mostTestsOfATable = 3;

} // namespace

TablesStep::TablesStep(Workspace& workspace, GuideState& state)
    : GuideStep(workspace, state), m_source(*state.overall.project.findConnection(state.source)),
      m_progress(new ListModel<Table>(
          this,
          {{Message::tr("Strategy"), [](const Table& table) { return table.strategy.name; }},
           {Message::tr("Result"), [](const Table& table) { return joinSentences(table.outcome.split(u'\n')); }}}))
{
    m_progress->setStatus(1, [](const Table& table) { return table.tone; });
    auto* progress = new Grid(m_progress, "guideTables", tr("Tables"));
    progress->setPlaceholder(tr("Each table is tested, and then read into the hub."));
    if (!m_source.type->presets.empty()) {
        setContent(tr("Choose the tables to read. Each becomes a strategy."),
                   column({card(column({makePresets()})), {progress, 1}}));
        return;
    }
    m_paths = codeEdit("guidePaths", tr("Paths"));
    m_paths->setPlaceholderText(m_source.type->isApi() ? "/api/customers" : "customer");
    m_paths->setFixedHeight(120);
    setContent(
        !m_source.type->isApi() ? tr("Enter the name of each table or view on its own line. Its key and its time "
                                     "column are found from its definition.")
        : state.sourceRequest
            ? tr("The pasted request is read. To read other lists too, enter the path of each on its own line.")
            : tr("Enter the path of each list on its own line. The other settings are taken from the responses."),
        column({m_paths, {progress, 1}}));
}

QWidget* TablesStep::makePresets()
{
    constexpr int perLine = 4;
    auto* grid = new QGridLayout;
    for (const Preset& preset : m_source.type->presets) {
        auto* box = new QCheckBox(preset.title());
        box->setObjectName("table:" + preset.name);
        box->setChecked(std::ranges::any_of(m_state.tables, [&](const QString& name) {
            const Strategy* made = m_state.overall.project.findStrategy(name);
            return made && made->preset == preset.name;
        }));
        grid->addWidget(box, grid->count() / perLine, grid->count() % perLine);
        m_presets.emplace_back(box, &preset);
    }
    auto* form = new Form;
    m_inputs.emplace(*form, ConnectionTypes{m_source.type});
    const auto showInputs = [this] {
        std::vector<const Preset*> chosen;
        for (const auto& [box, preset] : m_presets) {
            if (box->isChecked())
                chosen.push_back(preset);
        }
        m_inputs->showFor(chosen);
    };
    for (const auto& choice : m_presets)
        connect(choice.first, &QCheckBox::toggled, this, showInputs);
    showInputs();
    return holder(column({grid, form}));
}

Strategy TablesStep::settled(Strategy strategy, const std::vector<Table>& others) const
{
    for (const StrategyStatus& status : m_state.overall.statuses) {
        const Strategy& known = status.strategy;
        const bool readsTheSame = known.pulls() && known.connection == strategy.connection &&
                                  known.preset == strategy.preset && known.source["path"] == strategy.source["path"] &&
                                  known.source["table"] == strategy.source["table"] &&
                                  overlaid(known.variables, strategy.variables) == known.variables;
        // One with schedules is finished, and may be in production.
        if (readsTheSame && (m_state.tables.contains(known.name) || known.schedules.empty())) {
            Strategy taken = known;
            taken.since = status.watermark || strategy.since.isEmpty() ? known.since : strategy.since;
            return taken;
        }
    }
    Project taken = m_state.overall.project;
    std::ranges::transform(others, std::back_inserter(taken.strategies), &Table::strategy);
    strategy.name = taken.freeStrategyName(strategy.name);
    return strategy;
}

Result<std::vector<TablesStep::Table>> TablesStep::chosenTables()
{
    std::vector<Table> tables;
    const auto addCustom = [&](Strategy strategy) {
        const QString last =
            strategy.source["path"].text().section(u'?', 0, 0).section(u'/', -1, -1, QString::SectionSkipEmpty);
        const QString name = last + strategy.source["table"].text();
        strategy.name = name.isEmpty() ? m_source.name : name;
        tables.push_back({settled(strategy, tables)});
    };
    for (const auto& [box, preset] : m_presets) {
        if (!box->isChecked())
            continue;
        Strategy strategy{.name = preset->strategyName(),
                          .connection = m_source.name,
                          .preset = preset->name,
                          .fetchDetails = preset->needsDetails};
        if (!m_inputs->fill(strategy, *preset))
            return invalid(Message::tr("Fix the problems marked in red first."));
        tables.push_back({settled(strategy, tables)});
    }
    if (m_paths && m_state.sourceRequest && m_source.type->isApi()) {
        Strategy pasted;
        TM_CHECK(m_state.sourceRequest->fillSource(pasted, m_source, m_state.overall.project));
        addCustom(pasted);
    }
    static const QRegularExpression spaces(R"(\s+)");
    QStringList paths = m_paths ? m_paths->toPlainText().split(spaces, Qt::SkipEmptyParts) : QStringList();
    paths.removeDuplicates();
    for (const QString& path : paths)
        addCustom(
            {.connection = m_source.name, .source = Json::object({{m_source.type->isApi() ? "path" : "table", path}})});
    if (tables.empty())
        return invalid(Message::tr("Choose at least one table."));
    return tables;
}

void TablesStep::finish()
{
    m_notice->clear();
    // What an earlier try has saved is taken up again.
    whenDone(m_workspace.strategies().overall(), this, [this](const Result<WorkspaceStatus>& overall) {
        if (!passes(overall))
            return;
        m_state.overall = *overall;
        if (const Result<std::vector<Table>> tables = chosenTables(); passes(tables)) {
            m_tables = *tables;
            test(0, mostTestsOfATable);
        }
    });
}

void TablesStep::test(std::size_t place, int triesLeft)
{
    const StrategyStatus* known = m_state.overall.find(m_tables[place].strategy.name);
    if (known && known->watermark)
        return endTable(place, Tone::Good, Message::tr("%Ln record(s)", nullptr, known->records.live).text());
    tell(place, Tone::Accent, tr("Testing…"));
    ProbeService& probes = m_workspace.probes();
    const Strategy& draft = m_tables[place].strategy;
    whenDone(draft.preset.isEmpty() && triesLeft == mostTestsOfATable ? probes.testAndTryPaging(draft)
                                                                      : probes.test(draft),
             this, [=, this](const Result<Preview>& preview) {
                 Strategy& strategy = m_tables[place].strategy;
                 if (preview && strategy.preset.isEmpty() && !preview->proposals.empty() && triesLeft > 1) {
                     Proposal::combined({}, preview->proposals).applyTo(strategy);
                     return test(place, triesLeft - 1);
                 }
                 const std::optional<Error> error = preview ? preview->error : preview.error();
                 error ? endTable(place, Tone::Bad, error->text()) : save(place);
             });
}

void TablesStep::save(std::size_t place)
{
    whenDone(m_workspace.strategies().save(m_tables[place].strategy), this, [=, this](const Result<>& saved) {
        saved ? init(place) : endTable(place, Tone::Bad, saved.error().text());
    });
}

void TablesStep::init(std::size_t place)
{
    const RunObserver follow = observer([=, this](const Run& run) {
        if (m_tables.size() > place && m_tables[place].tone == Tone::Accent)
            tell(place, Tone::Accent, progressText(run));
    });
    whenDone(m_workspace.runs().start(m_tables[place].strategy.name, {RunKind::Init}, follow), this,
             [=, this](const Result<Run>& run) {
                 if (!run)
                     return endTable(place, Tone::Bad, run.error().text());
                 const Tone tone = run->warnings.empty() ? toneOf(*run) : Tone::Warning;
                 endTable(place, run->state == Run::State::Done ? tone : Tone::Bad, summaryOf(*run));
             });
}

void TablesStep::tell(std::size_t place, Tone tone, const QString& outcome)
{
    m_tables[place].tone = tone;
    m_tables[place].outcome = outcome;
    m_progress->setItems(m_tables);
}

void TablesStep::endTable(std::size_t place, Tone tone, const QString& outcome)
{
    tell(place, tone, outcome);
    place + 1 < m_tables.size() ? test(place + 1, mostTestsOfATable) : conclude();
}

void TablesStep::conclude()
{
    m_state.tables.clear();
    for (const Table& table : m_tables) {
        if (table.tone != Tone::Bad)
            m_state.tables.append(table.strategy.name);
    }
    const auto doubtful = std::ranges::find_if(m_tables, [](const Table& table) { return table.tone != Tone::Good; });
    QStringList doubts;
    if (doubtful != m_tables.end())
        doubts.append(tr("%1: %2").arg(doubtful->strategy.name, doubtful->outcome));
    if (m_paths && m_state.sourceRequest)
        std::ranges::transform(m_state.sourceRequest->sourceWarnings(), std::back_inserter(doubts), &Message::text);
    if (doubts.isEmpty())
        return emit done(Id::Target);
    const QString why = doubts.join(u'\n');
    if (m_state.tables.isEmpty())
        return stop(m_paths ? why + u'\n' +
                                  tr("To correct the secret, go back. For an API that needs more settings, use New "
                                     "strategy on the Strategies page.")
                            : why);
    stop(why, [this] { emit done(Id::Target); });
}

} // namespace tidemark::ui
