#include "core/connectors/api/result_pairing.h"

#include "core/base/json_parser.h"

#include <QSet>

namespace tidemark {
namespace {

std::vector<const Json*> pairByKey(const BatchReply& batch, const DeliveryBatch& rows, const std::vector<Json>& results)
{
    QHash<QString, QList<const Json*>> byKey;
    QHash<QString, const Json*> byId;
    for (const Json& result : results) {
        byKey[batch.resultKey.in(result).text()].append(&result);
        byId.insert(batch.id.in(result).text(), &result);
    }
    std::vector<const Json*> paired(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        QList<const Json*>& found = byKey[batch.rowKey.in(parseStoredJson(rows[i].body)).text()];
        if (!found.isEmpty())
            paired[i] = found.takeFirst();
        else if (rows[i].action == WriteAction::Disable && !rows[i].targetId.isEmpty()) // It may name ids alone.
            paired[i] = byId.value(rows[i].targetId);
    }
    return paired;
}

/// The value of each in that member. Empty unless they all differ.
QStringList distinctValues(const std::vector<Json>& objects, const QString& key)
{
    QStringList values;
    for (const Json& object : objects)
        values.append(object[key].text());
    return values.removeDuplicates() > 0 || values.contains(QString()) ? QStringList() : values;
}

/// A member of the results, and a field of the rows whose values it has in another order.
std::optional<std::pair<QString, QString>> findReordering(const BatchReply& batch, const DeliveryBatch& rows,
                                                          const std::vector<Json>& results)
{
    std::vector<Json> bodies;
    std::ranges::transform(rows, std::back_inserter(bodies), parseStoredJson, &DeliveryAttempt::body);
    std::optional<std::pair<QString, QString>> found;
    for (const Json::Member& member : results.front().members()) {
        const QStringList echoed = distinctValues(results, member.key);
        if (echoed.isEmpty() || member.key == batch.id.text())
            continue;
        for (const Json::Member& field : bodies.front().members()) {
            // Short values under another name, such as places in the batch, agree by chance.
            if (field.key != member.key && echoed.first().size() < 3)
                continue;
            const QStringList sent = distinctValues(bodies, field.key);
            if (sent == echoed)
                return std::nullopt;
            if (QSet(sent.begin(), sent.end()) == QSet(echoed.begin(), echoed.end()) &&
                (!found || field.key == member.key))
                found = {member.key, field.key};
        }
    }
    return found;
}

} // namespace

Result<std::vector<const Json*>> pairResults(const BatchReply& batch, const DeliveryBatch& rows,
                                             const std::vector<Json>& results)
{
    if (!batch.resultKey.isEmpty())
        return pairByKey(batch, rows, results);
    std::vector<const Json*> paired(rows.size());
    if (results.size() != rows.size())
        return paired;
    const auto reordering = findReordering(batch, rows, results);
    if (!reordering) {
        std::ranges::transform(results, paired.begin(), [](const Json& result) { return &result; });
        return paired;
    }
    if (reordering->first != reordering->second) {
        return invalid(
            Message::tr("According to %1, the results are not in the same order as the rows; set result_key.")
                .arg(reordering->first));
    }
    BatchReply byEcho = batch;
    byEcho.resultKey = byEcho.rowKey = FieldPath(reordering->first);
    return pairByKey(byEcho, rows, results);
}

} // namespace tidemark
