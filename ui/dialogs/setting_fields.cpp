#include "ui/dialogs/setting_fields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace tidemark::ui {

QString SettingFields::Field::value() const
{
    if (const auto* combo = qobject_cast<QComboBox*>(widget))
        return combo->currentData().toString();
    if (const auto* flag = qobject_cast<QCheckBox*>(widget))
        return flag->isChecked() ? "true" : "";
    return qobject_cast<QLineEdit*>(widget)->text();
}

void SettingFields::Field::setValue(const QString& value) const
{
    if (auto* combo = qobject_cast<QComboBox*>(widget))
        combo->setCurrentIndex(std::max(combo->findData(value), 0));
    else if (auto* flag = qobject_cast<QCheckBox*>(widget))
        flag->setChecked(!value.isEmpty());
    else
        qobject_cast<QLineEdit*>(widget)->setText(value);
}

void SettingFields::add(const ConnectionType& type, QWidget* secret)
{
    if (std::ranges::count(m_fields, &type, &Field::type) > 0)
        return;
    for (const Setting& setting : type.settings) {
        const auto addOne = [&] {
            m_fields.emplace_back(Field{&type, &setting, addField(setting)}).setValue(setting.suggested);
        };
        setting.isAboutNetwork ? addOne() : m_form.addBefore(secret, addOne);
    }
}

QWidget* SettingFields::addField(const Setting& setting)
{
    if (setting.kind == Setting::Kind::Flag)
        return m_form.addFlag(setting.key, setting.caption.text());
    if (setting.choices.empty())
        return m_form.addText(setting.key, setting.caption.text(), setting.placeholder.text());
    QComboBox* combo = m_form.addChoice(setting.key, setting.caption.text());
    for (const Setting::Choice& choice : setting.choices)
        combo->addItem(choice.caption.text(), choice.name);
    return combo;
}

void SettingFields::load(const Connection& connection)
{
    for (const Field& field : m_fields) {
        const Setting& setting = *field.setting;
        field.setValue(field.type == connection.type ? setting.valueIn(connection.settings) : setting.suggested);
    }
}

bool SettingFields::applies(const Field& field, const ConnectionType& type) const
{
    const std::optional<Setting::Condition>& when = field.setting->when;
    const auto meetsIt = [&](const Field& other) {
        return other.setting->key == when->key && applies(other, type) && when->choices.contains(other.value());
    };
    return field.type == &type && (!when || std::ranges::any_of(m_fields, meetsIt));
}

void SettingFields::showFor(const ConnectionType& type)
{
    for (const Field& field : m_fields)
        m_form.setShown(field.widget, applies(field, type));
}

Json SettingFields::gather(const ConnectionType& type) const
{
    Json settings = Json::object();
    for (const Field& field : m_fields) {
        if (applies(field, type))
            field.setting->write(settings, field.value());
    }
    return settings;
}

QString SettingFields::shownPlace(const ConnectionType& type, const QString& place) const
{
    for (const Field& field : m_fields) {
        if (field.setting->kind == Setting::Kind::OneOf && applies(field, type) &&
            std::ranges::count(field.setting->choices, place, &Setting::Choice::name) > 0)
            return field.value();
    }
    return place;
}

} // namespace tidemark::ui
