#pragma once

#include "core/state/reconcile/comparison.h"

#include <QWidget>

namespace tidemark::ui {

/// A bar for each comparison with the same sides as the one shown, as high as its drift. Hovering gives its figures,
/// and a click opens it.
class DriftTrend : public QWidget {
    Q_OBJECT

public:
    DriftTrend();

    /// Newest first, with `shownBatch` among them unless there are none.
    void setComparisons(const std::vector<Comparison>& history, qint64 shownBatch);

signals:
    void chosen(qint64 batch);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    const Comparison* at(int x) const;

    std::vector<Comparison> m_history;
    qint64 m_shown = 0;
};

/// "2027-01-05 08:00:00, the source: 12 different"
QString historyText(const Comparison& comparison);

} // namespace tidemark::ui
