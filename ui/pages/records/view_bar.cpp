#include "ui/pages/records/view_bar.h"

#include "core/service/record_service.h"
#include "ui/pages/records/columns_dialog.h"
#include "ui/pages/records/field_filter_dialog.h"
#include "ui/widgets/question_dialog.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

#include <bit>

namespace tidemark::ui {

namespace {

constexpr StandardView standardViews[] = {StandardView::Pulled, StandardView::SourceFields, StandardView::Mapped,
                                          StandardView::IdMap};
constexpr int firstSavedView = std::size(standardViews);

QString modifiedText(const Window& modified)
{
    return modified.from < earliestTime ? ViewBar::tr("Modified before %1").arg(localText(modified.to).left(10))
           : modified.to > latestTime
               ? ViewBar::tr("Modified in the future")
               : ViewBar::tr("Modified %1 to %2")
                     .arg(localText(modified.from).mid(5, 11), localText(modified.to).mid(5, 11));
}

} // namespace

ViewBar::ViewBar(RecordService& records, Banner* errors, QWidget* scope)
    : m_records(records), m_errors(errors), m_search(searchField(tr("Search the columns shown"), scope))
{
    m_view.filter.searchesHubId = true;
    m_state->setObjectName("recordState");
    m_state->setAccessibleName(tr("State"));
    m_state->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_state->addItems({tr("Any state"), tr("Not deleted"), tr("Disabled"), tr("Deleted"), tr("Undated"),
                       tr("Shared code"), tr("Missing at source")});
    m_choice->setObjectName("recordView");
    m_choice->setAccessibleName(tr("View"));
    m_choice->setPlaceholderText(tr("Custom columns"));
    m_choice->setFixedWidth(170);
    QPushButton* filter = button(tr("Filter…"), "addFilter", ButtonStyle::Plain, "filter");
    m_line = row({m_search, m_state, filter, spring});
    setLayout(column({m_line, m_chips}));
    m_chips->hide();

    connect(m_search, &QLineEdit::textChanged, this,
            [this](const QString& text) { change([&](RecordView& view) { view.filter.search = text.trimmed(); }); });
    connect(m_state, &QComboBox::activated, this, [this](int index) {
        change([index](RecordView& view) { view.filter.state = static_cast<RecordFilter::State>(index); });
    });
    connect(m_choice, &QComboBox::activated, this, &ViewBar::chooseView);
    connect(filter, &QPushButton::clicked, this, [this] { editTest({RecordField::Kind::State}); });
}

QLayout* ViewBar::makeActions()
{
    QPushButton* columns = button(tr("Columns…"), "chooseColumns", ButtonStyle::Plain, "columns");
    QPushButton* views = button(tr("Views"), "views");
    QMenu* menu = addMenu(views);
    menu->addAction(tr("Save this view…"), this, &ViewBar::saveView)->setObjectName("saveView");
    m_remove = menu->addAction(tr("Remove this view"), this, &ViewBar::removeView);
    m_remove->setObjectName("removeView");
    connect(columns, &QPushButton::clicked, this, &ViewBar::editColumns);
    return row({m_choice, views, columns});
}

void ViewBar::addWidgets(QWidget* first, QLayout* last)
{
    m_line->insertWidget(0, first);
    m_line->addLayout(last);
}

void ViewBar::follow(const Project& project, const Strategy& strategy, qint64 records)
{
    if (std::exchange(m_strategy, strategy.name) != strategy.name) {
        m_catalogue = FieldCatalogue(project, strategy);
        m_standard = StandardView::Pulled;
        m_hasChosen = false;
        m_saved.clear();
        m_view = {m_view.filter, m_catalogue.fieldsOf(StandardView::Pulled)};
        m_view.filter.order = {};
        announce({});
        loadViews(true);
    }
    // New fields come with new records, and a sample cannot tell a few more from none.
    const Json wanted = Json::array({Json::arrayOf(project.strategies, &Strategy::toJson), strategy.name,
                                     std::bit_width(static_cast<quint64>(records))});
    if (std::exchange(m_catalogued, wanted) == wanted)
        return;
    m_catalogueLoader.load([this] { return m_records.catalogue(m_strategy); },
                           [this, asked = m_strategy](const Result<FieldCatalogue>& catalogue) {
                               if (asked == m_strategy && m_errors->check(catalogue))
                                   takeCatalogue(*catalogue);
                           });
}

void ViewBar::takeCatalogue(const FieldCatalogue& catalogue)
{
    const RecordView before = m_view;
    m_catalogue = catalogue;
    const auto same = std::ranges::find(standardViews, m_view.columns,
                                        [this](StandardView one) { return m_catalogue.fieldsOf(one); });
    if (m_standard)
        m_view.columns = m_catalogue.fieldsOf(*m_standard);
    else if (same != std::end(standardViews) && m_view.name.isEmpty())
        m_standard = *same;
    announce(before);
}

void ViewBar::loadViews(bool restoresLayout)
{
    m_viewLoader.load([this] { return m_records.views(m_strategy); },
                      [this, restoresLayout, asked = m_strategy](const Result<std::vector<RecordView>>& views) {
                          if (asked != m_strategy || !m_errors->check(views))
                              return;
                          const RecordView before = m_view;
                          m_saved = *views;
                          if (!m_saved.empty() && m_saved.front().name.isEmpty()) {
                              if (const RecordView& last = m_saved.front();
                                  restoresLayout && !m_hasChosen && !last.columns.empty()) {
                                  m_standard.reset();
                                  m_view = {m_view.filter, last.columns, m_view.tests, last.frozen};
                                  m_view.filter.order = last.filter.order;
                                  takeCatalogue(FieldCatalogue(m_catalogue));
                              }
                              m_saved.erase(m_saved.begin());
                          }
                          announce(before);
                      });
}

void ViewBar::change(const std::function<void(RecordView&)>& edit)
{
    const RecordView before = m_view;
    edit(m_view);
    if (m_view == before)
        return;
    if (m_view.layout() != before.layout())
        remember();
    announce(before);
}

void ViewBar::remember()
{
    m_hasChosen = true;
    m_memory.load(
        [this, strategy = m_strategy, layout = m_view.layout()] { return m_records.saveView(strategy, layout); },
        [this](const Result<>& saved) { m_errors->check(saved); });
}

void ViewBar::announce(const RecordView& before)
{
    showControls();
    showChips();
    emit columnsChanged();
    const bool searchesOthers = !m_view.filter.search.isEmpty() && m_view.columns != before.columns;
    if (m_view.filter != before.filter || m_view.tests != before.tests || searchesOthers)
        emit rowsChanged();
}

void ViewBar::setFilter(const RecordFilter& filter)
{
    change([&](RecordView& view) {
        const RecordOrder order = std::exchange(view.filter, filter).order;
        view.filter.order = order;
        view.filter.searchesHubId = true;
        view.tests.clear();
    });
}

void ViewBar::setOrder(const RecordOrder& order)
{
    change([&](RecordView& view) { view.filter.order = order; });
}

void ViewBar::setColumns(const std::vector<RecordField>& columns, int frozen)
{
    if (columns != m_view.columns)
        m_standard.reset();
    change([&](RecordView& view) {
        view.columns = columns;
        view.frozen = frozen;
    });
}

void ViewBar::setTest(const FieldTest& test)
{
    change([&](RecordView& view) {
        std::erase_if(view.tests, [&](const FieldTest& other) { return other.field == test.field; });
        view.tests.push_back(test);
    });
}

void ViewBar::editTest(const RecordField& field)
{
    auto* dialog = new FieldFilterDialog(m_records, m_strategy, m_catalogue, m_view, field, this);
    connect(dialog, &FieldFilterDialog::chosen, this, &ViewBar::setTest);
    dialog->open();
}

void ViewBar::editColumns()
{
    auto* dialog = new ColumnsDialog(m_records, m_strategy, m_catalogue, m_view, this);
    connect(dialog, &ColumnsDialog::chosen, this, &ViewBar::setColumns);
    dialog->open();
}

void ViewBar::chooseView(int index)
{
    m_standard = index < firstSavedView ? std::optional(standardViews[index]) : std::nullopt;
    change([&](RecordView& view) {
        if (m_standard) {
            view.columns = m_catalogue.fieldsOf(*m_standard);
            view.frozen = m_standard == StandardView::SourceFields || m_standard == StandardView::Mapped ? 1 : 0;
            view.name.clear();
        } else {
            view = m_saved.at(index - firstSavedView);
            view.filter.searchesHubId = true;
        }
    });
}

void ViewBar::saveView()
{
    auto* question = new QuestionDialog(
        this, tr("Save this view"),
        tr("It keeps the columns, conditions, search, state and order. A view with the same name is replaced."),
        tr("Name"), tr("Save"));
    question->setAnswer(m_view.name);
    question->setHandler([this](const QString& name) {
        m_view.name = name;
        m_standard.reset();
        whenDone(m_records.saveView(m_strategy, m_view), this, [this](const Result<>& saved) {
            if (m_errors->check(saved))
                loadViews(false);
        });
        return Result<>();
    });
    question->open();
}

void ViewBar::removeView()
{
    whenDone(m_records.removeView(m_strategy, std::exchange(m_view.name, {})), this, [this](const Result<>& removed) {
        if (m_errors->check(removed))
            loadViews(false);
    });
}

void ViewBar::showControls()
{
    if (m_search->text().trimmed() != m_view.filter.search)
        m_search->setText(m_view.filter.search);
    m_state->setCurrentIndex(static_cast<int>(m_view.filter.state));

    QStringList titles{tr("As pulled"), tr("All source fields"), tr("As mapped"), tr("ID map")};
    std::ranges::transform(m_saved, std::back_inserter(titles), &RecordView::name);
    setChoices(m_choice, titles, {});
    const auto saved = std::ranges::find(m_saved, m_view.name, &RecordView::name);
    const bool isAsSaved = saved != m_saved.end() && saved->toJson() == m_view.toJson();
    m_choice->setCurrentIndex(isAsSaved    ? firstSavedView + static_cast<int>(saved - m_saved.begin())
                              : m_standard ? static_cast<int>(*m_standard)
                                           : -1);
    m_remove->setEnabled(isAsSaved);
}

void ViewBar::addChip(const QString& text, const char* name, const std::function<void(RecordView&)>& remove)
{
    QPushButton* chip = button(literalCaption(fontMetrics().elidedText(visibleText(text), Qt::ElideRight, 260)), name,
                               ButtonStyle::Plain, "close");
    chip->setToolTip(plainTip(text + u'\n' + tr("Remove this filter")));
    chip->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    chip->setMinimumWidth(60);
    connect(chip, &QPushButton::clicked, this, [this, remove] { change(remove); });
    auto* chips = static_cast<QHBoxLayout*>(m_chips->layout());
    chips->insertWidget(chips->count() - 1, chip);
    chip->show();
    m_chips->show();
}

void ViewBar::showChips()
{
    for (QPushButton* old : m_chips->findChildren<QPushButton*>()) {
        // Later, since it may be its own click that brought the change.
        old->hide();
        old->deleteLater();
    }
    m_chips->hide();
    if (const std::optional<qint64> batch = m_view.filter.batch)
        addChip(tr("Stored by batch %1").arg(*batch), "batchChip", [](RecordView& view) { view.filter.batch.reset(); });
    if (const std::optional<Window> modified = m_view.filter.modified)
        addChip(modifiedText(*modified), "batchChip", [](RecordView& view) { view.filter.modified.reset(); });
    for (const FieldTest& test : m_view.tests)
        addChip(tr("%1 %2", "a field and its filter")
                    .arg(m_catalogue.columnFor(test.field).heading.text(), test.text().text()),
                "testChip", [test](RecordView& view) { std::erase(view.tests, test); });
}

} // namespace tidemark::ui
