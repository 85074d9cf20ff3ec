#pragma once

#include "core/state/reconcile/comparison.h"
#include "ui/theme/theme.h"
#include "ui/widgets/keyed_model.h"
#include "ui/widgets/lazy_rows.h"

namespace tidemark {
class ReconcileService;
}

namespace tidemark::ui {

/// One value of one side, as the panes and the detail show it.
struct SideCell {
    enum class Look { Plain, Null, Differs, Gap };

    QString text;
    Look look = Look::Plain;
    /// What it differs from.
    QString against;
};

/// The chosen rows of a comparison: the code, the verdict, what differs, and then every field of each pane, those
/// that differ first. It loads only the rows that a view asks for.
class ComparisonModel : public KeyedModel {
    Q_OBJECT

public:
    enum Lead { Code, Verdict, Change, LeadCount };
    static constexpr int CellRole = RawTextRole + 1;

    ComparisonModel(ReconcileService& service, QObject* parent);

    /// Resets the model only for another batch.
    void setComparison(const Comparison& comparison);
    void setMarks(std::vector<RowMark> marks);

    const Comparison& comparison() const { return m_comparison; }
    const std::vector<RowMark>& marks() const { return m_marks; }
    /// In the order in which rows flow. Nothing stands for the hub.
    const std::vector<std::optional<Side>>& panes() const { return m_panes; }
    QString paneTitle(int pane) const;
    int columnOf(int pane, int field) const { return LeadCount + pane * fieldCount() + field; }
    int fieldCount() const { return static_cast<int>(m_comparison.fields.size()); }
    /// Nothing until it has been loaded, which dataChanged() tells.
    const ComparedRow* rowAt(int row) const;

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    void readRows(const std::vector<int>& rows, const std::function<void(const Cells&)>& done) override;

signals:
    void failed(const tidemark::Error& error);

private:
    struct Prepared {
        ComparedRow row;
        std::vector<SideCell> cells;
    };

    Prepared prepare(const ComparedRow& row) const;

    ReconcileService& m_service;
    Comparison m_comparison;
    std::vector<std::optional<Side>> m_panes;
    std::vector<RowMark> m_marks;
    mutable LazyRows<ComparedRow, Prepared> m_rows;
};

Tone toneOf(Match match);
/// Its shape tells the kind, for those who cannot tell the colour.
QIcon iconOf(Match match);

} // namespace tidemark::ui

Q_DECLARE_METATYPE(tidemark::ui::SideCell)
