#include "formats/mapping.h"

#include "wording/labels.h"

#include <QCoreApplication>

namespace bw {

using Role = Meaning::Role;

std::vector<Meaning> allMeanings()
{
    std::vector<Meaning> meanings{{Role::Undecided}, {Role::LeftOut}};
    for (const BrickTypeInfo& type : brickTypes)
        meanings.push_back(Meaning::of(Kind::Brick, type.id));
    for (const KindInfo& kind : kinds) {
        if (kind.id != Kind::Brick)
            meanings.push_back(Meaning::of(kind.id));
    }
    meanings.insert(meanings.end(), {{Role::Paddle}, {Role::Ball}});
    return meanings;
}

std::string_view keyOf(Meaning meaning)
{
    switch (meaning.role) {
    case Role::Undecided:
        return "auto";
    case Role::LeftOut:
        return "skip";
    case Role::Paddle:
        return "paddle";
    case Role::Ball:
        return "ball";
    case Role::Object:
        break;
    }
    return meaning.type == BrickType::Normal ? info(meaning.kind).key : info(meaning.type).key;
}

QString nameOf(Meaning meaning)
{
    switch (meaning.role) {
    case Role::Undecided:
    case Role::LeftOut:
        return QCoreApplication::translate("Tiled", "Left out");
    case Role::Paddle:
        return QCoreApplication::translate("Tiled", "Paddle");
    case Role::Ball:
        return QCoreApplication::translate("Tiled", "Ball");
    case Role::Object:
        break;
    }
    if (meaning.type == BrickType::Normal)
        return label(meaning.kind).name;
    return QStringLiteral("%1 (%2)").arg(label(meaning.kind).name, label(meaning.type).name);
}

std::vector<PropertyId> mappableProperties()
{
    std::vector<PropertyId> ids;
    for (const PropertyInfo<Object>& property : propertiesOf<Object>()) {
        if (!isKindOrGeometry(property.id) && !isOfImage(property.id) &&
            property.id != PropertyId::Properties)
            ids.push_back(property.id);
    }
    return ids;
}

} // namespace bw
