#include "core/project/variables/user_variables.h"

#include "core/project/variables/variables.h"

#include <QRegularExpression>

namespace tidemark {

Variables readVariables(ObjectReader& owner)
{
    static const QRegularExpression word(R"(\A[\p{L}_][\p{L}\d_]*\z)");
    static const QRegularExpression secretName(R"(\A[A-Z0-9_]+\z)");
    Variables list;
    ObjectReader reader = owner.child("variables");
    for (const Json::Member& member : owner.value("variables").members()) {
        Variable variable{member.key};
        if (reader.value(member.key).isObject()) {
            variable.secretName = reader.child(member.key).requiredText("secret");
            if (variable.isSecret() && !secretName.match(variable.secretName).hasMatch())
                reader.reject(
                    member.key,
                    Message::tr(
                        "\"secret\" must be a name with only capital letters, digits and _, never the secret value"));
        } else {
            variable.value = reader.text(member.key);
        }
        if (!word.match(member.key).hasMatch())
            reader.reject(member.key, Message::tr("a name can contain only letters, digits and _"));
        else if (variables::isBuiltIn(member.key))
            reader.reject(member.key, Message::tr("this name is used by a built-in variable"));
        list.push_back(variable);
    }
    return list;
}

void writeVariables(Json& owner, const Variables& variables)
{
    Json json = Json::object();
    for (const Variable& variable : variables) {
        if (variable.isSecret())
            json.addMember(variable.name, Json::object({{"secret", variable.secretName}}));
        else
            json.addMember(variable.name, variable.value);
    }
    variables.empty() ? owner.remove("variables") : owner.set("variables", json);
}

Variables overlaid(Variables outer, const Variables& inner)
{
    for (const Variable& variable : inner) {
        if (const auto namesake = std::ranges::find(outer, variable.name, &Variable::name); namesake != outer.end())
            *namesake = variable;
        else
            outer.push_back(variable);
    }
    return outer;
}

QString environmentWordOf(const QString& name)
{
    QString word;
    for (const QChar letter : name.toUpper()) {
        if (letter.unicode() > 127)
            word += u'U' + QString::number(letter.unicode(), 16).toUpper();
        else
            word += letter.isLetterOrNumber() ? letter : u'_';
    }
    return word;
}

QString environmentNameOf(const QString& secretName)
{
    return "TIDEMARK_VARIABLE_" + secretName;
}

} // namespace tidemark
