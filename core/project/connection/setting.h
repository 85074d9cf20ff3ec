#pragma once

#include "core/project/object_reader.h"

#include <QUrl>

namespace tidemark {

/// A key that one type of connection has in the project file. Its checks and its field in the console follow from this.
struct Setting {
    enum class Kind {
        Text,
        /// Text that goes into a header, where a line break would start another header.
        Line,
        HeaderName,
        /// A web address that a secret is sent to.
        Address,
        /// A JSON object of templates, in which {{SECRET}} stands for the secret. Its value is its text.
        SecretTemplate,
        /// A path under the connection's address.
        Path,
        Flag,
        Choice,
        /// Not stored. Its choices are the keys of other settings, of which exactly one is given.
        OneOf,
    };
    /// What the value says about the data behind the connection. A change of such a value has to be confirmed.
    enum class Role {
        None,
        /// Who signs in.
        Account,
        /// Which of the server's ledgers answers. Each ledger has its own budget of calls.
        Ledger,
        /// The part of a ledger that reads are limited to.
        Organisation,
    };
    struct Choice {
        QString name;
        Message caption;
    };
    struct Condition {
        QString key;
        QStringList choices;
    };

    /// Such as `user`, or `auth.user` for a member of an object.
    QString key;
    Message caption;
    Message placeholder;
    Kind kind = Kind::Line;
    bool isRequired = false;
    Role role = Role::None;
    /// The first is the default.
    std::vector<Choice> choices;
    /// The choice that the console offers first, where that is not the default. Such a setting is always written.
    QString suggested;
    /// The choices of an earlier setting under which this one applies.
    std::optional<Condition> when;
    /// The console shows it with the network settings, and not with the sign-in.
    bool isAboutNetwork = false;

    /// Its value in `settings`, or else its default. A flag is "true" or empty.
    QString valueIn(const Json& settings) const;
    /// Adds the value to `settings`, unless it is the default.
    void write(Json& settings, const QString& value) const;
};

/// Gives those that apply, in the form in which they are stored.
Json readSettings(ObjectReader& reader, const std::vector<Setting>& settings, bool allowHttp);
QUrl readWebAddress(ObjectReader& reader, const QString& key, bool allowHttp);

} // namespace tidemark
