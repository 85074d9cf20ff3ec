#include "ui/pages/connections/recipe_dialog.h"

#include "core/base/files.h"
#include "core/base/json_parser.h"
#include "core/base/output_path.h"
#include "core/service/workspace.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/loader.h"

#include <QComboBox>
#include <QFileDialog>
#include <QListWidget>
#include <QPlainTextEdit>

namespace tidemark::ui {
namespace {

/// Its example is right, so that the first edit which breaks it shows.
constexpr const char* firstRecipe = R"({
  "name": "my_system",
  "title": "My system",
  "settings": [{"key": "app_key", "caption": "App Key"}],
  "request": {
    "form": {"app_key": "{{app_key}}", "timestamp": "{{NOW}}"}
  },
  "signatures": [
    {
      "name": "sign",
      "pair": "{{NAME}}={{VALUE}}",
      "join": "&",
      "text": "{{PAIRS}}&key={{SECRET}}",
      "steps": ["md5", "upper"]
    }
  ],
  "examples": [
    {
      "secret": "example",
      "params": {"app_key": "demo", "timestamp": "1700000000"},
      "signature": "80FD10E89039EE0F571A3BB5854628DE"
    }
  ],
  "ok_when": {"field": "code", "equals": "0"}
}
)";

} // namespace

RecipeDialog::RecipeDialog(Workspace& workspace, const QString& name, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_problems(new QListWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Recipes"));
    resize(1200, 660);
    m_problems->setObjectName("recipeProblems");
    m_problems->setAccessibleName(tr("Problems"));
    m_problems->setWordWrap(true);
    m_problems->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_details->setWordWrapMode(QTextOption::WrapAnywhere);
    m_details->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_details->setPlaceholderText(tr("The text to sign is shown here once the recipe can be read."));
    m_save->setShortcut(QKeySequence::Save);
    QPushButton* close = button(tr("Close"), "dismiss");
    QLabel* note = paragraph(tr("A recipe is stored and exported as plain text. In an example, use the vendor's sample "
                                "secret or a made-up one, never your own."),
                             TextStyle::Muted);
    setLayout(column({makeHeader(),
                      {row({{m_text, 6}, {column({m_verdict, {m_problems, 1}, {m_details, 3}}), 5}}, 12), 1},
                      m_outcome,
                      row({m_remove, {note, 1}, close, m_save})},
                     12));
    layout()->setContentsMargins(QMargins() + 2 * theme::gap);
    for (QPushButton* each : findChildren<QPushButton*>())
        each->setAutoDefault(false);

    m_pause.setSingleShot(true);
    m_pause.setInterval(150ms);
    connect(&m_pause, &QTimer::timeout, this, &RecipeDialog::check);
    connect(m_text, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(m_text, &QPlainTextEdit::textChanged, m_outcome, &Banner::clear);
    connect(m_choice, &QComboBox::activated, this, &RecipeDialog::choose);
    const auto showProblem = [this](const QListWidgetItem* item) { showPlace(item->data(Qt::UserRole).toString()); };
    connect(m_problems, &QListWidget::itemClicked, this, showProblem);
    connect(m_problems, &QListWidget::itemActivated, this, showProblem);
    connect(m_save, &QPushButton::clicked, this, &RecipeDialog::save);
    connect(m_remove, &QPushButton::clicked, this, &RecipeDialog::remove);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    load(name);
}

QLayout* RecipeDialog::makeHeader()
{
    m_choice->setObjectName("recipe");
    m_choice->setAccessibleName(tr("Recipe"));
    m_choice->setMinimumWidth(420);
    QPushButton* open = button(tr("Open a file…"), "openRecipe", ButtonStyle::Quiet, "folder");
    QPushButton* write = button(tr("Save as a file…"), "exportRecipe", ButtonStyle::Quiet);
    connect(open, &QPushButton::clicked, this, &RecipeDialog::openFile);
    connect(write, &QPushButton::clicked, this, &RecipeDialog::saveFile);
    return row({label(windowTitle(), TextStyle::Title), m_choice, spring, open, write}, 12);
}

void RecipeDialog::load(const QString& name)
{
    whenDone(m_workspace.recipes().list(), this, [this, name](const Result<std::vector<RecipeEntry>>& entries) {
        if (!m_outcome->check(entries))
            return;
        m_entries = *entries;
        m_choice->clear();
        for (const RecipeEntry& entry : m_entries)
            m_choice->addItem(entry.type->title.text() + "  ·  " + entry.origin().text(), entry.type->name);
        m_choice->addItem(tr("A new recipe"));
        m_choice->setCurrentIndex(m_choice->findData(name) < 0 ? m_choice->count() - 1 : m_choice->findData(name));
        // What has just been saved keeps the user's own layout.
        const bool isShown =
            chosen() && parseJson(m_text->toPlainText().toUtf8()).value_or(Json()) == chosen()->type->recipe->written;
        m_shownIndex = m_choice->currentIndex();
        m_remove->setVisible(chosen() && chosen()->isOwn);
        if (!isShown)
            showChosen();
    });
}

const RecipeEntry* RecipeDialog::chosen() const
{
    const int index = m_choice->currentIndex();
    return index >= 0 && index < std::ssize(m_entries) ? &m_entries[index] : nullptr;
}

void RecipeDialog::choose()
{
    if (m_choice->currentIndex() != m_shownIndex && mayDiscard())
        showChosen();
    m_choice->setCurrentIndex(m_shownIndex);
}

void RecipeDialog::showChosen()
{
    m_shownIndex = m_choice->currentIndex();
    m_text->setPlainText(QString::fromUtf8(chosen() ? chosen()->text() : QByteArray(firstRecipe)));
    m_loadedText = m_text->toPlainText();
    m_remove->setVisible(chosen() && chosen()->isOwn);
    check();
}

std::optional<Json> RecipeDialog::check()
{
    m_pause.stop();
    m_problems->clear();
    const Result<Json> recipe = parseTypedJson(m_text->toPlainText().toUtf8());
    const RecipeCheck found = recipe ? RecipeCheck::of(*recipe) : RecipeCheck();
    for (const Problem& problem : found.problems)
        (new QListWidgetItem(problem.message().text(), m_problems))->setData(Qt::UserRole, problem.place);
    m_problems->setHidden(found.problems.empty());
    m_details->setPlainText(found.details());
    const bool isRight = recipe && found.problems.empty();
    m_verdict->say(
        !isRight                                    ? Tone::Bad
        : found.isSigned && found.selfTests.empty() ? Tone::Warning
                                                    : Tone::Good,
        (recipe ? found.summary() : Message::tr("This is not valid JSON (%1).").arg(recipe.error().what)).text());
    return isRight ? std::optional(*recipe) : std::nullopt;
}

/// Finds each key after the one before, which is near enough to lead the eye there.
void RecipeDialog::showPlace(const QString& place)
{
    m_text->moveCursor(QTextCursor::Start);
    const FieldPath path(place);
    for (const QString& key : path.keys())
        m_text->find(u'"' + key + u'"', QTextDocument::FindCaseSensitively);
    m_text->setFocus();
}

void RecipeDialog::save()
{
    const std::optional<Json> recipe = check();
    if (!recipe)
        return m_outcome->say(Tone::Bad, tr("Not saved. Fix the problems first."));
    const QString name = (*recipe)["name"].text().trimmed();
    const int namesake = m_choice->findData(name);
    if (namesake >= 0 && namesake != m_shownIndex &&
        !confirm(this, tr("Replace the recipe \"%1\"?").arg(name),
                 tr("Its connections will use this one. To keep both, change \"name\"."), tr("Replace")))
        return;
    whenDone(m_workspace.recipes().save(*recipe), this,
             [this, text = m_text->toPlainText()](const Result<RecipeEntry>& saved) {
                 if (!m_outcome->check(saved))
                     return;
                 m_loadedText = text;
                 m_outcome->say(
                     Tone::Good,
                     tr("Saved. Choose \"%1\" as the system of a connection.").arg(saved->type->title.text()));
                 load(saved->type->name);
             });
}

void RecipeDialog::remove()
{
    const QString name = chosen()->type->name;
    if (!confirm(this, tr("Remove the recipe \"%1\"?").arg(name),
                 tr("A built-in recipe of that name takes its place, if there is one."), tr("Remove")))
        return;
    whenDone(m_workspace.recipes().remove(name), this, [this, name](const Result<>& removed) {
        if (m_outcome->check(removed))
            load(name);
    });
}

void RecipeDialog::openFile()
{
    const QString path =
        mayDiscard() ? QFileDialog::getOpenFileName(this, windowTitle(), {}, tr("JSON files (*.json)")) : QString();
    if (path.isEmpty())
        return;
    if (const Result<Json> recipe = readJsonFile(path); m_outcome->check(recipe))
        m_text->setPlainText(QString::fromUtf8(recipe->toUtf8(Json::Layout::Indented)));
}

void RecipeDialog::saveFile()
{
    const QString name = (chosen() ? chosen()->type->name : "recipe") + ".json";
    const QString path = QFileDialog::getSaveFileName(this, windowTitle(), name, tr("JSON files (*.json)"));
    if (!path.isEmpty() && m_outcome->check(writeOutputFile(path, m_text->toPlainText().toUtf8())))
        m_outcome->sayDone(tr("Saved to %1.").arg(path));
}

bool RecipeDialog::isModified() const
{
    return m_text->toPlainText() != m_loadedText;
}

bool RecipeDialog::mayDiscard()
{
    return !isModified() ||
           confirm(this, tr("Discard the changes to this recipe?"), tr("They have not been saved."), tr("Discard"));
}

void RecipeDialog::reject()
{
    if (mayDiscard())
        QDialog::reject();
}

bool RecipeDialog::focusNextPrevChild(bool next)
{
    return moveFocus(this, next);
}

} // namespace tidemark::ui
