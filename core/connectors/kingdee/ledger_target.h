#pragma once

#include "core/connectors/api/client.h"
#include "core/connectors/kingdee/ledger_form.h"
#include "core/connectors/target.h"

namespace tidemark::kingdee {

/// How far a record is on its way to being audited.
enum class Stage { Saved, Submitted, Audited };

/// A record as a ledger has it.
struct LedgerRecord {
    QString id;
    QString number;
    Stage stage = Stage::Saved;
    /// False where it is disabled or voided, and nothing where the ledger does not tell.
    std::optional<bool> isEnabled;
    /// Under the names of the mapped fields, with each line's id.
    Json row;
};

/// One form of a Kingdee ledger as a target. This has what both products share, and a Visit decides the steps.
class LedgerTarget : public Target {
public:
    /// What the strategy says.
    struct Settings {
        QString connection;
        Form form;
        /// Of the mapped rows.
        Json outline;
        Stage stage = Stage::Saved;
        bool reopens = false;
        TargetPolicies policies;
        /// Laid over the list through which it is read back.
        Json listPatch;

        /// Also checks the mapping against the form.
        static Settings read(ObjectReader& reader, const TargetContext& context, Form form, bool canDisable);
    };

    /// By its id, or else by the number that a mapped row has.
    struct Sought {
        QString id;
        Json row;
    };

    /// What the reply to a save says.
    struct Saved {
        QString id;
        QString number;
    };

    const Settings& settings() const { return m_settings; }
    const Form& form() const { return m_settings.form; }
    /// Why that row must not be sent. Empty where it may be.
    Message faultOf(const Json& row) const;
    /// Whether the record is known not to have reached the strategy's state.
    bool isBehind(const LedgerRecord& record) const;

    virtual Result<std::vector<LedgerRecord>> find(const std::shared_ptr<Client>& client,
                                                   const Sought& sought) const = 0;
    /// `present` is null for a create.
    virtual Call saveCall(const Json& row, const LedgerRecord* present) const = 0;
    /// For any step but a save.
    virtual Call stepCall(DeliveryStep::Kind step, const QString& id) const = 0;
    /// Whether a reply that is no refusal says that the call was carried out.
    virtual bool confirms(const Json& reply) const = 0;
    virtual Saved savedIn(const Json& reply) const = 0;
    /// Whether submitting is a call of its own.
    virtual bool submitsApart() const = 0;
    /// Fails where the ledger can tell that it lacks a mapped field, which find() does not name while there is no
    /// record.
    virtual Result<> checkNames(const std::shared_ptr<Client>& /*client*/, const Json& /*row*/) const { return {}; }
    /// What the saved record shows that the ledger has not taken as it was sent. Empty where there is no such sign.
    virtual Message untakenIn(const Json& row, const LedgerRecord& saved) const;
    /// Why a record must not count as that row, although its save was accepted. Empty where it may.
    virtual Message flawOf(const Json& row, const LedgerRecord* before, const LedgerRecord& after) const;
    /// The fields that an update has emptied although they are not mapped, with their former values.
    virtual Json lostBy(const LedgerRecord& /*before*/, const LedgerRecord& /*after*/) const { return {}; }

    const LedgerRules* ledger() const override { return &form().rules; }
    Identity identity(const Connection& connection) const override;
    bool needsIds() const override { return false; }
    int rowsInCall(WriteAction /*action*/) const override { return 1; }
    bool isIdempotent(WriteAction action) const override { return action != WriteAction::Create; }
    bool deduplicates(WriteAction action) const override { return action == WriteAction::Create; }
    bool canRepeatChanges() const override { return true; }
    bool keepsUnsentFields() const override { return true; }
    bool isAtomic() const override { return true; }
    bool refusesForCertain() const override { return true; }
    bool canBeReadBack() const override { return true; }
    /// A create passes once the ledger has kept the number that it was sent.
    bool needsTrial() const override { return true; }
    qint64 bodyDigest() const override;

    std::unique_ptr<Sender> openSender(const Connection& connection, const Variables& variables,
                                       const CallEnvironment& environment, CallListener& listener) const override;
    PlannedCall preview(const Connection& connection, const DeliveryBatch& batch) const override;
    Listed readListed(const Connection& connection, const Secret& secret, const Json& row) const override;
    std::unique_ptr<RowSource> readBack(const ReadBack& request) const override { return request.openList(); }

protected:
    explicit LedgerTarget(Settings settings)
        : Target(settings.connection, settings.policies), m_settings(std::move(settings))
    {
    }

    /// From a row of its list().
    virtual LedgerRecord recordOf(const Connection& connection, const Secret& secret, const Json& listed) const = 0;
    static Call writeCall(const QString& path, const Json& body);

    /// The mapped row as a save takes it. An empty value is left out of a create, so that the ledger's default
    /// applies, and clears its field in an update. Each line has the id of the record's line that it replaces.
    Json savedRow(const Json& row, const LedgerRecord* present) const;
    /// For each of the lines of `own`, the place in `theirs` of the line that it replaces, or -1.
    virtual std::vector<int> placesOfLines(const Json& own, const Json& theirs) const;

private:
    Json savedValue(const Json& own, const Json& theirs, bool isNew) const;

    Settings m_settings;
};

} // namespace tidemark::kingdee
