#include "ui/pages/dictionaries/dictionary_panel.h"

#include "ui/pages/dictionaries/entry_editor.h"
#include "ui/pages/dictionaries/import_dialog.h"
#include "ui/pages/dictionaries/version_list.h"
#include "ui/widgets/sheet_fields.h"

#include <QFileInfo>
#include <QMenu>
#include <QTabWidget>

namespace tidemark::ui {

DictionaryPanel::DictionaryPanel(DictionaryService& service, Navigator& navigator)
    : m_service(service), m_navigator(navigator), m_tabs(new QTabWidget), m_editor(new EntryEditor(service)),
      m_versions(new VersionList(service))
{
    m_name->setObjectName("dictionaryName");
    m_name->setMaximumWidth(320);
    m_version->setObjectName("dictionaryVersion");
    m_tabs->setObjectName("dictionaryTabs");
    m_tabs->addTab(m_editor, tr("Entries"));
    m_tabs->addTab(m_versions, tr("Versions"));
    addMenu(m_users);
    QPushButton* import = button(tr("Import…"), "importSheet");
    QPushButton* save = button(tr("Export…"), "exportSheet");
    QPushButton* more = button(tr("More"), "more");
    QMenu* menu = addMenu(more);
    menu->addAction(tr("Rename…"), this,
                    [this] { (new NameDialog(m_service, m_summary.dictionary.name, this))->open(); })
        ->setObjectName("rename");
    menu->addAction(tr("Remove…"), this, &DictionaryPanel::remove)->setObjectName("remove");
    setLayout(
        column({row({m_name, m_version, spring, m_noUsers, m_users, import, save, more}), m_outcome, {m_tabs, 1}}));

    connect(import, &QPushButton::clicked, this, &DictionaryPanel::importSheet);
    connect(save, &QPushButton::clicked, this, &DictionaryPanel::exportSheet);
    connect(m_editor, &EntryEditor::discardRequested, this, &DictionaryPanel::mayLeave);
    connect(m_versions, &VersionList::restoreRequested, this, &DictionaryPanel::restore);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] { follow(m_summary); });
}

void DictionaryPanel::follow(const DictionarySummary& summary)
{
    const Dictionary& dictionary = summary.dictionary;
    if (dictionary.id != dictionaryId()) {
        m_outcome->clear();
        m_editor->load({});
        m_editor->setEnabled(false);
    }
    m_summary = summary;
    m_name->setText(dictionary.name);
    m_version->setText(tr("version %1").arg(dictionary.version));
    showUsers(summary.usedBy);
    m_editor->setName(dictionary.name);
    if (m_tabs->currentWidget() == m_versions)
        m_versions->follow(dictionary);
    if (dictionary.version > m_editor->dictionary().version && !m_editor->isModified())
        load();
}

void DictionaryPanel::showVersion(int version)
{
    m_versions->prefer(version);
    m_tabs->setCurrentWidget(m_versions);
    follow(m_summary);
}

void DictionaryPanel::load()
{
    m_loader.load([this] { return m_service.load(m_summary.dictionary.name); },
                  [this](const Result<Dictionary>& loaded) {
                      if (m_outcome->check(loaded) && loaded->id == dictionaryId() &&
                          loaded->version > m_editor->dictionary().version && !m_editor->isModified()) {
                          m_editor->load(*loaded);
                          m_editor->setEnabled(true);
                      }
                  });
}

void DictionaryPanel::showUsers(const std::vector<Dependant>& users)
{
    m_noUsers->setVisible(users.empty());
    m_users->setHidden(users.empty());
    m_users->setText(
        users.size() == 1
            ? literalCaption(tr("Used by %1").arg(fontMetrics().elidedText(users[0].text(), Qt::ElideMiddle, 220)))
            : tr("Used by %1 fields").arg(users.size()));
    QMenu* menu = m_users->menu();
    if (menu->isVisible())
        return;
    menu->clear();
    for (const Dependant& user : users) {
        menu->addAction(
                literalCaption(tr("Open %1").arg(user.text())), this,
                [this, name = user.strategy] {
                    m_navigator.go({Destination::Page::Strategies, name});
                },
                Qt::QueuedConnection)
            ->setObjectName(user.strategy);
    }
}

bool DictionaryPanel::mayLeave()
{
    if (!m_editor->isModified())
        return true;
    const Leaving answer = askToSave(this, tr("Save the changes to \"%1\"?").arg(m_summary.dictionary.name));
    if (answer == Leaving::Save)
        m_editor->save();
    if (answer != Leaving::Discard)
        return false;
    m_editor->load({});
    m_editor->setEnabled(false);
    load();
    return true;
}

void DictionaryPanel::saySaved(const Dictionary& dictionary)
{
    m_outcome->sayDone(tr("Saved as version %1.").arg(dictionary.version));
}

void DictionaryPanel::importSheet()
{
    if (!mayLeave())
        return;
    auto* dialog = new ImportDialog(m_service, m_summary.dictionary.name, this);
    connect(dialog, &SaveDialog::saved, this, &DictionaryPanel::saySaved);
    dialog->open();
}

void DictionaryPanel::exportSheet()
{
    const QString name = m_summary.dictionary.name;
    const QString path = askExportPath(this, tr("Export the saved entries"), {name});
    if (path.isEmpty())
        return;
    whenDone(m_service.exportTo(path, name), this, [this, path](const Result<qint64>& count) {
        if (m_outcome->check(count))
            m_outcome->sayDone(Message::tr("Exported %Ln entry(ies) to %1.", nullptr, *count).arg(path).text());
    });
}

void DictionaryPanel::restore(int version)
{
    if (!mayLeave())
        return;
    whenDone(m_service.compare(m_summary.dictionary.name, {}, version), this,
             [this, version](const Result<DictionaryEdit>& edit) {
                 if (!m_outcome->check(edit))
                     return;
                 auto* dialog = new SaveDialog(m_service, *edit, tr("Restored version %1").arg(version), this);
                 connect(dialog, &SaveDialog::saved, this, &DictionaryPanel::saySaved);
                 dialog->open();
             });
}

void DictionaryPanel::remove()
{
    const QString name = m_summary.dictionary.name;
    if (!m_outcome->check(refuseIfUsed(name, m_summary.usedBy)) ||
        !confirm(this, tr("Remove the dictionary \"%1\"?").arg(name), removalWarning(name, m_summary.size).text(),
                 tr("Remove")))
        return;
    whenDone(m_service.remove(name), this, [this, id = dictionaryId()](const Result<>& removed) {
        if (m_outcome->check(removed) && id == dictionaryId())
            follow({});
    });
}

} // namespace tidemark::ui
