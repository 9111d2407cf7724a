#include "bricks/json_writer.h"
#include "reference/pages.h"
#include "wording/labels.h"

namespace bw::reference {
namespace {

template <class Owner>
QString valuesOf(const PropertyInfo<Owner>& property)
{
    QStringList choices;
    for (const std::string_view choice : property.choices)
        choices.append(u'`' + toQString(choice) + u'`');
    QString range = QString::number(property.min, 'g', 12) + " to " + QString::number(property.max, 'g', 12);
    switch (property.type) {
    case PropertyType::Number:
        return range;
    case PropertyType::Integer:
        return "whole, " + range;
    case PropertyType::Flag:
        return "`true`, `false`";
    case PropertyType::Choice:
        return property.id == PropertyId::Drop || property.id == PropertyId::TriggerDrop
                   ? "a [power-up](catalogue.md#power-ups)"
                   : choices.join(", ");
    case PropertyType::Color:
        return "`\"#rrggbb\"`";
    case PropertyType::Text:
        return "text";
    case PropertyType::Picture:
        return "the name of a picture";
    case PropertyType::Sound:
        return "the name of a sound";
    case PropertyType::Points:
        return "`[[x, y], …]`";
    case PropertyType::Numbers:
        return "`[0, 1.5, …]`";
    case PropertyType::DropTable:
        return "`{\"wide\": 3, …}`";
    case PropertyType::Properties:
        break;
    }
    return "any JSON object";
}

template <class Owner>
QString tableOf()
{
    QString table = "| Key | Values | Default | Meaning |\n|---|---|---|---|\n";
    for (const PropertyInfo<Owner>& property : propertiesOf<Owner>()) {
        std::string usual;
        JsonWriter(usual).value(property.defaultFor(Owner()), property.choices);
        const QString fallback = property.presence == Presence::Required     ? "required"
                                 : property.derivedDefault || property.isSet ? "derived"
                                                                             : u'`' + toQString(usual) + u'`';
        table += QStringLiteral("| `%1` | %2 | %3 | %4 |\n")
                     .arg(toQString(property.path()), valuesOf(property), fallback, label(property.id).help);
    }
    return table;
}

} // namespace

QString keysPage()
{
    return "# The keys of a `.bricks` file\n\nA dot means a key inside an object: `ball.speed` is `\"ball\": "
           "{\"speed\": …}`. [File formats](formats.md) has the rest.\n\n"
           "## Pack\n\nBeside `format`, `version`, `colors`, `prefabs`, `levels` and `assets`:\n\n" +
           tableOf<PackHeader>() +
           "\n## Level\n\nBeside `objects`, `groups` and `triggers`. By default the top speed is 1.6 times "
           "the ball's speed, and the "
           "paddle is 30 px above the bottom. Drops fall 22% of the field's height in a second, and shots "
           "fly all of it.\n\n" +
           tableOf<LevelSettings>() +
           "\n## Object\n\nA box or a capsule has `width` and `height`, a circle `radius`, and a polygon "
           "`points`. `type` and `hits` are a brick's, `drop` a\n"
           "brick's or a marker's, `direction` a gate's, `link` a portal's, `factor` a zone's and `boost` a "
           "bumper's. The default colour follows the\n"
           "kind and type. The default score is 100 for each hit of a brick, 1,000 for metal, 25 for a "
           "bumper and 250 for a pickup.\n\n" +
           tableOf<Object>() +
           "\n## Group\n\nA number that objects name needs no entry in `groups`, and is then a plain group. "
           "[Groups and triggers](triggers.md) says how they play. Only the editor reads `part` and "
           "`pattern`; see [Prefabs and patterns](patterns.md).\n\n" +
           tableOf<Group>() +
           "\n## Trigger\n\n`source` belongs to `hit` and `cleared`, and `score` to `score`. `drop` and "
           "`say` have `drop` and "
           "`text`, `win` has nothing, and every other action has a `target`.\n\n" +
           tableOf<Trigger>();
}

} // namespace bw::reference
