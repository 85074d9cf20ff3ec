#pragma once

#include "core/service/caretaker.h"
#include "ui/widgets/banner.h"

namespace tidemark::ui {

/// Backing up, restoring and checking a workspace, which need not open. It reports in `notice`, and lives as long.
class CareActions : public QObject {
    Q_OBJECT

public:
    CareActions(const QString& folder, Workspace::Kind kind, Banner* notice);

    void backUp();
    void restore();
    void examine();

signals:
    void restored(const QString& sentence);

private:
    Caretaker m_caretaker;
    QString m_folder;
    Banner* m_notice;
};

} // namespace tidemark::ui
