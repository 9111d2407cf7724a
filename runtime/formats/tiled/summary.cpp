#include "formats/tiled/summary.h"

#include "formats/file_error.h"
#include "formats/translation_contexts.h"
#include "wording/labels.h"

namespace bw::tiled {
namespace {

constexpr int mostLinesInASection = 100;

} // namespace

void Summary::count(const Item& item, const Layer& layer, Meaning became)
{
    ++m_layers[layer.name][became];
    if (!item.className.empty())
        ++m_classes[item.className][became];
    if (!item.name.empty())
        ++m_names[item.name][became];
}

QStringList Summary::lines(const ImportMapping& mapping) const
{
    QStringList all;
    const auto addSection = [&](const Tallies& tallies, const QString& pattern) {
        int shown = 0;
        for (const auto& [name, counts] : tallies) {
            if (shown++ == mostLinesInASection) {
                all.append(
                    Tiled::tr("There are %L1 more like these.").arg(tallies.size() - mostLinesInASection));
                break;
            }
            QStringList parts;
            for (const auto& [meaning, count] : counts)
                parts.prepend(QStringLiteral("%L1 × %2").arg(count).arg(nameOf(meaning)));
            all.append(pattern.arg(quote(toQString(name)), parts.join(QLatin1String(", "))));
        }
    };
    addSection(m_layers, Tiled::tr("Layer %1: %2"));
    addSection(m_classes, Tiled::tr("Class %1: %2"));
    addSection(m_names, Tiled::tr("Objects named %1: %2"));
    for (const auto& [name, property] : mapping.properties) {
        if (property && propertyOf<Object>(*property).key != name)
            all.append(
                Tiled::tr("Property %1: read as %2").arg(quote(toQString(name)), label(*property).name));
    }
    return all;
}

} // namespace bw::tiled
