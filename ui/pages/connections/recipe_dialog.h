#pragma once

#include "core/service/recipe_service.h"
#include "ui/widgets/banner.h"

#include <QDialog>
#include <QTimer>

class QListWidget;

namespace tidemark {
class Workspace;
}

namespace tidemark::ui {

/// Writes a recipe beside what it signs. Every edit is checked at once, and no call is made.
class RecipeDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts at the recipe of that name or, where there is none, at a new one.
    RecipeDialog(Workspace& workspace, const QString& name, QWidget* parent);

    void reject() override;

protected:
    bool focusNextPrevChild(bool next) override;

private:
    QLayout* makeHeader();
    void load(const QString& name);
    /// Shows the recipe that is chosen in the list.
    void showChosen();
    void choose();
    /// Gives the recipe where the text is one with no problem.
    std::optional<Json> check();
    void showPlace(const QString& place);
    void save();
    void remove();
    void openFile();
    void saveFile();
    bool isModified() const;
    bool mayDiscard();
    /// Null for a new one.
    const RecipeEntry* chosen() const;

    Workspace& m_workspace;
    std::vector<RecipeEntry> m_entries;
    int m_shownIndex = 0;
    /// As it was loaded or saved.
    QString m_loadedText;
    QComboBox* m_choice = comboBox();
    QPlainTextEdit* m_text = codeEdit("recipeText", tr("The recipe as JSON"));
    Banner* m_verdict = new Banner("recipeVerdict");
    QListWidget* m_problems;
    QPlainTextEdit* m_details = codeView("recipeDetails", tr("The text to sign"));
    Banner* m_outcome = new Banner("recipeOutcome");
    QPushButton* m_remove = button(tr("Remove…"), "removeRecipe", ButtonStyle::Plain, "remove");
    QPushButton* m_save = button(tr("Save"), "saveRecipe", ButtonStyle::Primary);
    QTimer m_pause;
};

} // namespace tidemark::ui
