#pragma once

#include "core/project/connection/connection.h"
#include "ui/widgets/form.h"

namespace tidemark::ui {

/// The fields of a form for the settings that connection types declare. Those of one type are shown at a time.
class SettingFields {
public:
    explicit SettingFields(Form& form) : m_form(form) {}

    /// Adds the type's fields unless it has them: those about the network at the end, and the others before `secret`.
    void add(const ConnectionType& type, QWidget* secret);
    void load(const Connection& connection);
    /// Shows those of the type's fields that apply, and hides all others.
    void showFor(const ConnectionType& type);
    Json gather(const ConnectionType& type) const;
    /// Where one of several keys is wanted, a problem with any of them belongs to the one that is chosen.
    QString shownPlace(const ConnectionType& type, const QString& place) const;

private:
    struct Field {
        const ConnectionType* type;
        const Setting* setting;
        QWidget* widget;

        QString value() const;
        void setValue(const QString& value) const;
    };

    QWidget* addField(const Setting& setting);
    bool applies(const Field& field, const ConnectionType& type) const;

    Form& m_form;
    std::vector<Field> m_fields;
};

} // namespace tidemark::ui
