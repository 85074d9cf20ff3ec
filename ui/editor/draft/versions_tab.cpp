#include "ui/editor/draft/versions_tab.h"

#include "ui/widgets/grid.h"

#include <QComboBox>

namespace tidemark::ui {

VersionsTab::VersionsTab(Draft& draft)
    : m_draft(draft), m_differences(new ListModel<Difference>(
                          this, differenceColumns(Message::tr("In this version"), Message::tr("In the other")))),
      m_grid(new Grid(m_differences, "differenceGrid", tr("Differences")))
{
    m_version->setObjectName("version");
    m_version->setAccessibleName(tr("Version"));
    m_other->setObjectName("otherVersion");
    m_other->setAccessibleName(tr("Compared with"));
    m_restore->setToolTip(tr("Load this version into the editor; it takes effect only when you save"));
    setLayout(column({row({{m_version, 1}, m_restore}), row({label(tr("Compared with")), {m_other, 1}}), {m_grid, 1}}));

    connect(m_version, &QComboBox::activated, this, &VersionsTab::compare);
    connect(m_other, &QComboBox::activated, this, &VersionsTab::compare);
    connect(&draft, &Draft::changed, this, &VersionsTab::compare);
    connect(m_restore, &QPushButton::clicked, this, [this] {
        m_draft.change(
            [this](Strategy& strategy) { strategy = m_versions.at(m_version->currentIndex()).restoredOver(strategy); });
    });
    setVersions({});
}

void VersionsTab::setVersions(std::vector<StrategyVersion> versions)
{
    m_versions = std::move(versions);
    std::ranges::reverse(m_versions);
    QStringList titles;
    for (const StrategyVersion& version : m_versions)
        titles.append(versionText(version));
    setChoices(m_version, titles, {});
    setChoices(m_other, QStringList(tr("The current draft in the editor")) + titles, {});
    if (m_wanted && !m_versions.empty())
        m_version->setCurrentIndex(std::max(m_version->count() - *std::exchange(m_wanted, {}), 0));
    compare();
}

void VersionsTab::choose(int number)
{
    m_wanted = number;
    setVersions({m_versions.rbegin(), m_versions.rend()});
}

void VersionsTab::compare()
{
    m_grid->setPlaceholder(m_versions.empty() ? tr("Each save is kept here as a version.")
                                              : tr("The two are the same."));
    for (QWidget* control : std::initializer_list<QWidget*>{m_version, m_other, m_restore})
        control->setEnabled(!m_versions.empty());
    if (m_versions.empty())
        return;
    const StrategyVersion& version = m_versions.at(m_version->currentIndex());
    const Strategy now = m_draft.strategy();
    const int other = m_other->currentIndex() - 1;
    m_differences->setItems(
        differences(version.definition, other < 0 ? now.toJson() : m_versions.at(other).definition));
    m_restore->setEnabled(version.restoredOver(now).toJson() != now.toJson());
}

} // namespace tidemark::ui
