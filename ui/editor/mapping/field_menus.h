#pragma once

#include "core/project/mapping/mapping.h"

class QMenu;

namespace tidemark {
struct Project;
}

/// The menus from which a mapping is built without knowing its syntax.
namespace tidemark::ui {

/// What a template can name at one place of a mapping, with one record's values.
struct FieldSample {
    /// Null while there is no record to show.
    Json row;
    /// Inside a list of lines, its first line, which is null where it has none.
    std::optional<Json> line;

    /// The sample for the items of the list at `each`.
    FieldSample inside(const FieldPath& each) const;
    /// The path of each value that is reached through objects.
    QStringList paths() const;
    /// For completing and marking a template. Every value is null, so that only its form is judged.
    Scope scope() const;
};

/// Gives the menu new items each time that it opens.
void fillOnOpening(QMenu* menu, const std::function<void()>& fill);

void offerFields(QMenu* menu, const FieldSample& sample,
                 const std::function<void(const QString& path, const Json& value)>& pick);
/// Outputs to add to an object or a list.
void offerOutputs(QMenu* menu, const FieldSample& sample, const std::function<void(std::vector<MappedField>)>& add);
/// `ask` gets the filters that need more from the user.
void offerFilters(QMenu* menu, const Project& project, const std::function<void(const FilterStep&)>& add,
                  const std::function<void(FilterStep::Filter)>& ask);

} // namespace tidemark::ui
