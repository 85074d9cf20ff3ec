#pragma once

#include "core/state/records/request.h"
#include "ui/widgets/banner.h"

namespace tidemark::ui {

/// One request beside its response, with a button that copies it as a curl command.
class RequestView : public QWidget {
    Q_OBJECT

public:
    RequestView();

    void showRequest(const RequestReport& request);

private:
    void copyAsCurl();

    RequestReport m_request;
    QLabel* m_outcome = paragraph({}, TextStyle::Muted);
    QPushButton* m_copy = button(tr("Copy as curl"), "copyCurl", ButtonStyle::Plain, "duplicate");
    QPlainTextEdit* m_sent = codeView("sentRequest", tr("Request"));
    QPlainTextEdit* m_reply = codeView("receivedReply", tr("Response"));
};

} // namespace tidemark::ui
