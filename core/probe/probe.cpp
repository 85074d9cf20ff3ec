#include "core/probe/probe.h"

#include "core/probe/questions.h"
#include "core/probe/window_cap.h"
#include "core/state/records/run_text.h"

namespace tidemark {
namespace {

using Question = ProbeFinding::Question;
using probes::Tone;

constexpr Named<Question> questionNames[] = {{Question::Window, "window"},
                                             {Question::WindowLength, "window_length"},
                                             {Question::FirstPage, "first_page"},
                                             {Question::PageSize, "page_size"},
                                             {Question::Order, "order"},
                                             {Question::Clock, "clock"},
                                             {Question::DisabledRows, "disabled_rows"},
                                             {Question::UndatedRows, "undated_rows"}};
constexpr Named<Tone> toneNames[] = {{Tone::Fine, "fine"}, {Tone::Problem, "problem"}, {Tone::Unknown, "unknown"}};

ProbeFinding checkClockOffset(std::optional<Seconds> offset)
{
    if (!offset)
        return {Tone::Unknown,
                Message::tr("The responses have no Date header, so time windows use this computer's clock.")};
    if (std::chrono::abs(*offset) <= clockError)
        return {Tone::Fine, Message::tr("The source's clock matches this computer's.")};
    const Message difference =
        *offset < 0s
            ? Message::tr("The source's clock is %1 behind this computer's. Time windows use the source's clock.")
            : Message::tr("The source's clock is %1 ahead of this computer's. Time windows use the source's clock.");
    return {Tone::Fine, difference.arg(durationText(std::chrono::abs(*offset)))};
}

} // namespace

QString title(Question question)
{
    const Message titles[] = {Message::tr("Time window"),   Message::tr("Longest window"), Message::tr("First page"),
                              Message::tr("Page size"),     Message::tr("Order"),          Message::tr("Clock"),
                              Message::tr("Disabled rows"), Message::tr("Undated rows")};
    return titles[static_cast<int>(question)].text();
}

QString title(Tone tone)
{
    const Message titles[] = {Message::tr("OK"), Message::tr("Problem"), Message::tr("Inconclusive")};
    return titles[static_cast<int>(tone)].text();
}

Json ProbeFinding::toJson() const
{
    return Json::object({{"question", nameOf(questionNames, question)},
                         {"tone", nameOf(toneNames, tone)},
                         {"sentence", sentence.text()},
                         {"proposal", proposal ? proposal->toJson() : Json()}});
}

std::vector<Proposal> ProbeReport::proposals() const
{
    std::vector<Proposal> all;
    for (const ProbeFinding& finding : findings) {
        if (finding.proposal)
            all.push_back(*finding.proposal);
    }
    return all;
}

Message ProbeReport::summary() const
{
    const qint64 problems = std::ranges::count(findings, Tone::Problem, &ProbeFinding::tone);
    const qint64 unknown = std::ranges::count(findings, Tone::Unknown, &ProbeFinding::tone);
    const Message found =
        (problems == 0 ? Message::tr("No problems found. Calls used: %1 of at most %2.")
                       : Message::tr("%Ln problem(s) found. Calls used: %1 of at most %2.", nullptr, problems))
            .arg(calls, callLimit);
    return unknown == 0 ? found : Message::tr("%1 %Ln check(s) were inconclusive.", nullptr, unknown).arg(found);
}

Json ProbeReport::toJson() const
{
    return Json::object(
        {{"calls", calls}, {"call_limit", callLimit}, {"findings", Json::arrayOf(findings, &ProbeFinding::toJson)}});
}

Result<> probes::checkAnswered(const Sample& sample)
{
    if (sample.refusal)
        return fail(*sample.refusal);
    return {};
}

Result<ProbeReport> probes::probe(DraftReader& reader, const Strategy& draft)
{
    // Each relies on what those before it have mended.
    constexpr std::pair<Question, Result<ProbeFinding> (*)(Sampler&)> questions[] = {
        {Question::FirstPage, askFirstPage},
        {Question::PageSize, askPageSize},
        {Question::Order, askOrder},
        {Question::Window, askWindow},
        {Question::UndatedRows, askUndatedRows},
        {Question::DisabledRows, askDisabledRows}};

    TM_TRY(const Job job, reader.jobFor(draft));
    Sampler sampler(reader, job);
    ProbeReport report{job.connection.type};
    TM_TRY(const Sample widest,
           sampler.take(reader.firstQuery(job.source).window ? PageQuery{sampler.allTime(), 0, Sampler::smallPage}
                                                             : sampler.firstPage()));
    TM_TRY(const std::optional<WindowCap> cap, widest.refusal ? findWindowCap(reader, job.source) : std::nullopt);
    if (cap) {
        report.findings.push_back({Tone::Problem, cap->sentence, cap->proposal, Question::WindowLength});
        TM_CHECK(sampler.adopt(cap->proposal));
    }
    TM_TRY(const bool hasRows, sampler.findRows());
    for (const auto& [question, ask] : questions) {
        ProbeFinding finding{Tone::Unknown, Message::tr("The list has no rows to test with.")};
        if (hasRows) {
            const Result<ProbeFinding> answer = ask(sampler);
            TM_CHECK(reader.checkCancelled());
            finding = answer ? *answer : ProbeFinding{Tone::Unknown, answer.error().what};
        }
        if (finding.proposal)
            TM_CHECK(sampler.adopt(*finding.proposal));
        finding.question = question;
        report.findings.push_back(std::move(finding));
    }
    report.findings.push_back(checkClockOffset(reader.client().clockOffset()));
    report.findings.back().question = Question::Clock;
    std::ranges::sort(report.findings, {}, &ProbeFinding::question);
    report.calls = reader.recorder().callsMade();
    return report;
}

} // namespace tidemark
