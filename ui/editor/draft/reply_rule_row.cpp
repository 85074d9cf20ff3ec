#include "ui/editor/draft/reply_rule_row.h"

#include "core/project/source/source.h"

#include <QComboBox>
#include <QLineEdit>

namespace tidemark::ui {

ReplyRuleRow::ReplyRuleRow(const std::function<void()>& edited, QPushButton* remove) : m_meaning(comboBox())
{
    const auto take = [this, edited](const char* key, const Json& value) {
        if (!m_rule.isObject())
            m_rule = Json::object();
        m_rule = m_rule.merged(Json::object({{key, value}}));
        edited();
    };
    const auto addText = [&](const char* key, const QString& caption) {
        auto* edit = new QLineEdit;
        edit->setPlaceholderText(caption);
        edit->setAccessibleName(caption);
        connect(edit, &QLineEdit::textEdited, this, [take, key](const QString& text) {
            const std::optional<qint64> status = key == QLatin1String("status") ? Json(text).toInteger() : std::nullopt;
            take(key, status ? Json(*status) : text.isEmpty() ? Json() : Json(text));
        });
        m_texts.push_back({key, edit});
        return edit;
    };
    QLineEdit* status = addText("status", tr("HTTP status"));
    QLineEdit* field = addText("field", tr("Field"));
    QLineEdit* equals = addText("equals", tr("Field value"));
    QLineEdit* says = addText("says", tr("Words in it"));

    using Meaning = ReplyRule::Meaning;
    m_meaning->addItem(tr("Refused"), nameOf(replyMeaningNames, Meaning::Refused));
    m_meaning->addItem(tr("No rows"), nameOf(replyMeaningNames, Meaning::NoRows));
    m_meaning->addItem(tr("Too many calls"), nameOf(replyMeaningNames, Meaning::Throttled));
    m_meaning->addItem(tr("Sign in again"), nameOf(replyMeaningNames, Meaning::SignIn));
    m_meaning->addItem(tr("Quota spent"), nameOf(replyMeaningNames, Meaning::QuotaSpent));
    m_meaning->addItem(tr("Wrong signature"), nameOf(replyMeaningNames, Meaning::BadSignature));
    m_meaning->addItem(tr("Passing fault"), nameOf(replyMeaningNames, Meaning::Fault));
    m_meaning->setAccessibleName(tr("Meaning"));
    connect(m_meaning, &QComboBox::activated, this,
            [this, take] { take("means", m_meaning->currentData().toString()); });

    setLayout(row({{status, 3}, {field, 4}, {equals, 3}, {says, 3}, {m_meaning, 4}, remove}, 4));
    setFocusProxy(status);
}

void ReplyRuleRow::setValue(const Json& rule)
{
    m_rule = rule;
    for (const TextField& text : m_texts) {
        if (text.edit->text() != rule[text.key].text())
            text.edit->setText(rule[text.key].text());
    }
    m_meaning->setCurrentIndex(m_meaning->findData(rule["means"].text().trimmed(), Qt::UserRole, Qt::MatchFixedString));
}

void ReplyRuleRow::setPlace(const QString& place)
{
    for (const TextField& text : m_texts)
        text.edit->setObjectName(place + u'.' + text.key);
    m_meaning->setObjectName(place + ".means");
}

} // namespace tidemark::ui
