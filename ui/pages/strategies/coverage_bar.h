#pragma once

#include "core/state/records/coverage.h"

#include <QWidget>

namespace tidemark::ui {

/// A strategy's modification times up to its watermark, as stretches that are proven, unproven or unread.
/// Width grows with the logarithm of length, so that a gap of a minute shows beside years.
class CoverageBar : public QWidget {
    Q_OBJECT

public:
    CoverageBar();

    void setRanges(const std::vector<CoverageRange>& parts);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    std::vector<QRectF> boxes() const;
    void paintEdgeTimes(QPainter& painter, const std::vector<QRectF>& boxes) const;

    std::vector<CoverageRange> m_ranges;
};

} // namespace tidemark::ui
