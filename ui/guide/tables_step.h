#pragma once

#include "ui/dialogs/preset_fields.h"
#include "ui/guide/guide_step.h"
#include "ui/widgets/list_model.h"

class QCheckBox;
class QPlainTextEdit;

namespace tidemark::ui {

/// Which lists to read. Each becomes a strategy, is tested, and is then read whole.
class TablesStep : public GuideStep {
    Q_OBJECT

public:
    TablesStep(Workspace& workspace, GuideState& state);

    QString actionText() const override { return tr("Read them and continue"); }
    void finish() override;

private:
    struct Table {
        Strategy strategy;
        Tone tone = Tone::Neutral;
        QString outcome;
    };

    QWidget* makePresets();
    Result<std::vector<Table>> chosenTables();
    /// Named, or else the one that an earlier visit has made of it.
    Strategy settled(Strategy strategy, const std::vector<Table>& others) const;
    /// Each of these goes on with the next, and the last with the next table.
    void test(std::size_t place, int triesLeft);
    void save(std::size_t place);
    void init(std::size_t place);
    void endTable(std::size_t place, Tone tone, const QString& outcome);
    void tell(std::size_t place, Tone tone, const QString& outcome);
    void conclude();

    Connection m_source;
    std::vector<std::pair<QCheckBox*, const Preset*>> m_presets;
    std::optional<PresetFields> m_inputs;
    /// Of lists, or the names of tables.
    QPlainTextEdit* m_paths = nullptr;
    std::vector<Table> m_tables;
    ListModel<Table>* m_progress;
};

} // namespace tidemark::ui
