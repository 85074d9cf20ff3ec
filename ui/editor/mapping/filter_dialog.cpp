#include "ui/editor/mapping/filter_dialog.h"

#include "core/service/probe_service.h"
#include "core/service/workspace.h"
#include "ui/editor/mapping/field_menus.h"

#include <QComboBox>
#include <QLineEdit>

namespace tidemark::ui {
namespace {

using Filter = FilterStep::Filter;

QString titleOf(Filter filter)
{
    return filter == Filter::Default   ? FilterDialog::tr("Default")
           : filter == Filter::Replace ? FilterDialog::tr("Replace")
           : filter == Filter::Format  ? FilterDialog::tr("Date format")
                                       : FilterDialog::tr("Lookup");
}

QString sentenceOn(Filter filter)
{
    switch (filter) {
    case Filter::Default:
        return FilterDialog::tr("Used when the value is missing, null or only spaces.");
    case Filter::Replace:
        return FilterDialog::tr("Every occurrence is replaced. Case and spaces must match.");
    case Filter::Format:
        return FilterDialog::tr("yyyy is the year, MM the month, dd the day, HH the hour, mm the minute and ss the "
                                "second, in the source's time zone.");
    default:
        return FilterDialog::tr("Finds the record that matches this value. If the record or its target ID does not "
                                "exist yet, the row is held until it does.");
    }
}

/// Keeps the choice where it is still on offer.
void refill(QComboBox* combo, const std::vector<std::pair<QString, QString>>& choices)
{
    const QVariant chosen = combo->currentData();
    combo->clear();
    for (const auto& [title, name] : choices)
        combo->addItem(title, name);
    combo->setCurrentIndex(std::max(combo->findData(chosen), 0));
}

} // namespace

FilterDialog::FilterDialog(Filter filter, Workspace& workspace, Project project, QWidget* parent)
    : FormDialog(parent, titleOf(filter), sentenceOn(filter), tr("Add")), m_filter(filter), m_workspace(workspace),
      m_project(std::move(project))
{
    if (filter == Filter::Default)
        m_texts = {m_form->addText("fallback", tr("Value"))};
    else if (filter == Filter::Replace)
        m_texts = {m_form->addText("find", tr("Find")), m_form->addText("with", tr("Replace with"), tr("Nothing"))};
    else if (filter == Filter::Format)
        m_texts = {m_form->addText("pattern", tr("Format"), "yyyyMMdd")};
    else
        addLookupFields();
}

void FilterDialog::addLookupFields()
{
    m_strategy = m_form->addChoice("strategy", tr("In the strategy"), m_project.strategyNames());
    m_by = m_form->addChoice("by", tr("Match on"));
    m_take = m_form->addChoice("take", tr("Return field"));
    connect(m_strategy, &QComboBox::activated, this, &FilterDialog::followStrategy);
    followStrategy();
}

void FilterDialog::followStrategy()
{
    const Strategy* other = m_project.findStrategy(m_strategy->currentText());
    m_submit->setEnabled(other);
    if (!other)
        return m_banner->say(Tone::Accent, tr("There is no saved strategy to use for a lookup yet."));
    m_take->clear();
    offerFieldsOf(*other, {});
    m_loader.load([this, other] { return m_workspace.probes().previewMapping(*other, {.limit = 1}); },
                  [this, other](const Result<MappingPreview>& preview) {
                      if (m_banner->check(preview) && !preview->rows.empty() &&
                          other->name == m_strategy->currentText())
                          offerFieldsOf(*other, preview->rows.front().source);
                  });
}

void FilterDialog::offerFieldsOf(const Strategy& other, const Json& sample)
{
    std::vector<std::pair<QString, QString>> by{{tr("Source ID"), variables::sourceId}, {tr("Code"), variables::code}};
    std::vector<std::pair<QString, QString>> take{{tr("Code"), variables::code},
                                                  {tr("Source ID"), variables::sourceId},
                                                  {tr("Permanent hub ID"), variables::hubId}};
    if (other.delivers())
        take.insert(take.begin(), {tr("Target ID"), variables::targetId});
    for (const Json::Member& field : other.fields.members())
        take.emplace_back(tr("Mapped field %1").arg(field.key), field.key);
    for (const QString& path : FieldSample{sample}.paths()) {
        by.emplace_back(tr("Source field %1").arg(path), path);
        take.emplace_back(by.back().first, "source." + path);
    }
    refill(m_by, by);
    refill(m_take, take);
}

void FilterDialog::submit()
{
    FilterStep step{m_filter};
    for (const QLineEdit* text : m_texts)
        step.arguments.append(text->text());
    if (m_strategy)
        step.arguments = {m_strategy->currentText(), m_take->currentData().toString(), m_by->currentData().toString()};

    if (step.argument().isEmpty())
        return m_banner->say(Tone::Bad, tr("The first field cannot be empty."));
    if (step.text().contains(u"}}"))
        return m_banner->say(Tone::Bad, tr("}} ends a placeholder, so it cannot be used inside one."));
    emit chosen(step);
    accept();
}

} // namespace tidemark::ui
