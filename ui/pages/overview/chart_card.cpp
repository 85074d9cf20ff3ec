#include "ui/pages/overview/chart_card.h"

#include "core/service/activity_service.h"
#include "core/service/workspace.h"
#include "ui/pages/overview/age_chart.h"
#include "ui/pages/overview/time_chart.h"

#include <QComboBox>
#include <QStackedWidget>
#include <QTabBar>

namespace tidemark::ui {

ChartCard::ChartCard(Workspace& workspace, Navigator& navigator)
    : m_workspace(workspace), m_tabs(new QTabBar),
      m_rows(new TimeChart("rowChart", tr("Chart of rows"),
                           {{tr("Pulled")}, {tr("Written"), Tone::Good}, {tr("Failed"), Tone::Bad}})),
      m_calls(new TimeChart("callChart", tr("Chart of calls"),
                            {{tr("Calls in the busiest minute")}, {tr("HTTP 429"), Tone::Bad}})),
      m_times(new TimeChart("timeChart", tr("Chart of response times"),
                            {{tr("Slowest (ms)"), Tone::Warning}, {tr("Mean (ms)")}})),
      m_ages(new AgeChart)
{
    auto* charts = new QStackedWidget;
    for (TimeChart* chart : {m_rows, m_calls, m_times}) {
        charts->addWidget(chart);
        connect(chart, &TimeChart::stepChosen, this, [this, &navigator](const Window& step) {
            navigator.go({.page = Destination::Page::Runs, .name = m_strategy, .during = step});
        });
    }
    charts->addWidget(m_ages);
    connect(m_ages, &AgeChart::bandChosen, this, [this, &navigator](const AgeBand& band) {
        navigator.go({.page = Destination::Page::Records,
                      .name = m_strategy.isEmpty() ? m_largest : m_strategy,
                      .state = band.modified ? RecordFilter::State::Live : RecordFilter::State::Undated,
                      .during = band.modified});
    });
    for (const QString& title : {tr("Rows"), tr("Calls"), tr("Response times"), tr("Modification times")})
        m_tabs->addTab(title);
    m_timeless->setObjectName("timeless");
    m_tabs->setObjectName("chartTabs");
    m_tabs->setAccessibleName(tr("Chart"));
    m_connection->setAccessibleName(tr("Connection"));
    m_connection->setFixedWidth(130);
    connect(m_tabs, &QTabBar::currentChanged, charts, &QStackedWidget::setCurrentIndex);
    connect(m_tabs, &QTabBar::currentChanged, this, &ChartCard::load);
    connect(m_connection, &QComboBox::activated, this, &ChartCard::load);
    setLayout(column({card(column({row({m_tabs, spring, m_caption, m_connection}), {charts, 1}, m_timeless}, 4))}));
}

void ChartCard::refresh(const WorkspaceStatus& overall, const QString& strategy, Period::Length length)
{
    m_length = length;
    QString connection = m_connection->currentText();
    if (std::exchange(m_strategy, strategy) != strategy) {
        m_agesAreFresh = {};
        if (const StrategyStatus* status = overall.find(strategy))
            connection = status->strategy.connection;
    }
    const auto largest = std::ranges::max_element(overall.statuses, {},
                                                  [](const StrategyStatus& status) { return status.records.live; });
    m_largest = largest == overall.statuses.end() ? QString() : largest->strategy.name;
    m_liveRecords = 0;
    for (const StrategyStatus& status : overall.statuses) {
        if (strategy.isEmpty() ? status.strategy.pulls() : status.strategy.name == strategy)
            m_liveRecords += status.records.live;
    }
    setChoices(m_connection, overall.project.connectionNames(), connection);
    load();
}

void ChartCard::load()
{
    const auto then = [this](auto show) {
        return [this, show](const auto& result) { result ? show(*result) : emit failed(result.error()); };
    };
    const int tab = m_tabs->currentIndex();
    m_connection->setVisible(tab == CallsTab || tab == TimesTab);
    m_caption->setVisible(tab == RowsTab);
    m_timeless->setVisible(tab == AgesTab && !m_timeless->text().isEmpty());
    m_rowLoader.load([this] { return m_workspace.activity().rows(m_strategy, m_length); },
                     then([this](const RowActivity& activity) { showRows(activity); }));
    if (tab == AgesTab && m_agesAreFresh.hasExpired()) {
        m_agesAreFresh.setRemainingTime(10s);
        m_loader.load([this] { return m_workspace.activity().ages(m_strategy); },
                      then([this](const std::vector<AgeBand>& bands) { showAges(bands); }));
    } else if (!m_connection->isHidden() && m_connection->count() > 0) {
        m_loader.load([this] { return m_workspace.activity().calls(m_connection->currentText(), m_length); },
                      then([this](const CallActivity& activity) { showCalls(activity); }));
    }
}

void ChartCard::showRows(const RowActivity& activity)
{
    std::vector<TimeChart::Step> steps;
    Throughput sum;
    for (const Throughput& step : activity.steps) {
        steps.push_back({step.at, {step.pulled, step.written, step.failed}});
        sum = {{}, sum.pulled + step.pulled, sum.written + step.written, sum.failed + step.failed};
    }
    m_rows->setSteps(activity.period, steps, activity.pauses);
    m_caption->setText(tr("per %1").arg(durationText(activity.period.step)));
    emit summed(sum);
}

void ChartCard::showCalls(const CallActivity& activity)
{
    std::vector<TimeChart::Step> calls;
    std::vector<TimeChart::Step> times;
    for (const CallLoad& step : activity.steps) {
        calls.push_back({step.at, {step.peak, step.throttled}});
        times.push_back({step.at, {step.slowest.count(), step.mean().count()}});
    }
    m_calls->setSteps(activity.period, calls, {}, activity.budget);
    m_times->setSteps(activity.period, times);
}

void ChartCard::showAges(const std::vector<AgeBand>& bands)
{
    m_ages->setBands(bands);
    qint64 timeless = m_liveRecords;
    for (const AgeBand& band : bands)
        timeless -= band.rows;
    m_timeless->setText(timeless > 0 ? tr("Not shown: %Ln record(s) whose source lists no modification time.", nullptr,
                                          static_cast<int>(timeless))
                                     : QString());
    m_timeless->setVisible(timeless > 0 && m_tabs->currentIndex() == AgesTab);
}

} // namespace tidemark::ui
