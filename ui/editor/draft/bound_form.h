#pragma once

#include "core/project/source/parameters.h"
#include "ui/editor/draft/draft.h"
#include "ui/editor/draft/row_list.h"
#include "ui/widgets/form.h"

#include <map>

namespace tidemark::ui {

class ParameterList;

/// A form whose every field is tied to a place in a draft, and shows it again whenever the draft changes.
class BoundForm : public Form {
    Q_OBJECT

public:
    struct Choice {
        QString name;
        QString title;
    };

    /// Its templates have the variables of `scope`, or else those of the next pull.
    explicit BoundForm(Draft& draft, std::function<Scope()> scope = {});

    Draft& draft() { return m_draft; }

    QLineEdit* bindText(const QString& place, const QString& caption, const QString& placeholder = {});
    /// A list of words, typed with commas between them.
    QLineEdit* bindWords(const QString& place, const QString& caption, const QString& placeholder);
    /// One path, or several with commas between them.
    QLineEdit* bindPaths(const QString& place, const QString& caption, const QString& placeholder);
    /// A field for each variable that the preset asks for, while there is one.
    void bindPresetInputs(const std::function<const Preset*()>& preset);
    /// `unset` is shown, and is not written, where the draft has no value.
    QSpinBox* bindNumber(const QString& place, const QString& caption, int least, int most, int unset,
                         const QString& suffix = {});
    /// The first choice is shown where the draft has no value.
    QComboBox* bindChoice(const QString& place, const QString& caption, const std::vector<Choice>& choices);
    QCheckBox* bindFlag(const QString& place, const QString& text);
    QWidget* bindTemplate(const QString& place, const QString& caption, const QString& placeholder);
    /// The names are nested while the method at `methodPlace` is POST.
    QWidget* bindParameters(const QString& place, const QString& methodPlace, const QString& addCaption,
                            const char* addName);
    ParameterList* bindParameters(const QString& place, const std::function<Nesting()>& nesting,
                                  const QString& addCaption, const char* addName);
    /// A field, and what it must equal.
    void bindCondition(const QString& place, const QString& caption);
    QWidget* bindPasses(const QString& place, const QString& methodPlace);
    QWidget* bindReplyRules(const QString& place);
    /// For any other field: `load` shows the draft in it, and `store` runs when the user has edited it.
    void bind(QWidget* field, const std::function<void()>& load, const std::function<void()>& store = {});

    void showWhen(std::initializer_list<QWidget*> fields, const std::function<bool()>& holds);
    /// All that `add` adds is shown only while `holds`.
    void addWhile(const std::function<bool()>& holds, const std::function<void()>& add);
    void reload();

private:
    /// Ties a list of rows to a JSON list. `explain` is given each row and its index after every change.
    template <typename Row>
    QWidget* bindRows(const QString& place, RowList<Row>* list, const std::function<void(Row&, std::size_t)>& explain);
    /// Of the last reload; the templates of a detail call have ID in place of the window.
    Scope scopeAt(const QString& place) const;

    Draft& m_draft;
    std::function<Scope()> m_findScope;
    Scope m_scope;
    std::vector<std::function<void()>> m_loaders;
    /// By line of the form.
    std::map<QWidget*, std::vector<std::function<bool()>>> m_conditions;
};

} // namespace tidemark::ui
