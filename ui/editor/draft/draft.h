#pragma once

#include "core/expression/template.h"
#include "core/lint/lint.h"
#include "core/project/mapping/route.h"

#include <QMap>
#include <QUndoStack>

namespace tidemark {
struct SharedVariables;
}

namespace tidemark::ui {

/// Null takes the value away. An object that loses its last member goes too, so that clearing both fields of `ok_when`
/// clears `ok_when`.
Json withValueAt(const Json& json, const QString& place, const Json& value);

/// A strategy being edited. It is held as its entry of the project file, so that it can be wrong or unfinished, and
/// every change to it can be undone.
class Draft : public QObject {
    Q_OBJECT

public:
    struct VariableSets {
        Variables strategy;
        Variables connection;
        Variables workspace;

        bool operator==(const VariableSets&) const = default;
    };

    Draft(WorkspaceStatus overall, const Strategy& strategy);

    const Json& definition() const { return m_state.definition; }
    /// At a place such as `source.paging.size`, with what the preset says where the draft says nothing.
    Json value(const QString& place) const;
    /// What a preset, or the type of its connection, says for the `source` or the `target` of that definition. Null
    /// where nothing does, and for any other part.
    Json presetOf(const QString& part, const Json& definition) const;
    Strategy strategy() const;
    const Project& project() const { return m_overall.project; }
    const WorkspaceStatus& overall() const { return m_overall; }
    /// That of the strategy which pulls its records. Nothing while the draft names none that exists.
    const Connection* connection() const;
    /// Of that connection, and the plain one without it.
    const ConnectionType& type() const;
    VariableSets variables() const;
    SharedVariables editedSharedVariables() const;
    /// The variables as the next pull would have them.
    Scope scope() const;
    /// Its filter, mapping and target, without any secret.
    Route route(Problems& problems) const;

    Problems problems() const;
    std::vector<LintFinding> findings() const;
    std::optional<Watermark> watermark() const;
    /// Whether it reads other rows than those by which its watermark was earned.
    bool invalidatesWatermark() const;

    /// Null takes the value away. Edits in a row at one place, as typing makes, are undone as one.
    void set(const QString& place, const Json& value);
    /// The next edit is undone by itself, wherever it is made.
    void endStep() { ++m_steps; }
    void setDefinition(const Json& definition);
    void setVariables(const VariableSets& sets);
    /// Leaving a preset keeps what it said; taking one starts from it.
    void setPreset(const QString& preset);
    void change(const std::function<void(Strategy&)>& edit);

    QUndoStack& history() { return m_history; }
    bool isModified() const { return m_id == 0 || m_state != m_saved; }
    /// After saving, with the workspace as it is now.
    void markSaved(WorkspaceStatus overall);
    /// After a connection or a dictionary has been added for it.
    void setOverall(WorkspaceStatus overall);

signals:
    void changed();

private:
    struct State {
        Json definition;
        Variables workspaceVariables;
        QMap<QString, Variables> connectionVariables;
        /// By secret name.
        QMap<QString, Secret> typedSecrets;

        /// The order of mapped fields counts, although that of an object's members otherwise does not.
        bool operator==(const State& other) const;
    };
    class Step;

    void push(const State& state, const QString& mergeKey);
    Strategy read(Problems& problems) const;

    Variables withTypedSecrets(Variables variables) const;

    WorkspaceStatus m_overall;
    qint64 m_id;
    State m_state;
    State m_saved;
    QUndoStack m_history;
    int m_steps = 0;
};

} // namespace tidemark::ui
