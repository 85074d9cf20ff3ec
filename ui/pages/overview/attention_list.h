#pragma once

#include "core/report/attention.h"
#include "ui/page/page.h"

#include <QListWidget>

namespace tidemark::ui {

/// What needs a person. Each item leads to where it is put right.
class AttentionList : public QListWidget {
    Q_OBJECT

public:
    explicit AttentionList(Navigator& navigator);

    void setNeeds(const std::vector<Attention>& needs);

private:
    std::vector<Attention> m_needs;
    QStringList m_texts;
};

} // namespace tidemark::ui
