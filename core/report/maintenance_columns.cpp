#include "core/report/maintenance_columns.h"

namespace tidemark {

std::vector<Column<Prunable>> prunableColumns()
{
    const auto keptFor = [](const Prunable& one) {
        return (one.days == 0 ? Message::tr("Forever") : Message::tr("%Ln day(s)", nullptr, one.days)).text();
    };
    return {{Message::tr("History"), [](const Prunable& one) { return title(one.part).text(); }},
            {Message::tr("Kept for"), keptFor},
            Column<Prunable>::count(Message::tr("Older rows"), &Prunable::rows),
            {Message::tr("Size"), [](const Prunable& one) { return sizeText(one.bytes); },
             Column<Prunable>::Kind::Number, &Prunable::bytes}};
}

std::vector<Column<TypedCredential>> typedCredentialColumns()
{
    return {
        {Message::tr("Name"),
         [](const TypedCredential& one) { return one.owner.isEmpty() ? Message::tr("Variables").text() : one.owner; }},
        {Message::tr("Location"), &TypedCredential::place},
        {Message::tr("Secret variable"), [](const TypedCredential& one) { return one.variable.secretName; }}};
}

} // namespace tidemark
