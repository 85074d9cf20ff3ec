#include "ui/editor/draft/problem_list.h"

#include <QScrollArea>

namespace tidemark::ui {

QString sentenceAt(const Problems& problems, const QString& place)
{
    const auto found = std::ranges::find(problems, place, &Problem::place);
    if (found == problems.end())
        return {};
    // A name of the user's at its start keeps its case.
    const bool startsWithName = found->what.withArguments([](const QString&) { return "?"; }).text().startsWith(u'?');
    const QString text = found->what.text();
    return startsWithName ? text : text.left(1).toUpper() + text.mid(1);
}

ProblemList::ProblemList(std::function<QString(const QString&)> captionOf) : m_captionOf(std::move(captionOf))
{
    setObjectName("problems");
    setAccessibleName(tr("Problems"));
    setProperty("tone", "neutral");
    setLayout(row({{scrolling(column({m_lines, spring}, 0)), 1}, column({m_more, spring})}, 0));
    layout()->setContentsMargins(10, 4, 2, 4);
    connect(m_more, &QPushButton::clicked, this, [this] {
        m_isOpen = !m_isOpen;
        showHeight();
    });
    hide();
}

void ProblemList::showHeight()
{
    constexpr int lineHeight = 42;
    constexpr int mostLines = 5;
    m_more->setVisible(m_lines->count() > 1);
    m_more->setText(m_isOpen ? tr("Fewer") : tr("All %1").arg(m_lines->count()));
    setFixedHeight(theme::gap + lineHeight * (m_isOpen ? std::min(m_lines->count(), mostLines) : 1));
}

void ProblemList::showAll(const Problems& problems, const std::vector<LintFinding>& findings)
{
    std::vector<LintFinding> lines;
    for (const Problem& problem : problems) {
        if (std::ranges::find(findings, problem.place, &LintFinding::place) == findings.end())
            lines.push_back({problem.place, problem.what});
    }
    lines.insert(lines.end(), findings.begin(), findings.end());

    while (const QLayoutItem* old = m_lines->takeAt(0)) {
        // Later, since it may be its own button that brought the change.
        old->widget()->hide();
        old->widget()->deleteLater();
        delete old;
    }
    for (const LintFinding& line : lines)
        addLine(std::ranges::find(problems, line.place, &Problem::place) == problems.end() ? Tone::Warning : Tone::Bad,
                line);
    setHidden(lines.empty());
    showHeight();
}

void ProblemList::addLine(Tone tone, const LintFinding& line)
{
    QPushButton* action = line.fix ? button(literalCaption(line.fixLabel.text()), "fix", ButtonStyle::Quiet)
                                   : button(tr("Show"), "showField", ButtonStyle::Quiet);
    connect(action, &QPushButton::clicked, this,
            [this, line] { line.fix ? emit fixChosen(line.fix) : emit placeChosen(line.place); });
    const QString caption = m_captionOf ? m_captionOf(line.place) : QString();
    const QString text = caption.isEmpty() ? line.message().text() : tr("%1: %2").arg(caption, line.what.text());
    QWidget* widget = holder(row({new IconLabel(16, statusIcon(tone)), {paragraph(text), 1}, action}));
    widget->setMinimumHeight(40);
    m_lines->addWidget(widget);
    widget->show();
}

} // namespace tidemark::ui
