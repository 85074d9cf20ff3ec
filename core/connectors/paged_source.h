#pragma once

#include "core/base/result.h"
#include "core/connectors/page.h"

#include <QTimeZone>

#include <memory>

namespace tidemark {

/// Gone is what the strategy's missing_when says. NotFound and WebPage are an HTTP 404, which may be a gateway's.
enum class DetailReply { Given, Gone, Empty, NotFound, WebPage };

/// A source as the reader sees it: pages of rows in windows of time, and a detail for each row. It serves one run.
class PagedSource {
public:
    /// A page that has been asked for. Dropping it gives up on the answer.
    class Asked {
    public:
        explicit Asked(PageQuery query) : m_query(std::move(query)) {}
        virtual ~Asked() = default;
        Q_DISABLE_COPY_MOVE(Asked)

        const PageQuery& query() const { return m_query; }

    private:
        PageQuery m_query;
    };

    /// The same for a detail.
    struct AskedDetail {
        AskedDetail() = default;
        virtual ~AskedDetail() = default;
        Q_DISABLE_COPY_MOVE(AskedDetail)
    };

    virtual ~PagedSource() = default;

    /// It has had rows, so it is not believed to have none at all unless it says so plainly.
    virtual void expectRows() {}

    /// Several pages may be asked for before the first is awaited.
    virtual Result<std::unique_ptr<Asked>> ask(const PageQuery& query) = 0;
    /// `asked` is one that this source gave.
    virtual Result<Page> await(Asked& asked) = 0;
    Result<Page> fetch(const PageQuery& query)
    {
        TM_TRY(const std::unique_ptr<Asked> asked, ask(query));
        return await(*asked);
    }

    /// Says that this page will be asked for next, after those that were announced before it. A source may ask for it
    /// at once, and gives up on it if another page is asked for first.
    virtual void announce(const PageQuery& /*query*/) {}

    /// As for pages. By default, no row has a detail.
    virtual Result<std::unique_ptr<AskedDetail>> askDetail(const Row& /*row*/)
    {
        return std::make_unique<AskedDetail>();
    }
    /// A detail that is not given leaves the row as it is.
    virtual Result<DetailReply> awaitDetail(AskedDetail& /*asked*/, Row& /*row*/) { return DetailReply::Gone; }
    Result<DetailReply> addDetail(Row& row)
    {
        TM_TRY(const std::unique_ptr<AskedDetail> asked, askDetail(row));
        return awaitDetail(*asked, row);
    }

    /// For a row that may not exist: no fault is waited out.
    virtual Result<DetailReply> tryDetail(Row& row) { return addDetail(row); }

    /// Sets the row's clear texts, and gives how many fields could not be decrypted.
    virtual int decrypt(Row& /*row*/) const { return 0; }

    /// A window that starts later is asked for from here, so dividing it gains nothing.
    virtual Instant latestStart() const { return latestTime; }
    /// The latest start of a window that has had rows.
    virtual Instant latestStartWithRows() const = 0;
    /// A second that the source's clock has certainly reached.
    virtual Instant sourceTime() const = 0;
    /// How far the source's clock is ahead of ours, where that is known.
    virtual std::optional<Seconds> clockOffset() const = 0;
    /// After a read: what Strategy::serverZone is to be.
    virtual std::optional<QTimeZone> serverZone() const { return std::nullopt; }

protected:
    static Result<> checkPageLimit(int asked, int limit)
    {
        if (asked <= limit)
            return {};
        return fail(
            Error::Kind::Incomplete, Message::tr("The run reached its limit of %Ln page(s).", nullptr, limit),
            Message::tr("Check the paging. If the source really is this large, raise page_limit or run it again."));
    }
};

} // namespace tidemark
