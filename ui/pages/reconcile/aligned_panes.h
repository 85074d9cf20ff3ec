#pragma once

#include <QWidget>

class QLabel;

namespace tidemark::ui {

class ComparisonModel;
class Grid;

/// A pane for each side beside the frozen codes, all with the same rows, selection, scroll and column widths; or
/// one pane with the sides row under row.
class AlignedPanes : public QWidget {
    Q_OBJECT

public:
    explicit AlignedPanes(ComparisonModel& model);

    /// The one with the codes.
    Grid& lead() const { return *m_lead; }
    /// Selects it, and brings it and its first differing field into sight.
    void goTo(int row);
    /// To the next row that differs, or the one before for -1, going round at the end.
    void step(int direction);

    bool isStacked() const;
    /// Whether the sides are shown row under row. It is remembered, apart for two sides and for three.
    void setStacked(bool stacked);

signals:
    void fieldClicked(const QString& field);

private:
    struct Pane {
        QWidget* frame;
        QLabel* title;
        Grid* grid;
    };

    void join(Grid* grid);
    void arrange();
    void shareWidth(int column, int width);
    void revealDifference();
    void filterByHeading(Grid* grid);
    QString stackedSetting() const;

    ComparisonModel& m_model;
    Grid* m_lead;
    std::vector<Pane> m_panes;
    Pane m_stack{};
};

} // namespace tidemark::ui
