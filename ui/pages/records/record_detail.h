#pragma once

#include "core/report/record_history.h"
#include "ui/widgets/controls.h"

class QComboBox;
class QListWidget;
class QPlainTextEdit;
class QStackedWidget;
class QTabWidget;
class QTreeWidget;

namespace tidemark::ui {

class RecordActions;

/// One record: any of its versions, field by field with what changed; what a strategy maps it to; and its story.
class RecordDetail : public QWidget {
    Q_OBJECT

public:
    explicit RecordDetail(RecordActions& actions);

    void showRecord(const RecordHistory& story, const QString& strategy);
    void showStoryTab();
    void clear();

signals:
    void runRequested(qint64 batch);
    void callRequested(qint64 batch, const QString& callKey);
    void recordRequested(const tidemark::RecordReference& record);

private:
    void showVersion();
    void showStory(const RecordHistory& story, const QString& strategy);

    /// What a line of the story leads to.
    struct Link {
        QString caption;
        std::function<void()> follow;
    };

    void addLine(const QIcon& icon, const QStringList& lines, const Link& link = {});
    void offerLink();

    RecordActions& m_actions;
    QPushButton* m_link = button({}, "storyLink", ButtonStyle::Quiet);
    /// One for each line of the story.
    std::vector<Link> m_links;
    QStackedWidget* m_stack;
    QLabel* m_name = paragraph({}, TextStyle::Heading);
    QLabel* m_facts = paragraph({}, TextStyle::Muted);
    QComboBox* m_versionChoice;
    QTreeWidget* m_fields;
    QPlainTextEdit* m_raw;
    QTreeWidget* m_mapped;
    QListWidget* m_story;
    QTabWidget* m_tabs;
    Json m_shown;
    qint64 m_recordId = 0;
    std::vector<Version> m_versions;
};

} // namespace tidemark::ui
