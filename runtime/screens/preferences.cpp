#include "screens/preferences.h"

#include "wording/labels.h"

#include <QKeySequence>
#include <QSettings>

namespace bw {
namespace {

QString settingOf(std::string_view action, std::size_t place)
{
    return QStringLiteral("player/keys/%1%2").arg(toQString(action)).arg(place + 1);
}

KeyBindings loadKeys(const QSettings& settings)
{
    KeyBindings keys;
    for (const auto& [action, name] : playerActions) {
        for (std::size_t place = 0; place < KeyBindings::keysOfAction; ++place) {
            const QVariant stored = settings.value(settingOf(name, place));
            const QKeySequence sequence(stored.toString(), QKeySequence::PortableText);
            const int key = sequence.isEmpty() ? 0 : sequence[0].key();
            if (stored.isValid() && !KeyBindings::isReserved(key))
                keys.bind(action, place, key);
        }
    }
    return keys;
}

} // namespace

Preferences Preferences::load()
{
    const QSettings settings;
    const Preferences usual;
    const int difficulty = settings.value("player/difficulty", static_cast<int>(usual.difficulty)).toInt();
    return {static_cast<Difficulty>(std::clamp<int>(difficulty, 0, difficulties.size() - 1)),
            std::clamp(settings.value("player/volume", usual.volume).toInt(), 0, 100),
            settings.value("player/muted").toBool(),
            settings.value("player/reducedMotion").toBool(),
            settings.value("player/name").toString(),
            std::clamp(settings.value("player/musicVolume", usual.musicVolume).toInt(), 0, 100),
            std::clamp(settings.value("player/keySpeed", usual.keySpeed).toInt(), leastPace, mostPace),
            std::clamp(settings.value("player/mouseSensitivity", usual.mouseSensitivity).toInt(), leastPace,
                       mostPace),
            loadKeys(settings)};
}

void Preferences::save() const
{
    QSettings settings;
    settings.setValue("player/difficulty", static_cast<int>(difficulty));
    settings.setValue("player/volume", volume);
    settings.setValue("player/muted", muted);
    settings.setValue("player/reducedMotion", reducedMotion);
    settings.setValue("player/name", name);
    settings.setValue("player/musicVolume", musicVolume);
    settings.setValue("player/keySpeed", keySpeed);
    settings.setValue("player/mouseSensitivity", mouseSensitivity);
    for (const auto& [action, actionName] : playerActions) {
        for (std::size_t place = 0; place < KeyBindings::keysOfAction; ++place)
            settings.setValue(settingOf(actionName, place), QKeySequence(keys.key(action, place)).toString());
    }
}

} // namespace bw
