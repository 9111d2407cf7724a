#include "screens/preferences.h"

#include <QSettings>

namespace bw {

Preferences Preferences::load()
{
    const QSettings settings;
    const Preferences usual;
    const int difficulty = settings.value("player/difficulty", static_cast<int>(usual.difficulty)).toInt();
    return {static_cast<Difficulty>(std::clamp<int>(difficulty, 0, difficulties.size() - 1)),
            std::clamp(settings.value("player/volume", usual.volume).toInt(), 0, 100),
            settings.value("player/muted").toBool(), settings.value("player/reducedMotion").toBool(),
            settings.value("player/name").toString()};
}

void Preferences::save() const
{
    QSettings settings;
    settings.setValue("player/difficulty", static_cast<int>(difficulty));
    settings.setValue("player/volume", volume);
    settings.setValue("player/muted", muted);
    settings.setValue("player/reducedMotion", reducedMotion);
    settings.setValue("player/name", name);
}

} // namespace bw
