#pragma once

#include "ui/editor/draft/draft.h"
#include "ui/guide/guide_step.h"

namespace tidemark::ui {

class PairList;
class ProblemList;
class TargetPane;

/// Which field fills which, proven by sending one row.
class MappingStep : public GuideStep {
    Q_OBJECT

public:
    MappingStep(Workspace& workspace, GuideState& state);
    ~MappingStep() override;

    QString actionText() const override { return tr("Save and continue"); }
    void finish() override;
    bool hasEdits() const override { return m_draft.isModified(); }

private:
    void takePairs();
    void save(const std::function<void()>& then);

    Draft m_draft;
    PairList* m_pairs;
    TargetPane* m_tests;
    ProblemList* m_problems;
    QLabel* m_disabled = paragraph({}, TextStyle::Muted);
};

} // namespace tidemark::ui
