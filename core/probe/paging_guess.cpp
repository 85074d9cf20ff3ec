#include "core/probe/fields.h"
#include "core/probe/guesses.h"
#include "core/project/variables/variables.h"

namespace tidemark::probes {
namespace {

using Style = Paging::Style;

constexpr const char* sizeNames = "pagesize|perpage|pagelimit|limit|size|maxresults|top";
constexpr const char* pageNames = "page(no|num|number|index)?|current(page)?";
constexpr const char* offsetNames = "offset|skip|start(row|index|at)?";
constexpr const char* keyNames = "(after|since|last|min)(id|key)|startingafter";
constexpr const char* cursorNames = ".*cursor|(page|next|continuation)token|after";

/// One with a whole number in it, as a page's number or size is.
std::optional<Field> findNumber(const Fields& fields, const char* names)
{
    for (const Field& field : named(fields, {names})) {
        if (field.value->toInteger())
            return field;
    }
    return std::nullopt;
}

/// One that holds the variable, or else has a usual name and a number.
std::optional<Field> findParam(const Fields& params, QLatin1String variable, const char* names)
{
    for (const Field& param : params) {
        const std::vector<Template::Placeholder> placeholders = placeholdersIn(*param.value);
        if (placeholders.size() == 1 && placeholders.front().variable == variable)
            return param;
    }
    return findNumber(params, names);
}

/// Gathers the patch for one way of paging.
class Guess {
public:
    Guess(const Source& source, const Json& reply)
        : m_source(source), m_params(fieldsOf(source.endpoint.params)), m_envelope(fieldsOf(reply))
    {
        // A reply that repeats a parameter gives its name, wherever in the reply it stands.
        for (const Field& field : m_envelope)
            m_echoes.push_back({field.key, field.key, field.value});
    }

    std::optional<Proposal> make(const QString& linkHeader)
    {
        if (const std::optional<Field> page = findParam(m_params, variables::page, pageNames))
            return byPosition(Style::Page, *page);
        if (const std::optional<Field> offset = findParam(m_params, variables::startRow, offsetNames))
            return byPosition(Style::Offset, *offset);
        if (const std::optional<Field> next = findNext())
            return byNext(*next);
        if (!linkHeader.isEmpty()) {
            return sized({Message::tr("Next link: the Link header"),
                          Json::object({{"paging", Json::object({{"style", "link"}, {"next", Json()}})}})});
        }
        if (const Fields keys = named(m_params, {keyNames}); !keys.empty())
            return byPosition(Style::Key, keys.front());
        if (const std::optional<Field> page = findNumber(m_echoes, pageNames))
            return byPosition(Style::Page, *page);
        if (const std::optional<Field> offset = findNumber(m_echoes, offsetNames))
            return byPosition(Style::Offset, *offset);
        return std::nullopt;
    }

private:
    std::optional<Field> findNext() const
    {
        for (const Field& field : named(m_envelope, {"(odata\\.)?next.*", ".*cursor|continuation.*|after"})) {
            const bool isLeftUnset =
                field.value->isNull() || (field.value->isString() && field.value->text().isEmpty());
            const bool namesCursor = !named({field}, {".*(cursor|token)"}).empty();
            const bool leadsOn = named({field}, {"prev.*|start.*|before.*"}).empty();
            // A next_page of 2 is a page's number.
            if (leadsOn && (isLeftUnset ? namesCursor || !named({field}, {".*next(link|url)?"}).empty()
                                        : isScalar(*field.value) && (namesCursor || !field.value->toInteger())))
                return field;
        }
        return std::nullopt;
    }

    Proposal byNext(const Field& next)
    {
        const Fields cursors = named(m_params, {cursorNames});
        if (cursors.empty())
            return sized(bindAsNext(next, m_source.paging.positionParam));
        takeOver(cursors.front());
        return sized(bindAsNext(next, cursors.front().path));
    }

    Proposal byPosition(Style style, const Field& position)
    {
        takeOver(position);
        return sized(pagingBy(style, position.path, position.value->toInteger()));
    }

    Proposal sized(Proposal proposal)
    {
        const std::optional<Field> own = findParam(m_params, variables::pageSize, sizeNames);
        const std::optional<Field> size = own ? own : findNumber(m_echoes, sizeNames);
        Json paging = Json::object();
        if (size) {
            paging.set("size_param", size->path);
            proposal.label = Message::tr("%1, with the page size in %2").arg(proposal.label, size->path);
            takeOver(*size);
        }
        if (own && own->value->toInteger() > 0)
            paging.set("size", own->value->toInteger());
        proposal.sourcePatch = composePatches(proposal.sourcePatch, Json::object({{"paging", paging}}));
        if (!m_removals.isNull())
            proposal.sourcePatch.set("params", m_removals);
        return proposal;
    }

    /// Paging now sets the parameter, so a fixed value for it would only mislead.
    void takeOver(const Field& param)
    {
        if (FieldPath(param.path).find(m_source.endpoint.params) != param.value ||
            !placeholdersIn(*param.value).empty())
            return;
        Json removal;
        QStringList keys = param.path == param.key ? QStringList(param.key) : FieldPath(param.path).keys();
        while (!keys.isEmpty())
            removal = Json::object({{keys.takeLast(), removal}});
        m_removals = composePatches(m_removals, removal);
    }

    const Source& m_source;
    Fields m_params;
    Fields m_envelope;
    Fields m_echoes;
    Json m_removals;
};

} // namespace

Proposal pagingBy(Style style, const QString& param, std::optional<qint64> first)
{
    const QString name = nameOf(pagingStyleNames, style);
    Json paging = Json::object({{"style", name}, {name + "_param", param}});
    if (style != Style::Key && first && (*first == 0 || *first == 1))
        paging.set("first", *first);
    const Message label = style == Style::Page     ? Message::tr("Page number: %1")
                          : style == Style::Offset ? Message::tr("Offset: %1")
                                                   : Message::tr("Last key: %1");
    return {label.arg(param), Json::object({{"paging", paging}})};
}

bool setsPaging(const Proposal& proposal)
{
    return !proposal.sourcePatch["paging"].isNull();
}

std::optional<Proposal> guessPaging(const Source& source, const Json& reply, const SentCall& call)
{
    const Paging& paging = source.paging;
    const bool followsNothing = (paging.style == Style::Cursor || paging.style == Style::Link) &&
                                !paging.next.isEmpty() && !paging.next.text().startsWith(u"header:") &&
                                !paging.next.find(reply);
    if (paging.style != Style::None && !followsNothing)
        return std::nullopt;
    return Guess(source, reply).make(call.nextLink);
}

} // namespace tidemark::probes
