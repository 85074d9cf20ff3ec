#pragma once

#include "core/state/records/record_view.h"
#include "ui/widgets/controls.h"

#include <QTimer>

class QProgressBar;

namespace tidemark::ui {

/// The progress of work that goes through many records, with a button to cancel it. Quick work never shows it.
class ScanBar : public QWidget {
    Q_OBJECT

public:
    explicit ScanBar(const char* name);
    ~ScanBar() override;

    /// Cancels the work that it has been showing.
    SharedProgress begin(const QString& activity);
    /// Gives whether the outcome of that work is still wanted.
    bool end(const SharedProgress& progress);
    bool isBusy() const { return m_progress != nullptr; }

signals:
    /// By the user.
    void cancelled();

private:
    void drop();
    void showProgress();

    SharedProgress m_progress;
    QString m_activity;
    QLabel* m_text = label({}, TextStyle::Muted);
    QProgressBar* m_bar;
    QTimer m_timer;
};

} // namespace tidemark::ui
