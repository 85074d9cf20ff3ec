#include "core/reconcile/column_translator.h"

#include "core/hub/project/dictionary_store.h"

namespace tidemark {

ColumnTranslator::ColumnTranslator(Database& database, const ReconcileJob& job)
{
    for (auto rule = job.rules.fields.begin(); rule != job.rules.fields.end(); ++rule) {
        const Dictionary* dictionary = job.project.findDictionary(rule->dictionary);
        for (const DictionaryEntry& entry :
             dictionary ? DictionaryStore(database).whole(*dictionary).entries : std::vector<DictionaryEntry>())
            m_entries[rule.key()].insert(entry.key, entry.value);
    }
}

Json ColumnTranslator::translated(const QString& field, Json value) const
{
    const auto entries = m_entries.constFind(field);
    return entries != m_entries.cend() && !value.isNull() && entries->contains(value.text())
               ? Json(entries->value(value.text()))
               : std::move(value);
}

} // namespace tidemark
