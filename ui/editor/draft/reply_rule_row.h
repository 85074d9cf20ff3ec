#pragma once

#include "core/base/json.h"
#include "ui/editor/draft/row_list.h"

class QComboBox;
class QLineEdit;

namespace tidemark::ui {

/// One rule of source.replies: an HTTP status or a field's value, and what such a reply means.
class ReplyRuleRow : public QWidget {
    Q_OBJECT

public:
    ReplyRuleRow(const std::function<void()>& edited, QPushButton* remove);

    Json value() const { return m_rule; }
    void setValue(const Json& rule);
    /// Names its fields by their places in the project file, so that a problem leads to its field.
    void setPlace(const QString& place);

private:
    struct TextField {
        const char* key;
        QLineEdit* edit;
    };

    Json m_rule = Json::object({{"means", "refused"}});
    std::vector<TextField> m_texts;
    QComboBox* m_meaning;
};

} // namespace tidemark::ui
