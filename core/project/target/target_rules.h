#pragma once

#include "core/project/identity/identity.h"
#include "core/project/target/ledger_rules.h"
#include "core/project/target/target_key.h"
#include "core/project/target/target_policies.h"
#include "core/project/target/write_action.h"

#include <QTimeZone>

namespace tidemark {

/// What a target's definition is read against.
struct TargetContext {
    const Connection& connection;
    /// The names of the mapped fields.
    QStringList fields;
    Variables variables;
    /// The source's, in which a mapped time with no offset is meant.
    QTimeZone zone;
    /// A mapped row with one line in each list, and null for every value.
    Json outline;
};

/// What the mapping, the hub and the guards must know of a target, whatever its kind. The rest is in Target.
class TargetRules {
public:
    virtual ~TargetRules() = default;
    Q_DISABLE_COPY_MOVE(TargetRules)

    const QString& connection() const { return m_connection; }
    const TargetPolicies& policies() const { return m_policies; }

    /// `connection` is its own.
    virtual Identity identity(const Connection& connection) const = 0;
    /// Null unless mapped fields identify its rows. Any other target gives each row an id of its own.
    virtual const TargetKey* key() const { return nullptr; }
    /// Null for a target that is no ledger.
    virtual const LedgerRules* ledger() const { return nullptr; }
    /// Whether a row cannot be updated or disabled without its id there.
    virtual bool needsIds() const = 0;
    /// Those of the user's own that its requests use.
    virtual Variables variables() const { return {}; }
    virtual int rowsInCall(WriteAction action) const = 0;

    /// Whether making a call twice does no more than making it once, whatever its key.
    virtual bool isIdempotent(WriteAction action) const = 0;
    /// Whether a call that got no answer can change nothing once its repeat has been accepted.
    virtual bool deduplicates(WriteAction action) const = 0;
    /// Whether a call whose outcome is unknown may be made again unasked.
    bool isRepeatable(WriteAction action) const { return isIdempotent(action) || deduplicates(action); }
    /// Whether a row that the target has can be sent again, and stay one row.
    virtual bool canRepeatChanges() const = 0;
    /// Whether disabling removes the row, so that one that comes back has to be created.
    virtual bool deletes() const = 0;
    /// Whether a field that a change leaves out keeps its value.
    virtual bool keepsUnsentFields() const = 0;
    /// Whether a batch that is refused whole has stored none of its rows.
    virtual bool isAtomic() const = 0;
    /// Whether a refusal shows that it lacks the row as sent, even in a batch or after a call that got no answer.
    virtual bool refusesForCertain() const = 0;

    virtual bool canBeReadBack() const = 0;
    /// The list API through which it is read back, in the form of a source. Null where it has none or needs none.
    virtual Json list() const { return {}; }

    /// Whether each request has to pass a trial, in which its calls go one at a time.
    virtual bool needsTrial() const { return false; }

    // The rest is for a target whose requests and replies the user describes, and so may describe wrongly.

    /// Whether a call whose reply is misread leaves rows that a second call cannot put right.
    virtual bool mayLeaveStrays(WriteAction /*action*/) const { return false; }
    /// Why, as the requests are written, nothing could show whether that action did what it should.
    virtual std::optional<Error> obstacleTo(WriteAction /*action*/) const { return std::nullopt; }
    /// Where the reply to that request is said to have a row's id.
    virtual QString idPlace(WriteAction /*action*/) const { return {}; }
    /// Whether "not found" from a deletion speaks of the row, and not of a wrong path or wrong ids.
    virtual bool deletionNamesItsRow(bool /*updatesHavePassed*/) const { return true; }
    /// Changes with what the requests make of a mapped row. It is even, and 0 where they send the row as it is.
    virtual qint64 bodyDigest() const { return 0; }
    /// Changes with all that decides how that request is made and its reply is read.
    virtual QString requestDigest(WriteAction /*action*/) const { return {}; }

protected:
    TargetRules(QString connection, TargetPolicies policies) : m_connection(std::move(connection)), m_policies(policies)
    {
    }

private:
    QString m_connection;
    TargetPolicies m_policies;
};

} // namespace tidemark
