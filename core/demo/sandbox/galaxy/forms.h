#pragma once

#include "core/demo/sandbox/shape.h"

namespace tidemark::sandbox::galaxy {

/// One of Galaxy's forms. Its rows are kept as objects, from which a query picks its columns.
struct Form {
    QString id;
    Shape shape;

    /// The form's own spelling of a field, since Galaxy ignores case; nothing where it has no such field.
    std::optional<QString> field(const QString& name) const;
};

const std::vector<Form>& forms();

} // namespace tidemark::sandbox::galaxy
