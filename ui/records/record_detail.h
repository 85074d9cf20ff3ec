#pragma once

#include "core/model/record.h"
#include "ui/widgets/controls.h"

class QComboBox;
class QPlainTextEdit;
class QStackedWidget;
class QTreeWidget;

namespace tidemark::ui {

/// One record: any of its versions, field by field with what changed, and as it was received.
class RecordDetail : public QWidget {
    Q_OBJECT

public:
    RecordDetail();

    /// `versions` are newest first.
    void showRecord(const Record& record, const std::vector<Version>& versions);
    void clear();

signals:
    void runRequested(qint64 batch);

private:
    void showVersion();

    QStackedWidget* m_stack;
    QLabel* m_name = paragraph({}, TextStyle::Heading);
    QLabel* m_facts = paragraph({}, TextStyle::Muted);
    QComboBox* m_versionChoice;
    QTreeWidget* m_fields;
    QPlainTextEdit* m_raw;
    qint64 m_recordId = 0;
    std::vector<Version> m_versions;
};

} // namespace tidemark::ui
