#include "cli/command.h"
#include "cli/writing.h"
#include "render/pictures.h"

namespace bw::cli {

ExitCode render(Invocation& call)
{
    constexpr int largest = 16384;
    constexpr double largestByDefault = 4096;
    call.parse(Cli::tr("Draws a level, by default the first, as a PNG."), {"FILE"},
               {{{"o", "output"}, Cli::tr("The picture to write."), "OUT.png"},
                {"width", Cli::tr("In pixels. By default the field's, up to 4096."), "PX"}});
    const QString path = call.outputPath("output");
    const auto level = call.loadLevels().front().level;
    const Vec2 field = level->settings.size;
    const double scale = call.has("width") ? call.integer("width", 1, largest) / field.x
                                           : std::min(1.0, largestByDefault / std::max(field.x, field.y));
    if (field.y * scale > largest)
        throw UsageError(
            Cli::tr("The picture would be higher than the limit of %1 pixels. Give a smaller --width.")
                .arg(largest));
    const QSize size = QSizeF(field.x * scale, field.y * scale).toSize().expandedTo({1, 1});
    writePng(renderLevel(*level, size), path);
    call.report({{"file", path}, {"width", size.width()}, {"height", size.height()}}, {path});
    return ExitCode::Fine;
}

} // namespace bw::cli
