#include "app/cli/commands/record_options.h"

#include "core/service/record_service.h"
#include "core/service/strategy_service.h"

#include <QRegularExpression>

namespace tidemark::cli {

void RecordOptions::declare(Syntax& syntax)
{
    syntax.optional("--view", m_view, Message::tr("Start from this saved view"));
    syntax.optional("--columns", m_columns,
                    Message::tr("The fields to show, with commas between them; --fields lists them"));
    syntax.repeated("--where", m_conditions,
                    Message::tr("A condition: FIELD=VALUE, != (is not), ~ (contains), >= or <=. With no value, = means "
                                "empty. May be repeated"));
    syntax.optional("--sort", m_sort, Message::tr("The field to sort by"));
    syntax.flag("--descending", m_descending, Message::tr("Sort from the highest to the lowest"));
    syntax.optional("--search", m_search,
                    Message::tr("Only records with this text in their code, name, ID or chosen columns"));
    syntax.choices("--state", m_states, allNames(recordStateNames), Message::tr("Only records in this state"));
    syntax.optional("--batch", m_batch, 1, anyNumber, Message::tr("Only records that this run added, changed or sent"));
    syntax.choices("--delivery", m_deliveries, allNames(outputStateNames),
                   Message::tr("Only records in this delivery state; may be repeated"));
    syntax.optional("--cause", m_cause, 0, anyNumber,
                    Message::tr("The rows with this cause number in \"outbox status\""));
    syntax.optional("--modified-from", m_modifiedFrom, Message::tr("Only records last modified at or after this time"));
}

Result<RecordField> RecordOptions::field(Workspace& workspace, const QString& strategy, const QString& name)
{
    if (!m_catalogue) {
        TM_TRY(m_catalogue, await(workspace.records().catalogue(strategy)));
    }
    if (!m_catalogue->find(name.trimmed())) {
        TM_TRY(m_catalogue, await(workspace.records().catalogue(strategy, 0)));
    }
    if (const std::optional<RecordField> found = m_catalogue->find(name.trimmed()))
        return *found;
    return invalid(Message::tr("No record of \"%1\" has a field \"%2\".").arg(strategy, name.trimmed()),
                   Message::tr("Add --fields to list them."));
}

Result<> RecordOptions::addTest(Workspace& workspace, const QString& strategy, const QString& written,
                                std::vector<FieldTest>& tests)
{
    using Logic = FieldTest::Logic;
    static const QRegularExpression form(R"(\A([^=!~<>]+)(!=|>=|<=|=(?!=)|~)(.*)\z)",
                                         QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = form.match(written);
    const QString sign = match.captured(2);
    // Spaces around the sign are spacing. A value's own are written with none before the sign.
    const QString value = match.captured(1).endsWith(u' ') ? match.captured(3).trimmed() : match.captured(3);
    if (!match.hasMatch() || (value.isEmpty() && sign != u"=" && sign != u"!="))
        return invalid(
            Message::tr("\"%1\" is not a condition.").arg(written),
            Message::tr("Write a field, then =, !=, ~, >= or <=, then a value. Put quotes around all of it."));

    TM_TRY(const RecordField tested, field(workspace, strategy, match.captured(1)));
    FieldTest test{tested, Logic::Range, sign == u">=" ? QStringList{value, {}} : QStringList{{}, value}};
    if (sign == u"~")
        test = {tested, Logic::Contains, {value}};
    else if (value.isEmpty())
        test = {tested, sign == u"=" ? Logic::Empty : Logic::NotEmpty};
    else if (sign == u"=" || sign == u"!=")
        test = {tested, sign == u"=" ? Logic::OneOf : Logic::NoneOf, {value}};

    const auto same = std::ranges::find_if(tests, [&](const FieldTest& other) {
        return other.field == tested && other.logic == Logic::OneOf && test.logic == Logic::OneOf;
    });
    same == tests.end() ? tests.push_back(test) : same->values.append(value);
    return {};
}

Result<RecordView> RecordOptions::view(Workspace& workspace, const QString& strategy)
{
    RecordView view;
    if (!m_view.isEmpty()) {
        TM_TRY(const std::vector<RecordView> saved, await(workspace.records().views(strategy)));
        const auto found = std::ranges::find(saved, m_view, &RecordView::name);
        if (found == saved.end())
            return invalid(Message::tr("There is no saved view \"%1\".").arg(m_view),
                           Message::tr("Add --views to list them."));
        view = *found;
        for (const FieldTest& test : view.tests)
            TM_CHECK(field(workspace, strategy, test.field.key()));
    }

    RecordFilter& filter = view.filter;
    if (m_states.size() > 1)
        return invalid(Message::tr("Specify --state only once."));
    filter.state = valueNamed(recordStateNames, m_states.value(0)).value_or(filter.state);
    filter.search = m_search.isEmpty() ? filter.search : m_search;
    filter.batch = m_batch;
    filter.cause = m_cause;
    for (const QString& delivery : std::as_const(m_deliveries))
        filter.outputStates.push_back(*valueNamed(outputStateNames, delivery));
    if (!m_modifiedFrom.isEmpty()) {
        TM_TRY(const StrategyStatus status, await(workspace.strategies().status(strategy)));
        TM_TRY(const Instant from, status.readTime(m_modifiedFrom));
        filter.modified = {from, latestTime};
    }

    static const QRegularExpression comma("[,，]");
    if (!m_columns.isEmpty())
        view.columns.clear();
    for (const QString& name : m_columns.split(comma, Qt::SkipEmptyParts)) {
        TM_TRY(view.columns.emplace_back(), field(workspace, strategy, name));
    }
    std::vector<FieldTest> tests;
    for (const QString& written : std::as_const(m_conditions))
        TM_CHECK(addTest(workspace, strategy, written, tests));
    view.tests.insert(view.tests.end(), tests.begin(), tests.end());
    if (!m_sort.isEmpty()) {
        TM_TRY(const RecordField by, field(workspace, strategy, m_sort));
        filter.order = {by};
    }
    filter.order.descending |= m_descending;
    return view;
}

} // namespace tidemark::cli
