#pragma once

#include "core/state/records/request.h"
#include "core/workspace/task.h"
#include "ui/widgets/banner.h"

#include <QDialog>

namespace tidemark::ui {

class RequestView;

/// Shows one request with its headers and bodies. It deletes itself when it closes.
class RequestDialog : public QDialog {
    Q_OBJECT

public:
    RequestDialog(const RequestReport& request, QWidget* parent);

    /// Opens one as soon as the request is loaded, and else shows why not.
    static void openFor(const Task<RequestReport>& loading, Banner* errors);
};

} // namespace tidemark::ui
