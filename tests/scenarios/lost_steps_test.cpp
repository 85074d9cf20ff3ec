#include "core/service/delivery_service.h"
#include "tests/scenarios/order_chain.h"
#include "tests/support/json_text.h"

using namespace tidemark;
using namespace tidemark::test;
using Fate = OrderChain::Fate;
using State = Output::State;

Q_DECLARE_METATYPE(Fate)

/// A step into a ledger that is cut short, gets no response, or is carried out late.
class LostStepsTest : public QObject {
    Q_OBJECT

    static void sendOnlyConfirmed(OrderChain& chain)
    {
        chain.define("{'condition': [[{'field': 'status', 'logic': 'eq', 'value': 'Confirmed'}]]}");
    }
    static Run approve(OrderChain& chain)
    {
        return chain.send({.kind = RunKind::Deliver, .approval = chain.outbox().plan.approval()});
    }
    static Result<qint64> markArrived(OrderChain& chain, const QString& id)
    {
        return await(chain.workspace().deliveries().decide(OrderChain::strategy, Decision::Arrived, {}, id));
    }
    static QString noteOf(OrderChain& chain) { return chain.orderOf(0).fields()["FNote"].text(); }
    static void showOtherNumbers(OrderChain& chain)
    {
        chain.sandbox().editReplies([](const sandbox::Request& request, sandbox::Reply& reply) {
            if (request.path.contains(u".Save."))
                reply.body.replace("\"SO", "\"XSDD");
        });
    }

    /// The first sale's order stays saved. A save of "first" is still on its way, and one of "second" has arrived.
    static void overtakeAnUpdate(OrderChain& chain)
    {
        chain.define("{'target': {'state': null}}");
        chain.send();
        chain.editSale(0, jsonFrom("{'remark': 'first'}"));
        chain.spoilNext("Save", Fate::Late);
        chain.send();
        chain.editSale(0, jsonFrom("{'remark': 'second'}"));
        TM_CONTAINS(chain.send().warnings.at(0).text(), "so deliveries check it");
    }

    /// The first sale's create is still on its way, and no repeat of it has arrived.
    static void delayACreate(OrderChain& chain)
    {
        chain.send(chain.only(1));
        chain.fate = [late = Fate::Late](const QString& called) mutable {
            return called == u"Save" ? std::exchange(late, Fate::LostBefore) : Fate::Whole;
        };
        chain.send(chain.only(0));
        chain.fate = {};
    }

private slots:
    void aDeliveryResumesAtItsStep_data()
    {
        QTest::addColumn<QString>("operation");
        QTest::addColumn<Fate>("fate");
        for (const char* operation : {"Save", "Submit", "Audit"}) {
            for (const Fate fate : {Fate::KillBefore, Fate::KillAfter, Fate::LostAfter, Fate::EmptyAfter})
                QTest::addRow("%s %d", operation, static_cast<int>(fate)) << QString(operation) << fate;
        }
    }

    void aDeliveryResumesAtItsStep()
    {
        QFETCH(QString, operation);
        QFETCH(Fate, fate);
        OrderChain chain;
        chain.send(chain.only(1));
        chain.writes.clear();
        chain.spoilNext(operation, fate);
        chain.tryToSend(chain.only(0));
        chain.send(chain.only(0));
        QCOMPARE(chain.writes, QStringList({"Save", "Submit", "Audit"}));
        QCOMPARE(chain.sale(0).output->state(), State::Sent);
        QCOMPARE(chain.sale(0).output->targetId, chain.orderOf(0).id);
    }

    void aStrangersRecordIsNotOursAfterASaveThatWasLost()
    {
        OrderChain chain;
        chain.spoilNext("Save", Fate::KillBefore);
        QVERIFY(!chain.tryToSend());
        chain.orders().edit(chain.orders().rows().front().id, Json::object({{"FBillNo", chain.sale(0).number}}));
        QCOMPARE(chain.send().delivery.sent, 9);
        QCOMPARE(chain.sale(0).output->targetId, "");
        TM_CONTAINS(chain.sale(0).output->why().text(), "with other values");
        QCOMPARE(chain.sale(0).output->state(), State::InDoubt);
    }

    void twoSalesWithOneNumberDoNotShareAnOrder()
    {
        OrderChain chain;
        const Json first = chain.sale(0).current.row();
        chain.editSale(1, first.merged(jsonFrom("{'io_id': null, 'modified': null}")));
        chain.spoilNext("Save", Fate::LostBefore);
        const Run run = chain.send();
        QCOMPARE(run.delivery.sent, 9);
        QCOMPARE(run.delivery.failed, 1);
        chain.send();
        TM_CONTAINS(chain.sale(0).output->why().text(),
                    chain.sale(1).sourceId + " was delivered under the same number");
    }

    void anEditedDraftIsNotForgottenWhenItsSaleIsRenumbered()
    {
        OrderChain chain;
        chain.spoilNext("Save", Fate::KillAfter);
        QVERIFY(!chain.tryToSend());
        const QString id = chain.orderOf(0).id;
        chain.orders().edit(id, jsonFrom("{'FNote': 'by hand'}"));
        chain.editSale(0, jsonFrom("{'so_id': 'NEW'}"));
        QCOMPARE(chain.send().delivery.failed, 1);
        QCOMPARE(chain.sale(0).output->state(), State::InDoubt);
        TM_CONTAINS(chain.sale(0).output->why().text(), "the ID " + id);
        QVERIFY(chain.orders().withCode("NEW").empty());

        must(markArrived(chain, id));
        chain.send();
        QCOMPARE(chain.orderOf(0).id, id);
        QCOMPARE(chain.mismatch(), "");
    }

    void aLostSaveIsNotRepeatedOnceTheOrderIsAudited()
    {
        OrderChain chain;
        chain.send();
        chain.editSale(0, jsonFrom("{'remark': 'first'}"));
        chain.spoilNext("Save", Fate::KillAfter);
        QVERIFY(!chain.tryToSend());
        chain.editSale(0, jsonFrom("{'remark': 'second'}"));
        chain.send();
        QCOMPARE(chain.mismatch(), "");
        chain.orders().edit(chain.orderOf(0).id, jsonFrom("{'FNote': 'by hand'}"));
        QCOMPARE(chain.send().delivery.sent, 0);
        QCOMPARE(chain.orderOf(0).fields()["FNote"].text(), "by hand");
    }

    void aSaleThatIsCancelledIsNotCreatedByARepeat()
    {
        OrderChain chain;
        chain.define("{'condition': [[{'field': 'status', 'logic': 'eq', 'value': 'Confirmed'}]]}");
        chain.spoilNext("Save", Fate::KillBefore);
        QVERIFY(!chain.tryToSend());
        chain.editSale(0, jsonFrom("{'status': 'Cancelled'}"));
        QVERIFY(!chain.send().needsPerson());
        QVERIFY(chain.orders().withCode(chain.sale(0).number).empty());
    }

    void aSharedOrderIsNotSubmittedInTheNextRowsName()
    {
        OrderChain chain;
        for (const int place : {1, 2}) {
            chain.editSale(place, chain.sale(0).current.row().merged(jsonFrom("{'io_id': null, 'modified': null}")));
            chain.spoilNext("Save", Fate::KillBefore);
            QVERIFY(!chain.tryToSend(chain.only(place)));
        }
        chain.spoilNext("Submit", Fate::KillBefore);
        QVERIFY(!chain.tryToSend(chain.only(0)));
        chain.writes.clear();
        chain.send({.kind = RunKind::Deliver, .records = {{chain.sale(1).id, chain.sale(2).id}}});
        QCOMPARE(chain.writes, QStringList());
        QCOMPARE(chain.sale(2).output->state(), State::Refused);
    }

    void aLostFirstCreateIsRepeatedOnlyOnceAnotherHasKeptItsNumber()
    {
        OrderChain together;
        together.spoilNext("Save", Fate::LostBefore);
        QVERIFY(!together.send().needsPerson());

        OrderChain chain;
        chain.spoilNext("Save", Fate::LostBefore);
        chain.send(chain.only(0));
        QCOMPARE(chain.send().delivery.sent, 9);
        TM_CONTAINS(chain.sale(0).output->why().text(), "under a number of its own");
        QCOMPARE(chain.decide(Decision::Retry), 1);
        QCOMPARE(chain.send().delivery.sent, 1);
    }

    void aWrongIdChangesNothingAndCanBeCorrected()
    {
        OrderChain chain;
        chain.spoilNext("Save", Fate::KillAfter);
        QVERIFY(!chain.tryToSend(chain.only(0)));
        const QString own = chain.orderOf(0).id;
        chain.orders().edit(own, jsonFrom("{'FBillNo': 'XSDD999'}"));
        chain.send(chain.only(0));
        chain.send(chain.only(1));
        TM_CONTAINS(refusal(markArrived(chain, chain.orderOf(1).id)).text(), "belongs to " + chain.sale(1).number);

        chain.writes.clear();
        for (const QString& wrong : {chain.orders().rows().front().id, QString("1"), QString()}) {
            QCOMPARE(must(markArrived(chain, wrong)), 1);
            chain.send(chain.only(0));
            QCOMPARE(chain.sale(0).output->state(), State::InDoubt);
            QCOMPARE(chain.sale(0).output->targetId, "");
        }
        QCOMPARE(chain.writes, QStringList());
        must(markArrived(chain, own));
        QVERIFY(!chain.send().needsPerson());
        QCOMPARE(chain.orderOf(0).id, own);
        QCOMPARE(chain.mismatch(), "");
    }

    void aCreateThatIsLostAfterResumingIsNotRepeatedOnceTheRuleIsMended()
    {
        OrderChain chain;
        showOtherNumbers(chain);
        chain.send(chain.only(1));
        must(await(chain.workspace().deliveries().resume(OrderChain::strategy)));
        chain.spoilNext("Save", Fate::KillBefore);
        QVERIFY(!chain.tryToSend(chain.only(0)));
        chain.sandbox().editReplies({});
        QCOMPARE(chain.send().delivery.sent, 8);
        QCOMPARE(chain.sale(0).output->state(), State::InDoubt);
    }

    void aRepeatThatIsRefusedIsInDoubt()
    {
        OrderChain chain;
        chain.editSale(0, jsonFrom("{'shop_buyer_id': 'nobody'}"));
        chain.spoilNext("Save", Fate::LostBefore);
        chain.send();
        QCOMPARE(chain.sale(0).output->state(), State::InDoubt);
        chain.decide(Decision::Retry);
        chain.send();
        QCOMPARE(chain.sale(0).output->state(), State::Refused);
    }

    void aStepThatWasSeenToArriveExplainsNoLaterEdit()
    {
        for (const Fate fate : {Fate::LostAfter, Fate::Late}) {
            OrderChain chain;
            chain.send();
            chain.editSale(0, jsonFrom("{'remark': 'new'}"));
            chain.spoilNext("UnAudit", fate);
            chain.send();
            chain.landLateCalls();
            QCOMPARE(chain.send().delivery.sent, fate == Fate::Late ? 1 : 0);
            chain.orders().edit(chain.orderOf(0).id, jsonFrom("{'FDocumentStatus': 'D'}"));
            QCOMPARE(chain.send().delivery.sent, 0);
        }
    }

    void aLostCreateIsNeverRepeatedIntoALedgerThatRenumbers()
    {
        OrderChain chain;
        chain.spoilNext("Save", Fate::LostBefore);
        showOtherNumbers(chain);
        TM_CONTAINS(chain.send().error.value_or(Error()).text(), "another number, XSDD");
        QCOMPARE(chain.writes.count("Save"), 2);

        chain.sandbox().editReplies({});
        must(await(chain.workspace().deliveries().resume(OrderChain::strategy)));
        QCOMPARE(chain.send().delivery.sent, 8);
        QCOMPARE(chain.sale(0).output->state(), State::InDoubt);
        TM_CONTAINS(chain.sale(0).output->why().text(), "its own numbers");
    }

    void aRuleThatBeginsToRenumberNamesAPossibleTwin()
    {
        OrderChain chain;
        chain.send(chain.only(1));
        chain.spoilNext("Save", Fate::LostBefore);
        showOtherNumbers(chain);
        chain.send(chain.only(0));
        TM_CONTAINS(chain.outbox().stops.at(0).text(), "An earlier save of it got no response");
        TM_CONTAINS(chain.status(OrderChain::strategy).stops.at(0).text(), "another number");
    }

    void aLostUpdateDoesNotUndoWhatPeopleEditAfterwards()
    {
        OrderChain chain;
        overtakeAnUpdate(chain);
        chain.orders().edit(chain.orderOf(0).id, jsonFrom("{'FNote': 'by hand'}"));
        chain.writes.clear();
        QCOMPARE(chain.send().delivery.sent, 0);
        QCOMPARE(chain.writes, QStringList());

        chain.clock().advance(Output::LateCall::longestDelay);
        QVERIFY(chain.send().warnings.empty());
        QCOMPARE(noteOf(chain), "by hand");
    }

    void aLateUpdateIsPutRightEvenAfterTheHour()
    {
        OrderChain chain;
        overtakeAnUpdate(chain);
        chain.landLateCalls();
        TM_CONTAINS(noteOf(chain), "first");
        chain.clock().advance(Output::LateCall::longestDelay);
        QCOMPARE(chain.send().delivery.sent, 1);
        TM_CONTAINS(noteOf(chain), "second");
    }

    void aLateUnauditIsAuditedAgainUnlessAPersonIsEditing()
    {
        OrderChain chain;
        chain.send();
        for (const int place : {0, 1}) {
            chain.editSale(place, jsonFrom("{'remark': 'new'}"));
            chain.spoilNext("UnAudit", Fate::Late);
            chain.send();
        }
        chain.landLateCalls();
        chain.orders().edit(chain.orderOf(1).id, jsonFrom("{'FNote': 'by hand'}"));
        chain.writes.clear();
        QCOMPARE(chain.send().delivery.sent, 1);
        QCOMPARE(chain.writes, QStringList({"Submit", "Audit"}));
        QCOMPARE(chain.orderOf(0).fields()["FDocumentStatus"].text(), "C");
    }

    void aLateVoidIsTakenBack()
    {
        OrderChain chain;
        chain.define("{'target': {'state': null}}");
        sendOnlyConfirmed(chain);
        chain.send();
        chain.editSale(0, jsonFrom("{'status': 'Cancelled'}"));
        chain.spoilNext("ExcuteOperation", Fate::Late);
        approve(chain);
        chain.editSale(0, jsonFrom("{'status': 'Confirmed'}"));
        chain.send();
        chain.landLateCalls();
        QVERIFY(!chain.orderOf(0).enabled);
        QCOMPARE(chain.send().delivery.sent, 1);
        QVERIFY(chain.orderOf(0).enabled);
    }

    void aLateCreateOfARenumberedSaleIsNamed()
    {
        OrderChain chain;
        const QString former = chain.sale(0).number;
        delayACreate(chain);
        chain.editSale(0, jsonFrom("{'so_id': 'NEW'}"));
        QVERIFY(!chain.send().needsPerson());
        chain.landLateCalls();
        QVERIFY(chain.send().needsPerson());
        const QString twin = chain.orders().withCode(former).at(0).id;
        TM_CONTAINS(chain.sale(0).output->why().text(), "the number " + former + " and the ID " + twin);

        TM_CONTAINS(refusal(markArrived(chain, twin)).text(), "not " + twin);
        chain.clock().advance(Output::LateCall::longestDelay);
        for (const Decision decision : {Decision::Arrived, Decision::Retry}) {
            QCOMPARE(chain.decide(decision), 1);
            QVERIFY(chain.send().needsPerson());
        }
        chain.orders().remove(twin);
        QCOMPARE(chain.decide(Decision::Retry), 1);
        QVERIFY(!chain.send().needsPerson());
        QCOMPARE(chain.sale(0).output->targetId, chain.orderOf(0).id);
    }

    void aLateCreateOfACancelledSaleIsProposedForReversal()
    {
        OrderChain chain;
        sendOnlyConfirmed(chain);
        delayACreate(chain);
        chain.editSale(0, jsonFrom("{'status': 'Cancelled'}"));
        QVERIFY(!chain.send().needsPerson());
        chain.landLateCalls();
        QCOMPARE(chain.send().delivery.braked, 1);
        approve(chain);
        QVERIFY(!chain.orderOf(0).enabled);
    }
};

TIDEMARK_TEST(LostStepsTest);
#include "lost_steps_test.moc"
