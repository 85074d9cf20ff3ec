#include "ui/pages/dictionaries/version_list.h"

#include "ui/pages/dictionaries/change_view.h"
#include "ui/widgets/grid.h"

#include <QComboBox>

namespace tidemark::ui {

VersionList::VersionList(DictionaryService& service)
    : m_service(service),
      m_versions(new ListModel<DictionaryVersion>(this, dictionaryVersionColumns(), &DictionaryVersion::number)),
      m_grid(new Grid(m_versions, "versionGrid", tr("Versions"))), m_changes(new ChangeView)
{
    m_grid->setSelectionMode(Grid::SingleSelection);
    m_other->setObjectName("otherVersion");
    m_other->setAccessibleName(tr("Changes since"));
    m_other->setMinimumWidth(200);
    m_restore->setToolTip(tr("Save the chosen version as the newest"));
    setLayout(column({{m_grid, 2}, row({label(tr("Changes since")), m_other, spring, m_restore}), {m_changes, 3}}));

    connect(m_grid, &Grid::selectedRowChanged, this, &VersionList::compare);
    connect(m_other, &QComboBox::activated, this, &VersionList::compare);
    connect(m_restore, &QPushButton::clicked, this,
            [this] { emit restoreRequested(m_versions->at(m_grid->selectedRow())->number); });
    compare();
}

void VersionList::follow(const Dictionary& dictionary)
{
    const Dictionary shown = std::exchange(m_dictionary, dictionary);
    if (shown.id == dictionary.id && shown.version == dictionary.version)
        return;
    if (shown.id != dictionary.id)
        showVersions({});
    m_listLoader.load([this] { return m_service.versions(m_dictionary.name); },
                      [this, id = dictionary.id](const Result<std::vector<DictionaryVersion>>& versions) {
                          if (id == m_dictionary.id)
                              versions ? showVersions(*versions) : m_changes->showPreview(fail(versions.error()));
                      });
}

void VersionList::showVersions(std::vector<DictionaryVersion> versions)
{
    std::ranges::reverse(versions);
    QStringList others{tr("Previous version")};
    for (const DictionaryVersion& version : versions)
        others.append(tr("Version %1").arg(version.number));
    setChoices(m_other, others, m_other->currentText());
    m_versions->setItems(std::move(versions));
    m_grid->selectRow(m_versions->rowOf(m_wanted.value_or(m_dictionary.version)));
    if (m_grid->selectedRow() >= 0)
        m_wanted.reset();
}

void VersionList::prefer(int version)
{
    m_wanted = version;
    m_dictionary = {};
}

void VersionList::compare()
{
    const DictionaryVersion* chosen = m_versions->at(m_grid->selectedRow());
    m_restore->setEnabled(chosen && chosen->number != m_dictionary.version);
    if (!chosen)
        return m_changes->clear(tr("Choose a version."));
    const int to = chosen->number;
    const int from = m_other->currentIndex() > 0 ? m_other->count() - m_other->currentIndex() : to - 1;
    m_changeLoader.load([this, from, to] { return m_service.compare(m_dictionary.name, from, to); },
                        [this](const Result<DictionaryEdit>& edit) {
                            edit ? m_changes->showEdit(*edit) : m_changes->showPreview(fail(edit.error()));
                        });
}

} // namespace tidemark::ui
