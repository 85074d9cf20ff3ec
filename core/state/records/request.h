#pragma once

#include "core/base/json.h"
#include "core/base/message.h"
#include "core/base/time.h"

namespace tidemark {

/// The headers and bodies of one request and its response, with every secret taken out.
struct Transcript {
    struct Bodies {
        /// In characters.
        static constexpr qsizetype longest = 65'536;

        QString sent;
        QString reply;
        /// One of them was longer.
        bool isCut = false;
    };

    /// A line for each, as in HTTP.
    QString headers;
    QString replyHeaders;
    /// Kept for failures, and for a sample of the other requests.
    std::optional<Bodies> bodies;
};

/// One request and how it went, with every secret taken out.
struct RequestReport {
    Timestamp at;
    QString method;
    QString url;
    /// Its start.
    QString body;
    /// 0 where no reply came.
    int status = 0;
    Millis elapsed{0};
    std::optional<qint64> rows;
    Message problem;
    /// Whose budget it counts against. Known only while its run lasts.
    qint64 connectionId = 0;
    /// The hub's own, and 0 until it is stored.
    qint64 id = 0;
    /// That of the delivery attempts which it carried.
    QString callKey;
    /// Empty in a list.
    Transcript transcript;

    /// The others are statements to a database.
    bool isHttp() const { return url.startsWith(u"http"); }
    /// As much as is kept.
    QString sentBody() const { return transcript.bodies ? transcript.bodies->sent : body; }
    bool hasWholeBody() const { return !sentBody().endsWith(u'…'); }
    static Message cutBodyWarning() { return Message::tr("Only the start of this request's body was kept."); }

    /// The request line, the headers and the body.
    QString requestText() const;
    QString replyText() const;
    /// For a POSIX shell, with `***` in the place of each secret.
    QString curlCommand() const;

    Json toJson() const;
    /// With its transcript.
    Json toWholeJson() const;
};

/// Which of a run's requests to list.
struct RequestFilter {
    enum class Outcome { Any, Succeeded, Failed };

    Outcome outcome = Outcome::Any;
    std::optional<Window> during;
    /// Part of its address, its problem, or what is kept of its headers and bodies.
    QString search;

    bool operator==(const RequestFilter&) const = default;
};

/// JSON on several lines, and any other text as it is.
QString indentedBody(const QString& body);

} // namespace tidemark
