#include "ui/widgets/request_view.h"

#include <QApplication>
#include <QClipboard>
#include <QPlainTextEdit>

namespace tidemark::ui {

RequestView::RequestView()
{
    m_outcome->setObjectName("requestOutcome");
    for (QPlainTextEdit* view : {m_sent, m_reply})
        view->setWordWrapMode(QTextOption::WrapAnywhere);
    setLayout(column({row({{m_outcome, 1}, m_copy}),
                      {row({{column({label(tr("Request"), TextStyle::Heading), m_sent}, 4), 1},
                            {column({label(tr("Response"), TextStyle::Heading), m_reply}, 4), 1}}),
                       1}}));
    connect(m_copy, &QPushButton::clicked, this, &RequestView::copyAsCurl);
}

void RequestView::showRequest(const RequestReport& request)
{
    m_request = request;
    m_outcome->setText(
        tr("%1, %2 ms. %3")
            .arg(localText(request.at), QString::number(request.elapsed.count()), request.problem.text()));
    m_copy->setVisible(request.isHttp());
    m_sent->setPlainText(request.requestText());
    m_reply->setPlainText(request.replyText());
}

void RequestView::copyAsCurl()
{
    QApplication::clipboard()->setText(m_request.curlCommand());
    m_outcome->setText(m_request.hasWholeBody() ? tr("Copied. Put the real value in the place of each ***.")
                                                : RequestReport::cutBodyWarning().text());
}

} // namespace tidemark::ui
