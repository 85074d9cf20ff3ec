#pragma once

#include "core/probe/proposal.h"

#include <QTreeWidget>

namespace tidemark::ui {

/// A JSON reply as a tree, in which a click or Return on a field offers what it can be used as.
class ReplyTree : public QTreeWidget {
    Q_OBJECT

public:
    struct Offer {
        Proposal binding;
        bool isInUse = false;
    };
    /// Takes the keys that lead to a field; in a list, a key is an index.
    using Offers = std::function<std::vector<Offer>(const QStringList&)>;

    /// `placeholder` is shown while there is no reply.
    ReplyTree(Offers offers, QString placeholder);

    /// Opens everything on the way to `openKeys`.
    void setReply(const Json& reply, const QStringList& openKeys = {});

signals:
    void chosen(const tidemark::Proposal& binding);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Item;

    /// Offers its bindings or, where it has none, opens or closes it.
    void activate(QTreeWidgetItem* item);

    Offers m_offers;
    QString m_placeholder;
    Json m_reply;
    QMenu* m_menu;
};

} // namespace tidemark::ui
