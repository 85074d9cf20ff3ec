#pragma once

#include "core/http/http.h"

#include <QRandomGenerator>

#include <map>

namespace tidemark::test {

/// Customers in one plain list, and the ordinary work on them. The reader's own simulation has the hard lists.
struct SimulatedLedger {
    struct Customer {
        int code = 0;
        QString name;
        /// 0, 1 or 2.
        int kind = 0;
    };

    std::map<int, Customer> customers;
    int lastId = 0;
    int lastCode = 0;
    QString nameField = "name";

    void add(int count, const QString& name = "shop");
    /// Edits, adds, deletes or renumbers some.
    void work(QRandomGenerator& dice);
    HttpReply list() const;
};

} // namespace tidemark::test
