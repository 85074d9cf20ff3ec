#include "core/base/json_parser.h"
#include "core/hub/delivery/attempt_store.h"
#include "core/hub/delivery/create_feed.h"
#include "core/service/record_service.h"
#include "tests/scenarios/list_api.h"
#include "tests/support/json_text.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QSemaphore>

using namespace tidemark;
using namespace tidemark::test;
using sandbox::Reply;
using sandbox::Request;

/// The short cuts that large jobs take give what the long way does.
class ScaleTest : public QObject {
    Q_OBJECT

    static qint64 countIn(Rig& rig, const std::string& rows)
    {
        const auto hub = must(Database::open(rig.workspace().hubPath()));
        return must(hub->read([&] { return hub->integer("SELECT count(*) FROM " + rows); }));
    }

private slots:
    void detailsAreFetchedSeveralAtOnceAndCommittedAsTheyCome()
    {
        Rig rig(60);
        rig.changeStrategy("material", R"({"fetch_details": true})");
        std::atomic<int> calls = 0;
        std::atomic<bool> wereTogether = false;
        std::atomic<qint64> storedMeanwhile = 0;
        QSemaphore seventh;
        rig.sandbox().intercept([&](const Request& request) {
            const int call = request.path.endsWith(u"_detail") ? ++calls : 0;
            if (call == 7)
                seventh.release();
            if (call == 2) {
                wereTogether = seventh.tryAcquire(1, 20'000);
                pause(300ms, {}); // So that a commit is due.
            }
            if (call == 20)
                storedMeanwhile = countIn(rig, "record");
            return std::optional<Reply>();
        });
        TM_VERDICT(rig.init("material"), Complete);
        rig.sandbox().intercept({});
        QVERIFY(wereTogether);
        QVERIFY(storedMeanwhile > 0);
        QCOMPARE(calls, 60);
        for (const Record& record : rig.records("material"))
            QCOMPARE(parseStoredJson(record.current.detail)["id"].text(), record.sourceId);
    }

    void pagesThatAreAskedForEarlyCostNoFurtherRequests()
    {
        const auto requestsWith = [](const QByteArray& parallelCalls) {
            ListApi api(300);
            api.changeConnection("api", R"({"parallel_calls": )" + parallelCalls + '}');
            const Run run = api.init();
            return run.verdict == Verdict::Complete && api.difference().isEmpty() ? run.counts.requests : 0;
        };
        const qint64 oneAtATime = requestsWith("1");
        QVERIFY(oneAtATime > 0);
        QCOMPARE(requestsWith("6"), oneAtATime);
    }

    void theNextSliceIsAskedForWhileTheLastPagesAreAwaited()
    {
        Rig rig(450);
        QSemaphore nextSlice;
        std::atomic<qint64> sliceEnd = 0;
        std::atomic<bool> wereTogether = false;
        rig.sandbox().intercept([&](const Request& request) {
            if (request.query["page"].toInt() > 1)
                sliceEnd = request.query["modify_end_time"].toLongLong();
            else if (sliceEnd > 0 && request.query["modify_end_time"].toLongLong() > sliceEnd)
                nextSlice.release();
            if (request.query["page"] == u"2")
                wereTogether = nextSlice.tryAcquire(1, 20'000);
            return std::optional<Reply>();
        });
        TM_VERDICT(rig.init("material"), Complete);
        QVERIFY(wereTogether);
    }

    void oneCountShowsThatAPassHidesNoRows()
    {
        ListApi api(7, R"({"passes": [{"params": {"kind": "usual"}}, {"params": {"kind": "odd"}}]})");
        std::atomic<int> oddCalls = 0;
        api.serve = [&](const Request& request, ListApi::Items listed) {
            const bool wantsOdd = request.query["kind"] == u"odd";
            oddCalls += wantsOdd;
            std::erase_if(listed, [&](const ListApi::Item& item) { return (item.name == u"odd") != wantsOdd; });
            return Reply::json(ListApi::page(request, listed));
        };
        TM_VERDICT(api.init(), Complete);
        QCOMPARE(oddCalls, 2);

        api.items.push_back({99, "odd", Instant()});
        TM_VERDICT(api.init(), Complete);
        QCOMPARE(api.difference(), "");
    }

    void aListWithNoTotalIsCountedByItsLastPage()
    {
        ListApi api(600, R"({"total": null})");
        const Run run = api.init();
        QCOMPARE(api.difference(), "");
        QVERIFY2(run.counts.requests <= 90, QByteArray::number(run.counts.requests));
    }

    void itsLastPageStillShowsACapOrAnUndatedRow_data()
    {
        QTest::addColumn<int>("cap");
        QTest::addColumn<int>("undated");
        QTest::newRow("cap") << 400 << 0;
        QTest::newRow("a cap one row short") << 600 << 0;
        QTest::newRow("undated") << 1000 << 1;
        QTest::newRow("the last is undated") << 1000 << 601;
    }

    void itsLastPageStillShowsACapOrAnUndatedRow()
    {
        QFETCH(int, cap);
        QFETCH(int, undated);
        ListApi api(601, R"({"total": null})");
        if (undated > 0)
            api.items.at(undated - 1).at = Instant();
        api.serve = [cap](const Request& request, ListApi::Items listed) {
            listed.resize(std::min<std::size_t>(listed.size(), cap));
            return Reply::json(ListApi::page(request, listed));
        };
        api.init();
        QCOMPARE(api.difference(), "");
    }

    void aCapIsNamedAlsoWhereThereIsNoTotal()
    {
        ListApi api(601, R"({"total": null})");
        api.serve = [](const Request& request, ListApi::Items listed) {
            listed.resize(std::min<std::size_t>(listed.size(), 400));
            return Reply::json(ListApi::page(request, listed));
        };
        TM_CONTAINS(api.init().doubt.text(), "at most 400 rows");
        api.items.pop_back();
        const Run validation = api.validate();
        QCOMPARE(validation.counts.held, 1);
        QVERIFY(std::ranges::any_of(
            validation.warnings, [](const Message& warning) { return warning.text().contains(u"may still exist"); }));
    }

    void valuesAreCountedOnceMappingHasCaughtUp()
    {
        Rig rig(deliveringLedger(5));
        rig.init("material");
        const auto hub = must(Database::open(rig.workspace().hubPath()));
        must(hub->write([&] { hub->execute("UPDATE output SET stale = 1, body = '{}'"); }));
        const RecordField size = *RecordField::parse("mapped.size");
        const ValueCounts counts = must(await(rig.workspace().records().values("material", {}, size)));
        QCOMPARE(countIn(rig, "output WHERE stale"), 0);
        QVERIFY(counts.listed.size() > 1);
    }

    void rowsThatAreMappedAheadEqualThoseMappedOneByOne()
    {
        Rig rig(deliveringLedger(3000));
        rig.init("material");
        const QString unit = rig.records("material").at(0).current.row()["base_unit_name"].text();
        const Json fields =
            jsonFrom("{'code': '{{CODE}}', 'label': {'$formula': 'concat(upper(model), mul_label[0].name)'},"
                     "'unit': '{{base_unit_name|dict:one}}'}");
        rig.changeDictionary("one", Json::object({{"entries", Json::object({{unit, "known"}})}}).toUtf8());
        rig.changeStrategy("ahead", Json::object({{"from", "material"}, {"fields", fields}}).toUtf8());
        // A lookup needs the hub, even one that always passes.
        const Json clause = Json::object({{"$formula", "true or lookup('material', 'CODE', 'CODE', number) = 1"}});
        const Json lookup = Json::array({Json::array({clause})});
        rig.changeStrategy("single",
                           Json::object({{"from", "material"}, {"fields", fields}, {"condition", lookup}}).toUtf8());

        const std::vector<Record> ahead = rig.records("ahead");
        const std::vector<Record> single = rig.records("single");
        QCOMPARE(ahead.size(), 3000U);
        for (std::size_t place = 0; place < ahead.size(); ++place) {
            QCOMPARE(ahead[place].toJsonLine(), single[place].toJsonLine());
            QCOMPARE(ahead[place].output->mapped.digest, single[place].output->mapped.digest);
        }
        QVERIFY(rig.status("ahead").outbox.held > 0 && rig.status("ahead").outbox.held < 3000);
        QCOMPARE(countIn(rig, "link WHERE strategy_id = " + std::to_string(rig.status("ahead").strategy.id)), 3000);
    }

    void aLookupFollowsTheRecordsThatShareItsValue()
    {
        ListApi api(6);
        api.changeStrategy("item", R"({"deletion_brake_percent": 100})");
        api.changeStrategy("seeker", R"({"from": "item", "fields": {"id": "{{name|lookup:item,SOURCE_ID,name}}"}})");
        api.init();
        QRandomGenerator random(3);
        for (int round = 0; round < 25; ++round) {
            const auto any = api.items.begin() + random.bounded(static_cast<int>(api.items.size()));
            if (api.items.size() > 3 && random.bounded(3) == 0)
                api.items.erase(any);
            else if (random.bounded(3) == 0)
                api.items.push_back({100 + round, any->name, api.ledgerTime()});
            else
                *any = {any->id, QString::number(random.bounded(2)), api.ledgerTime()};
            api.dateOffset += 3s;
            api.validate();
            QCOMPARE(api.difference(), "");
            for (const Record& record : api.records("seeker", {RecordFilter::State::Live})) {
                const bool isAlone =
                    std::ranges::count(api.items, record.current.row()["name"].text(), &ListApi::Item::name) == 1;
                QCOMPARE(parseStoredJson(record.output->mapped.body)["id"].text(), isAlone ? record.sourceId : "");
            }
        }
    }

    void aSavedViewFollowsEveryChange_data()
    {
        QTest::addColumn<QString>("field");
        for (const char* field : {"source.model", "mapped.size"})
            QTest::newRow(field) << QString(field);
    }

    void aSavedViewFollowsEveryChange()
    {
        QFETCH(QString, field);
        Rig rig(deliveringLedger(2500));
        rig.init("material");
        RecordService& records = rig.workspace().records();
        const FieldTest test{*RecordField::parse(field), FieldTest::Logic::Contains, {"0ml"}};
        const auto listed = [&](const RecordView& view) { return must(await(records.list("material", view))).ids; };
        const auto isRight = [&] {
            return std::ranges::all_of(std::array{RecordFilter(), RecordFilter{.state = RecordFilter::State::Disabled},
                                                  RecordFilter{.order = {{RecordField::Kind::Name}, true}}},
                                       [&](const RecordFilter& filter) {
                                           return listed({filter, {}, {test}}) == listed({filter, {}, {test, test}});
                                       });
        };
        must(await(records.saveView("material", {.tests = {test}, .name = "bottles"})));
        QCOMPARE(countIn(rig, "view_match"), 1);
        const std::vector<qint64> before = listed({.tests = {test}});
        QVERIFY(!before.empty() && isRight());

        const QString first = must(await(records.load("material", {before.front()}))).at(0).sourceId;
        rig.yxc("material").edit(first, Json::object({{"model", "box"}}));
        rig.yxc("material").add(50);
        rig.pull("material");
        QVERIFY(listed({.tests = {test}}).front() != before.front() && isRight());
        rig.changeStrategy("material", R"({"fields": {"size": "{{number}}ml"}})");
        QVERIFY(isRight());

        must(await(records.removeView("material", "bottles")));
        QCOMPARE(countIn(rig, "view_match"), 0);
    }

    void createsThatAreReadAheadFollowAnotherWritersChange()
    {
        Rig rig(deliveringLedger(7000));
        rig.init("material");
        const qint64 strategy = rig.status("material").strategy.id;
        const auto hub = must(Database::open(rig.workspace().hubPath()));
        const auto other = must(Database::open(hub->path()));
        CreateFeed feed(*hub, strategy);
        qint64 cursor = 0;
        for (const bool isChanged : {false, true, false, false}) {
            if (isChanged) {
                pause(200ms, {}); // So that the rows have been read.
                must(other->write([&] { other->execute("UPDATE output SET digest = digest / 2"); }));
            }
            const auto [given, waiting] = must(hub->write([&] {
                return std::pair(feed.after(cursor, 2000),
                                 OutputStore(*hub, strategy).waiting(WriteAction::Create, cursor, 2000));
            }));
            const auto essence = [](const Output& row) { return std::pair(row.recordId, row.mapped.digest); };
            QVERIFY(!waiting.empty() && std::ranges::equal(given, waiting, {}, essence, essence));
            cursor = waiting.back().recordId;
        }
    }

    void whatWasSentIsKeptWhenItsRowIsMappedAnew()
    {
        Rig rig(deliveringLedger(50));
        rig.init("customer");
        rig.run("customer", {RunKind::Deliver});
        const std::vector<Record> sent = rig.records("customer");
        rig.changeStrategy("customer", R"({"fields": {"remark": "new"}})");
        QVERIFY(rig.records("customer").front().output->mapped.body != sent.front().output->mapped.body);

        const auto hub = must(Database::open(rig.workspace().hubPath()));
        AttemptStore log(*hub, rig.status("customer").strategy.id);
        for (const Record& record : sent) {
            const std::optional<DeliveryAttempt> last = must(hub->read([&] { return log.lastAccepted(record.id); }));
            QCOMPARE(last.has_value(), record.output->state() == Output::State::Sent);
            QVERIFY(!last || last->body == record.output->mapped.body);
        }
        QVERIFY(countIn(rig, "sending") > 0);
    }

    void theLogOfASmallHubStaysSmall()
    {
        QTemporaryDir folder;
        const auto hub = must(Database::open(folder.filePath("hub.sqlite")));
        for (int commit = 0; commit < 200; ++commit)
            must(hub->write([&] { hub->execute("UPDATE workspace SET definition = randomblob(200000)"); }));
        QVERIFY(QFileInfo(hub->path() + "-wal").size() < 5 << 20);
    }
};

TIDEMARK_TEST(ScaleTest);
#include "scale_test.moc"
