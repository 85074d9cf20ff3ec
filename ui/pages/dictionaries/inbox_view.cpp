#include "ui/pages/dictionaries/inbox_view.h"

#include "ui/widgets/empty_state.h"
#include "ui/widgets/grid.h"

#include <QLineEdit>

namespace tidemark::ui {
namespace {

using Kind = UnmappedValue::Kind;
using Sample = UnmappedValue::Sample;

qint64 keyOf(const UnmappedValue& value)
{
    return static_cast<qint64>(qHashMulti(0, value.dictionary, value.key, static_cast<int>(value.kind)) >> 1);
}

} // namespace

InboxView::InboxView(DictionaryService& service, Navigator& navigator)
    : m_service(service), m_navigator(navigator), m_values(new ListModel<UnmappedValue>(this, inboxColumns(), keyOf)),
      m_samples(new ListModel<Sample>(this, {{Message::tr("Strategy"), &Sample::strategy},
                                             {Message::tr("Code"), &Sample::number, Column<Sample>::Kind::Code},
                                             {Message::tr("Name"), &Sample::name}})),
      m_grid(new Grid(m_values, "inboxGrid", tr("Unmapped values"))), m_target(new QLineEdit)
{
    m_values->setStatus(3, [](const UnmappedValue& value) { return value.holdsRows ? Tone::Warning : Tone::Accent; });
    m_detail = makeDetail();
    m_empty = new EmptyState(
        splitter(Qt::Horizontal, "inbox", holder(column({{m_grid, 1}, m_limit})), m_detail, {580, 470}), icon("good"),
        tr("Every value has an entry"),
        tr("Values with no dictionary entry are listed here with their rows. Tidemark never guesses a value."), {});
    setLayout(column({m_outcome, {m_empty, 1}}, 12));

    connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this, &InboxView::showChosen);
    connect(m_grid, &Grid::selectedRowChanged, this, [this] {
        m_target->clear();
        showChosen();
    });
    connect(m_target, &QLineEdit::textChanged, this, &InboxView::showEffect);
    connect(m_target, &QLineEdit::returnPressed, m_map, &QPushButton::click);
    connect(m_map, &QPushButton::clicked, this, [this] {
        settle(m_service.save(mapping(), tr("Mapped in the inbox")),
               tr("Mapped to \"%1\". The rows will be sent with the next delivery.").arg(m_target->text()));
    });
    connect(m_move, &QPushButton::clicked, this, [this] {
        settle(m_service.moveEntries(chosen().front().dictionary, chosenKeys()), tr("Moved. The rows are released."));
    });
    connect(m_keep, &QPushButton::clicked, this, [this] {
        settle(m_service.confirmReuse(chosen().front().dictionary, chosenKeys()), tr("Kept. The rows are released."));
    });
}

QWidget* InboxView::makeDetail()
{
    m_why->setObjectName("inboxWhy");
    m_effect->setObjectName("inboxEffect");
    m_target->setObjectName("inboxTarget");
    m_target->setPlaceholderText(tr("Target value"));
    m_target->setAccessibleName(m_target->placeholderText());
    auto* samples = new Grid(m_samples, "sampleGrid", tr("Sample rows"));
    connect(samples, &Grid::activated, this, [this](const QModelIndex& index) {
        if (const Sample* sample = m_samples->at(index.row()))
            m_navigator.go({.page = Destination::Page::Records, .name = sample->strategy, .search = sample->number});
    });
    return card(column({m_heading,
                        m_why,
                        row({m_move, m_keep, spring}),
                        row({{m_target, 1}, m_map}),
                        m_effect,
                        label(tr("Sample rows; double-click one to open it"), TextStyle::Muted),
                        {samples, 1}}));
}

void InboxView::refresh()
{
    m_loader.load([this] { return m_service.inbox(); },
                  [this](const Result<std::vector<UnmappedValue>>& values) {
                      // The next value is not offered before one can type for it.
                      if (m_detail->isEnabled() && m_outcome->check(values))
                          showValues(*values);
                  });
}

void InboxView::showValues(const std::vector<UnmappedValue>& values)
{
    m_values->setItems(values);
    m_empty->setEmpty(values.empty());
    showText(m_limit, std::ssize(values) < DictionaryService::inboxLimit
                          ? QString()
                          : tr("Only the %1 values with the most rows are listed.").arg(countText(std::ssize(values))));
    const auto preferred = std::ranges::find(values, std::exchange(m_preferred, {}), &UnmappedValue::dictionary);
    if (preferred != values.end() || !m_grid->selectionModel()->hasSelection())
        m_grid->selectRow(preferred == values.end() ? 0 : m_values->rowOf(keyOf(*preferred)));
    showChosen();
}

std::vector<UnmappedValue> InboxView::chosen() const
{
    std::vector<UnmappedValue> values;
    const UnmappedValue* current = m_values->at(m_grid->selectedRow());
    for (const QModelIndex& index : m_grid->selectionModel()->selectedRows()) {
        if (const UnmappedValue* value = m_values->at(index.row());
            value && current && value->dictionary == current->dictionary)
            values.push_back(*value);
    }
    return values;
}

QStringList InboxView::chosenKeys() const
{
    QStringList keys;
    std::ranges::transform(chosen(), std::back_inserter(keys), &UnmappedValue::key);
    keys.removeDuplicates();
    return keys;
}

DictionaryEdit InboxView::mapping() const
{
    const std::vector<UnmappedValue> values = chosen();
    DictionaryEdit edit{.name = values.empty() ? QString() : values.front().dictionary, .overwrites = true};
    for (const QString& key : chosenKeys())
        edit.changes.push_back({key, {}, m_target->text()});
    return edit;
}

void InboxView::showChosen()
{
    const std::vector<UnmappedValue> values = chosen();
    const auto all = [&](const auto& holds) { return !values.empty() && std::ranges::all_of(values, holds); };
    m_move->setVisible(all([](const UnmappedValue& value) { return value.formerKey.has_value(); }));
    m_keep->setVisible(all([](const UnmappedValue& value) { return value.kind == Kind::Reused; }));
    setButtonStyle(m_map, m_move->isHidden() ? ButtonStyle::Primary : ButtonStyle::Plain);
    m_samples->setItems(values.empty() ? std::vector<Sample>() : values.front().samples);
    if (values.size() == 1) {
        const UnmappedValue& value = values.front();
        m_heading->setText(value.key.isEmpty() ? tr("An empty value") : visibleText(value.key));
        m_why->setText((value.holdsRows ? Message::tr("%Ln row(s) held: %1.", nullptr, value.rows)
                                        : Message::tr("%Ln row(s) not held, although %1.", nullptr, value.rows))
                           .arg(value.sentence())
                           .text());
        m_move->setText(literalCaption(tr("Move the entry from %1").arg(value.formerKey.value_or(QString()).left(24))));
    } else {
        m_heading->setText(values.empty()
                               ? tr("Choose a value")
                               : tr("%1 values of %2").arg(countText(std::ssize(values)), values.front().dictionary));
        m_why->clear();
        m_move->setText(tr("Move the entries"));
    }
    showEffect();
}

void InboxView::showEffect()
{
    m_map->setEnabled(!chosen().empty() && !m_target->text().isEmpty());
    if (!m_map->isEnabled())
        return m_effect->clear();
    m_effectLoader.load([this] { return m_service.preview(mapping()); },
                        [this](const Result<EditPreview>& preview) {
                            if (m_map->isEnabled())
                                m_effect->setText(preview ? preview->effect.sentence().text() : preview.error().text());
                        });
}

template <typename T>
void InboxView::settle(const Task<T>& task, const QString& done)
{
    m_detail->setEnabled(false);
    whenDone(task, this, [this, done](const Result<T>& outcome) {
        m_detail->setEnabled(true);
        if (m_outcome->check(outcome)) {
            m_outcome->sayDone(done);
            m_target->clear();
        }
        m_target->setFocus();
        refresh();
    });
}

} // namespace tidemark::ui
