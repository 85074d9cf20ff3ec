#pragma once

#include "core/base/result.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wrapped_text.h"

namespace tidemark::ui {

/// An inline notice, with a button for what to do about it. It is hidden while it has nothing to say.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(const char* name = "banner");

    void say(Tone tone, const QString& text, const QString& action = {}, const std::function<void()>& onAction = {});
    /// An error of the user's last step, which they can dismiss.
    void sayError(const Error& error);
    /// That the user's last step succeeded, which they can dismiss.
    void sayDone(const QString& text, Tone tone = Tone::Good);
    void clear();
    QString text() const { return m_text->toPlainText(); }

    /// Shows the error of a failed Result, and gives whether it succeeded.
    template <typename T>
    bool check(const Result<T>& result)
    {
        if (!result)
            sayError(result.error());
        return result.has_value();
    }

private:
    IconLabel* m_icon = new IconLabel(18);
    WrappedText* m_text = new WrappedText;
    QPushButton* m_action = button({}, "bannerAction");
    std::function<void()> m_onAction;
};

} // namespace tidemark::ui
