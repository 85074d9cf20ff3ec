#pragma once

#include "core/service/dictionary_service.h"
#include "ui/page/page.h"
#include "ui/widgets/loader.h"

class QTabWidget;

namespace tidemark::ui {

class EntryEditor;
class VersionList;

/// One dictionary: who uses it, its entries and its versions, and what can be done with the whole of it.
class DictionaryPanel : public QWidget {
    Q_OBJECT

public:
    DictionaryPanel(DictionaryService& service, Navigator& navigator);

    /// Shows that dictionary, or takes in what has changed about it. Unsaved changes to it stay.
    void follow(const DictionarySummary& summary);
    void showVersion(int version);
    /// 0 while it shows none.
    qint64 dictionaryId() const { return m_summary.dictionary.id; }
    /// Asks before it drops unsaved changes.
    bool mayLeave();

private:
    void load();
    void showUsers(const std::vector<Dependant>& users);
    void importSheet();
    void exportSheet();
    void restore(int version);
    void remove();
    void saySaved(const Dictionary& dictionary);

    DictionaryService& m_service;
    Navigator& m_navigator;
    DictionarySummary m_summary;
    QLabel* m_name = label({}, TextStyle::Heading);
    QLabel* m_version = label({}, TextStyle::Muted);
    QPushButton* m_users = button({}, "usedBy", ButtonStyle::Quiet);
    QLabel* m_noUsers = label(tr("No strategy uses it yet"), TextStyle::Muted);
    Banner* m_outcome = new Banner("dictionaryOutcome");
    QTabWidget* m_tabs;
    EntryEditor* m_editor;
    VersionList* m_versions;
    Loader m_loader;
};

} // namespace tidemark::ui
