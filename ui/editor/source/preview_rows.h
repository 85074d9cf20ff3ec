#pragma once

#include "core/state/records/record.h"

#include <QWidget>

namespace tidemark::ui {

class Grid;

/// The rows of a test as a table: what the engine took from each, and then the row's own fields.
class PreviewRows : public QWidget {
    Q_OBJECT

public:
    PreviewRows();

    void setRows(const std::vector<Row>& rows, const QString& placeholder);

private:
    Grid* m_grid = nullptr;
};

} // namespace tidemark::ui
