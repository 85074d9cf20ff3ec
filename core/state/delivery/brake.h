#pragma once

#include "core/state/delivery/output.h"

/// The rules of the change brake, which holds what looks like an accident until a person has seen it.
namespace tidemark {

/// One way in which sending a row could destroy what its target has.
struct Risk {
    /// A Replacement changes both the code and the name. A Rewrite comes from an edit, and not from the source.
    /// A Doubling creates a row that the target has already, and a Collision takes the key of another record's row.
    /// A Reversal voids or deletes a document in a ledger. A SharedCode is mapped for two records of one strategy.
    enum class Kind { Disabling, Blanking, Replacement, Rewrite, Doubling, Collision, Reversal, SharedCode };

    /// How long rows that went unasked still count, so that small deliveries cannot add up unseen.
    static constexpr std::chrono::days remembered{7};

    Kind kind = Kind::Disabling;
    /// For a Blanking, such as `address.city` or `lines[].qty`. For a Rewrite, a list of those that change. For a
    /// create, the other strategy that delivers the row, if it is another. For a SharedCode, the other record.
    QString field;
    /// Nothing where the source is the cause.
    std::optional<DefinitionEdit> edit;

    bool isOfAnotherRow() const
    {
        return kind == Kind::Doubling || kind == Kind::Collision || kind == Kind::SharedCode;
    }
};

inline constexpr Named<Risk::Kind> riskKindNames[] = {
    {Risk::Kind::Disabling, "disabling"},     {Risk::Kind::Blanking, "blanking"},
    {Risk::Kind::Replacement, "replacement"}, {Risk::Kind::Rewrite, "rewrite"},
    {Risk::Kind::Doubling, "doubling"},       {Risk::Kind::Collision, "collision"},
    {Risk::Kind::Reversal, "reversal"},       {Risk::Kind::SharedCode, "shared_code"}};

/// Whether so many rows with one risk are held, in a target that has `delivered` rows.
bool isTooMany(Risk::Kind kind, qint64 rows, qint64 delivered, int percent);

/// Not null, blank or empty.
bool hasContent(const Json& value);
/// The fields that have a value in one row and none in the other. A list that loses all its lines stands for theirs.
QStringList blankedFields(const Json& before, const Json& after);

/// Why the target may have rows that the hub takes for new, so that creates wait for a comparison.
enum class Unsure { AfterRestore, AfterNewSource, HasRows, Unread };
inline constexpr Named<Unsure> unsureNames[] = {{Unsure::AfterRestore, "restore"},
                                                {Unsure::AfterNewSource, "new_source"},
                                                {Unsure::HasRows, "target_has_rows"},
                                                {Unsure::Unread, "target_unread"}};

/// Whether a delivery found it out by looking at its target.
inline bool comesOfFirstLook(std::optional<Unsure> unsure)
{
    return unsure == Unsure::HasRows || unsure == Unsure::Unread;
}

/// What holds a delivery, or its creates, whatever each row says.
struct Barrier {
    /// The fields that the strategy reads with no default, and that no record has.
    QStringList unknownFields;
    /// One of them decides which rows are wanted, so the excluded ones count where no other is held.
    bool hidesRows = false;
    std::optional<Unsure> unsure;

    bool holds(WriteAction action) const;
    /// Comparing with the target and adopting its rows lifts it.
    bool wantsAdoption() const { return unsure && unsure != Unsure::Unread; }
    /// A sentence for each reason. None where nothing is held.
    std::vector<Message> reasons() const;
};

Message brakedRowsWarning(qint64 rows);

} // namespace tidemark
